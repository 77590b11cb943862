"""The player `guide`, held against a reader who has only the guide's text."""

from functools import reduce

import pytest

from chouine import Position, choose
from chouine.principles.player import CODES, guide_turn, principles_at_work

ORDER = ["7", "8", "9", "J", "Q", "K", "10", "A"]
WORTH = {"": 0, "mariage": 20, "tierce": 30, "quarteron": 40, "quinte": 50}


def reader(view):
    """Written from the sentences of the guide, and sharing no code with the player."""
    moves, hand, led = view.legal_moves(), view.hands[view.player], view.trick[0] if view.trick else None
    for move in ("exchange", "chouine"):
        if move in moves:
            return move
    seen = {*hand, *view.played, led, view.turn_up}
    out = {suit: [rank for rank in ORDER if rank + suit not in seen] for suit in "SHDC"}
    cards, trick = [card for card in hand if card in moves], len(view.played) // 2 + 1
    rank = {card: ORDER.index(card[:-1]) for card in (*hand, *view.trick)}
    above = {card: [each for each in out[card[-1]] if ORDER.index(each) > rank[card]] for card in hand}
    plain, brisques = {card for card in hand if card[-1] != view.trump}, {card for card in rank if rank[card] >= 6}
    masters = {card for card in hand if not above[card]}
    taking = {card for card in hand if led and (rank[card] > rank[led] if card[-1] == led[-1] else card not in plain)}

    def keep(wanted, least=lambda _card: 0):
        if kept := [card for card in cards if card in wanted]:
            cards[:] = [card for card in kept if least(card) == min(map(least, kept))]

    def highest(card):
        return -rank[card]

    def with_out(count):
        return {card for card in hand if len(out[card[-1]]) == count}

    if trick <= 11:
        if not led:
            keep(plain & {move.split("+")[0] for move in moves if "+" in move})
        if trick >= 10:
            keep(plain - masters if led else plain)
        keep(plain & brisques & taking, highest)
        keep(taking if led in brisques else taking & plain if led and led[0] in "KQJ" else ())
        keep(() if led else plain & with_out(0), highest)
        keep(set(hand) - brisques)
        keep(plain)
        closed = {name[-1] for names in view.announced for name in names}
        partners = {card: {"K": "Q", "Q": "K"}[card[0]] + card[1] for card in hand if card[0] in "KQ"}
        keep(
            set(hand)
            - {card for card, its in partners.items() if its not in (*view.played, led) and its[1] not in closed}
        )
        keep(() if led else hand, lambda card: (len({"10", "A"} & {*above[card]}), len(out[card[-1]])))
    elif led:
        keep(taking)
        keep(taking - masters, highest)
    else:
        keep(set(hand) - plain if len(hand) - len(plain) > len(out.get(view.trump, ())) > 0 else ())
        keep(masters & with_out(1), highest)
        keep(plain, lambda card: len(out[card[-1]]))
    card = min(cards, key=lambda card: (rank[card], "SHDC".index(card[-1])))
    return max((move for move in moves if move.split("+")[0] == card), key=lambda move: WORTH[move.partition("+")[2]])


def turns(deals, rules=None):
    for seed in range(deals):
        position = Position.deal(seed, rules=rules)
        while not position.is_over:
            yield position
            turn = guide_turn(position) if position.player == seed % 2 else choose(position, level=1 + seed // 2 % 2)
            position = reduce(Position.play, turn, position)


@pytest.mark.parametrize("rules", ["lavardin", "mondoubleau"])
def test_a_reader_of_the_text_makes_every_move_of_the_player(rules):
    for position in turns(80, rules):
        assert guide_turn(position)[0] == reader(position.view()), position.to_json()


def test_each_principle_changes_some_turn_and_only_where_it_is_at_work():
    matter = set()
    for position in turns(12):
        changing = {code for code in CODES if guide_turn(position, code) != guide_turn(position)}
        assert changing <= set(principles_at_work(position))
        matter |= changing
    assert matter == set(CODES)


def test_a_chouine_is_claimed_after_the_exchange_that_completes_it():
    view = Position.parse({"turn_up": "JH", "hands": ["AH 10H KH QH 7H", "? ? ? ? ?"], "played": []})
    assert guide_turn(view) == ("exchange", "chouine")
