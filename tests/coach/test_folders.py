"""A season's untidy folder, as `review`, `progress` and `exercises` read it."""

import json

import pytest

from chouine.review import result
from chouine_cli.bulk import kept
from tests.cli.running import run
from tests.records.games import example

DEAL = example("deal.txt")
SHORT = "\n".join(DEAL.splitlines()[:10]) + "\n"
THREE = "players: Anne, Bruno, Chloé\ndealer: Chloé\nturn-up: 9H\n1. KS AS 8C\n"
QUICK = ("--samples", 4, "--jobs", 1)


def folder(tmp_path, files):
    (club := tmp_path / "club").mkdir(exist_ok=True)
    for name, text in files.items():
        (club / name).write_text(text, encoding="utf-8")
    return club


def answer(command, *args):
    done = run(command, *args, "--json", *(() if command == "exercises" else QUICK))
    return json.loads(done.stdout), done


@pytest.mark.parametrize("command", ["review", "progress", "exercises"])
def test_every_command_says_what_it_leaves_out(command, tmp_path):
    files = {"a.txt": SHORT, "a-copie.txt": f"A copy\n{SHORT}", "bad.txt": "turn-up: 9H\n1. 7S 7X\n"}
    club = folder(tmp_path, files | {"mars.docx": "", "Thumbs.db": "", ".hidden.txt": ""})
    (club / "2023.txt").mkdir()
    found, done = answer(command, club)
    assert (done.exit_code, f"{club / 'bad.txt'}: line 2" in done.stderr) == (2, True)
    assert {
        f"{club / 'a-copie.txt'} is the same deal as {club / 'a.txt'}, and is counted once.",
        f"{club / 'bad.txt'} was refused, and is left out.",
        f"{club}: Only its own .txt and .json files are read, and not: 2023.txt · mars.docx.",
    } <= set(found["warnings"])
    assert "no .txt or .json" in run(command, tmp_path).stderr


@pytest.mark.parametrize("command", ["progress", "exercises"])
def test_a_record_cut_by_a_typo_is_named(command, tmp_path):
    club = folder(tmp_path, {"typo.txt": DEAL.replace("3. JC JH", "3. JC JD")})
    warnings = answer(command, club, "--player", "Anne")[0]["warnings"]
    assert any(each.startswith(f"{club / 'typo.txt'}: ") and "The review stops" in each for each in warnings)


@pytest.mark.parametrize("command", ["progress", "exercises"])
def test_deals_that_may_be_the_players_too_are_named(command, tmp_path):
    nameless = "turn-up: 9H\n1. 7S 8S\n"
    club = folder(tmp_path, {"1.txt": SHORT, "2.txt": SHORT.replace("Bruno", "Brunno"), "3.txt": nameless})
    assert {
        "Bruno and Brunno are counted as two players. If they are one, write the name one way.",
        f"{club / '3.txt'}: Left out, as the players are not named.",
    } <= set(answer(command, club, "--player", "bruno")[0]["warnings"])


def test_exercises_go_on_past_a_deal_of_three_and_set_a_copy_once(tmp_path):
    club = folder(tmp_path, {"1.txt": DEAL, "2.txt": DEAL.replace("Anne", "Zoé"), "3.txt": THREE})
    found, done = answer("exercises", club)
    assert (done.exit_code, [each["played"] for each in found["exercises"]].count("JD")) == (0, 1)
    assert any(warning.startswith(f"{club / '3.txt'}: Moves from a hand that was not") for warning in found["warnings"])


def test_deals_are_ordered_by_their_own_date_then_by_their_names(tmp_path, monkeypatch):
    deals = {f"partie {number}.txt": "\n".join(DEAL.splitlines()[: 8 + number]) for number in (10, 2, 1)}
    seen = []
    monkeypatch.setattr("chouine.coach.progress._periods", lambda history: seen.append(history.deals) or ())
    answer("progress", folder(tmp_path, deals))
    dates = ("3 mars 2024", "le 12/04/2024", "2023-12-25")
    answer(
        "progress", folder(tmp_path, {name: f"{day}\n{deals[name]}" for name, day in zip(deals, dates, strict=True)})
    )
    assert [[each.deal.label.split()[-1] for each in order] for order in seen] == [
        ["1.txt", "2.txt", "10.txt"],
        ["1.txt", "10.txt", "2.txt"],
    ]


def test_reviews_are_kept_by_their_cards(tmp_path, monkeypatch):
    bare = example("cards-played.txt")
    club, file = folder(tmp_path, {"2.txt": bare, "3.txt": "turn-up: 9H\n1. 7S 7X\n"}), tmp_path / "club" / "kept.json"

    def reviewed(*options):
        before = file.read_bytes() if file.exists() else b""
        found = answer("progress", club, "--keep", file, *options)[0]
        assert file.read_bytes().startswith(before)
        return file.read_bytes().count(b'"checksum"') - before.count(b'"checksum"'), found

    assert reviewed()[0] == 1
    folder(tmp_path, {"3.txt": SHORT, "1.txt": SHORT.replace("2. 7S 9H", "2. 7S KH").partition(" 3. ")[0]})
    assert reviewed()[0] == 2
    (club / "1.txt").unlink()
    folder(tmp_path, {"2.txt": f"Un beau jour\n{bare}".replace("Anne", "Annie"), "3.txt": SHORT + "# to be seen\n"})
    count, french = reviewed("--lang", "fr", "--player", "Annie")
    assert (count, french) == (
        0,
        answer("progress", club / "2.txt", club / "3.txt", "--lang", "fr", "--player", "Annie")[0],
    )
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n") + b'{"checksum": "0')
    assert (reviewed("--seed", 1)[0], reviewed("--seed", 1)[0]) == (2, 0)
    monkeypatch.setattr(kept, "JUDGEMENT", result.JUDGEMENT + 1)
    assert reviewed()[0] == 2


def test_the_results_of_another_command_are_left_alone(tmp_path):
    club, output = folder(tmp_path, {"1.txt": SHORT}), tmp_path / "reviews.jsonl"
    assert run("review", club, *QUICK, "--open-cards", 0, "-o", output).exit_code == 0
    written = output.read_bytes()
    refused = run("progress", club, *QUICK, "--keep", output)
    assert (refused.exit_code, "something else" in refused.stderr, output.read_bytes()) == (2, True, written)
