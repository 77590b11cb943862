import json
from pathlib import Path

import pytest

import chouine
from chouine.protocol import dispatch
from tests.cli.running import ENDGAME, EXAMPLES, repeatable, run

POSITION = json.loads(Path(ENDGAME).read_text(encoding="utf-8"))


def rows(output):
    return [" ".join(line.split()) for line in output.splitlines()]


def test_the_endgame_for_people():
    result = run(ENDGAME)
    assert result.exit_code == 0
    shown = rows(result.stdout)
    for row in ("Seat 1 10♠ J♠ K♥ 10♣ 7♣ 56 pts mariage ♥", "Best move: 10♥", "10♥ wins by 14", "A♣ loses by 30"):
        assert row in shown
    assert "12 Seat 0 10♥ K♥ 49 56" in shown
    assert shown[-1].startswith("16 ")
    assert shown[-1].endswith(" 82 68")
    assert "Exact" in result.stdout
    assert "\x1b" not in result.stdout


def test_json_is_the_result_of_the_op():
    expected = json.dumps(dispatch("analyse", {"position": POSITION}))
    for args in ((ENDGAME, "--json"), ("--json", ENDGAME), ("solve", ENDGAME, "--json")):
        assert repeatable(run(*args).stdout) == repeatable(expected)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_standard_input(encoding):
    text = (EXAMPLES / "francais.json").read_text(encoding="utf-8").replace("\n", "\r\n")
    result = run("-", "--samples", 20, stdin=text.encode(encoding))
    assert "Hélène leads." in result.stdout
    assert "An estimate (playout)" in result.stdout


def test_the_line_starts_with_the_card_on_the_table():
    shown = rows(run("-", stdin=json.dumps(POSITION | {"moves": ["10H"]})).stdout)
    assert "Seat 1 replies to 10♥." in shown
    assert "12 Seat 0 10♥ K♥ 49 56" in shown


def test_a_chouine():
    shown = rows(run("-", stdin='{"trump": "H", "hands": ["AS 10S KS QS JS", "7H 8H 9H 7D 8D"]}').stdout)
    assert "chouine wins by chouine" in shown
    assert "12 Seat 0 chouine 0 0" in shown
    assert "Warning: no points were given, so both seats count from 0" in shown


def test_fair_neither_uses_nor_shows_hidden_cards():
    deal = run("deal", "--seed", 7, "--to-draw", 6).stdout
    view = json.dumps(chouine.Position.parse(deal).view().to_json())
    options = ("--samples", 30, "--seed", 1)
    assert run("-", "--fair", *options, stdin=deal).stdout == run("-", *options, stdin=view).stdout


def test_options_reach_the_search():
    view = EXAMPLES / "francais.json"
    assert json.loads(run(view, "--json", "--method", "pimc").stdout)["method"] == "pimc"
    assert len(json.loads(run(ENDGAME, "--json", "--only", "best").stdout)["moves"]) == 1
    for rules in ("pagat,repeat=true", '{"quinte": 100, "repeat": true}', "quinte=100, repeat=oui"):
        applied = json.loads(run(ENDGAME, "--json", "--rules", rules).stdout)["rules"]
        assert applied == chouine.Rules(quinte=100, repeat=True).to_json()


def test_a_limit_gives_bounds():
    result = run("-", "--ms", 1, stdin=run("deal", "--seed", 1).stdout)
    assert result.exit_code == 0
    assert "stopped early" in result.stdout
    assert "Best move" not in result.stdout


def test_output_to_a_file(tmp_path):
    assert run(ENDGAME, "--output", tmp_path / "result.json").stdout == ""
    assert json.loads((tmp_path / "result.json").read_text())["best"] == "10H"


