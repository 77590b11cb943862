"""Writes a deal or a match in the text notation, in the current language."""

import json
import re
from collections.abc import Iterable, Iterator

from chouine.formats.notation.lines import split_lines
from chouine.formats.notation.replay import only_noted_seat
from chouine.formats.notation.words import NOBODY, Players, plain_words
from chouine.game.cards import EXCHANGE, UNKNOWN
from chouine.game.draws import drawing_order
from chouine.game.match import Match
from chouine.game.position import Position
from chouine.game.rules import PRESETS, Rules
from chouine.game.sheet import Sheet, comment_lines
from chouine.game.tricks import Trick, general_comment, list_tricks
from chouine.game.wording import Names, spell_card, spell_move, spell_suit
from chouine.text.languages import _, current_language

_PLAIN_NAME = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*")
# These are part of the format, so they are kept out of the catalogue, where a word may be rephrased.
_FRENCH = {
    "players": "joueurs",
    "player": "joueur",
    "rules": "règles",
    "dealer": "donneur",
    "leader": "entame",
    "turn-up": "retourne",
    "trump": "atout",
    "hand": "main",
    "played": "jouées",
    "announced": "annonces",
    "shown": "montrées",
    "chouine won by": "chouine gagnée par",
    "winner": "gagnant",
    "nobody": "personne",
}


def write_notation(document: Sheet | Match) -> str:
    lines = _match(document) if isinstance(document, Match) else _single_deal(document)
    return "\n".join(lines) + "\n"


def _single_deal(sheet: Sheet) -> Iterator[str]:
    start = sheet.record.start
    yield from _comments(general_comment(sheet))
    yield from _players_and_rules(start.names, start.rules)
    yield from _deal(sheet)


def _match(match: Match) -> Iterator[str]:
    yield from _comments(match.comment)
    yield from _players_and_rules(match.names, match.rules)
    yield _header("parties", str(match.parties))
    yield _header("manches", str(match.manches))
    seats = _seats(match.names)
    for deal in match.deals:
        yield from ("", match.label(deal))
        if deal.sheet:
            yield from _comments(general_comment(deal.sheet))
            yield from _deal(deal.sheet)
        elif deal.dealer is not None:
            yield _header(_word("dealer"), seats[deal.dealer])
        if deal.is_stated:
            yield _header(_word("winner"), _word("nobody") if deal.winner is None else seats[deal.winner])


def _players_and_rules(names: Names | None, rules: Rules) -> Iterator[str]:
    if names:
        plain = all(map(_PLAIN_NAME.fullmatch, names))
        yield _header(_word("players"), ", ".join(name if plain else _quoted(name) for name in names))
    if rules != Rules():
        usual = Rules().to_json()
        options = (
            f"{option} {str(value).lower()}" for option, value in rules.to_json().items() if value != usual.get(option)
        )
        yield _header(_word("rules"), next((name for name in PRESETS if PRESETS[name] == rules), ", ".join(options)))


def _quoted(name: str) -> str:
    return json.dumps(name, ensure_ascii=not name.isprintable())


def _seats(names: Names | None) -> Names:
    """The names, if they would be read back as those players; otherwise their numbers."""
    if names and all(_PLAIN_NAME.fullmatch(name) and plain_words(name) not in NOBODY for name in names):
        owners = [split_lines(f"hand {name}:")[0].who for name in names]
        if list(map(Players(names).find, (*names, *owners))) == [0, 1, 0, 1]:
            return names
    return _numbered(names)


def _numbered(names: Names | None) -> Names:
    numbered = f"{_word('player')} 1", f"{_word('player')} 2"
    return numbered if list(map(Players(names).find, numbered)) == [0, 1] else ("seat 1", "seat 2")


def _deal(sheet: Sheet) -> Iterator[str]:
    yield from _setup(sheet.record.start)
    if sheet.record.moves:
        yield ""
    for trick in list_tricks(sheet):
        play = "  ".join(spell_move(sheet.record.moves[index]) for index in trick.moves)
        if sheet.record.moves[trick.moves[-1]] == EXCHANGE:
            play = _with_exchanger(sheet, trick)
        line = f"{trick.number:>2}. {play}{_draws(sheet, trick)}"
        first, *others = list(_comments(trick.comment)) or [""]
        yield f"{line}  {first}".rstrip()
        yield from others


def _with_exchanger(sheet: Sheet, trick: Trick) -> str:
    """An exchange that no card follows needs its player named."""
    *others, last = (spell_move(sheet.record.moves[index]) for index in trick.moves)
    seat = sheet.positions[trick.moves[-1]].player
    return "  ".join((*others, f"{_numbered(sheet.end.names)[seat]} {last}"))


def _setup(start: Position) -> Iterator[str]:
    seats, begun = _seats(start.names), bool(start.played or start.trick or any(start.points))
    yield (
        _header(_word("leader"), seats[start.leader])
        if begun
        else _header(_word("dealer"), seats[start.seat_before(start.leader)])
    )
    if start.turn_up:
        yield _header(_word("turn-up"), spell_card(start.turn_up))
    elif start.trump:
        yield _header(_word("trump"), spell_suit(start.trump))
    for seat, hand in enumerate(start.hands):
        if begun or set(hand) != {UNKNOWN}:
            yield _header(f"{_word('hand')} {seats[seat]}", _cards(hand))
    if set(start.talon) - {UNKNOWN}:
        yield _header("talon", _cards(start.talon))
    if begun:
        yield _header(_word("played"), _cards(start.played))
        yield _header("points", "{}, {}".format(*start.points))
    if start.trick:
        yield _header("table", _cards(start.trick))
    for seat in start.seats:
        if start.announced[seat]:
            yield _header(f"{_word('announced')} {seats[seat]}", ", ".join(map(_announcement, start.announced[seat])))
        if start.shown[seat]:
            yield _header(f"{_word('shown')} {seats[seat]}", _cards(start.shown[seat]))
    if start.chouine is not None:
        yield _header(_word("chouine won by"), seats[start.chouine])


def _draws(sheet: Sheet, trick: Trick) -> str:
    if trick.winner is None:
        return ""
    start = sheet.record.start
    number = trick.number - 1 - len(start.played) // 2
    drawn = [(*cards[number : number + 1], UNKNOWN)[0] for cards in sheet.record.draws]
    noted = only_noted_seat(start)
    if set(drawn) == {UNKNOWN}:
        return ""
    if noted is not None and drawn[1 - noted] == UNKNOWN:
        return f"  / {spell_card(drawn[noted])}"
    return f"  / {_cards(tuple(drawn[seat] for seat in drawing_order(trick.winner)))}"


def _announcement(name: str) -> str:
    kind, _colon, suit = name.partition(":")
    return f"{kind} {spell_suit(suit)}" if suit else kind


def _word(english: str) -> str:
    return _FRENCH[english] if current_language() == "fr" else english


def _header(label: str, value: str) -> str:
    return _("{label}: {value}").format(label=label, value=value).rstrip()


def _cards(cards: Iterable[str]) -> str:
    return " ".join(map(spell_card, cards))


def _comments(comment: str) -> Iterator[str]:
    return (f"# {line}" for line in comment_lines(comment))
