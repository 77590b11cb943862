"""The guide, in the current language. benchmarks/guide.py makes its figures and examples."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated

from chouine.advice.themes import theme_name
from chouine.advice.words import percent
from chouine.coach.exercise import Exercise
from chouine.game.position import Position
from chouine.guide.facts import Fact, facts_of
from chouine.principles.player import CODES
from chouine.principles.texts import Topic, how_to_read, wording
from chouine.search.result import PrincipleCode
from chouine.text.languages import _, said_again
from chouine.text.shapes import Chance, Json, Says, as_json

FIGURES = Path(__file__).with_name("figures.json")


@dataclass(frozen=True, slots=True, kw_only=True)
class Principle:
    """One step of the guide."""

    code: PrincipleCode
    topic: Topic
    name: str
    text: Annotated[str, Says("All that the arena's player `guide` follows")]
    why: str
    exception: Annotated[str, Says("Where the engine most gains by departing from it")]
    gain: Annotated[float, Says("The share of deals that the player `guide` loses without it, against level 2")]
    gain_error: Annotated[float, Says("The 95% half-width of `gain`")]
    example: Exercise


@dataclass(frozen=True, slots=True, kw_only=True)
class Guide:
    """How to play with two players, under the rules of Lavardin. Every figure is an estimate."""

    introduction: Annotated[tuple[str, ...], Says("How to use the principles, their terms, and how well they play")]
    principles: Annotated[tuple[Principle, ...], Says("In the order in which a player tries them")]
    score: Annotated[Chance, Says("The share of deals that the player `guide` wins against level 2")]
    score_error: float
    facts: tuple[Fact, ...]

    def to_json(self) -> Json:
        return as_json(self)


def read_guide() -> Guide:
    """The principles of good play, each with its worth, an example and its main exception; then facts of the game."""
    figures = _figures()
    score, error = figures["score"]
    proof = _("Followed to the letter, these principles win {score} of deals against level 2.")
    return Guide(
        introduction=(proof.format(score=percent(score)), *how_to_read()),
        principles=tuple(_principle(code, figures) for code in CODES),
        score=score,
        score_error=error,
        facts=facts_of(figures["facts"]),
    )


@cache
def _figures() -> Json:
    figures: Json = json.loads(FIGURES.read_bytes())
    return figures


def _principle(code: PrincipleCode, figures: Json) -> Principle:
    (gain, error), kept = figures["gains"][code], figures["examples"][code]
    example = Exercise(
        position=Position.parse(kept["position"]),
        answers=tuple(kept["answers"]),
        theme=kept["theme"],
        name=theme_name(kept["theme"]),
        principle=code,
        proved=kept["proved"],
        level=kept["level"],
        turn=tuple(kept["turn"]),
        reasons=tuple(map(said_again, kept["reasons"])),
    )
    return Principle(code=code, **wording(code)._asdict(), gain=gain, gain_error=error, example=example)
