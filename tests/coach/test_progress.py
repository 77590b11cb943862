import random

import pytest

from chouine import ChouineError, Limit, review_series, track_progress
from chouine.coach.statistics import direction_of, mean_of
from chouine.protocol import dispatch
from tests.coach.reviews import review
from tests.records.games import example


def test_habits_are_the_costliest_faults_that_come_back():
    reviews = [review((2, "keep_mariage", 0.05), (6, "seven", 0.03), (10, None, 0.2)) for _deal in range(8)]
    reviews += [review((13, "last_trick", 1), (3, "keep_mariage", 0.09), names=("Chloé", "Anne"))]
    progress = track_progress(reviews)
    assert (progress.name, progress.deals, progress.decisions) == ("Anne", 9, 35)
    assert [(habit.theme, habit.faults) for habit in progress.habits] == [("keep_mariage", 9), ("seven", 8)]
    assert (progress.habits[0].deal, progress.habits[0].trick, progress.habits[0].reasons) == (
        8,
        3,
        ("keep_mariage 0.09",),
    )
    assert [part.code for part in progress.themes] == ["chances", "last_trick", "keep_mariage", "seven"]
    assert [round(9 * part.loss.mean, 2) for part in progress.stages] == [0.49, 0.24, 1.6, 1]
    assert track_progress(reviews, "bruno").habits == ()
    assert track_progress([review() | {"record": {"moves": ["7S"]}}] * 2).deals == 1


def test_a_trend_is_claimed_only_where_the_deals_support_it():
    falling = [review((2, "seven", 0.3 - deal / 100)) for deal in range(20)]
    assert (track_progress(falling).trend, track_progress(falling[::-1]).trend) == ("improving", "worsening")
    bare = track_progress([deal | {"players": None} for deal in falling])
    assert (bare.trend, bare.strength, "count for no level" in bare.warnings[-1]) == ("improving", None, True)
    assert track_progress(falling[:9]).trend is None
    assert [part.code for part in track_progress(falling).periods] == ["1-5", "6-10", "11-15", "16-20"]
    chance = random.Random(1)
    assert sum(direction_of([chance.expovariate(1) for _deal in range(30)]) != 0 for _run in range(300)) < 24
    assert direction_of([0.0] * 30) == 0


def test_intervals_cover_the_true_mean():
    chance = random.Random(2)
    means = [mean_of([chance.expovariate(10) for _deal in range(12)]) for _run in range(500)]
    assert 0.91 < sum(mean.low <= 0.1 <= mean.high for mean in means) / len(means) < 0.99
    assert mean_of([0.1, 0.2]).low is None


@pytest.mark.parametrize(
    ("request_", "field"),
    [
        ({"reviews": []}, "reviews"),
        ({"reviews": 3}, "reviews"),
        ({"reviews": [{}]}, "reviews"),
        ({"reviews": [review((2, "seven", float("nan")))]}, "reviews"),
        ({"reviews": [review()], "name": "Zoé"}, "name"),
        ({"reviews": [review()], "name": 3}, "name"),
    ],
)
def test_bad_requests_are_named(request_, field):
    with pytest.raises(ChouineError) as caught:
        dispatch("progress", request_)
    assert caught.value.field == field


def steady(count):
    return [review((2, "seven", 0.1 + deal % 3 / 100)) for deal in range(count)]


def with_own_move(change):
    deal = review()
    deal["moves"].append(deal["moves"][0] | change)
    return deal


@pytest.mark.parametrize(
    ("odd", "cause"),
    [
        (review() | {"over": False}, "unfinished or begun"),
        (review() | {"moves": [move | {"trick": 12} for move in review()["moves"]]}, "unfinished or begun"),
        (with_own_move({"grade": None, "loss": None}), "not all noted"),
        (with_own_move({"confidence": 0.9}), "not all noted"),
        (review() | {"judgement": 1}, "earlier engine"),
        (review(names=("Anne", "Bruno", "Chloé")), "the others have 2 players"),
    ],
)
def test_only_like_deals_move_the_mean_and_the_trend(odd, cause):
    whole = [deal | {"judgement": 2} for deal in steady(12)]
    alone, mixed = track_progress(whole, "Anne"), track_progress(whole + [{"judgement": 2} | odd] * 10, "Anne")
    assert (mixed.loss, mixed.trend, mixed.whole_deals) == (alone.loss, None, 12)
    assert [part.loss for part in mixed.stages] == [part.loss for part in alone.stages]
    assert any(each.startswith("Deal 13 · Deal 14") and cause in each for each in mixed.warnings)


