"""The search with open cards."""
