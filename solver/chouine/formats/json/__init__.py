"""Positions, records and matches as JSON."""
