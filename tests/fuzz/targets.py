"""What is fuzzed. Each target takes any bytes, and may let nothing out but ChouineError."""

import io
import json
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path
from unittest import mock

from chouine import ChouineError, Limit, Position, analyse
from chouine.formats.json.record import read_record
from chouine.game.cards import DECK, MOVE_NUMBERS, UNKNOWN
from chouine.game.spelling import Speller, read_card, read_move
from chouine.protocol import dispatch
from chouine.text.languages import speaking
from chouine_cli import pipe

FOUND = Path(__file__).parent / "found"
BRIEF = Limit(ms=5, samples=2, seed=0, threads=1, memory_mb=4)
MOST_REQUEST_SECONDS = 0.02


def cards(data):
    text = data.decode(errors="replace")
    with suppress(ChouineError):
        assert read_card(text) in DECK
    with suppress(ChouineError):
        assert read_move(text) in MOVE_NUMBERS
    with suppress(ChouineError):
        assert set(Speller().moves(text, "moves")) <= set(MOVE_NUMBERS)
    with suppress(ChouineError):
        assert set(Speller().cards(text, "hand", hidden=True)) <= {*DECK, UNKNOWN}
    endgame = {"trump": "♥", "hands": ["A♠ K♠ Q♠ J♠ 7♥", "A♥ 10♥ 7♦ 8♦ 9♣"]}
    for change in ({"hands": [text, endgame["hands"][1]]}, {"announced": [text, ""]}, {"moves": text}):
        positions(json.dumps(endgame | change).encode())


def positions(data):
    try:
        record = read_record(data)
    except ChouineError as error:
        str(error).encode()
        return
    assert read_record(json.dumps(record.to_json())) == record
    position = record.positions()[-1]
    places = [*position.hands[0], *position.hands[1], *position.talon, *position.played, *position.trick]
    places += [position.turn_up] if position.turn_up else []
    assert sorted([card for card in places if card != UNKNOWN] + list(position.unseen)) == sorted(DECK)
    assert len(places) == len(DECK)
    if max(position.points) <= 999:
        assert Position.parse(position.to_json()).hands == position.hands
    _search(position.deduced())


def records(data):
    try:
        parsed = dispatch("parse", {"text": data.decode(errors="replace")})
    except ChouineError:
        return
    for form in ({"text": parsed["text"]}, {"position": parsed["record"]}):
        assert dispatch("parse", form)["position"] == parsed["position"]
    with suppress(ChouineError):
        json.dumps(_briefly("review", {"position": parsed["record"], "limit": BRIEF}), allow_nan=False)


def protocol(data):
    output = io.BytesIO()
    with mock.patch.object(pipe, "dispatch", _briefly):
        pipe.Pipe(output, 1).serve(io.BytesIO(data))
    replies = [json.loads(line) for line in output.getvalue().splitlines()]
    finals = [reply for reply in replies if "progress" not in reply]
    assert len(finals) == sum(not line.isspace() for line in io.BytesIO(data))
    assert all("result" in reply or reply["error"]["code"] != "internal" for reply in finals)


def _search(position):
    if position.is_over or UNKNOWN in position.hands[position.player]:
        return
    for fair in (False, True):
        analysis = analyse(position, BRIEF, fair=fair)
        assert sorted(value.move for value in analysis.moves) == sorted(position.legal_moves())
        json.dumps(analysis.to_json(), allow_nan=False)


def _briefly(op, fields, stop=None, progress=None):
    """A request may ask for a week of search."""
    stop = stop or threading.Event()
    timer = threading.Timer(MOST_REQUEST_SECONDS, stop.set)
    timer.start()
    try:
        return dispatch(op, fields, stop=stop, progress=progress)
    finally:
        timer.cancel()


def _in_either_language(target, data):
    with speaking("fr" if len(data) % 2 else "en"):
        target(data)


TARGETS = {target.__name__: partial(_in_either_language, target) for target in (cards, positions, records, protocol)}
