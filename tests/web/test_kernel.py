"""The package with its folder python/ removed, against the Python library."""

import copy
import gzip
import json
import random
import shutil
import subprocess
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from chouine import ChouineError, Limit, Position, Rules, choose
from chouine.game.cards import DECK
from chouine.game.draws import draws_between
from chouine.protocol import dispatch
from tests.kernel.deals import EVERY_RULES
from tests.protocol.harness import HIDDEN
from tests.web.hosting import NEEDS_BUILD, PACKAGE, ROOT

pytestmark = NEEDS_BUILD
POSITIONS = 1000
ODD_VALUES = [None, True, -1, 0, 1, 2, 3, 7, 1.5, 1000, "", "?", "H", "AS", "7H", "exchange", "chouine", "KS+mariage"]
ODD_VALUES += ["roi-pic", "as", "quinte", "mariage:H", "mondoubleau", "nonsense", [], ["AS"], ["quinte"], {}]


@pytest.fixture(scope="module")
def light(tmp_path_factory):
    return shutil.copytree(PACKAGE, tmp_path_factory.mktemp("light") / "js", ignore=shutil.ignore_patterns("python"))


@pytest.fixture(scope="module")
def ask(light):
    command = ["node", light / "pipe.mjs", "engine"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def ask(op, request):
            print(request if op is None else json.dumps(request | {"op": op}), file=process.stdin, flush=True)
            return timeless(json.loads(process.stdout.readline()))

        yield ask
        process.kill()


def timeless(reply):
    reply.get("result", {}).pop("seconds", None)
    return {key: value for key, value in reply.items() if key != "id"}


def native(op, request):
    try:
        return timeless({"result": dispatch(op, request)})
    except ChouineError as error:
        return {"error": error.to_json()}


@cache
def deal(seed):
    """The position before each move and the last, and the moves."""
    chance = random.Random(seed)
    rules = Rules(**chance.choice(EVERY_RULES))
    positions, moves = [Position.deal(seed, rules=rules, players=(2, 2, 3, 4)[seed % 4], leader=seed % 2)], []
    while not (end := positions[-1]).is_over:
        move = choose(end, Limit(seed=seed), level=2)[0]
        moves.append(move if chance.random() < 0.8 else chance.choice(end.legal_moves()))
        positions.append(end.play(moves[-1]))
    return positions, moves


def as_seen(positions, moves, seat):
    """The record that one player could write."""
    drawn = [draw for pair in pairwise(positions) for draw in draws_between(*pair)]
    draws = [[draw.card for draw in drawn if draw.seat == seat == other] for other in positions[0].seats]
    return positions[0].view(seat).to_json() | {"moves": moves, "draws": draws}


def written(count):
    """Each moment of some deals, in turn as a position, as a view, as a record and as the mover's record."""
    moments = ((*deal(seed), step) for seed in range(count) for step in range(len(deal(seed)[1]) + 1))
    for number, (positions, moves, step) in zip(range(count), moments, strict=False):
        now, start = positions[step], step // 2 if number % 8 > 3 else 0
        yield (
            now.to_json(),
            now.view().to_json(),
            positions[start].to_json() | {"moves": moves[start:step]},
            as_seen(positions[start : step + 1], moves[start:step], now.player),
        )[number % 4]


def assert_same(ask, op, request):
    ours, theirs = ask(op, request), native(op, request)
    if "error" in theirs:
        assert ours["error"]["code"] == theirs["error"]["code"], request
    else:
        assert ours == theirs, request
    return ours


def test_seeded_answers_are_those_of_python(ask):
    for seed, position in enumerate(written(POSITIONS)):
        request = {"position": position, "limit": {"samples": 6, "seed": seed, "threads": 1}}
        assert_same(ask, "legal", {"position": position})
        assert_same(ask, "apply", {"position": position, "view": seed % 2})
        assert_same(ask, "play", request | {"level": min(1 + seed % 7, 5)})
        assert_same(ask, "analyse", request | {"fair": True, "lang": ("en", "fr")[seed % 3 % 2]})
        if seed % 9 == 0:
            assert_same(ask, "beliefs", request)
            assert_same(ask, "perft", {"position": position, "depth": 4})


def test_the_moves_that_a_hidden_hand_could_make(ask):
    for seed in range(8):
        positions, moves = deal(seed)
        for step in range(0, min(len(moves), 20), 3):
            record = as_seen(positions[: step + 1], moves[:step], positions[step].seat_after(positions[step].player))
            assert "result" in assert_same(ask, "apply", {"position": record, "possible": True})


def test_a_seed_gives_the_same_deal(ask):
    for seed in range(60):
        players, rules = 2 + seed % 3, ("lavardin", "mondoubleau", {"repeat": True, "preset": "pagat"})[seed // 3 % 3]
        request = {"seed": seed**9 % 2**53, "players": players, "rules": rules, "leader": seed % 2}
        assert "result" in assert_same(ask, "deal", request | ({"to_draw": seed % 6 * players} if seed % 7 else {}))


def match_of(count, players=2, **terms):
    terms, deals = terms | {"players": players}, []
    for seed in range(count):
        due = dispatch("match", {"match": terms | {"deals": deals}})["next_dealer"] or 0
        start = Position.deal(seed, players=players, leader=(due + 1) % players)
        position, moves = start, []
        while not position.is_over:
            moves.append(choose(position, Limit(seed=seed), level=2)[0])
            position = position.play(moves[-1])
        deals.append(start.to_json() | {"moves": moves})
    return terms | {"deals": deals}


MATCHES = [
    {"parties": 1, "manches": 2, "deals": [{"winner": 0, "leader": 1}, {"winner": None}, {"winner": 1}, {"winner": 1}]},
    {"names": ["Zoé", "Zoé"], "deals": []},
    {"names": ["", "Борис", "Jean-Luc"], "parties": 2, "deals": [{"winner": 2}, {"winner": 1, "leader": 0}]},
]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_match_and_doubtful_positions_come_with_their_sentences(ask, language):
    for match in [*MATCHES, match_of(3, names=["Anne", "Paul"]), match_of(2, players=3)]:
        assert "result" in assert_same(ask, "match", {"match": match, "lang": language})
    middle = dispatch("deal", {"seed": 3, "to_draw": 10, "rules": "mondoubleau"})["position"]
    middle |= {"announced": None, "trump": None}
    for position in (middle | {"points": [0, 1]}, middle | {"points": None}, middle | {"trump": "H"}):
        request = {"position": position, "level": 2, "limit": {"seed": 1}, "lang": language}
        assert assert_same(ask, "play", request)["result"]["warnings"]


def test_earlier_deals_teach_the_same(ask):
    deals, changed = match_of(4)["deals"], 0
    for step in range(min(31, len(deals[3]["moves"]))):
        request = {"position": deals[3] | {"moves": deals[3]["moves"][:step]}, "limit": {"samples": 10, "seed": step}}
        replies = [assert_same(ask, "play", request | {"earlier": deals[:count]}) for count in (3, 0, 2)]
        changed += replies[0] != replies[1]
    assert changed
    hurried = ask("play", {"position": HIDDEN, "earlier": deals * 20, "limit": {"ms": 5}})
    assert "of the 80 earlier deals were read" in hurried["result"]["warnings"][0]


def damaged(request, chance):
    request = copy.deepcopy(request)
    places, waiting = [], [request]
    for holder in waiting:
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            places += [(holder, key)] * (4 if isinstance(holder, dict) else 1)
            waiting += [holder[key]] if isinstance(holder[key], dict | list) else []
    (holder, key), (other, other_key), way = chance.choice(places), chance.choice(places), chance.random()
    if way < 0.2:
        del holder[key]
    elif way < 0.5 and isinstance(holder[key], str) and isinstance(other[other_key], str):
        holder[key], other[other_key] = other[other_key], holder[key]
    elif isinstance(holder[key], list) and way < 0.7:
        holder[key].append(chance.choice([*DECK, *ODD_VALUES]))
    else:
        holder[key] = copy.deepcopy(chance.choice(ODD_VALUES))
    return request


def test_a_damaged_request_is_never_misread(ask):
    chance, ends, faults = random.Random(1), Counter(), []
    question = {"limit": {"samples": 2, "seed": 1, "threads": 1}, "allow": list(DECK[::2]), "opponent": "equal"}
    matches = [*MATCHES, match_of(2, names=["Anne", "Paul"])]
    for number, position in enumerate(written(POSITIONS)):
        op, request = [
            ("apply", {"position": position, "view": 0, "possible": False}),
            ("apply", {"position": position}),
            ("play", {"position": position, "level": 2, **question}),
            ("match", {"match": chance.choice(matches)}),
            ("legal", {"position": position}),
        ][number % 5]
        request = damaged(request, chance)
        ours, theirs = ask(op, request), native(op, request)
        is_seeded = op != "play" or "seed" in str(request.get("limit")).replace("'seed': None", "")
        codes = [reply.get("error", {}).get("code") for reply in (ours, theirs)]
        ends[codes[0]] += 1
        if codes[0] != "unavailable" and (codes[0] != codes[1] or (not codes[0] and is_seeded and ours != theirs)):
            faults.append((codes, request, theirs.get("error")))
    assert faults == []
    assert ends[None] > 100
    assert min(ends[code] for code in ("illegal_move", "wrong_count", "duplicate_card", "unavailable")) > 5


@pytest.mark.parametrize(
    "line",
    [
        '{"op": "deal", "seed": 1, "seed": 2}',
        '{"op": "deal", "seed": 18446744073709551615}',
        "{op: 'deal'}",
        '{"op": "guide"}',
        json.dumps({"op": "analyse", "position": HIDDEN, "explain": True}),
        json.dumps({"op": "legal", "position": HIDDEN | {"trump": "cœur"}}),
    ],
)
def test_what_needs_python_is_unavailable(ask, line):
    assert ask(None, line)["error"]["code"] == "unavailable"


def test_the_sentences_are_pythons_own():
    from web.builder.facts import SENTENCES

    catalogue = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("solver/chouine/text/locale/fr/*.po"))
    assert [text for text in SENTENCES.values() if f'"{text}"' not in catalogue.replace('"\n"', "")] == []


def test_a_two_player_app_downloads_less_than_a_megabyte(light):
    files = [path for path in light.rglob("*") if path.suffix in (".js", ".wasm") or path.name == "network.bin"]
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) < 1_000_000
