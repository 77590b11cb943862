"""Plays one move on a position, hidden hands included. The kernel judges; this module says why it refused."""

from dataclasses import replace
from itertools import chain

from chouine.game.board import Board, from_board, to_board
from chouine.game.cards import (
    CHOUINE,
    EXCHANGE,
    MOVE_NAMES,
    MOVE_NUMBERS,
    QUINTE,
    SUITLESS,
    SUITS,
    TRENTE,
    UNKNOWN,
    Cards,
    announcements_for,
    sort_cards,
    split_move,
    suit_of,
    to_bits,
)
from chouine.game.layout import AnyLayout, Layout, cards_to_draw, is_party, mover, unseen_cards
from chouine.game.party import board_of, from_party, has_world, lacking
from chouine.game.quintes import BRISQUES, quinte_fits, with_brisques_counted
from chouine.game.rules import announcement_name, chouine_cards, describe_announcement, exchanged_card
from chouine.game.wording import name_seat
from chouine.text.errors import IllegalMoveError, InvalidInputError
from chouine.text.languages import _


def play_move(position: AnyLayout, move: str) -> AnyLayout:
    fillers: Cards = ()
    before, seat, kind = position, mover(position), split_move(move)[1]
    if kind and kind not in announcements_for(len(position.hands)):
        raise illegal(move, not_at_this_table(kind, len(position.hands)))
    hidden = UNKNOWN in position.hands[seat]
    if hidden:
        position, fillers = _fill_in(position, move)
    board = board_of(position).toggled(seat, to_bits(fillers)) if fillers else board_of(position)
    legal = board.moves()
    if MOVE_NUMBERS[move] not in legal:
        raise illegal(move, _broken_rule(position, move, [MOVE_NAMES[number] for number in legal], fillers))
    board = board.after(MOVE_NUMBERS[move])
    if fillers:
        board = board.toggled(seat, to_bits(fillers))
    after = from_board(board, position, move) if isinstance(board, Board) else from_party(board, position, move)
    if not hidden:
        return after
    after = with_brisques_counted(before, position, after, kind)
    if not all(quinte_fits(after, each) for each in position.seats):
        if is_party(after):
            raise illegal(move, _("it leaves no room for the brisques of the trente announced"))
        raise illegal(move, _("it leaves no room for the brisques of the quinte announced"))
    if is_party(after) and not has_world(after):
        raise illegal(move, _("the unseen cards could then lie in no way that fits what each player has shown"))
    return after


def not_at_this_table(kind: str, seats: int) -> str:
    if seats == 2:
        return _("a trente is announced only with three or four players")
    message = _("there is no {kind} with {count} players, who announce only a mariage or a trente")
    return message.format(kind=kind, count=seats)


def reveal(position: AnyLayout, seat: int, card: str) -> AnyLayout:
    """The same position, with one `?` of that hand known to be the card."""
    hand = position.hands[seat]
    if card in hand:
        return position
    if card not in unseen_cards(position) or UNKNOWN not in hand or card in lacking(position, seat):
        raise InvalidInputError("impossible_card", why_not_held(position, seat, card), f"hands[{seat}]")
    hand = sort_cards((card, *hand[:-1]))
    return replace(position, hands=(*position.hands[:seat], hand, *position.hands[seat + 1 :]))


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
        message = _("{card} is in another hand") if is_party(position) else _("{card} is in the other hand")
    elif card in lacking(position, seat):
        message = _("that hand has shown, by not following or not trumping earlier, that it does not hold {card}")
    else:
        message = _("that hand does not hold {card}")
    return message.format(card=card)


def check_claims(position: Layout) -> None:
    for seat in position.seats:
        if not quinte_fits(position, seat):
            message = _("{who} cannot have held the five brisques of a quinte").format(who=name_seat(seat))
            if is_party(position):
                message = _("{who} cannot have held the three brisques of a trente").format(who=name_seat(seat))
            raise InvalidInputError("impossible_announcement", message, f"announced[{seat}]")
    if is_party(position) and not has_world(position):
        message = _("the unseen cards can lie in no way that fits what each player has shown")
        raise InvalidInputError("impossible_card", message, "hands")
    if position.chouine is not None and not possible_chouines(position, position.chouine):
        message = _("{who} does not hold a chouine").format(who=name_seat(position.chouine))
        raise InvalidInputError("impossible_announcement", message, "chouine")


