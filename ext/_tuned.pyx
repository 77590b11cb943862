include "python/module.pxi"
