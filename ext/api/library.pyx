# The C host: chouine.h, in terms of the kernel. It converts, checks its arguments, and owns memory and the clock.
# `make core` cuts the plain C out of what Cython makes of it.

include "kernel.pxi"

include "api/header.pxi"
include "api/positions.pxi"
include "api/game.pxi"
include "api/engine.pxi"
