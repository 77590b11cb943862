"""A solved position as a graph."""
