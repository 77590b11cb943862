"""A record with what its writer had to say about it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from chouine.game.position import Position
from chouine.game.record import Record
from chouine.game.replay import Replay
from chouine.text.deadline import check_time
from chouine.text.languages import _

_NUMBERED = re.compile(r"\[([0-9]{1,3})\] (.+)")


@dataclass(frozen=True, slots=True)
class Sheet:
    """In `comment`, a line that starts with a number in brackets is about that trick."""

    record: Record
    positions: tuple[Position, ...]  # before each move, then the last
    comment: str = ""

    @staticmethod
    def of(play: Record | Replay, comment: str = "") -> "Sheet":
        """Checks a record's moves. The draws keep only what says something, so that both forms of one are equal."""
        check_time()
        replay = play if isinstance(play, Replay) else play.replayed()
        record = Record(replay.positions[0], tuple(replay.moves), replay.named_draws(), replay.outbid)
        return Sheet(record, tuple(replay.positions), comment)

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.record.start.warnings

    def warning_of(self, warnings: Iterable[str]) -> "Sheet":
        start = replace(self.record.start, warnings=(*self.warnings, *warnings))
        return replace(self, record=replace(self.record, start=start))

    @property
    def end(self) -> Position:
        return self.positions[-1]

    @property
    def dealer(self) -> int | None:
        """None if the record starts after the first trick."""
        start = self.record.start
        return None if start.played else start.seat_before(start.leader)

    def comments(self, tricks: Iterable[int]) -> dict[int | None, list[str]]:
        """The lines about each of these tricks, and under None the others."""
        return numbered_comments(self.comment, tricks)

    def to_json(self) -> dict[str, Any]:
        return self.record.to_json() | ({"comment": self.comment} if self.comment else {})


def comment_lines(comment: str) -> list[str]:
    return [line.strip() for line in comment.splitlines() if line.strip()]


def numbered_comments(comment: str, numbers: Iterable[int] = range(1, 1000)) -> dict[int | None, list[str]]:
    """The lines about each of these tricks, or of these deals of a match, and under None the others."""
    lines, known = defaultdict[int | None, list[str]](list), numbers if isinstance(numbers, range) else set(numbers)
    for line in comment_lines(comment):
        found = _NUMBERED.fullmatch(line)
        if found and int(found[1]) in known:
            lines[int(found[1])].append(found[2])
        else:
            lines[None].append(line)
    return lines


def stops_here(fault: str) -> str:
    return _("{fault}. The review stops before this move.").format(fault=fault)


def numbered(number: int, comment: str) -> str:
    return f"[{number}] {comment}"
