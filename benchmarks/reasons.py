"""Draws faults before the endgame from deals between levels 2 and 3, and prints each for a reader to judge.

For each, the reader says whether the first reason is true, about the card played, and the real cause.
"""

import random
from collections.abc import Iterator
from functools import partial
from itertools import count

import click

import chouine
from chouine import Limit, Position
from chouine.advice.events import LAST_TRICK, Event, outlook_of
from chouine.game.cards import DECK, sort_cards
from chouine.game.rules import card_points
from chouine.jobs.executors import map_in_order, open_executor
from chouine.review.grades import FAULTS
from chouine.review.result import MoveReview
from chouine.search.endings import play_outs

POOL = 1.5  # times as many faults as are drawn
WORLDS = 1000
MOST_CHANGES = 8
Fault = tuple[Position, MoveReview]


def faults_of(players: int, seed: int) -> list[Fault]:
    position = start = Position.deal(seed, players=players)
    moves = []
    while not position.is_over:
        for move in chouine.choose(position, Limit(seed=seed), level=2 + (position.player + seed) % 2):
            position, moves = position.play(move), [*moves, move]
    review = chouine.review_deal(start.to_json() | {"moves": moves}, Limit(threads=1), open_cards=0)
    pairs = zip(review.positions, review.moves, strict=False)
    return [(position.view().deduced(), move) for position, move in pairs if position.to_draw and move.grade in FAULTS]


def describe(view: Position, move: MoveReview) -> Iterator[str]:
    seat, spell = view.player, lambda cards: " ".join(sort_cards(cards)) or "none"
    others = [other for other in view.seats if other != seat]
    yield f"Trick {move.trick}, trumps {view.trump}, turn-up {view.turn_up}, {view.to_draw} cards to draw"
    yield f"Points: you {view.points[seat]}, others {[view.points[other] for other in others]}"
    yield f"Announced: {', '.join(name for names in view.announced for name in names) or 'nothing'}"
    yield f"Already played: {spell(view.played)}"
    yield f"Not seen: {spell(view.unseen)}; shown by others: {spell(c for each in others for c in view.shown[each])}"
    yield f"Your hand: {spell(view.hands[seat])}; " + (
        f"on the table: {' '.join(view.trick)}" if view.trick else "you lead"
    )
    yield f"Played: {move.move} ({move.grade}); best: {' '.join(move.turn)}"
    values = (f"{each.move} {each.win:.0%}" + (f" {each.margin:+.0f}" if each.margin else "") for each in move.options)
    yield f"Chances and mean margins: {', '.join(values)}"
    if move.move != "exchange":
        yield f"In {WORLDS} fresh play-outs, after the best and after the move played: {changes(view, move)}"
    for number, reason in enumerate(move.reasons, 1):
        yield f"Reason {number}: {reason}"


def changes(view: Position, move: MoveReview) -> str:
    """This trick, the two cards, and whatever else differs most in points."""
    best, other = (outlook_of(view, play_outs(view, turn, WORLDS, seed=2024)) for turn in (move.turn, (move.move,)))
    names = {
        "takes_trick": "you win this trick",
        "cashed": "a brisque of the suit takes it",
        "trumped": "it is trumped",
    }
    names |= {"wins_card": "you end with", "makes": "you make", "allows": "another makes", "last_trick": "last trick"}

    def weight(event: Event) -> float:
        points = 2 * card_points([event.subject]) if event.subject in DECK else 20 if event == LAST_TRICK else 50
        return abs(best(event) - other(event)) * points

    events = sorted((event for event in {*best.counts, *other.counts} if event.kind in names), key=weight, reverse=True)
    told = (f"{names[e.kind]} {e.subject}".strip() + f" {best(e):.0%}/{other(e):.0%}" for e in events[:MOST_CHANGES])
    return "; ".join(told)


@click.command(help=__doc__)
@click.option("--seed", default=0)
@click.option("--count", "wanted", default=100)
@click.option("--players", default=2)
@click.option("--jobs", default=1)
def main(seed: int, wanted: int, players: int, jobs: int) -> None:
    pool: list[Fault] = []
    with open_executor(jobs) as executor:
        for faults in map_in_order(executor, partial(faults_of, players), count(10_000 * (seed + 1))):
            pool += faults
            if len(pool) >= POOL * wanted:
                break
    drawn = random.Random(seed).sample(pool, wanted)
    for number, (view, move) in enumerate(drawn, 1):
        print(f"Fault {number}", *describe(view, move), sep="\n  ", end="\n\n")
    print(f"{sum(move.theme == 'chances' for _view, move in drawn)} of {wanted} have only percentages")


if __name__ == "__main__":
    main()
