"""From a loss of winning chances to a grade."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Literal

from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _
from chouine.text.values import check_keys, wrong_type

Grade = Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]
FAULTS: tuple[Grade, ...] = ("inaccuracy", "mistake", "blunder")
GRADED: tuple[Grade, ...] = ("best", "good", *FAULTS)


def round_chance(chance: float) -> float:
    """To a tenth of a point in a hundred, which is what reports show, so that the figures shown add up too."""
    return round(chance, 3) + 0.0  # never -0.0


@dataclass(frozen=True, slots=True, kw_only=True)
class Thresholds:
    """The least loss of winning chances, from 0 to 1, that makes each kind of fault."""

    inaccuracy: float = 0.02
    mistake: float = 0.04
    blunder: float = 0.08

    def __post_init__(self) -> None:
        for name, value in asdict(self).items():
            if type(value) not in (int, float) or not 0 < value <= 1:
                message = _("{value} is not a loss above 0 and at most 1; 4 points in a hundred are written 0.04")
                raise InvalidInputError("out_of_range", message.format(value=quote(value)), f"thresholds.{name}")
        if not self.inaccuracy <= self.mistake <= self.blunder:
            message = _("the thresholds must rise from inaccuracy to mistake to blunder")
            raise InvalidInputError("out_of_range", message, "thresholds")

    def to_json(self) -> dict[str, float]:
        return asdict(self)


def grade_loss(loss: float, noise: float, thresholds: Thresholds) -> Grade:
    """The grade of a move that is not the best. A loss that the noise could explain is no fault."""
    if loss < thresholds.inaccuracy or loss <= noise:
        return "good"
    if loss < thresholds.mistake:
        return "inaccuracy"
    return "mistake" if loss < thresholds.blunder else "blunder"


def read_thresholds(value: object) -> Thresholds:
    if value is None or isinstance(value, Thresholds):
        return value or Thresholds()
    if not isinstance(value, Mapping):
        raise wrong_type(value, _("an object with any of the keys {keys}").format(keys=", ".join(FAULTS)), "thresholds")
    check_keys(value, FAULTS, "thresholds")
    return Thresholds(**{name: value[name] for name in FAULTS if value.get(name) is not None})