def possible_chouines(position: Layout, seat: int) -> list[Cards]:
    hand = position.hands[seat]
    named, unseen = set(hand) - {UNKNOWN}, set(unseen_cards(position)).difference(lacking(position, seat))
    chouines = [chouine_cards(suit, len(position.hands)) for suit in SUITS]
    return [cards for cards in chouines if len(cards) == len(hand) and named <= set(cards) <= {*named, *unseen}]


def _fill_in(position: AnyLayout, move: str) -> tuple[AnyLayout, Cards]:
    """Reveals the cards that the move proves, and picks stand-ins for others that bear on it."""
    seat = mover(position)
    card, kind = split_move(move)
    for needed in _proved_cards(position, move):
        try:
            position = reveal(position, seat, needed)
        except InvalidInputError as error:
            raise illegal(move, error.message) from None
    gaps = position.hands[seat].count(UNKNOWN)
    if move == CHOUINE:
        chouines = possible_chouines(position, seat)
        choices = [held for cards in chouines for held in cards if held not in position.hands[seat]]
    elif kind in SUITLESS:
        choices = sorted(BRISQUES.intersection(unseen_cards(position)))
    elif card and position.trick and not cards_to_draw(position) and not is_party(position):
        # A reply in the endgame is legal if the rest of the hand can be cards that do not forbid it.
        board, number = to_board(position), MOVE_NUMBERS[card]
        choices = list(unseen_cards(position)) if gaps else []
        choices.sort(key=lambda other: number not in board.toggled(seat, to_bits((other,))).moves())
        return position, tuple(choices[:gaps])
    else:
        choices = []
    if len(choices) != gaps:
        return position, tuple(choices[:gaps])
    for certain in choices:
        position = reveal(position, seat, certain)
    return position, ()


def _proved_cards(position: Layout, move: str) -> Cards:
    card, kind = split_move(move)
    if card is None:
        return (exchanged_card(position.turn_up),) if move == EXCHANGE and position.turn_up else ()
    if kind in (None, *SUITLESS):
        return (card,)
    return (card, *describe_announcement(f"{kind}:{suit_of(card)}", position.trump, position.rules).cards)


def illegal(move: str, reason: str) -> IllegalMoveError:
    message = _("{move} is illegal: {reason}").format(move=_("exchange") if move == EXCHANGE else move, reason=reason)
    return IllegalMoveError("illegal_move", message, "move")


def _broken_rule(position: Layout, move: str, legal: list[str], fillers: Cards) -> str:
    card, kind = split_move(move)
    if move == CHOUINE and is_party(position):
        return _("with three or four players a chouine needs the king, queen and jack of one suit")
    if move == CHOUINE:
        return _("a chouine needs the ace, ten, king, queen and jack of one suit")
    if card is None:
        if not position.turn_up:
            return _("there is no turn-up to take")
        if not cards_to_draw(position):
            return _("the seven can be exchanged only while a draw remains")
        return _("an exchange needs the seven of trumps, {card}").format(card=exchanged_card(position.turn_up))
    if card not in position.hands[mover(position)]:
        return why_not_held(position, mover(position), card)
    if card in legal and kind:
        return _refused_announcement(position, card, kind)
    forced = sort_cards(other for other in legal if split_move(other) == (other, None))
    led = position.trick[0]
    if suit_of(card) == suit_of(led):
        rule = _("in the endgame {led} must be beaten if possible")
    elif suit_of(forced[0]) == suit_of(led):
        rule = _("in the endgame one must follow suit to {led}")
    else:
        rule = _("in the endgame one must trump {led} when out of its suit")
    held = " ".join(other for other in forced if other not in fillers or len(unseen_cards(position)) == len(fillers))
    rule = rule.format(led=led)
    return _("{rule}, and the hand holds {cards}").format(rule=rule, cards=held) if held else rule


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
