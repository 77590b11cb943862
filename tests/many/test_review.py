"""Reviews and reasons with three and four players."""

from functools import cache

import pytest

from chouine import (
    InvalidInputError,
    Limit,
    Position,
    analyse,
    choose,
    make_exercises,
    play_arena,
    review_deal,
    review_series,
)
from chouine.protocol import dispatch
from tests.cli.running import run
from tests.many import deals

QUICK = Limit(samples=8, seed=1, threads=1)


@cache
def reviewed(seed):
    return review_deal(deals.record(seed), QUICK, open_cards=6)


@pytest.mark.parametrize("seed", range(4))
def test_every_move_is_graded_and_every_result_accounted_for(seed):
    review, record = reviewed(seed), deals.record(seed)
    assert [move.move for move in review.moves] == record["moves"]
    assert all(move.grade and move.loss >= 0 for move in review.moves)
    assert len(review.players) == len(review.names) == len(record["hands"])
    assert all(sum(chances) == pytest.approx(1, abs=0.01) for chances in review.seat_chances)
    for seat, player in enumerate(review.players):
        assert player.start + player.luck + player.own_errors + player.opponent_errors == pytest.approx(player.result)
        assert review.winner is None or player.result == (review.winner == seat)
    assert "against all the others" in review.moves[-1].open_cards.text


def test_reasons_and_beliefs_speak_of_several_opponents():
    moves = [move for seed in range(4) for move in reviewed(seed).moves]
    reasons = " ".join(reason for move in moves for reason in move.reasons)
    assert "an opponent" in reasons
    assert "your opponent" not in reasons
    assert {len(move.beliefs.holds) for move in moves if move.beliefs} == {3, 4}


@pytest.mark.parametrize(
    ("hand", "move", "missed"),
    [("KS QS 8D", "KS", "mariage"), ("AS 10S AD", "AS", "trente"), ("KS QS JS", "JS", "chouine")],
)
def test_what_was_forgotten_is_named(hand, move, missed):
    record = {"turn_up": "9H", "hands": [hand, "? ? ?", "? ? ?"], "played": [], "moves": [move]}
    judged = review_deal(record, Limit(samples=64, seed=1, threads=1)).moves[0]
    assert judged.missed == missed
    assert judged.grade in ("mistake", "blunder")


def test_a_grade_does_not_depend_on_cards_that_the_player_could_not_see():
    position = Position.parse(deals.with_cards_left(1, 6))
    move = position.legal_moves()[-1]
    one, other = (
        review_deal(each.to_json() | {"moves": [move]}, QUICK, open_cards=0).moves[0]
        for each in (position, deals.reshuffled(position, 1))
    )
    assert one == other


def test_a_sure_win_thrown_away_is_the_turning_point():
    start = {"trump": "H", "hands": ["7H 7S", "AS 8D", "8S 7D", "9S 9D"], "points": [55, 50, 0, 0]}
    review = review_deal(start | {"moves": "7S AS 8S 9S 8D 7D 9D 7H"}, QUICK)
    assert (review.winner, review.turning_point.move) == (0, None)
    start = {"trump": "H", "hands": ["AH 7S", "7H 8S", "7D 8D", "7C 8C"], "points": [50, 55, 0, 0]}
    review = review_deal(start | {"moves": "AH 7H 7D 7C 7S 8S 8D 8C"}, QUICK)
    assert (review.winner, review.turning_point.move) == (1, 0)
    assert "let a sure win go" in review.turning_point.text


def test_the_cards_played_alone_are_enough_for_some_grades():
    position, moves = Position.deal(5, players=3), []
    while not position.is_over:
        moves += (turn := choose(position, level=2))
        for move in turn:
            position = position.play(move)
    record = Position.deal(5, players=3).view().to_json() | {"hands": ["? ? ?"] * 3, "moves": moves}
    review = review_deal(record, QUICK)
    assert all(move.grade for move in review.moves[-9:])
    assert any(move.supposed_hand for move in review.moves)


def test_a_match_pools_each_player():
    record = deals.record(0) | {"names": ["Anne", "Bruno", "Chloé"]}
    series = review_series({"parties": 3, "deals": [record]}, Limit(samples=1), open_cards=0)
    assert [player.name for player in series.players] == record["names"]
    assert series.matches[0].text.startswith("So far")


def test_progress_sorts_the_tricks_of_a_shorter_deal_into_stages():
    progress = dispatch("progress", {"reviews": [reviewed(0).to_json()], "name": "Player 3"})
    assert progress["strength"]["text"].startswith("With level 5 in every other seat, Player 3 would win about")
    endgame = sum(move.loss for move in reviewed(0).moves if move.player == 2 and move.trick >= 8)
    assert (progress["stages"][-1]["name"], progress["stages"][-1]["loss"]["mean"]) == (
        "Endgame",
        pytest.approx(endgame),
    )


@pytest.mark.parametrize("seats", [3, 4])
def test_exercises_stand_up_to_a_longer_search_and_tell_the_whole_table(seats):
    found = make_exercises(3, 1, players=seats, limit=Limit(threads=1)).exercises
    assert [len(each.position.hands) for each in found] == [seats] * 3
    for each in found:
        assert each.position == each.position.view() and each.reasons and not each.principle
        analysis = analyse(each.position, Limit(samples=4000, seed=9, threads=1))
        assert analysis.best in each.answers
        assert all(analysis.win - value.win > 0.02 for value in analysis.moves if value.move not in each.answers)
    shown = " ".join(run("exercises", "--players", seats, "--count", 1, "--seed", 1).output.split())
    view = found[0].position
    others = ", ".join(str(view.points[(view.player + step) % seats]) for step in range(1, seats))
    assert f"{seats} players. You have {view.points[view.player]} points; the others, in turn after you," in shown
    assert f"have {others}." in shown and "your opponent" not in shown


def test_ones_own_blunders_become_exercises_but_the_guide_is_for_two():
    limit, played = Limit(samples=8, threads=1), []
    play_arena("random", "random", players=3, pairs=1, seed=1, on_record=played.append)
    record = played[0]
    blunders = {move.move for move in review_deal(record, limit, open_cards=0).moves if move.grade == "blunder"}
    assert blunders and blunders <= {each.played for each in make_exercises(records=record, limit=limit).exercises}
    with pytest.raises(InvalidInputError, match="the guide is for two players only"):
        dispatch("exercises", {"players": 3, "theme": "keep_trumps"})


def test_an_analysis_explains_itself():
    view = Position.parse({"turn_up": "9H", "hands": ["AS 10S AD", "? ? ?", "? ? ?"], "played": []})
    reasons = analyse(view, Limit(samples=1000, seed=1), explain=True).reasons
    assert reasons[0].text.endswith(" trente scores 30 points at once.")


def test_the_command_line_reviews_a_sheet(tmp_path):
    path = tmp_path / "donne.txt"
    path.write_text(dispatch("parse", {"position": deals.record(1), "lang": "fr"})["text"], encoding="utf-8")
    shown = run("review", path, "--samples", "1", "--open-cards", "4").output
    assert all(words in shown for words in ("Player 4", "guarantee, not a forecast"))
    assert run(path, "--at", "2", "--fair", "--samples", "50").output.count("may hold") == 3
