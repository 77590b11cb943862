"""Reads the keys of a position, before its moves, and works out those that are absent."""

import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from itertools import chain
from typing import Any

from chouine.formats.json import counts, totals
from chouine.formats.json.history import settle_history
from chouine.formats.json.rules import read_rules
from chouine.game.cards import DECK, TABLE_SIZES, UNKNOWN, Cards, hand_size, sort_cards
from chouine.game.position import FORMAT, Position
from chouine.game.rules import Rules
from chouine.game.spelling import Speller
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _
from chouine.text.values import as_integer, check_keys, read_integer, read_pair, read_seat, wrong_type

KEYS = dict.fromkeys(
    (
        *("format", "rules", "trump", "turn_up", "hands", "talon", "played", "won", "points", "announced", "shown"),
        *("leader", "trick", "chouine", "names", "moves", "draws", "brisques", "lacks"),
    )
)
MOST_POINTS = 999
MOST_NAME_LENGTH = 200


def check_document(value: object) -> Mapping[str, Any]:
    if isinstance(value, list) and value and isinstance(value[0], Mapping):
        message = _("this is a list; give one position, or one on each line of a .jsonl file")
        raise InvalidInputError("wrong_type", message)
    if not isinstance(value, Mapping):
        raise wrong_type(value, _("a position: a JSON object with the key hands"), None)
    check_format(value)
    if "deals" in value:
        raise InvalidInputError("unknown_key", _("this is a match, not one position; review reads matches"), "deals")
    check_keys(value, KEYS)
    if value.get("hands") is None:
        raise InvalidInputError("missing_key", _("the key hands is required: one list of cards a seat"), "hands")
    if isinstance(value["hands"], list | tuple) and len(value["hands"]) > max(TABLE_SIZES):
        message = _(
            "Chouine is played by two, three or four players, but there are {count} hands; give one for each seat"
        )
        raise InvalidInputError("wrong_type", message.format(count=len(value["hands"])), "hands")
    return value


def count_seats(document: Mapping[str, Any]) -> int:
    """Of a checked document. Too few hands are refused when they are read."""
    return max(2, len(document["hands"])) if isinstance(document["hands"], list | tuple) else 2


def check_format(value: Mapping[str, Any]) -> None:
    if value.get("format") is not None and as_integer(value["format"]) != FORMAT:
        message = _("format {value} is not supported; this version reads format {format}")
        raise InvalidInputError("unsupported", message.format(value=quote(value["format"]), format=FORMAT), "format")


def read_start(document: Mapping[str, Any], speller: Speller, rules: Rules | None) -> Position:
    """A key whose value is null counts as absent. Finishes the speller, so read the moves first."""
    get, seats = document.get, count_seats(document)
    own_rules = read_rules(get("rules"))
    rules = own_rules if rules is None else read_rules(rules)
    trump = None if get("trump") in (None, "") else speller.suit(get("trump"), "trump")
    turn_up = None if get("turn_up") in (None, "") else speller.card(get("turn_up"), "turn_up")
    hands = read_card_pair(get("hands"), speller, "hands", seats, hidden=True)
    talon = _read_talon(get("talon"), speller, seats)
    played = None if get("played") is None else speller.cards(get("played"), "played")
    won = None if get("won") is None else read_card_pair(get("won"), speller, "won", seats)
    trick = speller.cards([get("trick")] if isinstance(get("trick"), dict) else get("trick"), "trick")
    shown = read_card_pair(get("shown"), speller, "shown", seats)
    lacks = read_card_pair(get("lacks"), speller, "lacks", seats)
    announced = _read_announced(get("announced"), speller, seats)
    leader = 0 if get("leader") is None else read_seat(get("leader"), "leader", seats)
    points = None if get("points") is None else _read_points(get("points"), seats)
    speller.finish()

    places = {"turn_up": (turn_up,) if turn_up else (), **_by_seat("hands", hands), "trick": trick}
    can_draw = turn_up is not None or rules.variant == "mondoubleau"
    talon, played = _place_the_rest(places, hands, talon, played, won, leader, can_draw)
    trump = counts.settle_trump(trump, turn_up, rules)
    counts.check_draws(talon, turn_up, max(map(len, hands)), rules, seats)
    position = Position(
        rules=rules,
        trump=trump,
        turn_up=turn_up,
        hands=tuple(map(sort_cards, hands)),
        talon=talon,
        played=played,
        points=points or (0,) * seats,
        announced=announced,
        shown=shown,
        leader=leader,
        trick=trick,
        chouine=None if get("chouine") is None else read_seat(get("chouine"), "chouine", seats),
        names=read_names(get("names"), seats),
        brisques=_read_brisques(get("brisques"), seats),
        lacks=tuple(map(sort_cards, lacks)) if any(lacks) else (),
    )
    warnings = totals.pile_doubts(won, leader) if won else []
    position = settle_history(position, warnings)
    if points is None:
        position = replace(position, points=totals.work_out_points(position, won, warnings))
    else:
        warnings += totals.doubts(position, won)
    return replace(position, warnings=tuple(warnings)) if warnings else position