def test_a_theme_is_neither_thinned_by_unfinished_deals_nor_inflated():
    stopped = review((2, "seven", 0.5)) | {"over": False}
    assert track_progress([stopped], "Anne").themes[0].loss.mean == 0.5
    short = [review() | {"over": False}] * 16  # one trick each
    assert track_progress([review((2, "seven", 0.5)), *short], "Anne").themes[0].loss.mean == 0.25


def test_the_opponents_hand_need_not_be_noted():
    deal = review((2, "seven", 0.1))
    deal["moves"][1] |= {"grade": None, "loss": None}
    assert track_progress([deal], "Anne").loss.mean == 0.1
    assert track_progress([deal | {"over": False}], "Anne").loss.mean is None


def test_a_deal_that_both_players_noted_counts_once_by_the_fuller_record():
    record = {"turn_up": "9H", "leader": 0, "names": ["Anne", "Bruno"], "moves": ["7S"] * 32}
    hers = review((2, "seven", 0.1)) | {"label": "hers", "record": record | {"hands": "hers"}}
    his = with_own_move({"confidence": 0.9}) | {"label": "his", "record": record | {"hands": "his"}}
    for reviews in ([hers, his], [his, hers]):
        progress = track_progress(reviews, "Anne")
        assert (progress.deals, progress.loss.mean) == (1, 0.1)
        assert progress.warnings == ("his is the same deal as hers, and is counted once.",)


def test_dates_give_the_order():
    falling = [review((2, "seven", 0.3 - deal / 100)) | {"date": f"2024-03-{28 - deal:02}"} for deal in range(20)]
    progress = track_progress([*falling, review((2, "seven", 0.2))], "Anne")
    assert (progress.trend, progress.habits[0].deal) == ("worsening", 0)
    assert progress.warnings == ("Deal 21: With no date, its place among the other deals is a guess.",)
    text = "Le 3 mars 2024\n" + example("soiree.txt")
    assert {deal.date for deal in review_series(text, Limit(samples=1), open_cards=0).deals} == {"2024-03-03"}


def test_every_warning_of_a_review_is_passed_on():
    reviews = [review() | {"label": f"{number}.txt", "warnings": ["Rough."]} for number in range(4)]
    reviews[1]["warnings"] = ["Rough.", "Cut."]
    assert track_progress(reviews, "Anne").warnings == ("All 4 deals: Rough.", "1.txt: Cut.")


def test_a_name_is_one_player_however_it_is_joined():
    spellings = ("Jean-Pierre", "Jean Pierre", "Jean–Pierre", "jean‑pierre.", "JeanPierre", "Jean - Pierre")
    progress = track_progress([review(names=(name, "Anne")) for name in spellings], "jean_pierre")
    assert (progress.name, progress.deals, progress.warnings) == ("Jean-Pierre", 6, ())


@pytest.mark.parametrize(
    ("one", "other", "is_near"),
    [
        ("Jean-Pierre", "Jean-Piere", True),
        ("Jean-Pierre", "J.-P.", True),
        ("Marc", "Mrac", True),
        ("Hélène", "Helene Martin", True),
        ("Luc Petit", "Petit Luc", True),
        ("Marc", "Lavardin Marc", True),
        ("Jean-Pierre", "Jean-Paul", False),
        ("level2", "level3", False),
    ],
)
def test_a_near_miss_brings_a_warning(one, other, is_near):
    apart = [review(names=(one, "Anne")), review(names=(other, "Anne"))]
    assert any("two players" in each for each in track_progress(apart, one).warnings) == is_near
    assert track_progress([*apart, review(names=(one, other))], one).warnings == ()
