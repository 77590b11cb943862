"""A player's level. How true it is, over many players, is for benchmarks/strength.py to show."""

import json
import random
from dataclasses import replace
from functools import cache

import pytest

from chouine import ChouineError, Limit, play_arena, review_series, track_progress
from chouine.protocol import dispatch
from chouine.review import strength
from chouine.review.evidence import evidence_of, pooled
from chouine.review.result import Evidence, MoveReview, Option
from chouine.review.scale import scale_for
from chouine.review.stages import STAGES
from chouine.review.strength import strength_of
from chouine.text.shapes import plain
from tests.cli.running import EXAMPLES, run
from tests.coach.reviews import review

SCALE = scale_for(2)


def typical(skill, stake, stages=STAGES, noted=True):
    gauges = {stage: SCALE.stages[stage].noted if noted else SCALE.stages[stage].unnoted for stage in stages}
    return tuple(
        Evidence(seats=2, stage=stage, noted=noted, given=stake * (gauge.rate + gauge.slope * skill), stake=stake)
        for stage, gauge in gauges.items()
    )


def deal_with(evidence, **keys):
    return review() | {"players": [{"evidence": plain(evidence)}, {}]} | keys


@cache
def series():
    """Level 4 is nearly the network, which a review of very few samples would only set against itself."""
    records = []
    play_arena("level4", "level1", pairs=3, seed=1, on_record=records.append)
    return review_series(records, Limit(samples=48, threads=1), open_cards=0)


def test_the_expert_and_the_beginner_are_told_apart_in_a_series_and_in_progress():
    expert, beginner = (player.strength for player in series().players)
    assert beginner.low < SCALE.levels[0] < beginner.high < expert.low < SCALE.levels[3] < expert.high
    assert (beginner.level, expert.level >= 4) == (1, True)
    assert f"level1 would win about {round(100 * beginner.score)} deals in 100" in beginner.text
    progress = track_progress([series()], "level1")
    assert progress.strength == progress.periods[0].strength == beginner
    assert [part.strength for part in progress.stages] == [each.strength for each in series().players[1].stages]
    assert series().deals[0].players[0].strength is None


def test_the_score_is_the_same_however_much_was_noted_and_only_the_interval_widens():
    whole = strength_of("Anne", typical(-1, 100))
    unfinished = strength_of("Anne", typical(-1, 100, STAGES[:2]))
    cards_only = strength_of("Anne", typical(-1, 100, STAGES[:3], noted=False) + typical(-1, 100, STAGES[3:]))
    for each in (unfinished, cards_only):
        assert each.score == pytest.approx(whole.score, abs=0.015) and each.low < whole.low < whole.high < each.high
    assert whole.score == pytest.approx(0.269, abs=0.005)
    assert strength_of("Anne", typical(-1, 100, STAGES[:2]), "endgame") is None is strength_of("Anne", ())
    assert "more deals" in strength_of("Anne", typical(-1, 1, STAGES[:1])).text


def test_each_stage_has_its_own_level():
    evidence = typical(0, 100, STAGES[:3]) + typical(-2, 100, STAGES[3:])
    assert [strength_of("Anne", evidence, stage).level for stage in STAGES] == [5, 5, 5, 1]
    assert strength_of("Anne", typical(0.1, 1000, STAGES[:3])).score == 0.5


def test_no_single_move_weighs_more_than_one_and_a_forced_one_nothing():
    def given(played, *options, method="playout"):
        options = tuple(Option(move=move, win=win, margin=margin, loss=0, good=True) for move, win, margin in options)
        move = MoveReview(player=0, move=played, trick=12, grade="good", loss=0, method=method, options=options)
        return sum(each.given for each in evidence_of([move, replace(move, grade="forced")], 2))

    assert 0 == given("7S", ("7S", 1, 9), ("8S", 0, -9)) < given("8S", ("7S", 0.5, 9), ("8S", 0.49, 0)) < 0.3
    assert 0.9 < given("8S", ("7S", 1, 9), ("8S", 0, -9)) < 1
    close, safe = (given("8S", ("7S", 1, lead + 10), ("8S", 1, lead), method="exact") for lead in (2, 100))
    assert close > 5 * safe > 0


@pytest.mark.parametrize("noted", [True, False])
def test_the_curve_and_the_trend_follow_the_strength(noted):
    chance, odd = random.Random(1), {} if noted else {"confidence": 0.9}
    deals = [deal_with(typical(-2 + deal / 10 + chance.uniform(-0.3, 0), 2, STAGES[:3], noted)) for deal in range(20)]
    deals = [deal | {"moves": [move | odd for move in deal["moves"]]} for deal in deals]
    progress = track_progress(deals, "Anne")
    curve = [period.strength.score for period in progress.periods]
    assert (progress.trend, curve, len(set(curve))) == ("improving", sorted(curve), 4)


def test_no_scale_is_borrowed_for_another_number_of_players(monkeypatch):
    monkeypatch.setattr(strength, "scale_for", lambda seats: SCALE if seats == 2 else None)
    of_three = pooled(replace(each, seats=3) for each in typical(-1, 10))
    progress = track_progress([deal_with(of_three, names=["Anne", "Bruno", "Chloé"])], "Anne")
    pool = dispatch("series", {"players": [series().players[0].to_json() | {"evidence": plain(of_three)}]})
    assert progress.strength is None is pool["players"][0]["strength"]
    assert list(progress.warnings) == pool["warnings"] and "With 3 players no level" in pool["warnings"][0]


@pytest.mark.parametrize(
    "wrong", [{"given": -1}, {"stake": float("nan")}, {"stage": "tea"}, {"seats": 9}, {"noted": []}]
)
def test_bad_evidence_is_refused(wrong):
    evidence = [plain(typical(-1, 1))[0] | wrong]
    for op, request in (
        ("progress", {"reviews": [deal_with(evidence)]}),
        ("series", {"players": [series().players[0].to_json() | {"evidence": evidence}]}),
    ):
        with pytest.raises(ChouineError, match="as the op review gives them"):
            dispatch(op, request)


def test_the_commands_say_it():
    args = (EXAMPLES / "match.txt", "--samples", 2, "--threads", 1)
    shown = " ".join(run("progress", *args, "--jobs", 1, "--lang", "fr").stdout.split())
    assert "gagnerait environ" in shown and "Niveau Victoires sur 100" in shown
    assert run("review", *args, "--open-cards", 0).stdout.count("Against level 5") == 2
    mixture = run("review", EXAMPLES / "deal.txt", *args[1:], "--open-cards", 0, "--opponent", "unknown", "--json")
    assert json.loads(mixture.stdout)["judgement"] < series().deals[0].judgement
