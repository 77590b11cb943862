"""How well the coach guesses hands, grades without the draws, finds habits and sets exercises, and at what cost."""

import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import click

import chouine
from chouine import Limit, Position, Review
from chouine.game.cards import rank_of, split_move, suit_of
from chouine.game.rules import BRISQUES
from chouine.jobs.executors import map_in_order, open_executor
from chouine.review.grades import FAULTS
from chouine.search.players import LEVELS

Player = Callable[[Position], tuple[str, ...]]
ONE_THREAD = Limit(threads=1)
jobs_option = click.option("--jobs", default=2)


def at_level(level: int, position: Position, allow: list[str] | None = None) -> tuple[str, ...]:
    return chouine.choose(position, Limit(samples=200, seed=len(position.played), threads=1), level=level, allow=allow)


def play(seed: int, first: Player, second: Player) -> dict[str, Any]:
    position = start = Position.deal(seed, leader=seed % 2)
    moves = []
    while not position.is_over:
        for move in (first, second)[position.player](position):
            position = position.play(move)
            moves.append(move)
    return start.to_json() | {"moves": moves, "names": ["Pupil", "Other"]}


@click.group(help=__doc__)
def main() -> None: ...


@main.command()
@click.option("--deals", default=100)
def beliefs(deals: int) -> None:
    """The Brier score of `beliefs` against each level, as a share of the uniform guess's."""
    for level in LEVELS:
        scores = Counter[str]()
        for seed in range(deals):
            record = play(seed, partial(at_level, 4), partial(at_level, level))
            position = Position.parse(record | {"moves": []})
            for move in record["moves"]:
                view = position.view().deduced()
                if position.player == 0 and view.unseen:
                    holds = chouine.beliefs(view, Limit(samples=256, threads=1)).holds[1]
                    for card in view.unseen:
                        truth = card in position.hands[1]
                        scores["ours"] += (holds.get(card, 0) - truth) ** 2
                        scores["uniform"] += (view.hands[1].count("?") / len(view.unseen) - truth) ** 2
                position = position.play(move)
        print(f"against level {level}: {scores['ours'] / scores['uniform']:.3f}")


