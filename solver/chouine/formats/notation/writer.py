"""Writes a deal or a match in the text notation, in the current language."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence

from chouine.formats.notation.draws import only_noted_seat
from chouine.formats.notation.names import is_left_open, names_or_none
from chouine.formats.notation.players import Players, means_nobody
from chouine.formats.notation.statements import Line, read_statement
from chouine.game.cards import CHOUINE, EXCHANGE, UNKNOWN
from chouine.game.draws import drawing_order
from chouine.game.evening import Document, Evening, parts_of
from chouine.game.layout import lacking
from chouine.game.match import Match
from chouine.game.position import Position
from chouine.game.rules import PRESETS, Rules
from chouine.game.sheet import Sheet, comment_lines
from chouine.game.tricks import Trick, general_comment, list_tricks
from chouine.game.wording import Names, name_players, spell_announcement, spell_card, spell_move, spell_suit
from chouine.text.deadline import check_time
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
    "lacks": "exclues",
    "chouine won by": "chouine gagnée par",
    "winner": "gagnant",
    "nobody": "personne",
}


def write_notation(document: Document) -> str:
    """In an evening every part names its players, and its rules if any part has others than the usual ones."""
    parts, is_evening = parts_of(document), isinstance(document, Evening)
    has_rules = any((part if isinstance(part, Match) else part.end).rules != Rules() for part in parts)
    blocks = ["\n".join(_comments(document.comment))] if is_evening and document.comment else []
    for part in parts:
        holder = part if isinstance(part, Match) else part.end
        names = holder.names or (name_players(None) if is_evening and len(holder.seats) == 2 else None)
        head = list(_players_and_rules(names, len(holder.seats), holder.rules if has_rules else None))
        blocks.append("\n".join(_match(part, head) if isinstance(part, Match) else _single_deal(part, head)))
    return "\n\n".join(blocks) + "\n"


def _single_deal(sheet: Sheet, head: list[str]) -> Iterator[str]:
    yield from _comments(general_comment(sheet))
    yield from head
    yield from _deal(sheet)


def _match(match: Match, head: list[str]) -> Iterator[str]:
    yield from _comments(match.comment)
    yield from head
    yield _header("parties", str(match.parties))
    yield _header("manches", str(match.manches))
    seats = _seats(match.names, match.players)
    for deal in match.deals:
        yield from ("", match.label(deal))
        if deal.sheet:
            yield from _comments(general_comment(deal.sheet))
            yield from _deal(deal.sheet)
        elif deal.dealer is not None:
            yield _header(_word("dealer"), seats[deal.dealer])
        if deal.is_stated:
            yield _header(_word("winner"), _word("nobody") if deal.winner is None else seats[deal.winner])


def _players_and_rules(names: Names | None, seats: int, rules: Rules | None) -> Iterator[str]:
    if names:
        plain = all(map(_is_plain, names)) and names_or_none(Line(0, "players", ", ".join(names))) == names
        yield _header(_word("players"), ", ".join(name if plain else _quoted(name) for name in names))
    elif seats > 2:
        yield _header(_word("players"), str(seats))
    if rules:
        usual = Rules().to_json()
        options = (
            f"{option} {str(value).lower()}" for option, value in rules.to_json().items() if value != usual.get(option)
        )
        yield _header(_word("rules"), next((name for name in PRESETS if PRESETS[name] == rules), ", ".join(options)))


def _is_plain(name: str) -> bool:
    return bool(_PLAIN_NAME.fullmatch(name)) and read_statement(0, name).key == "text"


def _quoted(name: str) -> str:
    return json.dumps(name, ensure_ascii=not name.isprintable())


def _seats(names: Names | None, seats: int) -> Sequence[str]:
    """The names, if they would be read back as those players; otherwise their numbers."""
    if names and all(_is_plain(name) and not (means_nobody(name) or is_left_open(name)) for name in names):
        owners, players = [read_statement(0, f"hand {name}:").who for name in names], Players(names)
        if list(map(players.find, (*names, *owners))) == [*players.seats] * 2:
            return names
    return _numbered(names, seats)


def _numbered(names: Names | None, seats: int) -> list[str]:
    players = Players(names or ("",) * seats)
    word = _word("player")
    is_taken = any(players.find(f"{word} {seat + 1}") != seat for seat in players.seats)
    return [f"{'seat' if is_taken else word} {seat + 1}" for seat in players.seats]


def _deal(sheet: Sheet) -> Iterator[str]:
    check_time()
    yield from _setup(sheet.record.start)
    if sheet.record.moves:
        yield ""
    for trick in list_tricks(sheet):
        play = "  ".join(spell_move(sheet.record.moves[index]) for index in trick.moves)
        if sheet.record.moves[trick.moves[-1]] == EXCHANGE:
            play = _with_exchanger(sheet, trick)
        if sheet.record.outbid and trick.moves[-1] + 1 == len(sheet.record.moves):
            play += f"  {CHOUINE} {spell_suit(sheet.end.trump or '')}"
        line = f"{trick.number:>2}. {play}{_draws(sheet, trick)}"
        first, *others = list(_comments(trick.comment)) or [""]
        yield f"{line}  {first}".rstrip()
        yield from others


def _with_exchanger(sheet: Sheet, trick: Trick) -> str:
    """An exchange that no card follows needs its player named."""
    *others, last = (spell_move(sheet.record.moves[index]) for index in trick.moves)
    seat = sheet.positions[trick.moves[-1]].player
    return "  ".join((*others, f"{_numbered(sheet.end.names, len(sheet.end.hands))[seat]} {last}"))


def _setup(start: Position) -> Iterator[str]:
    seats, begun = _seats(start.names, len(start.hands)), bool(start.played or start.trick or any(start.points))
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
        yield _header("points", ", ".join(map(str, start.points)))
    if start.trick:
        yield _header("table", _cards(start.trick))
    for seat in start.seats:
        if start.announced[seat]:
            yield _header(
                f"{_word('announced')} {seats[seat]}", ", ".join(map(spell_announcement, start.announced[seat]))
            )
        if start.shown[seat]:
            yield _header(f"{_word('shown')} {seats[seat]}", _cards(start.shown[seat]))
        if lacking(start, seat):
            yield _header(f"{_word('lacks')} {seats[seat]}", _cards(lacking(start, seat)))
    if start.chouine is not None:
        yield _header(_word("chouine won by"), seats[start.chouine])


def _draws(sheet: Sheet, trick: Trick) -> str:
    if trick.winner is None:
        return ""
    start = sheet.record.start
    number = trick.number - 1 - len(start.played) // len(start.seats)
    drawn = [(*cards[number : number + 1], UNKNOWN)[0] for cards in sheet.record.draws]
    noted = only_noted_seat(start)
    if set(drawn) == {UNKNOWN}:
        return ""
    if noted is not None and drawn.count(UNKNOWN) == len(drawn) - 1 and drawn[noted] != UNKNOWN:
        return f"  / {spell_card(drawn[noted])}"
    return f"  / {_cards(tuple(drawn[seat] for seat in drawing_order(trick.winner, len(drawn))))}"


def _word(english: str) -> str:
    return _FRENCH[english] if current_language() == "fr" else english


def _header(label: str, value: str) -> str:
    return _("{label}: {value}").format(label=label, value=value).rstrip()


def _cards(cards: Iterable[str]) -> str:
    return " ".join(map(spell_card, cards))


def _comments(comment: str) -> Iterator[str]:
    return (f"# {line}" for line in comment_lines(comment))
