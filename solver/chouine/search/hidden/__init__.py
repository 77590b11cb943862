"""The search over hidden cards."""
