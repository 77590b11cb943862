"""`make lint-page`."""
