"""Reads a record, a match, or an evening of them."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

from chouine.formats.json.match import read_leniently, read_match
from chouine.formats.json.sheet import read_comment, read_sheet
from chouine.formats.json.start import check_format
from chouine.game.evening import Document, Evening, parts_of
from chouine.game.match import MOST_DEALS
from chouine.game.rules import Rules
from chouine.text.errors import inside
from chouine.text.languages import _
from chouine.text.values import check_keys, wrong_type


def read_json(source: object, rules: Rules | None, *, lenient: bool) -> Document:
    if isinstance(source, Mapping) and "evening" in source:
        check_keys(source, ("format", "evening"))
        check_format(source)
        return _read_evening(source["evening"], read_comment(source), rules, lenient)
    if isinstance(source, Mapping) and len(meetings := _meetings(source)) > 1:
        return _read_evening(meetings, read_comment(source), rules, lenient)
    return _read_part(source, rules, lenient)


def _read_part(source: object, rules: Rules | None, lenient: bool) -> Document:
    if not isinstance(source, Mapping):
        raise wrong_type(source, _("a record or a match, as a JSON object or as text"), None)
    if any(key in source for key in ("deals", "parties", "manches")):
        return read_leniently(source, rules) if lenient else read_match(source, rules)
    return read_sheet(source, rules, lenient=lenient)


def _read_evening(sources: object, comment: str, rules: Rules | None, lenient: bool) -> Evening:
    if not isinstance(sources, list | tuple) or not 0 < len(sources) <= MOST_DEALS:
        raise wrong_type(sources, _("a list of records"), "evening")
    documents = []
    for index, source in enumerate(sources):
        with inside(f"evening[{index}]"):
            documents.append(_read_part(source, rules, lenient))
    return Evening(tuple(part for document in documents for part in parts_of(document)), comment)


def _meetings(source: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    """Where each of the `deals` names its own players, those of one pair in a row."""
    deals = source.get("deals")
    if source.get("names") or not isinstance(deals, list):
        return []
    if not all(isinstance(deal, Mapping) and deal.get("names") for deal in deals):
        return []
    shared = {key: value for key, value in source.items() if key != "comment"}
    return [{**shared, "deals": list(group)} for _names, group in groupby(deals, lambda deal: deal["names"])]
