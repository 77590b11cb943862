"""Facts of the game, from the deals that the network plays against itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from chouine.text.languages import _
from chouine.text.shapes import Says

Kind = Literal["leader", "announcement", "holding"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Fact:
    """A measured fact of play with hidden cards."""

    kind: Kind
    code: Annotated[str, Says("`leader`, an announcement or `exchange`, a trump's rank, `mariage` or `trump_mariage`")]
    heading: Annotated[str, Says("What `value` is, the same for all the facts of a kind")]
    name: str
    value: Annotated[float, Says("A share of deals won, times made in a deal, or the share won with it less without")]
    error: Annotated[float, Says("The 95% half-width of `value`")]
    text: Annotated[str, Says("The fact in a sentence")]


def facts_of(figures: Mapping[Kind, Mapping[str, Sequence[float]]]) -> tuple[Fact, ...]:
    headings = {
        "leader": _("Deals won in a hundred"),
        "announcement": _("Times made in a hundred deals, by either player"),
        "holding": _("More deals won in a hundred, with this in the first hand than without"),
    }
    return tuple(
        Fact(
            kind=kind,
            code=code,
            heading=headings[kind],
            name=_names(kind)[code],
            value=value,
            error=error,
            text=_sentence(kind).format(what=_names(kind)[code], number=in_a_hundred(value)),
        )
        for kind, values in figures.items()
        for code, (value, error) in values.items()
    )


def in_a_hundred(share: float) -> str:
    whole, tenths = f"{100 * share:.1f}".split(".")
    return _("{whole}.{tenths}").format(whole=whole, tenths=tenths)


def _sentence(kind: Kind) -> str:
    return {
        "leader": _("{what} wins {number} deals in a hundred."),
        "announcement": _("{what} is made {number} times in a hundred deals."),
        "holding": _("{what} in the first hand is worth {number} deals in a hundred."),
    }[kind]


def _names(kind: Kind) -> dict[str, str]:
    if kind == "leader":
        return {"leader": _("The player who leads first")}
    if kind == "announcement":
        return {
            "mariage": _("A mariage"),
            "tierce": _("A tierce"),
            "quarteron": _("A quarteron"),
            "quinte": _("A quinte"),
            "chouine": _("A chouine"),
            "exchange": _("The exchange of the seven"),
        }
    return {
        "A": _("The ace of trumps"),
        "10": _("The ten of trumps"),
        "K": _("The king of trumps"),
        "Q": _("The queen of trumps"),
        "J": _("The jack of trumps"),
        "9": _("The nine of trumps"),
        "8": _("The eight of trumps"),
        "7": _("The seven of trumps"),
        "mariage": _("A plain mariage"),
        "trump_mariage": _("The mariage in trumps"),
    }
