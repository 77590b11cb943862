"""The C library, linked with no Python: it plays a deal, and gives the Python library's answers."""

import ctypes
import json
import math
import random
from ctypes import byref

import pytest

from chouine import Limit, Position, Rules, analyse, beliefs, choose
from chouine.game.cards import DECK, MOVE_NAMES, MOVE_NUMBERS
from chouine.game.native import kernel
from tests.core.header import Header
from tests.kernel.deals import EVERY_RULES

POSITIONS = 1000


@pytest.fixture(scope="module")
def header(library):
    return Header((library / "chouine.h").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def c(library, run):
    run("cc", "-O1", "-ffp-contract=off", "-fPIC", "-c", "chouine.c")
    run("cc", "-shared", "chouine.o", "-lm", "-o", "chouine.so")
    loaded = ctypes.CDLL(str(library / "chouine.so"))
    loaded.chouine_new.restype, loaded.chouine_error_name.restype = ctypes.c_void_p, ctypes.c_char_p
    return loaded


@pytest.fixture
def engine(c, library):
    made = ctypes.c_void_p(c.chouine_new())
    for data in map(type(library).read_bytes, library.glob("*.bin")):
        assert c.chouine_load_weights(made, data, ctypes.c_size_t(len(data))) == 0
    yield made
    c.chouine_free(made)


def test_the_example_plays_a_whole_deal(c, run):
    run("cc", "example.c", "chouine.o", "-lm")
    record = json.loads(run("./a.out").stdout)
    assert Position.parse(record).is_over
    assert Position.parse(record | {"moves": [], "names": None}) == Position.deal(2026)


def test_the_headers_numbers_and_names_are_the_kernels(c, header):
    for number, name in enumerate(("ok", *kernel.FAULT_NAMES[1:], "no_search")):
        assert (header.numbers[name.upper()], c.chouine_error_name(number).decode()) == (number, name)
    name = ctypes.create_string_buffer(header.numbers["NAME_SIZE"])
    named = {move: name.value.decode() for move in range(-1, 300) if c.chouine_move_name(move, name) == 0}
    assert named == MOVE_NAMES


def positions():
    """Whole deals, each position with the move that follows it."""
    for seed in range(POSITIONS):
        chance = random.Random(seed)
        position = Position.deal(seed, rules=Rules(**chance.choice(EVERY_RULES)), players=(2, 2, 3, 4)[seed % 4])
        while not position.is_over:
            move = choose(position, level=2)[0] if chance.random() < 0.8 else chance.choice(position.legal_moves())
            yield position, move
            position = position.play(move)


def known(figure):
    return None if math.isnan(figure) else figure


def test_seeded_answers_are_those_of_python(c, header, engine):
    turn, analysis, guess, legal = (header.new(name) for name in ("turn", "analysis", "beliefs", "moves"))
    for seed, (position, move) in zip(range(POSITIONS), positions(), strict=False):
        given, limit, level = header.position(position.view()), Limit(samples=6, seed=seed), min(1 + seed % 8, 5)
        question = engine, byref(given), byref(header.new("request", samples=6, seed=seed, level=level))
        assert c.chouine_legal(byref(given), byref(legal)) == c.chouine_play(*question, byref(turn)) == 0
        assert tuple(MOVE_NAMES[each] for each in legal.moves[: legal.count]) == position.legal_moves()
        assert tuple(MOVE_NAMES[each] for each in turn.moves[: turn.count]) == choose(position, limit, level=level)

        expected = analyse(position.view(), limit)
        assert c.chouine_analyse(*question, byref(analysis)) == 0
        assert [
            (MOVE_NAMES[each.move], known(each.win), known(each.win_error), known(each.margin))
            for each in analysis.moves[: analysis.count]
        ] == [(each.move, each.win, each.win_error, each.margin) for each in expected.moves]
        assert tuple(MOVE_NAMES[each] for each in analysis.line[: analysis.line_count]) == expected.line

        if seed % 10 == 0:
            assert c.chouine_guess(*question, byref(guess)) == 0
            holds = [{card: row[MOVE_NUMBERS[card]] for card in DECK if row[MOVE_NUMBERS[card]]} for row in guess.holds]
            assert tuple(holds[: given.seats]) == beliefs(position, limit).holds

        after = header.position(position.view().play(move))
        assert c.chouine_apply(byref(given), MOVE_NUMBERS[move]) == 0
        for each in (given, after):
            each.announced = tuple(sorted((made.seat, made.kind, made.suit) for made in each.announced))
        assert bytes(given) == bytes(after)


def test_earlier_deals_teach_the_same(c, header, engine):
    earlier, turn, changed = [], header.new("turn"), 0
    for seed in range(5):
        position, moves, limit = Position.deal(seed), [], Limit(samples=10, seed=seed)
        while not position.is_over:
            played = choose(position, limit, level=1 if position.player else 5, earlier=earlier)
            if not position.player:
                request = header.new("request", samples=10, seed=seed)
                assert c.chouine_play(engine, byref(header.position(position)), byref(request), byref(turn)) == 0
                assert tuple(MOVE_NAMES[each] for each in turn.moves[: turn.count]) == played
                changed += played != choose(position, limit)
            position = position.play(played[0])
            moves.append(played[0])
        earlier.append(Position.deal(seed).to_json() | {"moves": moves})
        numbers = (ctypes.c_int32 * len(moves))(*map(MOVE_NUMBERS.get, moves))
        assert c.chouine_remember(engine, byref(header.position(Position.deal(seed))), numbers, len(moves), 1) == 0
    assert changed
