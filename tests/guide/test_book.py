import json
import re

import pytest

from chouine import Limit, make_exercises, read_guide
from chouine.principles.player import CODES, guide_turn
from chouine.protocol import dispatch
from tests.cli.running import run

GUIDE = read_guide()


def test_the_guide_is_short():
    assert [each.code for each in GUIDE.principles] == list(CODES) and len(CODES) <= 15
    assert all(each.text.count(". ") <= 1 for each in GUIDE.principles)


@pytest.mark.parametrize("principle", GUIDE.principles, ids=CODES)
def test_an_example_is_solved_only_thanks_to_its_principle(principle):
    view, answers = principle.example.position, principle.example.answers
    assert guide_turn(view)[0] in answers and guide_turn(view, principle.code)[0] not in answers


def test_all_of_it_is_said_in_french_too():
    """This fails when a sentence that an example keeps is no longer in the catalogue: make the examples anew."""

    def sentences(guide):
        for each in guide["principles"]:
            yield from (each["name"], each["text"], each["why"], each["exception"], *each["example"]["reasons"])
        yield from (*guide["introduction"], *(fact["text"] for fact in guide["facts"]))

    english, french = dispatch("guide", {"with_messages": True}), dispatch("guide", {"lang": "fr"})
    assert not set(sentences(english)) & set(sentences(french))
    again = dispatch("translate", {"texts": list(sentences(english)), "messages": english["messages"], "lang": "fr"})
    assert again["texts"] == list(sentences(french))
    assert not [text for text in sentences(french) if {"the", "you", "your"} & set(text.lower().split())]


@pytest.mark.parametrize("code", ["cash_in_suit", "force_trump"])
def test_exercises_can_be_asked_for_by_principle(code):
    found = make_exercises(2, seed=1, theme=code, limit=Limit(threads=1)).exercises
    assert [each.principle for each in found] == [code, code]
    assert all(guide_turn(each.position, code)[0] not in each.answers for each in found)


def test_the_command_prints_it_as_text_json_or_a_sheet(tmp_path):
    assert json.loads(run("guide", "--json").stdout) == dispatch("guide", {})
    whole, brief = (" ".join(run("guide", *options).stdout.split()) for options in ((), ("--brief",)))
    assert all(each.text in brief and each.example.reasons[0] in whole for each in GUIDE.principles)
    assert "Example:" not in brief
    with_a_choice = sum(len(each.example.answers) > 1 for each in GUIDE.principles)
    assert len(re.findall(r"Play [^.]* or [^.]*\.", whole)) - len(re.findall(r"Play [^.]* or ", brief)) == with_a_choice
    run("guide", "--html", str(tmp_path / "guide.html"), "--lang", "fr")
    assert "Gardez vos atouts" in (tmp_path / "guide.html").read_text(encoding="utf-8")
