"""Makes a training's weights small enough to ship, and says what they weigh.

python benchmarks/compact_weights.py runs/league/network.bin solver/chouine/search/network.bin [COARSENESS]
"""

import gzip
import sys
from pathlib import Path

import torch

from chouine.training.compact import compacted

if __name__ == "__main__":
    torch.set_num_threads(1)
    data = compacted(Path(sys.argv[1]), *map(float, sys.argv[3:]))
    Path(sys.argv[2]).write_bytes(data)
    print(f"{len(data):,} bytes, {len(gzip.compress(data)):,} gzipped")
