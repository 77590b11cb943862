"""The lines of one deal, and the record that they make."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from chouine.formats.notation.announcements import check_unplayed
from chouine.formats.notation.faults import Faults, Place
from chouine.formats.notation.forgotten_cards import Patience, Untold, play_out
from chouine.formats.notation.headers import Setup
from chouine.formats.notation.moves import MoveReader
from chouine.formats.notation.results import Result
from chouine.formats.notation.statements import Line
from chouine.formats.notation.trick_checks import check_layout, played_twice
from chouine.formats.notation.trick_reader import TrickReader
from chouine.formats.notation.written_trick import WrittenTrick
from chouine.game.cards import DECK
from chouine.game.position import trick_number
from chouine.game.rules import Rules
from chouine.game.sheet import Sheet, numbered, stops_here
from chouine.game.spelling import Speller
from chouine.text.errors import IllegalMoveError


@dataclass(slots=True)
class Reading:
    """What all the deals of a file share. With `lenient`, an illegal move ends its deal with a warning."""

    lenient: bool
    is_evening: bool = False
    faults: Faults = field(default_factory=Faults)
    speller: Speller = field(default_factory=Speller)
    patience: Patience = field(default_factory=Patience)


@dataclass(slots=True)
class WrittenDeal:
    setup: Setup
    manche: Line | None = None  # the line that puts it in a manche
    heading: Line | None = None  # the line that gives it a number
    play: TrickReader | None = None
    comments: list[tuple[int | None, str]] = field(default_factory=list)  # each with the number of its trick
    points: Line | None = None
    results: list[Result] = field(default_factory=list)
    is_cut_short: bool = False

    @property
    def tricks(self) -> list[WrittenTrick]:
        """Only the last can be blank."""
        tricks = self.play.tricks if self.play else []
        return tricks[:-1] if tricks and tricks[-1].is_blank else tricks

    @property
    def has_cards(self) -> bool:
        return bool(self.tricks) or self.setup.has_cards

    @property
    def outcome(self) -> Result | None:
        return next((it for it in self.results if (it.is_decided or it.is_conceded) and not it.is_of_match), None)

    @property
    def is_empty(self) -> bool:
        return not (self.setup.values or self.has_cards or (self.outcome and self.outcome.is_decided))

    @property
    def is_played_out(self) -> bool:
        tricks = self.tricks
        count = len(self.setup.values.get("played", ())) + sum(len(trick.cards) for trick in tricks)
        return count >= len(DECK) or any(trick.has_chouine for trick in tricks) or bool(tricks and self.outcome)

    def retells(self, result: Result) -> bool:
        """Whether a result can be about this deal. In a bare list, one like the last is the next deal's."""
        earlier = self.outcome
        if result.is_of_match or not (result.is_decided or result.is_final):
            return True
        if (
            result.numbers
            and not self.tricks
            and any(it.is_final or (it is earlier and it.numbers) for it in self.results)
        ):
            return False
        if not (earlier and earlier.is_decided and result.is_decided):
            return True
        is_told_otherwise = all(it.form != result.form for it in self.results)
        has_points = bool(self.heading or self.has_cards) and bool(earlier.numbers or result.numbers)
        return earlier.winner == result.winner and (bool(self.tricks) or is_told_otherwise or has_points)

    def sheet(self, dealer: int | None, rules: Rules, title: Sequence[str], reading: Reading) -> Sheet | None:
        """None if an error leaves no record. `dealer` is whose turn it is in a match."""
        setup, tricks, faults = self.setup, self.tricks, reading.faults
        check_layout(tricks, len(setup.players.seats), faults)
        sound = next((index for index, trick in enumerate(tricks) if trick.is_faulty), len(tricks))
        leader = setup.values.get("leader")
        if leader is None and dealer is not None and not setup.values.get("played"):
            leader = setup.players.after(dealer)
        if leader is None and not setup.is_faulty and sound >= bool(tricks):
            # In a match, an earlier error hides whose turn it is to deal.
            with (Faults() if faults.errors and self.heading else faults).at(setup.line):
                leader = setup.guess_leader([trick for trick in tricks if trick.cards or trick.has_chouine])
        start = None if setup.is_faulty else setup.start(leader or 0, rules, faults)
        if start is None or leader is None:
            faults.errors += played_twice(tricks)
            return None
        replay = MoveReader(start, setup.players, setup.of_each("draws"))
        replay = play_out(replay, tricks[:sound], reading.patience, is_whole=sound == len(tricks)).replay
        sheet = Sheet.of(replay)
        faults.extend(replay.faults)
        place, fault = replay.stop or (Place(tricks[sound].line if tricks[sound:] else 0), None)
        is_forgiven = reading.lenient and isinstance(fault, IllegalMoveError | Untold) and sound == len(tricks)
        if fault and is_forgiven and (sheet.record.moves or dealer is not None or self.heading or reading.is_evening):
            faults.warn(place, stops_here(fault.message))
            self.is_cut_short = True
        elif fault or tricks[sound:]:
            faults.errors += [(place, fault)] if fault else []
            faults.errors += played_twice(tricks, place.line)
            check_unplayed((trick for trick in tricks if trick.line > place.line), start, faults)
            return None
        last = trick_number(sheet.positions[-2:][0]) if self.is_cut_short else len(DECK)
        comments = (numbered(number, text) if number and number <= last else text for number, text in self.comments)
        return replace(sheet, comment="\n".join((*title, *comments)))
