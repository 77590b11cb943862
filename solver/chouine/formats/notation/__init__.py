"""The text notation, which docs/notation.md describes."""
