"""Picks the build of the compiled kernel that suits this processor."""

import importlib
import importlib.util
import os
from typing import TYPE_CHECKING

from chouine._cpu import runs_tuned_build

__all__ = ["BUILD", "kernel"]

_tuned = runs_tuned_build() and importlib.util.find_spec("chouine._tuned") and not os.environ.get("CHOUINE_PORTABLE")
BUILD = "tuned" if _tuned else "portable"

if TYPE_CHECKING:
    from chouine import _portable as kernel
else:
    kernel = importlib.import_module(f"chouine._{BUILD}")
