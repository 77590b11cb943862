import json
import threading
from dataclasses import replace
from functools import cache

import pytest

from chouine import ChouineError, Limit, Rules, analyse, make_exercises, play_arena, review_series
from chouine.coach.house_rules import house_rules
from chouine.game.rules import OPTIONS
from chouine.protocol import dispatch
from tests import model
from tests.cli.running import EXAMPLES, run


@cache
def some(rules="lavardin"):
    return make_exercises(24, 1, rules=rules).exercises


@pytest.mark.parametrize("rules", ["lavardin", "mondoubleau"])
def test_a_proved_exercise_has_exactly_the_moves_that_keep_the_result(rules):
    proved = [exercise for exercise in some(rules) if exercise.proved]
    assert len(proved) > 3
    for exercise in proved:
        assert exercise.position.rules == Rules.preset(rules)
        results = {
            move: (value > 0) - (value < 0)
            for move, value in model.move_values(exercise.position.deduced().to_json()).items()
        }
        assert (
            set(exercise.answers)
            == {move for move in results if results[move] == max(results.values())}
            != set(results)
        )


def test_an_estimated_exercise_stands_up_to_a_longer_search():
    estimated = [exercise for exercise in some() if not exercise.proved][:6]
    assert len(estimated) == 6
    for exercise in estimated:
        analysis = analyse(exercise.position, Limit(samples=600, seed=9))
        assert analysis.best in exercise.answers
        assert all(analysis.win - value.win > 0.02 for value in analysis.moves if value.move not in exercise.answers)


def test_no_hidden_card_is_given_and_a_seed_repeats():
    assert all(exercise.position == exercise.position.view() and exercise.reasons for exercise in some())
    assert make_exercises(5, 1, limit=Limit(threads=1)).exercises == some()[:5] != make_exercises(5, 2).exercises
    assert len({exercise.theme for exercise in some()}) >= 4 and len({exercise.level for exercise in some()}) >= 3


def test_a_theme_and_a_level_can_be_asked_for():
    wanted = next(each for each in some() if each.theme != some()[0].theme and each.level != some()[0].level)
    found = dispatch("exercises", {"seed": 1, "count": 1, "theme": wanted.theme, "level": wanted.level})["exercises"]
    assert [(each["theme"], each["level"]) for each in found] == [(wanted.theme, wanted.level)]


def test_a_search_that_is_stopped_says_so():
    stop = threading.Event()
    stop.set()
    assert make_exercises(5, stop=stop).warnings == ("Time ran out with 0 of 5 exercises.",)


def test_ones_own_mistakes_become_exercises():
    record = (EXAMPLES / "cards-played.txt").read_bytes()
    (exercise,) = make_exercises(records=record, name="anne").exercises
    assert (exercise.played, exercise.proved, exercise.turn) == ("QC", True, ("AH",)) and "QC" not in exercise.answers
    none = make_exercises(records=[record], name="Bruno")
    assert none.exercises == () and none.warnings[0].startswith("No exercise: no move from a known hand")
    assert none.warnings[1].startswith("Deal 1: Moves from a hand that was not noted make no exercise.")


def test_every_blunder_of_a_review_becomes_an_exercise_the_worst_first():
    records = [(EXAMPLES / "deal.txt").read_bytes()]
    play_arena("level1", "random", pairs=2, seed=3, on_record=records.append)
    limit = Limit(samples=24, threads=1)
    reviews = review_series(records, limit, open_cards=0).deals
    blunders = {(deal.label, move.move) for deal in reviews for move in deal.moves if move.grade == "blunder"}
    found = make_exercises(records=records, limit=limit).exercises
    assert ("Deal 1", "JD") in blunders and len(blunders) > 10
    assert blunders <= {(each.label, each.played) for each in found}
    assert all(each.played not in each.answers and each.reasons for each in found)
    first = make_exercises(1, records=records[0], limit=limit)
    assert [each.played for each in first.exercises] == ["JD"]


@pytest.mark.parametrize("records", [None, [(EXAMPLES / "deal.txt").read_text()]])
def test_no_number_of_samples_outlasts_the_time_or_a_stop(records):
    """Either search would take hours."""
    endless, stop = Limit(samples=10_000_000, threads=1), threading.Event()
    hurried = make_exercises(50, records=records, limit=replace(endless, ms=100))
    assert hurried.warnings and len(hurried.exercises) < 50  # a fast machine looks at every move in that time
    threading.Timer(0.1, stop.set).start()
    assert make_exercises(50, records=records, limit=endless, stop=stop).warnings[0].startswith("Time ran out")


def test_house_rules_are_stated(tmp_path):
    for option, values in OPTIONS.items():
        base = Rules(variant="mondoubleau") if option == "reply_fixes_trumps" else Rules()
        assert len({house_rules(replace(base, **{option: value})) for value in values}) == len(values)
    assert some()[0].house_rules == ()
    args = ("exercises", "--count", 1, "--seed", 1, "--rules", "overtake=always")
    assert all("must be beaten" in run(*args, *output).stdout for output in ((), ("--json",), ("--html", "-")))


def test_a_bad_record_is_named():
    with pytest.raises(ChouineError) as caught:
        make_exercises(records=[(EXAMPLES / "deal.txt").read_text(), "turn-up: 9H\n1. 7S 7X"])
    assert (caught.value.field, caught.value.errors[0]["line"]) == ("records[1]", 2)


@pytest.mark.parametrize("wrong", [{"count": 0}, {"seed": -1}, {"theme": "luck"}, {"level": 6}, {"records": "x"}])
def test_bad_requests_are_named(wrong):
    with pytest.raises(ChouineError) as caught:
        dispatch("exercises", wrong)
    assert caught.value.field in wrong


def test_the_command_prints_questions_then_answers_and_a_sheet(tmp_path):
    args = ("exercises", "--seed", 1, "--count", 3)
    questions, _heading, answers = run(*args).stdout.partition("Answers")
    assert questions.count("What do you") == 3 and all(
        each.name in answers and each.name not in questions for each in some()[:3]
    )
    assert [each["answers"] for each in json.loads(run(*args, "--json").stdout)["exercises"]] == [
        list(each.answers) for each in some()[:3]
    ]
    assert run(*args, "--html", tmp_path / "sheet.html", "--lang", "fr").exit_code == 0
    assert (tmp_path / "sheet.html").read_text(encoding="utf-8").count("Votre main") == 3
    (tmp_path / "notes.txt").write_text("mine")
    assert run(*args, "--html", tmp_path / "notes.txt").exit_code == 2
