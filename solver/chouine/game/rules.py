"""The options that differ from table to table, and what the kernel says things are worth under them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, get_args

from chouine.game.cards import QUINTE, RANKS, SUITLESS, suit_of
from chouine.game.native import kernel
from chouine.text.errors import unknown_value
from chouine.text.shapes import Says

LAST_TRICK_POINTS = kernel.LAST_TRICK_POINTS
MOST_TO_DRAW = kernel.MOST_TO_DRAW
LAST_DRAW = kernel.LAST_DRAW  # cards to draw
Variant = Literal["classic", "mondoubleau"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The options of a deal. The defaults are those of the championship at Lavardin."""

    variant: Annotated[Variant, Says("Mondoubleau has no turn-up: an announcement fixes trumps")] = "classic"
    quinte: Annotated[Literal[50, 100], Says("What five brisques are worth")] = 50
    overtake: Annotated[Literal["trumps", "always"], Says("When the card led must be beaten in the endgame")] = "trumps"
    repeat: Annotated[bool, Says("Whether a suit may be announced again")] = False
    reply_fixes_trumps: Annotated[bool, Says("Whether a responder's announcement fixes trumps in Mondoubleau")] = False

    def __post_init__(self) -> None:
        for option, accepted in OPTIONS.items():
            value = getattr(self, option)
            if value not in accepted or type(value) is not type(accepted[0]):
                raise unknown_value(value, accepted, f"rules.{option}")

    @staticmethod
    def preset(name: str) -> "Rules":
        """The rules called `lavardin`, `pagat` or `mondoubleau`."""
        if name not in PRESETS:
            raise unknown_value(name, PRESETS, "rules")
        return PRESETS[name]

    def to_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in OPTIONS}


OPTIONS: dict[str, tuple[Any, ...]] = {  # the values of each, the default first
    option: get_args(get_args(hint)[0]) or (False, True) for option, hint in Rules.__annotations__.items()
}
PRESETS = {"lavardin": Rules(), "pagat": Rules(quinte=100), "mondoubleau": Rules(variant="mondoubleau")}


class Announcement(NamedTuple):
    points: int
    cards: tuple[str, ...]  # for a quinte or a trente, the eight brisques
    closes: int  # two announcements that share a bit cannot both be made


def announcement_name(kind: str, suit: str) -> str:
    """As `announced` lists it: `mariage:S`, `quinte` or `trente`."""
    return kind if kind in SUITLESS else f"{kind}:{suit}"


@cache
def describe_announcement(name: str, trump: str | None, rules: Rules) -> Announcement:
    return Announcement(*kernel.announcement(name, trump, rules))


BRISQUES = frozenset(describe_announcement(QUINTE, None, Rules()).cards)


def exchanged_card(turn_up: str) -> str:
    """The card that takes the turn-up."""
    return RANKS[0] + suit_of(turn_up)


def card_points(cards: Iterable[str]) -> int:
    return kernel.points_in(cards)


def taking_place(trick: Iterable[str], trump: str | None) -> int:
    """Which of these cards holds the trick."""
    return kernel.trick_taker(trick, trump)


def ruled_out_by(led: str, reply: str, trump: str | None, rules: Rules) -> tuple[str, ...]:
    """In the endgame, the cards that a player shows it does not hold, by this reply."""
    return kernel.ruled_out(rules, trump, led, reply)
