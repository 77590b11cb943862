"""What each principle keeps of the cards that a player may still choose from. Each is its text, and no more."""

from collections.abc import Callable

from chouine.game.cards import SUITS, Cards, suit_of
from chouine.game.rules import BRISQUES, card_points
from chouine.principles.sight import Sight, height
from chouine.search.result import PrincipleCode


def narrow(code: PrincipleCode, sight: Sight, cards: Cards) -> Cards:
    """A principle that does not apply, or would leave no card, leaves them all."""
    choices = _WHILE_DRAWING if sight.to_draw else _IN_THE_ENDGAME
    return (code in choices and choices[code](sight, cards)) or cards


def _only(cards: Cards, wanted: Callable[[str], object]) -> Cards:
    return tuple(filter(wanted, cards))


def _least(cards: Cards, measure: Callable[[str], int]) -> Cards:
    least = min(map(measure, cards), default=0)
    return _only(cards, lambda card: measure(card) == least)


def _highest(cards: Cards) -> Cards:
    return _least(cards, lambda card: -height(card))


def _plain(sight: Sight, cards: Cards) -> Cards:
    return _only(cards, lambda card: not sight.is_trump(card))


def _in_the_shortest_suit(sight: Sight, cards: Cards) -> Cards:
    return _least(cards, lambda card: len(sight.out_in(suit_of(card))))


def _announce_most(sight: Sight, cards: Cards) -> Cards:
    announcing = {move.partition("+")[0] for move in sight.moves if "+" in move}
    return () if sight.led else _only(_plain(sight, cards), announcing.__contains__)


def _last_draws(sight: Sight, cards: Cards) -> Cards:
    if not sight.is_near_the_end:
        return ()
    return _only(_plain(sight, cards), lambda card: not (sight.led and sight.is_master(card)))


def _cash_in_suit(sight: Sight, cards: Cards) -> Cards:
    return _highest(_only(_plain(sight, cards), lambda card: card in BRISQUES and sight.takes(card)))


def _take_points(sight: Sight, cards: Cards) -> Cards:
    if not card_points(sight.view.trick):
        return ()
    return _only(cards if sight.led in BRISQUES else _plain(sight, cards), sight.takes)


def _dead_suit(sight: Sight, cards: Cards) -> Cards:
    return () if sight.led else _highest(_only(_plain(sight, cards), lambda card: not sight.out_in(suit_of(card))))


def _guard_brisques(_sight: Sight, cards: Cards) -> Cards:
    return _only(cards, lambda card: card not in BRISQUES)


def _keep_couple(sight: Sight, cards: Cards) -> Cards:
    return _only(cards, lambda card: not sight.may_marry(card))


def _lead_safely(sight: Sight, cards: Cards) -> Cards:
    if sight.led:
        return ()
    return _in_the_shortest_suit(sight, _least(cards, lambda card: len(BRISQUES.intersection(sight.out_above(card)))))


def _draw_trumps(sight: Sight, cards: Cards) -> Cards:
    is_longer = len(_only(sight.hand, sight.is_trump)) > len(sight.out_in(sight.view.trump)) > 0
    return _only(cards, sight.is_trump) if is_longer and not sight.led else ()


def _take_lone_card(sight: Sight, cards: Cards) -> Cards:
    catching = _only(cards, lambda card: len(sight.out_in(suit_of(card))) == 1 and sight.is_master(card))
    return () if sight.led else _highest(catching)


def _force_trump(sight: Sight, cards: Cards) -> Cards:
    return () if sight.led else _in_the_shortest_suit(sight, _plain(sight, cards))


def _keep_masters(sight: Sight, cards: Cards) -> Cards:
    taking = _only(cards, sight.takes)
    return _highest(_only(taking, sight.out_above)) or taking


def _play_lowest(_sight: Sight, cards: Cards) -> Cards:
    return (min(cards, key=lambda card: (height(card), SUITS.index(suit_of(card)))),)


_Choices = dict[PrincipleCode, Callable[[Sight, Cards], Cards]]
_WHILE_DRAWING: _Choices = {
    "announce_most": _announce_most,
    "last_draws": _last_draws,
    "cash_in_suit": _cash_in_suit,
    "take_points": _take_points,
    "dead_suit": _dead_suit,
    "guard_brisques": _guard_brisques,
    "keep_trumps": _plain,
    "keep_couple": _keep_couple,
    "lead_safely": _lead_safely,
    "play_lowest": _play_lowest,
}
_IN_THE_ENDGAME: _Choices = {
    "draw_trumps": _draw_trumps,
    "take_lone_card": _take_lone_card,
    "force_trump": _force_trump,
    "keep_masters": _keep_masters,
    "play_lowest": _play_lowest,
}
