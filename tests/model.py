"""The rules of Chouine a second time, as plainly as possible, sharing no code with the product.

A deal is a dict in the position format, with every card known. Nothing here is meant to be fast.
"""

RANKS = ["7", "8", "9", "J", "Q", "K", "10", "A"]
SUITS = ["S", "H", "D", "C"]
DECK = [rank + suit for suit in SUITS for rank in RANKS]
WORTH = {"A": 11, "10": 10, "K": 4, "Q": 3, "J": 2, "9": 0, "8": 0, "7": 0}
COMBINATIONS = {"mariage": (["K", "Q"], 20), "tierce": (["K", "Q", "J"], 30), "quarteron": (["A", "K", "Q", "J"], 40)}
CHOUINE_RANKS = ["A", "10", "K", "Q", "J"]
CHOUINE_VALUE = 1_000_000


def suit(card):
    return card[-1]


def rank(card):
    return card[:-1]


def player(deal):
    return 1 - deal["leader"] if deal["trick"] else deal["leader"]


def to_draw(deal):
    return len(deal["talon"]) + (1 if deal["turn_up"] else 0)


def is_over(deal):
    return deal.get("chouine") is not None or deal["hands"] == [[], []]


def beats(reply, led, trump):
    if suit(reply) == suit(led):
        return RANKS.index(rank(reply)) > RANKS.index(rank(led))
    return suit(reply) == trump


def holds_chouine(hand, in_suit):
    return all(name + in_suit in hand for name in CHOUINE_RANKS)


def playable_cards(deal):
    hand = deal["hands"][player(deal)]
    if not deal["trick"] or to_draw(deal) > 0:
        return hand
    led = deal["trick"][0]
    following = [card for card in hand if suit(card) == suit(led)]
    if not following:
        return [card for card in hand if suit(card) == deal["trump"]] or hand
    if suit(led) == deal["trump"] or deal["rules"]["overtake"] == "always":
        return [card for card in following if beats(card, led, deal["trump"])] or following
    return following


def announcements(deal, card):
    """What the player may announce while playing this card."""
    hand = deal["hands"][player(deal)]
    made = deal["announced"][0] + deal["announced"][1]
    found = []
    if deal["rules"]["repeat"] or not any(name.endswith(":" + suit(card)) for name in made):
        for name, (ranks, _points) in COMBINATIONS.items():
            if rank(card) in ranks and all(other + suit(card) in hand for other in ranks):
                found.append(name)
    if "quinte" not in made and len([held for held in hand if rank(held) in ("A", "10")]) == 5:
        found.append("quinte")
    return found


def legal_moves(deal):
    if is_over(deal):
        return []
    hand = deal["hands"][player(deal)]
    moves = []
    for card in playable_cards(deal):
        moves += [card] + [f"{card}+{name}" for name in announcements(deal, card)]
    if deal["turn_up"] and "7" + deal["trump"] in hand:
        moves.append("exchange")
    if len(hand) == 5 and holds_chouine(hand, suit(hand[0])):
        moves.append("chouine")
    return moves


def play(deal, move):
    """A new deal; the old one is untouched."""
    deal = dict(deal)
    for key in ("hands", "announced", "shown"):
        deal[key] = [list(deal[key][0]), list(deal[key][1])]
    for key in ("talon", "played", "points", "trick"):
        deal[key] = list(deal[key])
    seat = player(deal)
    if move == "chouine":
        trumped = deal["trump"] and holds_chouine(deal["hands"][1 - seat], deal["trump"])
        deal["chouine"] = 1 - seat if trumped else seat
    elif move == "exchange":
        seven = "7" + deal["trump"]
        _give_up(deal, seat, seven)
        _take_turn_up(deal, seat)
        deal["turn_up"] = seven
    else:
        card, _plus, name = move.partition("+")
        if name:
            _announce(deal, seat, card, name)
        _give_up(deal, seat, card)
        deal["trick"].append(card)
        if len(deal["trick"]) == 2:
            _finish_trick(deal)
    return deal


def _give_up(deal, seat, card):
    deal["hands"][seat].remove(card)
    if card in deal["shown"][seat]:
        deal["shown"][seat].remove(card)


def _take_turn_up(deal, seat):
    deal["hands"][seat].append(deal["turn_up"])
    deal["shown"][seat].append(deal["turn_up"])
    deal["turn_up"] = None


def _announce(deal, seat, card, name):
    if name == "quinte":
        cards, points = deal["hands"][seat], deal["rules"]["quinte"]
    else:
        ranks, points = COMBINATIONS[name]
        cards, name = [other + suit(card) for other in ranks], f"{name}:{suit(card)}"
        if suit(card) == deal["trump"]:
            points *= 2
        if deal["trump"] is None and (not deal["trick"] or deal["rules"].get("reply_fixes_trumps")):
            deal["trump"] = suit(card)
    deal["points"][seat] += points
    deal["announced"][seat].append(name)
    deal["shown"][seat] += [shown for shown in cards if shown not in deal["shown"][seat]]


def _finish_trick(deal):
    led, reply = deal["trick"]
    winner = 1 - deal["leader"] if beats(reply, led, deal["trump"]) else deal["leader"]
    deal["points"][winner] += WORTH[rank(led)] + WORTH[rank(reply)]
    deal["played"] += [led, reply]
    deal["leader"], deal["trick"] = winner, []
    for seat in (winner, 1 - winner):
        if deal["talon"]:
            deal["hands"][seat].append(deal["talon"].pop(0))
        elif deal["turn_up"]:
            _take_turn_up(deal, seat)
    if is_over(deal):
        deal["points"][winner] += 10


def final_value(deal, seat):
    if deal.get("chouine") is not None:
        return CHOUINE_VALUE if deal["chouine"] == seat else -CHOUINE_VALUE
    return deal["points"][seat] - deal["points"][1 - seat]


def value(deal, seat, alpha=-CHOUINE_VALUE, beta=CHOUINE_VALUE):
    """The seat's final margin under best play, by the textbook's alpha-beta."""
    if is_over(deal):
        return final_value(deal, seat)
    children = [play(deal, move) for move in legal_moves(deal)]
    for child in sorted(children, key=lambda child: -final_value(child, player(deal))):  # greedy moves first
        found = value(child, seat, alpha, beta)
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
