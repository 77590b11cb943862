"""Exact and determinised search."""
