"""Seeded deals for the model, stacked so that the rare rules come up often."""

import itertools
import random

from hypothesis import strategies as st

from chouine import Position
from tests import model

EVERY_RULES = [
    {"variant": variant, "quinte": quinte, "overtake": overtake, "repeat": repeat}
    for variant, quinte, overtake, repeat in itertools.product(
        ("classic", "mondoubleau"), (50, 100), ("trumps", "always"), (False, True)
    )
]
EVERY_RULES += [rules | {"reply_fixes_trumps": True} for rules in EVERY_RULES if rules["variant"] == "mondoubleau"]
THEMES = ("plain", "brisques", "honours", "two chouines", "seven for a chouine", "sevens", "mariages")


def rules_id(rules):
    return "-".join(map(str, rules.values()))


def _stacked_hands(theme, trump, chance):
    """The cards that each hand starts from, and the turn-up if the theme needs one."""
    first, second = chance.sample([suit for suit in model.SUITS if suit != trump], 2)
    if theme == "brisques":
        brisques = [rank + suit for rank in ("A", "10") for suit in model.SUITS]
        return chance.sample(brisques, chance.randint(4, 5)), [], None
    if theme == "honours":
        suits = chance.sample([trump, first, second], 2)
        return *([rank + suit for rank in ("K", "Q", "J", "A")[: chance.randint(2, 4)]] for suit in suits), None
    if theme == "two chouines":
        suits = (first, chance.choice([trump, trump, second]))
        return *([rank + suit for rank in model.CHOUINE_RANKS] for suit in suits), None
    if theme == "seven for a chouine":
        turn_up, *held = chance.sample([rank + trump for rank in model.CHOUINE_RANKS], 5)
        return [*held, "7" + trump], [], turn_up
    if theme == "sevens":
        return ["7" + trump, chance.choice("KQ") + trump], [], None
    if theme == "mariages":
        return ["K" + first, "Q" + first, "K" + trump, "Q" + trump], ["K" + second, "Q" + second], None
    return [], [], None


def stacked_deal(rules, theme, to_draw, seed):
    """The start of a trick, with `to_draw` cards to draw and close totals."""
    chance = random.Random(f"{seed} {theme} {to_draw} {rules_id(rules)}")
    trump = chance.choice(model.SUITS)
    *hands, turn_up = _stacked_hands(theme, trump, chance)
    rest = [card for card in model.DECK if card not in hands[0] + hands[1]]
    chance.shuffle(rest)
    if rules["variant"] == "classic" and to_draw:
        turn_up = turn_up or next(card for card in rest if model.suit(card) == trump)
        rest.remove(turn_up)
    else:
        turn_up = None
    for hand in hands:
        hand += [rest.pop() for _ in range(5 - len(hand))]
    chance.shuffle(hands)
    if theme == "brisques":  # the others are drawn next, so that a second quinte forms
        rest.sort(key=lambda card: model.rank(card) in ("A", "10"))
    talon = [rest.pop() for _ in range(to_draw - bool(turn_up))]
    worth = sum(model.WORTH[model.rank(card)] for card in rest)
    share = chance.randint(worth // 3, worth - worth // 3)
    return {
        "rules": rules,
        "trump": trump if rules["variant"] == "classic" else None,
        "turn_up": turn_up,
        "hands": hands,
        "talon": talon,
        "played": rest,
        "points": [share, worth - share],
        "announced": [[], []],
        "shown": [[], []],
        "leader": chance.randint(0, 1),
        "trick": [],
    }


def eager_move(deal, chance, claims):
    """Any legal move, but most often one that announces or exchanges and keeps the rest of its combination."""
    moves = [move for move in model.legal_moves(deal) if claims or move != "chouine"]
    keeping = [move for move in moves if "+" in move and move[0] in "AJ"]
    special = [move for move in moves if "+" in move or move in ("exchange", "chouine")]
    if "chouine" in moves and chance.random() < 0.5:
        return "chouine"
    return chance.choice(chance.choice([keeping or special or moves, special or moves, moves]))


def walk(deal, seed, claims=True):
    """Each deal on the way to the end, with the move played from it."""
    chance = random.Random(seed)
    while not model.is_over(deal):
        move = eager_move(deal, chance, claims)
        yield deal, move
        deal = model.play(deal, move)


def advanced(deal, steps, seed):
    """The deal `steps` moves later, or at its last move. Nobody claims a chouine on the way."""
    return list(itertools.islice(walk(deal, seed, claims=False), steps + 1))[-1][0]


def deals(to_draw, most_steps=0, rules=None, least_steps=0):
    """A hypothesis strategy."""
    rules = st.just(rules) if rules else st.sampled_from(EVERY_RULES)
    starts = st.builds(stacked_deal, rules, st.sampled_from(THEMES), st.sampled_from(to_draw), st.integers(0, 10**6))
    return st.builds(advanced, starts, st.integers(least_steps, most_steps), st.integers(0, 10**6))


def position_of(deal):
    return Position.parse(deal)


def comparable(deal):
    """A position's JSON, without the orders that mean nothing."""
    piles = {key: [sorted(cards) for cards in deal[key]] for key in ("hands", "shown", "announced")}
    keys = ("trump", "turn_up", "talon", "points", "leader", "trick", "chouine")
    rules = {"reply_fixes_trumps": False} | deal["rules"]
    return {key: deal.get(key) for key in keys} | piles | {"played": sorted(deal["played"]), "rules": rules}


def model_value(value):
    """A move's exact value, on the model's scale."""
    if value.chouine:
        return {"win": model.CHOUINE_VALUE, "loss": -model.CHOUINE_VALUE}[value.outcome]
    return value.margin


def rare_events(deal, move):
    """For each rare rule, whether this move meets it."""
    after, seat = model.play(deal, move), model.player(deal)
    card, _plus, name = move.partition("+")
    made = deal["announced"][0] + deal["announced"][1]
    in_suit, endgame = name in model.COMBINATIONS, model.to_draw(deal) == 0
    rival = after["hands"][1 - seat]
    has_rival = move == "chouine" and any(model.holds_chouine(rival, suit) for suit in model.SUITS)
    return {
        "quinte of 50": name == "quinte" and deal["rules"]["quinte"] == 50,
        "quinte of 100": name == "quinte" and deal["rules"]["quinte"] == 100,
        "quinte refused a second time": "quinte" in made
        and sum(model.rank(held) in ("A", "10") for held in deal["hands"][seat]) == 5,
        "quarteron in trumps": name == "quarteron" and model.suit(card) == deal["trump"],
        "announcement in the endgame": bool(name) and endgame,
        "suit announced again": in_suit and any(old.endswith(":" + model.suit(card)) for old in made),
        "chouine beaten by the trump chouine": has_rival and after["chouine"] != seat,
        "chouine against a plain chouine": has_rival and after["chouine"] == seat,
        "chouine in reply": move == "chouine" and bool(deal["trick"]),
        "exchange into a chouine": move == "exchange" and "chouine" in model.legal_moves(after),
        "exchange in reply to trick 11": move == "exchange" and model.to_draw(deal) == 2 and bool(deal["trick"]),
        "trumps fixed": deal["trump"] != after["trump"],
        "trick won by fixing trumps in reply": deal["trump"] != after["trump"]
        and any(model.suit(led) != after["trump"] for led in deal["trick"]),
        "trumps not fixed by a reply": in_suit and after["trump"] is None,
        "plain card that must be beaten": endgame
        and model.playable_cards(deal) != model.playable_cards(deal | {"rules": EVERY_RULES[0]}),
    }
