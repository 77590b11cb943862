"""Cards, announcements, frequencies and results, as a player would say them."""

from collections.abc import Iterable, Sequence

from chouine.game.cards import CHOUINE, EXCHANGE, rank_of, suit_of
from chouine.game.wording import spell_card, spell_move
from chouine.text.languages import _, ngettext
from chouine.text.messages import joined

_FRACTIONS = ((1, 20), *((1, out_of) for out_of in (10, 8, 7, 6, 5, 4, 3)), (2, 5), (1, 2), (3, 5), (2, 3), (3, 4))
_FRACTIONS += ((4, 5), (9, 10))
RARE = 0.035  # a smaller share is "almost never"


def nearest_fraction(share: float) -> tuple[int, int]:
    if share < RARE or share > 1 - RARE:
        return round(share), 1
    return min(_FRACTIONS, key=lambda fraction: abs(fraction[0] / fraction[1] - share))


def how_often(share: float) -> str:
    """Never "never" or "always": a share of play-outs proves neither."""
    times, out_of = nearest_fraction(share)
    if out_of == 1:
        return _("almost always") if times else _("almost never")
    words = {2: _("two"), 3: _("three"), 4: _("four"), 5: _("five"), 6: _("six"), 7: _("seven")}
    words |= {8: _("eight"), 9: _("nine"), 10: _("ten"), 20: _("twenty")}
    if times == 1:
        return _("one time in {out_of}").format(out_of=words[out_of])
    return _("{times} times in {out_of}").format(times=words[times], out_of=words[out_of])


def percent(share: float) -> str:
    """Rounded as browsers do, so that the page shows one figure for one chance."""
    from decimal import ROUND_HALF_UP, Decimal

    return _("{number}%").format(number=int((100 * Decimal(str(share))).to_integral_value(ROUND_HALF_UP)))


def the_card(card: str) -> str:
    names = {
        "A": _("the ace of {suit}"),
        "10": _("the ten of {suit}"),
        "K": _("the king of {suit}"),
        "Q": _("the queen of {suit}"),
        "J": _("the jack of {suit}"),
        "9": _("the nine of {suit}"),
        "8": _("the eight of {suit}"),
        "7": _("the seven of {suit}"),
    }
    return names[rank_of(card)].format(suit=the_suit(suit_of(card)))


def the_cards(cards: Sequence[str], *, any_one: bool = False) -> str:
    if len(cards) < 2:
        return joined(", ", map(the_card, cards))
    text = _("{one} or {two}") if any_one else _("{one} and {two}")
    return text.format(one=joined(", ", map(spell_card, cards[:-1])), two=spell_card(cards[-1]))


def the_opponent(seats: int) -> str:
    return _("your opponent") if seats == 2 else _("an opponent")


def the_announcement(declared: str) -> str:
    kind, _colon, suit = declared.partition(":")
    names = {
        "mariage": _("the mariage in {suit}"),
        "tierce": _("the tierce in {suit}"),
        "quarteron": _("the quarteron in {suit}"),
        "quinte": _("the quinte"),
        "trente": _("the trente"),
        CHOUINE: _("a chouine"),
        EXCHANGE: _("the exchange of the seven"),
    }
    return names[kind].format(suit=suit and the_suit(suit))


def spell_turn(turn: Sequence[str]) -> str:
    if len(turn) == 1:
        return _("the exchange") if turn[0] == EXCHANGE else spell_move(turn[0])
    return _("the exchange and {move}").format(move=spell_move(turn[1]))


def spell_line(moves: Iterable[str], on_table: int, seats: int) -> str:
    """Trick by trick."""
    tricks: list[list[str]] = [[]]
    for move in moves:
        if on_table == seats:
            tricks, on_table = [*tricks, []], 0
        tricks[-1].append(spell_move(move))
        on_table += move != EXCHANGE
    return joined(", ", (joined(" ", trick) for trick in tricks))


def describe_result(outcome: str | None, margin: float | None) -> str:
    """A proved one."""
    if margin is None:
        return _("a win by chouine") if outcome == "win" else _("a loss to a chouine")
    points = abs(int(margin))
    if outcome == "win":
        return ngettext("a win by {points} point", "a win by {points} points", points).format(points=points)
    if outcome == "loss":
        return ngettext("a loss by {points} point", "a loss by {points} points", points).format(points=points)
    return _("a draw")


def the_suit(suit: str) -> str:
    return {"S": _("spades"), "H": _("hearts"), "D": _("diamonds"), "C": _("clubs")}[suit]
