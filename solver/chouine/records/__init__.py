"""Deals and matches that have been played, as JSON or in the text notation."""