def _with_and_without_draws(seed: int) -> Counter[str]:
    """Seat 0 notes its first hand, and seat 1 nothing."""
    record = play(seed, partial(at_level, 1 + seed % 4), partial(at_level, 1 + seed // 4 % 4))
    bare = record | {"hands": [record["hands"][0], ["?"] * 5], "talon": 21}
    whole, part = (chouine.review_deal(each, ONE_THREAD, open_cards=0) for each in (record, bare))
    counts = Counter[str]()
    for truth, guess, position in zip(whole.moves, part.moves, whole.positions, strict=False):
        if position.to_draw:
            kind = "with the first hand" if truth.player == 0 else "from the cards played alone"
            is_grave, is_good = guess.grade in FAULTS[1:], guess.grade in ("good", "best")
            facts = {
                "decisions": True,
                "graded": guess.grade is not None,
                "called grave": is_grave,
                "rightly grave": is_grave and truth.grade in FAULTS,
                "truly grave": truth.grade in FAULTS[1:],
                "called good": is_good,
                "rightly good": is_good and truth.grade not in FAULTS,
            }
            counts.update(f"{kind}: {name}" for name, holds in facts.items() if holds)
    return counts


@main.command()
@click.option("--deals", default=200)
@jobs_option
def unnoted(deals: int, jobs: int) -> None:
    """Grades before the endgame with the draws removed, against those of the full record. Grave: a mistake or worse."""
    with open_executor(jobs) as executor:
        counts = sum(map_in_order(executor, _with_and_without_draws, range(deals)), Counter[str]())
    for name in sorted(counts):
        print(name, counts[name])


def throws_lone_kings(position: Position) -> list[str]:
    hand = position.hands[position.player]
    return [card for card in hand if rank_of(card) == "K" and f"Q{suit_of(card)}" not in (*hand, *position.played)]


def leads_brisques(position: Position) -> list[str]:
    plain = [card for card in position.hands[position.player] if suit_of(card) != position.trump]
    return [] if position.trick else [card for card in plain if card in BRISQUES]


def wastes_trumps(position: Position) -> list[str]:
    trumps = [card for card in position.hands[position.player] if suit_of(card) == position.trump]
    is_worthless = position.trick and rank_of(position.trick[0]) in "789"
    return [card for card in trumps if is_worthless and rank_of(card) in "89J"]


def never_announces(position: Position) -> list[str]:
    return [move for move in position.legal_moves() if split_move(move)[1] is None]


HABITS = {
    "never keeps a king for its queen": (throws_lone_kings, "keep_mariage"),
    "leads its brisques": (leads_brisques, "save_brisque"),
    "trumps worthless cards": (wastes_trumps, "trump_control"),
    "never announces": (never_announces, "announce"),
    "the champion": (lambda _position: [], None),
}


def _reviewed_with(habit: str, seed: int) -> Review:
    def pupil(position: Position) -> tuple[str, ...]:
        allow = HABITS[habit][0](position) if position.to_draw else []
        return at_level(5, position, allow or None)

    record = play(seed, pupil, partial(at_level, 4))
    return chouine.review_deal(record, ONE_THREAD, open_cards=0)


@main.command()
@click.option("--deals", default=50)
@jobs_option
def habits(deals: int, jobs: int) -> None:
    """Plants one habit in the champion, and asks for its costliest."""
    with open_executor(jobs) as executor:
        for habit, (_moves, theme) in HABITS.items():
            progress = chouine.track_progress(
                map_in_order(executor, partial(_reviewed_with, habit), range(deals)), "Pupil"
            )
            found = [(each.theme, each.faults, each.loss.mean) for each in progress.habits]
            print(f"{habit}: expected {theme}, found {found}; trend {progress.trend}", flush=True)


@main.command()
@click.option("--count", default=1000)
def exercises(count: int) -> None:
    """Times them, and confirms each proved one with the tests' naive model."""
    sys.path.insert(0, str(Path(__file__).parents[1]))
    from tests import model

    started = time.perf_counter()
    found = chouine.make_exercises(count, seed=1).exercises
    print(f"{len(found)} exercises in {time.perf_counter() - started:.1f} s")
    print(dict(Counter(each.theme for each in found)), dict(sorted(Counter(each.level for each in found).items())))
    proved, confirmed = [each for each in found if each.proved], 0
    for each in proved:
        values = model.move_values(each.position.deduced().to_json())
        results = {move: (value > 0) - (value < 0) for move, value in values.items()}
        confirmed += (
            set(each.answers) == {move for move in results if results[move] == max(results.values())} != set(results)
        )
    print(f"{confirmed} of {len(proved)} proved ones confirmed")


@main.command()
@click.option("--deals", default=10)
def cost(deals: int) -> None:
    """What reasons add to an analysis at the default limit, and the time of a whole review."""
    shares, reviews = [], {"every card noted": list[float](), "only the cards played": list[float]()}
    for seed in range(deals):
        record = play(seed, partial(at_level, 2), partial(at_level, 3))
        position = Position.parse(record | {"moves": record["moves"][: 2 * (seed % 9) + seed % 2]})
        started = time.perf_counter()
        searched = chouine.analyse(position, fair=True, explain=True).seconds
        shares.append((time.perf_counter() - started) / searched - 1)
        for times, each in zip(
            reviews.values(), (record, record | {"hands": ["? ? ? ? ?"] * 2, "talon": 21}), strict=True
        ):
            started = time.perf_counter()
            chouine.review_deal(each)
            times.append(time.perf_counter() - started)
    print(f"reasons add {median(shares):.0%} to an analysis, and {max(shares):.0%} at worst")
    for name, times in reviews.items():
        print(f"a review with {name}: median {median(times):.1f} s, worst {max(times):.1f} s")


if __name__ == "__main__":
    main()
