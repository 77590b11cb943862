"""Turns what people and programs write into checked values. Nothing unchecked goes further in."""

from chouine.reading.options import read_limit, read_rules
from chouine.reading.record import Record, read_position, read_record
from chouine.reading.spelling import Speller, read_card, read_move
from chouine.reading.text import MOST_BYTES, decode_text, load_json

__all__ = [
    "MOST_BYTES",
    "Record",
    "Speller",
    "decode_text",
    "load_json",
    "read_card",
    "read_limit",
    "read_move",
    "read_position",
    "read_record",
    "read_rules",
]
