"""Draws faults before the endgame from deals between levels 2 and 3, and prints each for a reader to judge."""

import random
from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import Any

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

POOL = 1.1  # times as many faults as are drawn
WORLDS = 600
MOST_CHANGES = 8
INSTRUCTIONS = """\
Each fault below is a move that a coach graded as an error in the card game Chouine, with the coach's first reason.
Judge that reason against the cards, and answer yes or no to three questions:
  true:  is what it says so? Its frequencies are rounded estimates.
  about: does it speak of the card that was played?
  cause: is it the real cause, which accounts for most of the gap, and not something true but beside the point?
Write one line a fault: its number, the three answers, and a few words for any no. Then count those with three yeses.

The rules for two. 32 cards; in a suit, high to low, A 10 K Q J 9 8 7, worth 11 10 4 3 2 0 0 0. Aces and tens are
brisques. Hands have five cards. While cards remain to draw (tricks 1 to 11) any card may be played; the winner of a
trick draws first and leads. The loser of trick 11 draws the turn-up, a trump, for which the seven of trumps may be
exchanged before. In the last five tricks one must follow suit, beat a trump led, and trump when out of the suit. The
last trick is worth 10. The higher total wins. An announcement is made by playing one of its cards, once in each suit:
mariage (K Q) 20, tierce (K Q J) 30, quarteron (A K Q J) 40, all doubled in trumps; quinte (five brisques) 50; a
chouine (A 10 K Q J of a suit) wins the deal. Suits are S H D C. "You end with" a card if it ends among your tricks.
"""
Fault = tuple[Position, MoveReview]


def club_deal(players: int, seed: int) -> dict[str, Any]:
    position = start = Position.deal(seed, players=players)
    moves = []
    while not position.is_over:
        for move in chouine.choose(position, Limit(seed=seed), level=2 + (position.player + seed) % 2):
            position, moves = position.play(move), [*moves, move]
    return start.to_json() | {"moves": moves}


def faults_of(players: int, seed: int) -> list[Fault]:
    review = chouine.review_deal(club_deal(players, seed), Limit(threads=1), open_cards=0)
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
    yield f"First reason: {move.reasons[0]}"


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
    print(INSTRUCTIONS)
    for number, (view, move) in enumerate(drawn, 1):
        print(f"Fault {number}", *describe(view, move), sep="\n  ", end="\n\n")
    bare = sum(move.theme == "chances" for _view, move in pool)
    click.echo(f"{bare} of all {len(pool)} faults have only percentages", err=True)


if __name__ == "__main__":
    main()
