"""A pickle names the module of each class. These are the names in release 1.0, which must go on loading."""

import sys

from chouine.game import match, position, record, rules, sheet, tricks
from chouine.text import errors

sys.modules |= {
    "chouine.errors": errors,
    "chouine.position": position,
    "chouine.rules": rules,
    "chouine.reading.record": record,
    "chouine.records.match": match,
    "chouine.records.sheet": sheet,
    "chouine.records.tricks": tricks,
}