@pytest.mark.parametrize(
    ("args", "stdin", "words"),
    [
        (["-"], "", "empty"),
        (["-"], json.dumps(POSITION | {"leader": 3}), "leader: 3 is not accepted; use one of: 0, 1"),
        (["-"], '{"trump": "H", "hands": [[], []]}', "the deal is over"),
        (["-"], b" " * 2**21, "limit of 1 MB"),
        (["-"], b"\n" * 2**21, "limit of 1 MB"),
        (["absent.json"], None, "absent.json: no such file"),
        ([EXAMPLES], None, "folder"),
        (["*.absent"], None, "no such file or folder"),
        ([EXAMPLES / "opening.json", "--method", "exact"], None, "playout"),
        ([ENDGAME, "--rules", "belote"], None, "lavardin, pagat, mondoubleau"),
        ([ENDGAME, "--threads", "100000"], None, "1 to 256"),
        ([ENDGAME, "--output", ENDGAME], None, "already in use"),
        ([ENDGAME, "--output", "absent/result.json"], None, "no such file or folder"),
        (["deal", "--to-draw", "3"], None, "0, 2, 4"),
    ],
    ids=lambda value: ascii(value)[:25],
)
def test_bad_input_gets_one_line_and_exit_2(args, stdin, words):
    result = run(*args, stdin=stdin)
    assert (result.exit_code, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    assert words in line


def test_a_misspelt_command():
    result = run("dael")
    assert result.exit_code == 2
    assert "did you mean deal?" in result.stderr


def test_names_stay_text():
    shown = run("-", stdin=json.dumps(POSITION | {"names": ["[red]A\x1b[2J", "B\n:smile:\ud800"]})).stdout
    assert "[red]A\\x1b[2J leads." in shown
    assert "B\\n:smile:\ufffd" in shown


@pytest.mark.parametrize(
    ("args", "env", "words"),
    [
        ([ENDGAME, "--lang", "fr"], {}, "gagne de 14"),
        (["--lang=fr", ENDGAME], {}, "R♥"),
        (["--lang", "fr", "solve", ENDGAME], {}, "Meilleur coup"),
        ([ENDGAME], {"LANG": "fr_BE.UTF-8"}, "Meilleur coup"),
        ([ENDGAME], {"LANGUAGE": "de:fr"}, "Meilleur coup"),
        ([ENDGAME], {"LANG": "fr_FR", "LC_ALL": "C"}, "Best move"),
        ([ENDGAME, "--lang", "en"], {"LANG": "fr_FR"}, "Best move"),
        (["absent.json"], {"LANG": "fr_FR"}, "introuvable"),
        ([ENDGAME, "--jsno"], {"LANG": "fr_FR"}, "n’existe pas"),
        ([ENDGAME, "--lang", "de"], {}, "'en', 'fr'"),
    ],
)
def test_language(args, env, words):
    assert words in run(*args, env=env).output


def test_deal(tmp_path):
    text = run("deal", "--seed", 5, "--to-draw", 6, "--rules", "mondoubleau").stdout
    position = chouine.Position.parse(text)
    assert (position.to_draw, position.rules.variant, position.warnings) == (6, "mondoubleau", ())
    run("deal", "--seed", 5, "--to-draw", 6, "--rules", "mondoubleau", "--json", "-o", tmp_path / "deal.json")
    (line,) = (tmp_path / "deal.json").read_text().splitlines()
    assert json.loads(line) == json.loads(text)
    assert chouine.Position.parse(run("deal", "--seed", 6).stdout) == chouine.Position.deal(6)


def test_version_and_help():
    assert run("--version").stdout == f"chouine-solve {chouine.__version__}\n"
    assert "chouine-solve position.json" in run("--help").stdout
    assert "--fair" in run(ENDGAME, "--help").stdout


@pytest.mark.parametrize(
    ("words", "offered"),
    [("de", "plain,deal"), ("posi", "file,posi"), ("--fa", "plain,--fair"), ("a.json --rules mo", "plain,mondoubleau")],
)
def test_shell_completion(words, offered):
    env = {"COMP_WORDS": f"chouine-solve {words}", "COMP_CWORD": str(len(words.split()))}
    assert offered in run(env=env | {"_CHOUINE_SOLVE_COMPLETE": "bash_complete"}).stdout.splitlines()
