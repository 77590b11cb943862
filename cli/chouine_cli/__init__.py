"""The ways in: command line, pipe, HTTP, report and page."""

import atexit
import gc

# A short run is mostly imports, which leave no garbage: looking for it, then and at exit, takes a fifth of the time.
gc.set_threshold(50_000)
atexit.register(gc.freeze)