def read_card_pair(
    value: object, speller: Speller, field: str, seats: int = 2, *, hidden: bool = False
) -> tuple[Cards, ...]:
    if _is_blank(value) and field != "hands":
        return ((),) * seats
    entries = enumerate(read_pair(value, field, seats))
    return tuple([speller.cards(cards, f"{field}[{seat}]", hidden=hidden) for seat, cards in entries])


def read_names(value: object, seats: int = 2) -> tuple[str, ...] | None:
    if value is None or value == []:
        return None
    names = []
    for seat, name in enumerate(read_pair(value, "names", seats)):
        if not isinstance(name, str) or len(name) > MOST_NAME_LENGTH:
            expected = _("a name of at most {most} characters").format(most=MOST_NAME_LENGTH)
            raise wrong_type(name, expected, f"names[{seat}]")
        # JSON can spell half of a character, which no output could then encode.
        whole = name.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        names.append(unicodedata.normalize("NFC", whole).strip())
    return tuple(names)


def _place_the_rest(
    places: dict[str, Cards],
    hands: tuple[Cards, ...],
    talon: Cards | None,
    played: Cards | None,
    won: tuple[Cards, ...] | None,
    leader: int,
    can_draw: bool,
) -> tuple[Cards, Cards]:
    """The talon and the cards played, either of which may follow from the other."""
    places["talon"] = talon or ()
    if won is None:
        places["played"] = played or ()
    else:
        places |= _by_seat("won", won)
    named = counts.named_cards(places)
    if won is not None:
        if played is not None and sorted(played) != sorted(chain(*won)):
            raise InvalidInputError("conflict", _("won and played name different cards; give only one of them"), "won")
        played = played or tuple(chain(*won))
    counts.check_hands(hands, places["trick"], leader)
    count = sum(map(len, places.values()))
    if played is None and count <= len(DECK):
        if len(named) < count < len(DECK):
            message = _("played, or won, is required when some cards are ?; it is [] before the first trick")
            raise InvalidInputError("missing_key", message, "played")
        return talon or (), tuple(card for card in DECK if card not in named) if count < len(DECK) else ()
    if talon is None and can_draw and count <= len(DECK):
        talon = (UNKNOWN,) * (len(DECK) - count)
        count = len(DECK)
    counts.check_total(count, named, "talon" if played is None else "played" if won is None else "won")
    return talon or (), played or ()


def _by_seat(key: str, piles: tuple[Cards, ...]) -> dict[str, Cards]:
    return {f"{key}[{seat}]": cards for seat, cards in enumerate(piles)}


def _read_talon(value: object, speller: Speller, seats: int) -> Cards | None:
    if value is None:
        return None
    if isinstance(value, int | float) or as_integer(value) is not None:
        return (UNKNOWN,) * read_integer(value, 0, len(DECK) - seats * hand_size(seats), "talon")
    return speller.cards(value, "talon", hidden=True)


def _read_announced(value: object, speller: Speller, seats: int) -> tuple[Cards, ...]:
    if _is_blank(value):
        return ((),) * seats
    entries = enumerate(read_pair(value, "announced", seats))
    return tuple([speller.announcements(names, f"announced[{seat}]") for seat, names in entries])


def _read_points(value: object, seats: int) -> tuple[int, ...]:
    entries = enumerate(read_pair(value, "points", seats))
    return tuple([read_integer(points, 0, MOST_POINTS, f"points[{seat}]") for seat, points in entries])


def _read_brisques(value: object, seats: int) -> tuple[int, ...]:
    entries = enumerate(() if _is_blank(value) else read_pair(value, "brisques", seats))
    brisques = tuple(read_integer(count, 0, hand_size(seats), f"brisques[{seat}]") for seat, count in entries)
    return brisques if any(brisques) else ()


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, list) and len(value) != 1 and value.count([]) == len(value))
