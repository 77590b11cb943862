"""Many deals in one file or one review, and deals that break a rule."""

import json

import pytest

from chouine import ChouineError, IllegalMoveError, Limit, Position, review_deal, review_series
from chouine.formats.documents import read_document
from chouine.protocol import dispatch
from tests.cli.running import run as run_command
from tests.records.games import example, random_game

BRIEF = {"limit": Limit(samples=2, seed=1, threads=1), "open_cards": 0}
DEAL = "retourne : 9♥\nma main : R♠ D♠ 10♥ 9♦ 7♣\n1. 7♣ 8♣ / A♠\n"
REVOKE = example("deal.txt").replace("10H 10D", "10H 10S")
REVOKE_JSON = json.loads(example("deal.json").replace("10H 10D", "10H 10S"))


def short(seed, **keys):
    return random_game(seed, length=2) | keys


def deals_played(series):
    return {player.name: player.deals for player in series.players}


def run(*arguments):
    return run_command("review", *arguments, "--samples=2", "--open-cards=0")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_an_evening_in_both_forms(language):
    parsed = dispatch("parse", {"text": example("soiree.txt"), "lang": language})
    deal, match = parsed["record"]["evening"]
    assert (parsed["kind"], parsed["warnings"]) == ("evening", [])
    assert (deal["names"], match["names"], match["parties"]) == (["Gérard", "Momo"], ["Hélène", "Gérard"], 3)
    assert [deal["winner"] for deal in match["deals"]] == [0, 1]
    assert match["deals"][1]["hands"][1] == ["KS", "QS", "10H", "9D", "7C"]
    for form in ({"text": parsed["text"]}, {"position": parsed["record"]}):
        again = dispatch("parse", form | {"lang": language})
        assert (again["position"], again["text"].count("#")) == (parsed["position"], parsed["text"].count("#"))
        assert [part.get("moves") for part in again["record"]["evening"]] == [deal["moves"], None]


@pytest.mark.parametrize(
    "heads",
    [
        ("joueurs : Anne, Bruno", "joueurs : Anne, Chloé", "joueurs : Bruno, Anne"),
        ("Partie 1\nAnne contre Bruno", "Partie 2\nChloé contre Anne", "Partie 3\nAnne contre Bruno"),
        ("Partie 1 : Anne contre Bruno", "Partie 2 : contre Chloé", "Partie 3 (contre Bruno)"),
        ("players: Anne, Bruno", "\nAfter dinner\nopponent: Chloé", "Anne vs Bruno"),
    ],
)
def test_an_evening_against_several_opponents(heads):
    text = "règles : pagat\n" + "".join(
        f"{head}\n{DEAL}".replace("8♣", f"{rank}♣") for head, rank in zip(heads, "89V", strict=True)
    )
    series = review_series(text, **BRIEF)
    assert deals_played(series) == {"Anne": 3, "Bruno": 2, "Chloé": 1}
    assert [(deal.rules.quinte, deal.names[deal.moves[0].player]) for deal in series.deals] == [(100, "Anne")] * 3
    assert "Chloé" in series.deals[1].label


def test_deals_of_one_pair_need_not_make_a_match():
    series = review_series(f"Anne contre Bruno\n{DEAL}Anne contre Bruno\n{DEAL.replace('8♣', '9♣')}", **BRIEF)
    assert (deals_played(series), series.matches) == ({"Anne": 2, "Bruno": 2}, ())


def test_json_deals_may_each_name_their_players():
    deals = [short(1, names=["Anne", "Bruno"]), short(2, names=["Chloé", "Anne"])]
    assert deals_played(review_series({"deals": deals}, **BRIEF)) == {"Anne": 2, "Bruno": 1, "Chloé": 1}


def test_an_evening_is_not_one_match_or_one_deal():
    for refuse in (lambda text: dispatch("match", {"match": text}), review_deal):
        with pytest.raises(ChouineError, match="not one"):
            refuse(example("soiree.txt"))


@pytest.mark.parametrize("record", [REVOKE, REVOKE_JSON], ids=["text", "json"])
def test_a_deal_is_reviewed_up_to_its_first_illegal_move(record):
    review = review_deal(record, **BRIEF)
    assert (len(review.moves), review.over) == (25, False)
    assert all(word in review.warnings[0] for word in ("rick 13", "Anne", "10♠ is illegal", "must trump", "stops"))
    request = {"text": record if isinstance(record, str) else json.dumps(record)}
    assert dispatch("parse", request | {"lenient": True})["warnings"] == [review.warnings[0]]
    with pytest.raises(IllegalMoveError):
        dispatch("parse", request)


