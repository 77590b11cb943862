"""Cards, moves, rules and positions as the engine writes them."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, NotRequired, TypedDict, TypeVar

from msgspec import Meta

from chouine.game.cards import ANNOUNCEMENTS, CHOUINE, EXCHANGE, HAND_SIZE, RANKS, SUITS
from chouine.game.rules import OPTIONS

T = TypeVar("T")


def says(description: str, **constraints: Any) -> Meta:
    return Meta(description=description, **constraints)


def one_of(values: Iterable[object], description: str) -> Meta:
    """For a list of values that lives elsewhere in the code, and so cannot be a Literal."""
    return Meta(description=description, extra_json_schema={"enum": list(values)})


def either(description: str, *shapes: type) -> Meta:
    """A union of objects, which msgspec cannot describe by itself. Each must be among the schema's definitions."""
    choices = [{"type": "string"} if shape is str else {"$ref": f"#/$defs/{shape.__name__}"} for shape in shapes]
    return Meta(description=description, extra_json_schema={"anyOf": choices})


def _any(names: Iterable[str]) -> str:
    return f"({'|'.join(names)})"


_CARD = _any(RANKS) + _any(SUITS)
Card = Annotated[str, Meta(pattern=f"^{_CARD}$")]
CardOrUnknown = Annotated[str, Meta(pattern=rf"^({_CARD}|\?)$")]
Move = Annotated[str, Meta(pattern=rf"^({_CARD}(\+{_any(ANNOUNCEMENTS)})?|{EXCHANGE}|{CHOUINE})$")]
Seat = Literal[0, 1]
Pair = Annotated[list[T], Meta(min_length=2, max_length=2)]
Chance = Annotated[float, Meta(ge=0, le=1)]
Count = Annotated[int, Meta(ge=0)]
Outcome = Literal["win", "draw", "loss"]
Warnings = Annotated[list[str], says("Doubts about the input or the result, for people")]

Variant = Annotated[str, one_of(OPTIONS["variant"], "Mondoubleau has no turn-up: an announcement fixes trumps")]
Quinte = Annotated[int, one_of(OPTIONS["quinte"], "What five brisques are worth")]
Overtake = Annotated[str, one_of(OPTIONS["overtake"], "When the card led must be beaten in the endgame")]
Repeat = Annotated[bool, says("Whether a suit may be announced again")]


class Rules(TypedDict):
    """The options applied."""

    variant: Variant
    quinte: Quinte
    overtake: Overtake
    repeat: Repeat


class FullPosition(TypedDict):
    """A position as the engine writes it. It can be sent back as it is, or with `moves` added."""

    format: int
    rules: Rules
    trump: Annotated[str, one_of(SUITS, "The suit of trumps; null in Mondoubleau until fixed")] | None
    turn_up: Card | None
    hands: Pair[Annotated[list[CardOrUnknown], Meta(max_length=HAND_SIZE)]]
    talon: Annotated[list[CardOrUnknown] | Count, says("Face-down cards, next draw first, or just their number")]
    played: list[Card]
    points: Pair[Count]
    announced: Pair[list[str]]
    shown: Pair[list[Card]]
    leader: Seat
    trick: Annotated[list[Card], Meta(max_length=1)]
    chouine: NotRequired[Seat]
    names: NotRequired[Pair[str]]
