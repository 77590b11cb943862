"""The games from which the scale of strength is fitted. Each result is saved as it comes, so a run can be resumed."""

import hashlib
import json
import random
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from zlib import crc32

from pupils import LEVEL, pupils

from chouine import Limit, Position, Rules, review_deal
from chouine.arena.entrants import read_entrant
from chouine.arena.games import Contest
from chouine.formats.documents import read_document
from chouine.game.cards import UNKNOWN
from chouine.game.draws import draws_between
from chouine.jobs.executors import map_in_order
from chouine.review.budget import Budget
from chouine.review.decisions import Decision
from chouine.review.evidence import evidence_of, read_evidence
from chouine.review.grades import Thresholds
from chouine.review.judging import judge
from chouine.search.players import network_turn
from chouine.text.shapes import plain

QUICK_SAMPLES = 128
PAIRS_A_BATCH = 10
FIRST_DEAL = 10_000
TIMEOUT = 60  # seconds for a turn


class Trials:
    def __init__(self, seats, folder, executor):
        self.seats, self.executor = seats, executor
        self.folder = Path(folder) / f"{seats}-{fingerprint(seats)}"
        self.folder.mkdir(parents=True, exist_ok=True)

    def scores(self, name, rival, pairs):
        """Of each batch, against "level5" or "unsearched" in every other seat, with luck subtracted."""
        if name == rival:
            return [1 / self.seats]
        work = partial(play_batch, self.seats, name, rival)
        return self._saved(f"{name} against {rival}", work, -(-pairs // PAIRS_A_BATCH))

    def reviewed(self, notation, rounds):
        """For each pupil, one entry a deal: its number, the others at the table, and the evidence."""
        count = rounds * (len(seating(self.seats)) // self.seats)
        found = {}
        for number, deal in enumerate(self._saved(notation, partial(review, self.seats, notation), count)):
            names = table(self.seats, number)
            for seat, name in enumerate(names):
                others = names[:seat] + names[seat + 1 :]
                found.setdefault(name, []).append((number, others, read_evidence(deal[seat])))
        return found

    def _saved(self, name, work, count):
        file = self.folder / f"{name}.jsonl"
        lines = file.read_text().split("\n")[:-1] if file.exists() else []  # the last may have been cut
        file.write_text("".join(f"{line}\n" for line in lines))
        results = list(map(json.loads, lines))
        for result in map_in_order(self.executor, work, range(len(results), count)):
            results.append(result)
            with file.open("a") as stream:
                stream.write(json.dumps(result) + "\n")
        return results[:count]


def fingerprint(seats):
    """It changes with the weights, the search and the levels, so that no result of another engine is taken up."""
    record = record_of(seats, 0, ["level3", "level4", "level5", "level2"][:seats])
    evidence = quick_evidence(record)
    return hashlib.sha256(repr((record["moves"], evidence)).encode()).hexdigest()[:12]


@cache
def everybody(seats):
    fitted, kept_out = pupils(seats)
    return fitted | kept_out


def seating(seats):
    """The levels sit twice as often, for the trial of their order."""
    return [*everybody(seats), "level2", "level3", "level4", "level5"]


def table(seats, number):
    """Each round seats all the pupils anew."""
    names = seating(seats)
    turn, place = divmod(number, len(names) // seats)
    return random.Random(turn).sample(names, len(names))[seats * place : seats * (place + 1)]


def record_of(seats, number, names):
    position = start = Position.deal(FIRST_DEAL + number, players=seats)
    players, moves = everybody(seats), []
    while not position.is_over:
        turn = players[names[position.player]](position.view())
        for move in (turn,) if isinstance(turn, str) else turn:
            position = position.play(move)
            moves.append(move)
    return start.to_json() | {"moves": moves}


def play_batch(seats, name, rival, batch):
    """Each pupil has deals of its own, so that their luck cancels out in the fit."""
    players = everybody(seats)[name], LEVEL[5] if rival == "level5" else network_turn
    first, second = (read_entrant(player, Limit()) for player in players)
    contest = Contest((first, second), Rules(), crc32(name.encode()), TIMEOUT, seats)
    pairs = contest.play_batch(range(batch * PAIRS_A_BATCH, (batch + 1) * PAIRS_A_BATCH)).pairs
    return fmean(game.score - game.luck for games in pairs for game in games)


def review(seats, notation, number):
    record = record_of(seats, number, table(seats, number))
    if notation == "quick":
        return plain(quick_evidence(record))
    if notation == "one hand":
        return [plain(default_evidence(from_one_seat(record, seat))[seat]) for seat in range(seats)]
    hidden = {"talon": len(record["talon"])} if notation != "every card" else {}
    if notation == "cards only":
        hidden["hands"] = [[UNKNOWN] * len(hand) for hand in record["hands"]]
    return plain(default_evidence(record | hidden))


def quick_evidence(record):
    """From one look at each decision. With fewer samples it would lean on the network, and flatter."""
    budget, seats = Budget.begin(Limit(samples=QUICK_SAMPLES, threads=1), 0, None), len(record["hands"])
    decisions = list(map(Decision.at, read_document(record).positions, record["moves"]))
    for decision in decisions:
        if decision.has_choice:
            decision.look(budget)
    moves = [judge(decision, Thresholds()) for decision in decisions]
    return [evidence_of((move for move in moves if move.player == seat), seats) for seat in range(seats)]


def default_evidence(record):
    return [player.evidence for player in review_deal(record, Limit(threads=1), open_cards=0).players]


def from_one_seat(record, seat):
    """As that player would note it: their first hand and their draws."""
    positions = read_document(record).positions
    steps = pairwise(positions)
    drawn = [draw.card for step in steps for draw in draws_between(*step) if draw.seat == seat and draw.face_down]
    return record | {
        "hands": [hand if place == seat else [UNKNOWN] * len(hand) for place, hand in enumerate(record["hands"])],
        "talon": len(record["talon"]),
        "draws": [drawn if place == seat else [] for place in range(len(record["hands"]))],
    }
