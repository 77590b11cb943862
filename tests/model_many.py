"""The rules for three and four players a second time, as plainly as possible, sharing no code with the product.

A deal is a dict in the position format, with every card known. Nothing here is meant to be fast.
"""

from tests.model import CHOUINE_VALUE, SUITS, WORTH, beats, rank, suit


def seats_from(deal, first):
    count = len(deal["hands"])
    return [*range(first, count), *range(first)]


def player(deal):
    return seats_from(deal, deal["leader"])[len(deal["trick"])]


def can_draw(deal):
    return len(deal["talon"]) + (1 if deal["turn_up"] else 0) >= len(deal["hands"])


def is_over(deal):
    return deal.get("chouine") is not None or all(hand == [] for hand in deal["hands"])


def holds(hand, ranks, in_suit):
    return all(name + in_suit in hand for name in ranks)


def playable_cards(deal):
    hand = deal["hands"][player(deal)]
    if not deal["trick"] or can_draw(deal):
        return hand
    led = deal["trick"][0]
    following = [card for card in hand if suit(card) == suit(led)]
    trumps = [card for card in hand if suit(card) == deal["trump"]]
    higher = [card for card in following if beats(card, led, deal["trump"])]
    must_beat = suit(led) == deal["trump"] or deal["rules"]["overtake"] == "always"
    return higher if higher and must_beat else following if following else trumps if trumps else hand


def legal_moves(deal):
    if is_over(deal):
        return []
    seat = player(deal)
    hand = deal["hands"][seat]
    moves = list(playable_cards(deal))
    for card in playable_cards(deal):
        if rank(card) in ("K", "Q") and holds(hand, ["K", "Q"], suit(card)):
            moves.append(f"{card}+mariage")
        if len([held for held in hand if rank(held) in ("A", "10")]) == 3 and "trente" not in deal["announced"][seat]:
            moves.append(f"{card}+trente")
    if can_draw(deal) and deal["turn_up"] and "7" + deal["trump"] in hand:
        moves.append("exchange")
    if any(holds(hand, ["K", "Q", "J"], each) for each in SUITS):
        moves.append("chouine")
    return moves


def play(deal, move):
    """A new deal; the old one is untouched."""
    deal = dict(deal)
    for key in ("hands", "announced", "shown"):
        deal[key] = [list(each) for each in deal[key]]
    for key in ("talon", "played", "points", "trick"):
        deal[key] = list(deal[key])
    seat = player(deal)
    if move == "chouine":
        deal["chouine"] = seat
        for other, hand in enumerate(deal["hands"]):
            if deal["trump"] and holds(hand, ["K", "Q", "J"], deal["trump"]):
                deal["chouine"] = other
    elif move == "exchange":
        seven = "7" + deal["trump"]
        deal["hands"][seat].remove(seven)
        _take_turn_up(deal, seat)
        deal["turn_up"] = seven
    else:
        card, _plus, name = move.partition("+")
        if name:
            _announce(deal, seat, card, name)
        deal["hands"][seat].remove(card)
        deal["trick"].append(card)
        if len(deal["trick"]) == len(deal["hands"]):
            _finish_trick(deal)
    deal["shown"][seat] = [card for card in deal["hands"][seat] if card in deal["shown"][seat]]
    return deal


def _take_turn_up(deal, seat):
    deal["hands"][seat].append(deal["turn_up"])
    deal["shown"][seat].append(deal["turn_up"])
    deal["turn_up"] = None


def _announce(deal, seat, card, name):
    if name == "trente":
        deal["points"][seat] += 30
        deal["announced"][seat].append("trente")
        deal["shown"][seat] = list(deal["hands"][seat])
        return
    deal["points"][seat] += 40 if suit(card) == deal["trump"] else 20
    deal["announced"][seat].append(f"mariage:{suit(card)}")
    deal["shown"][seat] += ["K" + suit(card), "Q" + suit(card)]
    if deal["trump"] is None and (not deal["trick"] or deal["rules"].get("reply_fixes_trumps")):
        deal["trump"] = suit(card)


def _finish_trick(deal):
    winner, best = deal["leader"], deal["trick"][0]
    for seat, card in zip(seats_from(deal, deal["leader"]), deal["trick"], strict=True):
        if beats(card, best, deal["trump"]):
            winner, best = seat, card
    deal["points"][winner] += sum(WORTH[rank(card)] for card in deal["trick"])
    deal["played"] += deal["trick"]
    deal["leader"], deal["trick"] = winner, []
    for seat in seats_from(deal, winner) if can_draw(deal) else []:
        if deal["talon"]:
            deal["hands"][seat].append(deal["talon"].pop(0))
        else:
            _take_turn_up(deal, seat)
    if is_over(deal):
        deal["points"][winner] += 10


def final_value(deal, seat):
    if deal.get("chouine") is not None:
        return CHOUINE_VALUE if deal["chouine"] == seat else -CHOUINE_VALUE
    return deal["points"][seat] - max(deal["points"][other] for other in seats_from(deal, seat)[1:])


def value(deal, seat, alpha=-CHOUINE_VALUE, beta=CHOUINE_VALUE):
    """The final margin that the seat can force against all the others, by the textbook's alpha-beta."""
    if is_over(deal):
        return final_value(deal, seat)
    for move in legal_moves(deal):
        found = value(play(deal, move), seat, alpha, beta)
        if player(deal) == seat:
            alpha = max(alpha, found)
        else:
            beta = min(beta, found)
        if alpha >= beta:
            break
    return alpha if player(deal) == seat else beta


def move_values(deal):
    return {move: value(play(deal, move), player(deal)) for move in legal_moves(deal)}


def perft(deal, depth):
    return 1 if depth == 0 else sum(perft(play(deal, move), depth - 1) for move in legal_moves(deal))
