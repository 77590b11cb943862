"""Plays one move on a position, hidden hands included. The kernel judges; this module says why it refused."""

from itertools import chain

from chouine.game.cards import CHOUINE, EXCHANGE, QUINTE, TRENTE, Cards, chouine_cards, split_move, suit_of
from chouine.game.layout import AnyLayout, Layout, cards_to_draw, lacking, mover
from chouine.game.native import kernel
from chouine.game.rules import announcement_name, describe_announcement, exchanged_card
from chouine.game.wording import name_seat
from chouine.text.errors import IllegalMoveError, InvalidInputError
from chouine.text.languages import _


def play_move(position: AnyLayout, move: str) -> AnyLayout:
    try:
        return kernel.after(position, move)
    except kernel.Refusal as refusal:
        raise illegal(move, _broken_rule(position, move, *refusal.args)) from None


def reveal(position: AnyLayout, seat: int, card: str) -> AnyLayout:
    """The same position, with one `?` of that hand known to be the card."""
    try:
        return position if card in position.hands[seat] else kernel.revealed(position, seat, card)
    except kernel.Refusal:
        raise InvalidInputError("impossible_card", why_not_held(position, seat, card), f"hands[{seat}]") from None


def check_claims(position: Layout) -> None:
    try:
        kernel.check_position(position)
    except kernel.Refusal as refusal:
        fault, seat = refusal.args
        if fault == "no_layout":
            message = _("the unseen cards can lie in no way that fits what each player has shown")
            raise InvalidInputError("impossible_card", message, "hands") from None
        if fault == "no_chouine_held":
            message, field = _("{who} does not hold a chouine"), "chouine"
        elif len(position.hands) == 2:
            message, field = _("{who} cannot have held the five brisques of a quinte"), f"announced[{seat}]"
        else:
            message, field = _("{who} cannot have held the three brisques of a trente"), f"announced[{seat}]"
        raise InvalidInputError("impossible_announcement", message.format(who=name_seat(seat)), field) from None


def possible_chouines(position: Layout, seat: int) -> list[Cards]:
    return [chouine_cards(suit, len(position.hands)) for suit in kernel.chouines_in_hand(position, seat)]


def not_at_this_table(kind: str, seats: int) -> str:
    if seats == 2:
        return _("a trente is announced only with three or four players")
    message = _("there is no {kind} with {count} players, who announce only a mariage or a trente")
    return message.format(kind=kind, count=seats)


def why_not_held(position: Layout, seat: int, card: str) -> str:
    if card in position.played:
        message = _("{card} has already been played")
    elif card in position.trick:
        message = _("{card} is on the table")
    elif card == position.turn_up:
        message = _("{card} is the turn-up")
    elif card in position.talon:
        message = _("{card} is in the talon")
    elif any(card in hand for other, hand in enumerate(position.hands) if other != seat):
        message = _("{card} is in another hand") if len(position.hands) > 2 else _("{card} is in the other hand")
    elif card in lacking(position, seat):
        message = _("that hand has shown, by not following or not trumping earlier, that it does not hold {card}")
    else:
        message = _("that hand does not hold {card}")
    return message.format(card=card)


def illegal(move: str, reason: str) -> IllegalMoveError:
    message = _("{move} is illegal: {reason}").format(move=_("exchange") if move == EXCHANGE else move, reason=reason)
    return IllegalMoveError("illegal_move", message, "move")


def _broken_rule(position: Layout, move: str, fault: str, culprits: Cards) -> str:
    (card, kind), seats = split_move(move), len(position.hands)
    if fault == "not_at_table":
        return not_at_this_table(kind or "", seats)
    if fault == "not_held":
        return why_not_held(position, mover(position), culprits[0])
    if fault == "not_on_offer":
        return _refused_announcement(position, card, kind) if card and kind else _refused_call(position, move)
    if fault == "no_room_for_brisques" and seats > 2:
        return _("it leaves no room for the brisques of the trente announced")
    rule = {
        "deal_over": _("the deal is over"),
        "no_room_for_brisques": _("it leaves no room for the brisques of the quinte announced"),
        "no_layout": _("the unseen cards could then lie in no way that fits what each player has shown"),
        "must_beat": _("in the endgame {led} must be beaten if possible"),
        "must_follow": _("in the endgame one must follow suit to {led}"),
        "must_trump": _("in the endgame one must trump {led} when out of its suit"),
    }[fault].format(led="".join(position.trick[:1]))
    return _("{rule}, and the hand holds {cards}").format(rule=rule, cards=" ".join(culprits)) if culprits else rule


def _refused_call(position: Layout, move: str) -> str:
    if move == CHOUINE and len(position.hands) > 2:
        return _("with three or four players a chouine needs the king, queen and jack of one suit")
    if move == CHOUINE:
        return _("a chouine needs the ace, ten, king, queen and jack of one suit")
    if not position.turn_up:
        return _("there is no turn-up to take")
    if not cards_to_draw(position):
        return _("the seven can be exchanged only while a draw remains")
    return _("an exchange needs the seven of trumps, {card}").format(card=exchanged_card(position.turn_up))


def _refused_announcement(position: Layout, card: str, kind: str) -> str:
    name = announcement_name(kind, suit_of(card))
    wanted = describe_announcement(name, position.trump, position.rules)
    for earlier in chain(*position.announced):
        if describe_announcement(earlier, position.trump, position.rules).closes & wanted.closes:
            return _("{earlier} has already been announced in this deal").format(earlier=earlier)
    if kind == TRENTE and TRENTE in position.announced[mover(position)]:
        return _("each player may announce only one trente in a deal")
    if kind == TRENTE:
        return _("a trente needs three brisques (aces and tens) in hand")
    if kind == QUINTE:
        return _("a quinte needs five brisques (aces and tens) in hand")
    if card not in wanted.cards:
        return _("a {kind} is announced while playing one of {cards}").format(kind=kind, cards=" ".join(wanted.cards))
    return _("a {kind} needs {cards} in hand").format(kind=kind, cards=" ".join(wanted.cards))
