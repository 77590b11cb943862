import json
import random
import shutil

import pytest

from chouine import ChouineError, track_progress
from chouine.coach.statistics import direction_of, mean_of
from chouine.protocol import dispatch
from tests.cli.running import EXAMPLES, run


def review(*faults, names=("Anne", "Bruno")):
    """Anne's faults, each a trick, a theme and a loss, beside a sound move of each player."""
    moves = [{"player": seat, "trick": 1, "move": "7S", "best": "7S", "grade": "best", "loss": 0} for seat in (0, 1)]
    for trick, theme, loss in faults:
        fault = {"trick": trick, "theme": theme, "loss": loss, "reasons": [f"{theme} {loss}"]}
        moves.append(moves[names.index("Anne")] | {"grade": "mistake", "best": "8S"} | fault)
    return {"names": list(names), "moves": moves}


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


def test_a_folder_is_reviewed_in_order_and_its_reviews_kept(tmp_path):
    (club := tmp_path / "club").mkdir()
    shutil.copy(EXAMPLES / "ma-main.txt", club / "partie 10.txt")
    shutil.copy(EXAMPLES / "cards-played.txt", club / "partie 2.txt")
    (club / "photo.png").write_bytes(b"\0")
    args = ("progress", club, "--player", "anne", "--samples", 4, "--jobs", 1, "--keep", tmp_path / "kept.jsonl")
    first = json.loads(run(*args, "--json").stdout)
    assert (first["name"], first["deals"], first["stages"][-1]["faults"]) == ("Anne", 2, 1)
    kept = [json.loads(line) for line in (tmp_path / "kept.jsonl").read_text().splitlines()]
    assert kept[0]["positions"][0]["hands"][0] == ["?"] * 5
    again = run(*args)
    assert "2 already done" in again.stderr and "Anne, over 2 deals" in again.stdout
    assert "no .txt or .json" in run("progress", tmp_path).stderr
