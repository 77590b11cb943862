"""The protocol over HTTP, and the page that uses it. Only `serve` imports this package."""
