"""`make web`: builds dist/js and dist/site. It runs from a checkout, and is left out of the wheel."""
