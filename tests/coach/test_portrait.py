"""A portrait says what the deals support, and no more."""

import pytest

from chouine import Limit, Position, review_series, track_progress
from chouine.coach.portrait import USUAL, count_traits, portrait_of
from chouine.text.languages import speaking
from tests.search.test_earlier import deal_against


def deals(style, count):
    return [(deal_against(style, seed)[0], 1) for seed in range(count)]


def test_the_usual_shares_are_the_networks():
    counts = count_traits(deals("network", 300))
    shares = {trait: counts[trait, True] / (counts[trait, True] + counts[trait, False]) for trait in USUAL}
    assert shares == pytest.approx(USUAL, abs=0.06)


def test_a_marked_style_is_told_with_its_counts():
    takes, waits = sorted(portrait_of("Marc", deals("taker", 30)))[1::-1]
    counts = count_traits(deals("taker", 30))
    assert takes.startswith(
        f"Marc takes a lead of a 7, 8 or 9 more often than the engine: {counts['takes_nothing', True]}"
    )
    assert waits.startswith("Marc holds an announcement back less often than the engine: 0 out of")


def test_nothing_is_said_of_an_ordinary_player_or_of_one_deal():
    assert portrait_of("Marc", deals("network", 30)) == portrait_of("Marc", deals("taker", 1)) == ()


def test_a_hand_that_was_not_noted_tells_nothing_of_waiting():
    blind = [
        (Position.parse(record | {"moves": []}).view(0).to_json() | {"moves": record["moves"][:20]}, 1)
        for record, _seat in deals("hoarder", 10)
    ]
    counts = count_traits(blind)
    assert counts["waits", True] == 0 < counts["takes_nothing", True]


def test_progress_gives_it_in_french():
    records = [record | {"names": ["Anne", "Marc"]} for record, _seat in deals("taker", 14)]
    reviews = review_series(records, Limit(samples=2, threads=1), open_cards=0)
    with speaking("fr"):
        assert any(text.startswith("Marc prend une entame") for text in track_progress([reviews], "Marc").portrait)
