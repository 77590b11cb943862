"""Unlike players, from the beginner to the champion, on whom the scale of strength is fitted and tried.

Each is a function for the arena. They differ in how they err: by style, by slips, by a bad habit, or in one stage.
"""

import random
from functools import partial

from opponents import PANEL

from chouine import Limit, choose
from chouine.game.cards import EXCHANGE, rank_of, split_move, suit_of
from chouine.game.rules import BRISQUES
from chouine.search.players import network_turn

CHAMPION_SAMPLES = {2: 64, 3: 128, 4: 128}  # by the number of seats


def dice(view, purpose):
    return random.Random(f"{purpose} {view.hands} {view.trick} {sorted(view.played)}")


def at_level(level, view, allow=None):
    limit = Limit(samples=CHAMPION_SAMPLES[len(view.hands)], seed=dice(view, "level").getrandbits(31), threads=1)
    return choose(view, limit, level=level, allow=allow)


LEVEL = {level: partial(at_level, level) for level in range(1, 6)}


def at_random(view):
    return dice(view, "move").choice(view.legal_moves())


def slipping(usual, share, slip, view):
    return (slip if dice(view, "slip").random() < share else usual)(view)


def by_stage(early, last_draws, late, view):
    """`late` takes over with so many draws left."""
    return (late if view.to_draw // len(view.hands) <= last_draws else early)(view)


def with_habit(level, habit, view):
    liked = habit(view) if view.to_draw else []
    return at_level(level, view, None if liked in ([], [EXCHANGE]) else liked)


def throws_lone_kings(view):
    hand = view.hands[view.player]
    return [card for card in hand if rank_of(card) == "K" and f"Q{suit_of(card)}" not in (*hand, *view.played)]


def leads_brisques(view):
    plain = [card for card in view.hands[view.player] if suit_of(card) != view.trump]
    return [] if view.trick else [card for card in plain if card in BRISQUES]


def wastes_trumps(view):
    trumps = [card for card in view.hands[view.player] if suit_of(card) == view.trump]
    is_worthless = view.trick and rank_of(view.trick[0]) in "789"
    return [card for card in trumps if is_worthless and rank_of(card) in "89J"]


def never_announces(view):
    return [move for move in view.legal_moves() if split_move(move)[1] is None]


def follows_suit(view):
    return [move for move in view.legal_moves() if view.trick and move.partition("+")[0][-1] == view.trick[0][-1]]


def hoards_trumps(view):
    return [move for move in view.legal_moves() if move[-1] != view.trump]


def _of_any_table():
    (one, two, three, four, five), unsearched = LEVEL.values(), network_turn
    fitted = {f"level{level}": play for level, play in LEVEL.items()} | {
        "random": at_random,
        "2, slips 20%": partial(slipping, two, 0.2, at_random),
        "3, slips 30%": partial(slipping, three, 0.3, at_random),
        "4, slips 5%": partial(slipping, four, 0.05, at_random),
        "4, slips 20%": partial(slipping, four, 0.2, at_random),
        "unsearched, slips 10%": partial(slipping, unsearched, 0.1, at_random),
        "4, or 1 at 30%": partial(slipping, four, 0.3, one),
        "unsearched, or 2 at 50%": partial(slipping, unsearched, 0.5, two),
        "1, ends as 5": partial(by_stage, one, 1, five),
        "2, ends as 4": partial(by_stage, two, 3, four),
        "4, ends as 1": partial(by_stage, four, 2, one),
        "unsearched, endgame of 2": partial(by_stage, unsearched, 0, two),
        "4, endgame at random": partial(by_stage, four, 0, at_random),
        "4, leads brisques": partial(with_habit, 4, leads_brisques),
        "4, never announces": partial(with_habit, 4, never_announces),
        "3, throws kings": partial(with_habit, 3, throws_lone_kings),
        "4, wastes trumps": partial(with_habit, 4, wastes_trumps),
    }
    kept_out = {
        "3, slips 10%": partial(slipping, three, 0.1, at_random),
        "1, slips 15%": partial(slipping, one, 0.15, at_random),
        "5, or 1 at 15%": partial(slipping, five, 0.15, one),
        "2, or 1 at 40%": partial(slipping, two, 0.4, one),
        "2, ends as 5": partial(by_stage, two, 1, five),
        "5, ends as 3": partial(by_stage, five, 3, three),
        "4, follows suit": partial(with_habit, 4, follows_suit),
        "3, hoards trumps": partial(with_habit, 3, hoards_trumps),
    }
    return fitted, kept_out


def pupils(seats):
    """Those of the fit, and those kept out of it, by name."""
    fitted, kept_out = _of_any_table()
    if seats == 2:
        fitted |= {name: PANEL[name] for name in ("heuristic", "counter", "hoarder", "network", "trumper", "novice")}
        fitted["counter, endgame of 2"] = partial(by_stage, PANEL["counter"], 0, LEVEL[2])
        fitted["novice, ends as 2"] = partial(by_stage, PANEL["novice"], 1, LEVEL[2])
        kept_out |= {name: PANEL[name] for name in ("veteran", "stranger", "taker")}
        kept_out["veteran, endgame of 2"] = partial(by_stage, PANEL["veteran"], 0, LEVEL[2])
    return fitted, kept_out
