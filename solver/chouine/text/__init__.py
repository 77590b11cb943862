"""Bytes to text to plain values, errors and languages. Nothing here knows the game."""
