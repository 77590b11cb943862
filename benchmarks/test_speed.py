"""The speed of the searches: make bench."""

import itertools

import pytest

from chouine import Limit, Position, analyse, choose, review_deal
from chouine.game.native import kernel
from chouine.search.weights import load_weights
from tests.search.positions import reached

ONE_THREAD = Limit(threads=1)


def positions(to_draw, count):
    return [reached(seed, to_draw) for seed in range(count)]


@pytest.mark.benchmark(group="one call of the extension")
def test_five_card_endgame(benchmark):
    endgames = itertools.cycle(positions(0, 500))
    assert benchmark(lambda: analyse(next(endgames), only="best")).method == "exact"


@pytest.mark.benchmark(group="one call of the extension")
def test_network(benchmark):
    boards, weights = itertools.cycle(positions(12, 100)), load_weights()
    chance, _advantages = benchmark(lambda: kernel.first_impression(next(boards), weights))
    assert 0 <= chance <= 1


@pytest.mark.benchmark(group="exact solve, one thread")
@pytest.mark.parametrize("only", ["best", None], ids=["best move", "all moves"])
@pytest.mark.parametrize("to_draw", [6, 10, 14, 18, 22])
def test_solve(benchmark, to_draw, only):
    count = 30 if to_draw < 18 else 12
    queue = itertools.cycle(positions(to_draw, count))
    analysis = benchmark.pedantic(lambda: analyse(next(queue), ONE_THREAD, only=only), rounds=count)
    assert analysis.method == "exact"


def played_out(seed):
    position = start = Position.deal(seed)
    moves = []
    while not position.is_over:
        moves.append(choose(position, Limit(seed=seed), level=3)[0])
        position = position.play(moves[-1])
    return start.to_json() | {"moves": moves}


@pytest.mark.benchmark(group="review of a whole deal, on every core")
@pytest.mark.parametrize("open_cards", [0, 22], ids=["open cards in the endgame", "from the first trick"])
def test_review(benchmark, open_cards):
    records = iter([played_out(seed) for seed in range(20)])
    review = benchmark.pedantic(lambda: review_deal(next(records), open_cards=open_cards), rounds=20)
    assert (review.moves[0].open_cards is not None) == (open_cards == 22)


@pytest.mark.benchmark(group="5,000 worlds")
@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(("method", "to_draw"), [("playout", 14), ("pimc", 6)])
def test_worlds(benchmark, method, to_draw, threads):
    view, limit = reached(1, to_draw).view(), Limit(samples=5000, seed=1, threads=threads)
    assert benchmark.pedantic(lambda: analyse(view, limit, method=method), rounds=5).samples == 5000
