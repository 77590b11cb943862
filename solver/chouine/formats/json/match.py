"""Reads a match: its length, and its deals or only their results."""

from collections.abc import Mapping, Sequence
from typing import Any

from chouine.formats.json.rules import read_rules
from chouine.formats.json.sheet import read_comment, read_legal_part
from chouine.formats.json.start import check_format, read_names
from chouine.game.cards import TABLE_SIZES
from chouine.game.evening import Evening, Scoring
from chouine.game.match import DEFAULT_MANCHES, DEFAULT_PARTIES, MOST_MANCHES, MOST_PARTIES, Match, check_manches
from chouine.game.rules import Rules
from chouine.text.errors import InvalidInputError, inside
from chouine.text.languages import _
from chouine.text.values import check_keys, read_integer, read_seat, wrong_type

MATCH_KEYS = ("format", "names", "rules", "parties", "manches", "deals")
_RESULT_KEYS = ("winner", "leader")


def read_match(document: Mapping[str, Any], rules: Rules | None = None) -> Match:
    return _read(document, rules, lenient=False).match


def read_leniently(document: Mapping[str, Any], rules: Rules | None) -> Match | Evening:
    """An illegal move ends its deal with a warning."""
    return _read(document, rules, lenient=True).finish()


def _read(document: Mapping[str, Any], rules: Rules | None, *, lenient: bool) -> Scoring:
    is_a_count = not isinstance(document.get("players"), list)  # a list of them is told to go under `names`
    check_keys(document, (*MATCH_KEYS, "players") if is_a_count else MATCH_KEYS)
    check_format(document)
    deals = () if document.get("deals") is None else document["deals"]
    if not isinstance(deals, list | tuple):
        raise wrong_type(deals, _("a list of records"), "deals")
    holders = [document, *(deal for deal in deals if isinstance(deal, Mapping))]
    names, own_rules = (next((it[key] for it in holders if it.get(key)), None) for key in ("names", "rules"))
    players = _count_players(document, [names, *(it.get("hands") for it in holders)])
    match = Match(
        players=players,
        names=read_names(names, players),
        rules=rules or read_rules(own_rules),
        parties=_length(document, "parties", DEFAULT_PARTIES, MOST_PARTIES),
        manches=_length(document, "manches", DEFAULT_MANCHES, MOST_MANCHES),
        comment=read_comment(document),
    )
    check_manches(match.manches, players)
    scoring = Scoring(match)
    for index, deal in enumerate(deals):
        with inside(f"deals[{index}]"):
            _add_deal(scoring, deal, keep_rules=rules is None, lenient=lenient)
    return scoring


def _count_players(document: Mapping[str, Any], lists: Sequence[object]) -> int:
    """As given, or else by the first of these lists that has an entry for each seat."""
    if document.get("players") is not None:
        return read_integer(document["players"], min(TABLE_SIZES), max(TABLE_SIZES), "players")
    return next((len(each) for each in lists if isinstance(each, list | tuple) and len(each) in TABLE_SIZES), 2)


def _add_deal(scoring: Scoring, deal: object, *, keep_rules: bool, lenient: bool) -> None:
    if not isinstance(deal, Mapping):
        raise wrong_type(deal, _("a record, or a result with the key winner"), None)
    match = scoring.next_match()
    match.check_open()
    if isinstance(deal.get("hands"), list | tuple) and len(deal["hands"]) in set(TABLE_SIZES) - {match.players}:
        raise InvalidInputError("conflict", _("the number of players must be the same throughout a match"), "hands")
    stated = "winner" in deal
    winner = None if deal.get("winner") is None else read_seat(deal["winner"], "winner", match.players)
    leader = None if deal.get("leader") is None else read_seat(deal["leader"], "leader", match.players)
    if stated and "hands" not in deal:
        check_keys(deal, _RESULT_KEYS)
        match.add(None, match.seat_after(leader, -1), stated=True, winner=winner)
        return
    if deal.get("names") and read_names(deal["names"], match.players) != match.names:
        raise _differs("names")
    if keep_rules and deal.get("rules") and read_rules(deal["rules"]) != match.rules:
        raise _differs("rules")
    fields = {key: value for key, value in deal.items() if key != "winner"} | {"names": match.names}
    if leader is None and scoring.next_dealer is not None and not (deal.get("played") or deal.get("won")):
        fields["leader"] = match.seat_after(scoring.next_dealer)
    sheet, error = read_legal_part(fields, match.rules)
    if error and not lenient:
        raise error
    match.add(sheet, sheet.dealer, stated=stated, winner=winner)
    scoring.is_cut_short = error is not None


def _differs(key: str) -> InvalidInputError:
    return InvalidInputError("conflict", _("{key} must be the same throughout a match").format(key=key), key)


def _length(document: Mapping[str, Any], key: str, default: int, most: int) -> int:
    return default if document.get(key) is None else read_integer(document[key], 1, most, key)
