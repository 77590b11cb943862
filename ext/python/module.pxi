# The Python host: it converts, and owns memory, threads' workers and the clock.

include "kernel.pxi"

include "training/selfplay.pxi"
include "training/league.pxi"
include "training/tables.pxi"
include "training/gradients.pxi"

cimport cython
from cpython.object cimport PyObject_GenericSetAttr

init_kernel()

include "python/positions.pxi"
include "python/game.pxi"
include "python/network.pxi"
include "python/acquaintance.pxi"
include "python/search.pxi"
include "python/at_once.pxi"
include "python/plain.pxi"
include "python/training.pxi"
include "python/probes.pxi"
