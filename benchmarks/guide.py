"""Makes the guide's figures and examples anew, and writes them to solver/chouine/guide/figures.json."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from functools import partial, reduce
from statistics import fmean, variance
from typing import Any

import click

import chouine
from chouine import Limit, Position
from chouine.arena.entrants import read_entrant
from chouine.arena.games import Contest
from chouine.arena.tally import Tally
from chouine.coach.exercise import confirmed
from chouine.game.cards import RANKS, SUITS
from chouine.guide.book import FIGURES
from chouine.jobs.executors import map_in_order, open_executor
from chouine.principles.player import CODES, guide_turn, principles_at_work

SEED = 1789  # the principles were tuned on other deals
BATCH = 100
ROUND = 3000  # pairs, after each of which the gains that are clear are played no more
CLEAR = 2  # times its 95% half-width: so far above it that stopping there flatters no gain into view
CANDIDATES = 5  # for each example
Z = 1.96


def contest(first: str, second: str) -> Contest:
    return Contest((read_entrant(first, Limit()), read_entrant(second, Limit())), chouine.Rules(), SEED, 10)


def batches(pairs: int, done: int = 0) -> Iterator[range]:
    return (range(first, min(first + BATCH, pairs + 1)) for first in range(done + 1, pairs + 1, BATCH))


def squared_error(values: Sequence[float]) -> float:
    return variance(values) / len(values)


def figure(value: float, squared: float) -> list[float]:
    return [round(value, 4), round(Z * squared**0.5, 4)]


def mean_of(values: Sequence[float]) -> list[float]:
    return figure(fmean(values), squared_error(values))


def played_out(position: Position, seat: int, without: Any = None) -> tuple[float, list[Position]]:
    """The guide's score against level 2, and the positions in which it moved."""
    turns = []
    while not position.is_over:
        if position.player == seat:
            turns.append(position)
            turn = guide_turn(position, without, seed=hash(tuple(map(ord, "".join(position.played)))))
        else:
            turn = chouine.choose(position, level=2)
        position = reduce(Position.play, turn, position)
    return 0.5 if position.winner is None else float(position.winner == seat), turns


def scores_and_gains(codes: Sequence[str], pairs: range) -> list[dict[str, float]]:
    """For each pair. A deal is played again without a principle only from the first turn that this changes."""
    found = []
    for start in map(contest("guide", "level2").start, pairs):
        totals = dict.fromkeys(("score", *codes), 0.0)
        for seat in start.seats:
            score, turns = played_out(start, seat)
            totals["score"] += score / 2
            waiting = set(codes)
            for position in turns:
                for code in waiting.intersection(principles_at_work(position) if waiting else ()):
                    if code == CODES[-1] or guide_turn(position, code) != guide_turn(position):
                        totals[code] += (score - played_out(position, seat, code)[0]) / 2
                        waiting.remove(code)
        found.append(totals)
    return found


def gains(executor: Executor, pairs: int) -> dict[str, Any]:
    values, found, unclear = defaultdict(list), {}, list(CODES)
    for done in range(0, pairs, ROUND):
        for batch in map_in_order(
            executor, partial(scores_and_gains, unclear), batches(min(done + ROUND, pairs), done)
        ):
            for key, value in (item for row in batch for item in row.items()):
                values[key].append(value)
        found = {key: mean_of(each) for key, each in values.items()}
        if not (unclear := [code for code in unclear if found[code][0] < CLEAR * found[code][1]]):
            break
    return {"score": found.pop("score"), "gains": found}


def holdings(start: Position, seat: int) -> dict[str, bool]:
    hand = start.hands[seat]
    couples = {suit for suit in SUITS if "K" + suit in hand and "Q" + suit in hand}
    trumps = {rank: f"{rank}{start.trump}" in hand for rank in reversed(RANKS)}
    return trumps | {"mariage": bool(couples - {start.trump}), "trump_mariage": start.trump in couples}


def facts(executor: Executor, pairs: int) -> dict[str, Any]:
    """Both games of a pair are the same one, so the first stands for both."""
    selfplay = contest("network", "network")
    tally, made, scores = Tally(selfplay, sequential=False), [], defaultdict(list)
    for batch in map_in_order(executor, selfplay.play_batch, batches(pairs)):
        for games in batch.pairs:
            tally.add(games)
            made.append([kind for _player, kind in games[0].declared])
            for game in games:
                for code, is_held in holdings(selfplay.start(game.pair), game.seat).items():
                    scores[code, is_held].append(game.score - game.luck)
    result = tally.result()
    leader, codes = result.by_seat[0], holdings(selfplay.start(1), 0)
    return {
        "leader": {"leader": [round(leader.mean, 4), round((leader.high - leader.low) / 2, 4)]},
        "announcement": {kind: mean_of([each.count(kind) for each in made]) for kind in result.announcements[0]},
        "holding": {code: difference(scores[code, True], scores[code, False]) for code in codes},
    }


def difference(one: Sequence[float], other: Sequence[float]) -> list[float]:
    """The two hands of a deal have opposite scores, which at worst doubles the variance."""
    return figure(fmean(one) - fmean(other), 2 * (squared_error(one) + squared_error(other)))


def example(code: str) -> dict[str, Any]:
    """The plainest of a few exercises that a long search bears out."""
    found = chouine.make_exercises(CANDIDATES, SEED, theme=code, limit=Limit(threads=1)).exercises
    ranked = sorted(found, key=lambda each: (len(each.answers), len(each.reasons), each.level))
    best = next(filter(None, map(partial(confirmed, limit=Limit(samples=1500, seed=SEED, threads=1)), ranked)))
    kept = {key: best.to_json()[key] for key in ("position", "answers", "theme", "proved", "level", "turn")}
    return kept | {"reasons": [reason.to_recipe() for reason in best.reasons]}


@click.command(help=__doc__)
@click.option("--pairs", default=18_000, help="The most for a principle's gain.")
@click.option("--deals", default=10_000, help="For the facts.")
@click.option("--jobs", default=2)
@click.option("--only", type=click.Choice(["gains", "facts", "examples"]), multiple=True, help="Keep the others.")
def main(pairs: int, deals: int, jobs: int, only: tuple[str, ...]) -> None:
    parts = {
        "gains": lambda: gains(executor, pairs),
        "facts": lambda: {"facts": facts(executor, deals)},
        "examples": lambda: {"examples": dict(zip(CODES, map_in_order(executor, example, CODES), strict=True))},
    }
    with open_executor(jobs) as executor:
        made = {key: value for name in only or parts for key, value in parts[name]().items()}
    figures = (json.loads(FIGURES.read_bytes()) if only else {}) | made
    FIGURES.write_text(json.dumps(figures, ensure_ascii=False) + "\n", encoding="utf-8")
    print("score against level 2: {:.1%} ±{:.1%}".format(*figures["score"]))
    for code, (gain, error) in figures["gains"].items():
        print(f"{code}: {100 * gain:.2f} ±{100 * error:.2f}" + ("" if gain > error else ", which is only noise"))


if __name__ == "__main__":
    main()
