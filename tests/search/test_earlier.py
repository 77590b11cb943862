"""What the engine learns of its opponent from earlier deals."""

import math
import statistics
from functools import cache, reduce
from pathlib import Path

import pytest

from chouine import ChouineError, Limit, Position, choose, play_arena
from chouine.advice import playing
from chouine.game.cards import RANKS
from chouine.game.native import kernel
from chouine.protocol import dispatch
from chouine.search.players import heuristic_turn, network_turn
from chouine.search.weights import load_weights
from tests.search.positions import asked, reached, with_hidden

LIMIT = Limit(samples=16, seed=1, threads=1)
STRANGERS = Path(__file__).parents[2] / "ext" / "hidden" / "strangers.pxi"


def turn_of(style, position):
    if style == "network" or not position.to_draw:
        return network_turn(position)
    if style == "lowest":  # as no style plays
        cards = sorted(position.hands[1], key=lambda card: (card[-1] == position.trump, RANKS.index(card[:-1])))
        return (cards[0],)
    merits = kernel.style_merits(position, style, load_weights())
    return (max(merits, key=merits.get),)


@cache
def deal_against(style, seed):
    """The opponent sits in seat 1."""
    positions, moves = [Position.deal(seed, leader=seed % 2)], []
    while not positions[-1].is_over:
        moves.append(turn_of(style if positions[-1].player else "network", positions[-1])[0])
        positions.append(positions[-1].play(moves[-1]))
    return positions[0].to_json() | {"moves": moves}, positions


def known_after(*styles):
    records = [deal_against(style, seed)[0] for seed, style in enumerate(styles)]
    return playing.acquainted(records, Position.deal(0), LIMIT, 5)[0]


def test_the_cards_of_a_known_opponent_are_guessed_better():
    def share_of_truth(position, known):
        holds = asked(position, "guess", Limit(seed=1, threads=1), fair=True, known=known).beliefs()[0][1]
        return statistics.fmean(holds[card] for card in position.hands[1])

    known = known_after(*["taker"] * 6)
    moments = [each for seed in range(20, 40) for each in deal_against("taker", seed)[1] if each.to_draw == 6]
    gains = [share_of_truth(each, known) - share_of_truth(each, None) for each in moments if not each.player]
    assert statistics.fmean(gains) > 0.005


@pytest.mark.parametrize("style", ["lowest", "taker", "network"])
def test_the_moves_of_a_known_opponent_are_foreseen(style):
    def mean_share(known):
        shares = []
        for record, positions in (deal_against(style, seed) for seed in range(20, 30)):
            for position, move in zip(positions, record["moves"], strict=False):
                menu = kernel.portrait_traits(position, load_weights()) if position.player and position.to_draw else {}
                odds = {
                    each: math.exp(sum(taste * trait for taste, trait in zip(known.tastes, traits, strict=True)))
                    for each, traits in menu.items()
                }
                shares += [odds[move] / sum(odds.values())] if move in odds else []
        return statistics.fmean(shares)

    assert mean_share(known_after(*[style] * 7)) > max(0.6, mean_share(kernel.Opponent()) + 0.1)


def test_a_portrait_sees_no_hidden_card():
    for seed in range(10):
        position = reached(seed, 12, replying=seed % 2 == 1)
        other = with_hidden(position, position.view().unseen)
        assert kernel.portrait_traits(position, load_weights()) == kernel.portrait_traits(other, load_weights())


@pytest.mark.skipif(not STRANGERS.exists(), reason="needs the kernel's source")
def test_the_strangers_were_fitted_to_as_many_traits_as_a_portrait_has():
    assert f"cdef float[{len(kernel.Opponent().tastes)}][" in STRANGERS.read_text(encoding="utf-8")


def test_a_sound_player_is_told_from_one_who_follows_rules_even_after_a_change():
    def share_of_rules(*styles):
        shares = asked(Position.deal(1), "guess", LIMIT, fair=True, known=known_after(*styles)).styles()
        return sum(shares[style] for style in kernel.RULE_STYLE_NAMES)

    assert share_of_rules(*["network"] * 6) < 0.3 and share_of_rules(*["taker"] * 6) > 0.7
    assert share_of_rules(*["taker"] * 6, *["network"] * 5) < 0.5


def test_only_what_the_table_saw_counts():
    record, positions = deal_against("taker", 0)
    blind = positions[0].view(0).to_json() | {"moves": record["moves"]}
    whole, seen = (playing.acquainted([each], positions[0], LIMIT, 5)[0] for each in (record, blind))
    assert whole.deals == 1 and whole.tastes == seen.tastes != kernel.Opponent().tastes


def test_a_deal_is_read_once_and_within_the_limit():
    records = [deal_against("hoarder", seed)[0] for seed in range(50, 80)]
    request = {"position": reached(1, 10), "earlier": records}
    assert "of the 30 earlier deals" in dispatch("play", request | {"limit": {"ms": 1}})["warnings"][0]
    request["earlier"], request["limit"] = records[:2], {"samples": 4}
    dispatch("play", request)
    read = playing._after.cache_info().misses
    assert dispatch("play", request)["warnings"] == [] and playing._after.cache_info().misses == read


def test_a_deal_cut_short_teaches_nothing():
    record = deal_against("taker", 0)[0]
    assert playing.acquainted([record | {"moves": record["moves"][:9]}], Position.deal(0), LIMIT, 5)[0].deals == 0


@pytest.mark.parametrize(
    ("earlier", "field"),
    [
        ({"hands": []}, "earlier"),
        ([7], "earlier[0]"),
        ([Position.deal(1).to_json() | {"moves": ["chouine"]}], "earlier[0].moves[0]"),
        ([Position.deal(1, players=3).to_json()], "earlier[0].hands"),
    ],
)
def test_a_wrong_record_is_refused_by_its_place(earlier, field):
    with pytest.raises(ChouineError) as refusal:
        choose(Position.deal(0), LIMIT, earlier=earlier)
    assert refusal.value.field == field


def test_a_larger_table_says_that_it_does_not_learn():
    request = {"position": Position.deal(1, players=3), "earlier": [{}], "limit": {"samples": 1}}
    assert dispatch("play", request)["warnings"] == ["earlier deals are used only with two players"]


def test_the_arena_gives_each_seat_its_own_earlier_deals(monkeypatch):
    given = []

    def spy(view, _limit, *, level, earlier):
        if not view.played:
            given.append([Position.parse(record | {"moves": []}).hands[1 - view.player][0] for record in earlier])
            assert all(
                reduce(Position.play, each["moves"], Position.parse(each | {"moves": []})).is_over for each in earlier
            )
        return heuristic_turn(view)

    monkeypatch.setattr("chouine.arena.players.choose", spy)
    play_arena("engine", "heuristic", pairs=5, match=3)
    assert given == [["?"] * count for count in (0, 0, 1, 1, 2, 2, 0, 0, 1, 1)]
