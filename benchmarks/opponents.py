"""The panel: opponents of unlike styles, as functions for the arena. All end exactly, and none has a clock."""

from functools import partial
from pathlib import Path

from veteran import Veteran

from chouine import Limit, analyse
from chouine.game.cards import split_move
from chouine.game.native import kernel
from chouine.search.players import heuristic_turn, network_turn
from chouine.search.weights import load_weights

NETWORKS = Path(__file__).with_name("networks")
HABIT = 0.02  # in winning chance


def best_of(merits):
    return max(merits, key=merits.get)


def by_style(style, view):
    return best_of(kernel.style_merits(view, style, load_weights()))


def by_accident(view):
    """Chooses its card with no thought of announcing, and then announces what that card allows."""
    merits = kernel.style_merits(view, "counter", load_weights())
    choice = best_of({move: merit for move, merit in merits.items() if "+" not in move})
    return next(move for move in merits if move.partition("+")[0] == choice)


def by_pimc(from_draw, earlier, view):
    if view.to_draw > from_draw:
        return earlier(view)
    return analyse(view, Limit(samples=30, seed=1, threads=1), method="pimc").turn


def by_habit(weights, likes, view):
    merits = kernel.first_impression(view, load_weights(weights) if weights else load_weights())[1]
    cards = {move: split_move(move)[0] for move in merits}
    return best_of({move: merits[move] + HABIT * bool(card and likes(view, card)) for move, card in cards.items()})


def spends_trumps(view, card):
    return card[-1] == view.trump


def follows_suit(view, card):
    return bool(view.trick) and card[-1] == view.trick[0][-1]


def by_veteran(view):
    return Veteran(view).move()


def with_exact_endgame(play, view):
    return play(view.deduced()) if view.to_draw else heuristic_turn(view)


_PLAYS = {
    "heuristic": heuristic_turn,
    "counter": partial(by_style, "counter"),
    "hoarder": partial(by_style, "hoarder"),
    "taker": partial(by_style, "taker"),
    "accidental": by_accident,
    "pimc": partial(by_pimc, 6, partial(by_style, "mimic")),
    "network": network_turn,
    "trumper": partial(by_habit, None, spends_trumps),
    "novice": partial(network_turn, weights=NETWORKS / "novice.bin"),
    "veteran": partial(by_pimc, 2, by_veteran),
    "stranger": partial(by_habit, NETWORKS / "stranger.bin", follows_suit),
}
PANEL = {name: partial(with_exact_endgame, play) for name, play in _PLAYS.items()}
KEPT_OUT = ("veteran", "stranger")  # of all training and tuning
TUNING = {name: play for name, play in PANEL.items() if name not in KEPT_OUT}


def whole_turn(play, position):
    answer = play(position.view())
    return (answer,) if isinstance(answer, str) else answer


def play_on(position, turn, opponent):
    """The mover's score after this turn, if the bare network plays the rest for it."""
    seat = position.player
    while True:
        for move in turn:
            position = position.play(move)
        if position.is_over or not position.to_draw:
            return score_of(position, seat)
        turn = whole_turn(network_turn if position.player == seat else opponent, position)


def score_of(position, seat):
    """Of a deal that is over, or has nothing left to draw."""
    if position.is_over:
        return 0.5 if position.winner is None else float(position.winner == seat)
    chance = analyse(position, Limit(threads=1), only="outcome").win
    return chance if position.player == seat else 1 - chance
