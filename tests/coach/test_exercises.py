import json
import threading
from functools import cache

import pytest

from chouine import ChouineError, Limit, Rules, analyse, make_exercises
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
    assert make_exercises(records=[record], name="Bruno").exercises == ()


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
