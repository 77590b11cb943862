"""Checks that the cards of a position lie as they can in a deal: each once, and so many in each place."""

from collections.abc import Iterable
from itertools import chain

from chouine.game.cards import DECK, HAND_SIZE, UNKNOWN, Cards, hand_size, suit_of, undrawn_cards
from chouine.game.rules import Rules
from chouine.game.wording import name_seat, spell_suit
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _


def named_cards(places: dict[str, Cards]) -> set[str]:
    """The cards of all these fields, none of which may come twice."""
    cards = list(chain.from_iterable(places.values()))
    named = set(cards)
    named.discard(UNKNOWN)
    if len(named) + cards.count(UNKNOWN) < len(cards):
        seen: dict[str, str] = {}
        for place, held in places.items():
            for index, card in enumerate(held):
                field = place if place == "turn_up" else f"{place}[{index}]"
                if card != UNKNOWN and seen.setdefault(card, field) != field:
                    message = _("{card} appears twice; it is also at {first}").format(card=card, first=seen[card])
                    raise InvalidInputError("duplicate_card", message, field)
    return named


def settle_trump(trump: str | None, turn_up: str | None, rules: Rules) -> str | None:
    if rules.variant == "mondoubleau":
        if turn_up:
            message = _("Mondoubleau has no turn-up; put {card} in the talon").format(card=turn_up)
            raise InvalidInputError("wrong_turn_up", message, "turn_up")
        return trump
    if turn_up is None:
        if trump is None:
            raise InvalidInputError("missing_key", _("give the trump suit, or the turn-up"), "trump")
        return trump
    if trump not in (None, suit_of(turn_up)):
        message = _("the turn-up {card} is not a trump: trump is {trump}").format(
            card=turn_up, trump=spell_suit(trump or "")
        )
        raise InvalidInputError("wrong_turn_up", message, "turn_up")
    return suit_of(turn_up)


def check_hands(hands: tuple[Cards, ...], trick: Cards, leader: int) -> None:
    if len(hands) > 2:
        _check_small_hands(hands, trick, leader)
        return
    if len(trick) > 1:
        message = _("only the card led can be on the table, not {cards}; put the reply among the moves")
        raise _wrong_count(message.format(cards=" ".join(trick)), "trick")
    for seat, hand in enumerate(hands):
        if len(hand) > HAND_SIZE:
            message = _("a hand holds at most {most} cards, not {count}")
            raise _wrong_count(message.format(most=HAND_SIZE, count=len(hand)), f"hands[{seat}]")
    if len(hands[leader]) + len(trick) == len(hands[leader - 1]):
        return
    if trick:
        message = _("the hands hold {first} and {second} cards, but the leader, {who}, must hold one fewer")
    else:
        message = _("the hands hold {first} and {second} cards, but must be of one size when no card is on the table")
    raise _wrong_count(message.format(first=len(hands[0]), second=len(hands[1]), who=name_seat(leader)), "hands")


def _check_small_hands(hands: tuple[Cards, ...], trick: Cards, leader: int) -> None:
    seats, size = len(hands), hand_size(len(hands))
    if len(trick) >= seats:
        message = _("with {count} players at most {most} cards can be on the table; put the last one among the moves")
        raise _wrong_count(message.format(count=seats, most=seats - 1), "trick")
    for seat, hand in enumerate(hands):
        if len(hand) > size:
            message = _("with {players} players a hand holds at most {most} cards, not {count}")
            raise _wrong_count(message.format(players=seats, most=size, count=len(hand)), f"hands[{seat}]")
    if len({len(hand) + ((seat - leader) % seats < len(trick)) for seat, hand in enumerate(hands)}) > 1:
        message = _(
            "the hands hold {counts} cards, but must be of one size, less the cards on the table: "
            "{laid}, from seat {leader} on"
        )
        counts = ", ".join(str(len(hand)) for hand in hands)
        raise _wrong_count(message.format(counts=counts, laid=len(trick), leader=leader), "hands")


def check_total(count: int, named: Iterable[str], field: str) -> None:
    if count == len(DECK):
        return
    message = _("the position has {count} cards, not {total}").format(count=count, total=len(DECK))
    if count < len(DECK):
        message += _unplaced(named)
    raise _wrong_count(message, field)


def check_draws(talon: Cards, turn_up: str | None, held: int, rules: Rules, seats: int) -> None:
    left = len(talon) + (turn_up is not None)
    to_draw = left - undrawn_cards(seats)
    if seats == 3 and to_draw % seats:
        message = _(
            "with three players two cards are never drawn, so talon and turn-up together make 2, 5, 8… or 23 cards, "
            "not {count}"
        )
        raise _wrong_count(message.format(count=left), "talon")
    if to_draw and not turn_up and rules.variant == "classic":
        message = _("the turn-up is drawn last, so it must be given while the talon has cards ({count})")
        raise InvalidInputError("missing_key", message.format(count=len(talon)), "turn_up")
    if turn_up and not talon:
        message = _("the talon is empty, but {card} is still the turn-up; give the talon's cards or their number")
        raise _wrong_count(message.format(card=turn_up), "talon")
    if seats == 4 and to_draw % seats:
        message = _("with four players the cards to draw, talon and turn-up together, come in fours, not {count}")
        raise _wrong_count(message.format(count=to_draw), "talon")
    if to_draw % seats:
        message = _("the cards to draw, talon and turn-up together, must be even in number, not {count}")
        raise _wrong_count(message.format(count=to_draw), "talon")
    if to_draw and held != hand_size(seats):
        message = _("each player has {size} cards while there are cards to draw, not {count}")
        raise _wrong_count(message.format(size=hand_size(seats), count=held), "hands")


def _unplaced(named: Iterable[str]) -> str:
    missing = set(DECK).difference(named)
    return _("; not named anywhere: {cards}").format(cards=" ".join(card for card in DECK if card in missing))


def _wrong_count(message: str, field: str) -> InvalidInputError:
    return InvalidInputError("wrong_count", message, field)