def test_strict_readers_still_refuse():
    for read in (Position.parse, lambda record: dispatch("apply", {"position": record})):
        with pytest.raises(IllegalMoveError):
            read(REVOKE_JSON)


def test_a_revoke_that_only_a_later_trick_shows():
    text = example("cards-played.txt").split("JD 7H")[0] + "JD KC\nQD KD\n10D AD\n8C 8D\n7H 8S\nAH"
    sheet = read_document(text, lenient=True)
    assert (sheet.record.moves[-1], sheet.warnings[0][:24]) == ("7H", "line 17, trick 12, Bruno")


def test_a_typing_error_is_still_refused_beside_an_illegal_move():
    with pytest.raises(ChouineError) as caught:
        review_deal(REVOKE.replace("KD AD", "KD AX"))
    assert [fault["line"] for fault in caught.value.errors] == [20, 22]


@pytest.mark.parametrize("as_json", [False, True])
@pytest.mark.parametrize("has_winner", [False, True])
def test_a_match_goes_on_after_an_illegal_move(has_winner, as_json):
    match = (
        example("match.txt")
        .replace("10♥ Q♦", "10♥ Q♦" + "\nwinner: Anne" * has_winner)
        .replace("13. 7♥ 7♦", "13. 7♥ 7♠")
    )
    if as_json:
        match = read_document(example("match.txt")).to_json()
        match["deals"][0] |= {"moves": [*match["deals"][0]["moves"][:26], "7S"]} | ({"winner": 0} if has_winner else {})
    parsed = dispatch("parse", {"text": json.dumps(match) if as_json else match, "lenient": True})
    deals = parsed["record"]["deals" if has_winner else "evening"]
    assert [len(deal["moves"]) for deal in deals if "moves" in deal] == [26, 33]
    assert any("not counted" in warning for warning in parsed["warnings"]) != has_winner


def test_figures_are_pooled_by_name_whatever_the_seat():
    wins = [short(seed, names=names) for seed, names in enumerate([["a", "b"], ["B", "A"]])]
    series = review_series(wins, **BRIEF)
    assert series.players[0].result == pytest.approx(
        sum(deal.players[seat].result for seat, deal in enumerate(series.deals))
    )
    assert series.warnings == ()


@pytest.mark.parametrize("names", [None, ["engine", "engine"], ["Anne", ""]])
def test_figures_pooled_by_seat_say_so(names):
    assert "those of a seat" in review_series([short(1, names=names), short(2, names=names)], **BRIEF).warnings[0]
    match = {"names": names, "deals": [short(1, winner=0), random_game(2, leader=1, length=2)]}
    assert review_series(match, **BRIEF).warnings == ()


def test_a_deal_given_twice_is_counted_once(tmp_path):
    text = f"joueurs : Anne, Bruno\n{DEAL}"
    forms = [text, json.dumps(read_document(text).to_json() | {"comment": "again"})]
    series = review_series(forms, **BRIEF)
    assert deals_played(series) == {"Anne": 1, "Bruno": 1}
    assert series.warnings == ("Deal 2 is the same deal as Deal 1, and is counted once.",)
    for name, form in zip("ab", forms, strict=True):
        (tmp_path / name).write_text(form, encoding="utf-8")
    result = json.loads(run(tmp_path / "a", tmp_path / "b", "--json", "--jobs=1").stdout)
    assert ([player["deals"] for player in result["players"]], "counted once" in result["warnings"][0]) == (
        [1, 1],
        True,
    )


def test_the_command_line(tmp_path):
    (path := tmp_path / "deal.txt").write_text(f"Anne contre Bruno\n{DEAL}2. 8♦ A♦\nAnne contre Chloé\n{DEAL}", "utf-8")
    assert all(words in " ".join(run(path).stdout.split()) for words in ("Anne – Chloé", "A♦ is illegal"))
    path.write_text(f"Anne contre Bruno\n{DEAL}2. 8X 9♦\n3. 7Y 7♠", "utf-8")
    assert [line.split(": ")[1:3] for line in run(path).stderr.splitlines()] == [
        [str(path), "line 5, trick 2"],
        [str(path), "line 6, trick 3"],
    ]
