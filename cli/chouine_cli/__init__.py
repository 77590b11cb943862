"""The ways in: command line, pipe, HTTP, report and page."""
