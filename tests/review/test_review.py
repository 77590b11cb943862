"""Judging a deal. The network changes with training, so nothing here depends on its finer opinions."""

import json
import threading
from dataclasses import replace
from functools import cache

import pytest

import chouine
from chouine import ChouineError, Limit, Position, Thresholds, analyse, review_deal, review_series
from chouine.formats.documents import read_document
from chouine.formats.json.record import read_record
from chouine.game.hindsight import with_hindsight
from chouine.protocol import dispatch
from chouine.review import decisions
from chouine.review.grades import FAULTS, grade_loss
from chouine.search.result import Analysis, MoveValue
from chouine.text.languages import speaking
from tests.records.games import example, from_move, random_game, seen_by

QUICK = Limit(samples=8, threads=1)


def quick(record, **options):
    return review_deal(record, QUICK, **{"open_cards": 4} | options)


@cache
def whole():
    return quick(example("deal.txt"), open_cards=10)


def opening(hand, move, turn_up="9H"):
    return quick({"turn_up": turn_up, "hands": [hand, "? ? ? ? ?"], "played": [], "moves": [move]}).moves[0]


def test_the_contract_of_each_move():
    review = whole()
    assert [move.move for move in review.moves] == list(review.record.record.moves)
    assert len(review.positions) == len(review.chances) == len(review.moves) + 1
    for position, move in zip(review.positions, review.moves, strict=False):
        assert move.player == position.player
        assert (move.grade == "forced") == (len(position.legal_moves()) == 1)
        assert move.method == ("playout" if position.to_draw else "exact")
        assert move.loss == 0 if move.best == move.move else move.loss >= 0
        assert move.reasons or move.grade not in FAULTS
        if move.grade != "forced":
            options = {option.move: option for option in move.options}
            assert sorted(options) == sorted(position.legal_moves())
            assert (options[move.best].loss, options[move.best].good) == (0, True)
            assert (options[move.move].loss, options[move.move].good) == (move.loss, move.grade not in FAULTS)
    assert json.loads(json.dumps(review.to_json())) == review.to_json()
    assert (review.tricks[0].cards, review.tricks[0].winner, review.tricks[0].points) == (("8C", "10C"), 1, 10)


def test_a_review_repeats_on_any_number_of_threads_and_follows_its_seed():
    assert review_deal(example("deal.txt"), replace(QUICK, threads=3), open_cards=10) == whole()
    start = random_game(1, length=4)
    assert review_deal(start, replace(QUICK, seed=5)).moves != review_deal(start, QUICK).moves


def test_grades_owe_nothing_to_cards_that_the_player_could_not_see():
    game = random_game(4, length=14)
    all_known, one_seat = quick(game).moves, quick(seen_by(game, 0)).moves
    assert [move for move in one_seat if move.player == 0] == [move for move in all_known if move.player == 0]
    assert all(move.grade is None or move.confidence for move in one_seat if move.player == 1)


@pytest.mark.parametrize("seed", range(12))
def test_endgame_losses_equal_fresh_solves(seed):
    game = random_game(seed)
    review = quick(seen_by(game))
    for position, move in zip(read_record(game).positions(), review.moves, strict=False):
        if position.to_draw:
            assert move.open_cards is None and (move.grade is None) == (move.confidence is None)
            continue
        fresh = analyse(position)
        played = next(value for value in fresh.moves if value.move == move.move)
        assert (move.method, move.loss) == ("exact", fresh.win - played.win)
        assert (move.grade in FAULTS) == (fresh.outcome != played.outcome)
        assert (move.open_cards.before.margin, move.open_cards.after.margin) == (fresh.margin, played.margin)
        if move.grade != "forced" and None not in (fresh.margin, played.margin):
            assert move.points_lost == fresh.margin - played.margin
            assert bool(move.reasons) == (move.points_lost > 0)


def test_a_thrown_endgame_is_a_blunder_with_its_reasons():
    review = quick(example("cards-played.txt"))
    move = review.moves[23]
    assert (move.trick, move.move, move.best, move.grade, move.loss) == (12, "QC", "AH", "blunder", 1)
    assert move.reasons[1] == "With best play, A♥ leads to a win by 30 points, and Q♣ to a loss by 20 points."
    assert (move.principle, "captures the ace of clubs" in move.reasons[0]) == ("force_trump", True)
    assert move.line[0] == "AH" and move.reasons[-1].startswith("The best line: A♥ ")
    assert review.turning_point.move == 23


def test_open_cards_go_as_far_back_as_asked():
    review = whole()
    assert [move.open_cards is not None for move in review.moves] == [p.to_draw <= 10 for p in review.positions[:-1]]
    first = next(index for index, move in enumerate(review.moves) if move.open_cards)
    assert review.moves[first].open_cards.before.margin == analyse(review.positions[first]).margin
    last = review.moves[-1]
    assert last.open_cards.after.margin == review.points[last.player] - review.points[1 - last.player]


def test_what_was_forgotten_is_called_by_its_name():
    move = opening("KH QH 7S 8D 9C", "KH")
    assert (move.missed, move.reasons[0]) == (
        "mariage",
        "You forgot to announce the mariage in hearts, worth 40 points. (Principle 2: Announce all you can.)",
    )
    assert move.grade in FAULTS
    assert opening("KH QH JH 8D 9C", "KH+mariage").missed == "tierce"
    assert opening("AH AS AD 10C 10S", "10C").missed == "quinte"
    assert opening("7H 8S 9S 8D 9C", "7H", turn_up="AH").missed == "exchange"
    move = opening("AH 10H KH QH JH", "JH")
    assert (move.missed, move.best) == ("chouine", "chouine") and move.reasons[0].startswith("You forgot to claim")
    assert opening("KH QH 7S 8D 9C", "7S").missed is None  # the mariage can wait


def test_a_reason_comes_from_the_play_outs():
    move = opening("KH QH 7S 8D 9C", "7S")
    assert move.grade not in FAULTS
    record = {"turn_up": "9H", "hands": ["? ? ? ? ?", "AH 10S 7D 8D 9C"], "played": [], "moves": ["7H", "10S"]}
    move = quick(record).moves[1]
    assert move.grade in FAULTS
    assert (move.theme, move.reasons[0].partition(".")[0]) == ("save_brisque", "10♠ gives 10 points to your opponent")


@pytest.mark.parametrize(
    ("loss", "noise", "grade"),
    [
        (0.019, 0, "good"),
        (0.02, 0, "inaccuracy"),
        (0.04, 0.01, "mistake"),
        (0.08, 0.01, "blunder"),
        (0.09, 0.1, "good"),
    ],
)
def test_grades(loss, noise, grade):
    assert grade_loss(loss, noise, Thresholds()) == grade


def test_thresholds_can_be_moved():
    record = {"turn_up": "9H", "hands": ["KH QH 7S 8D 9C", "? ? ? ? ?"], "played": [], "moves": ["KH"]}
    request = {"position": record, "limit": {"samples": 8}, "thresholds": {"mistake": 0.9, "blunder": 1}}
    assert dispatch("review", request)["moves"][0]["grade"] == "inaccuracy"
    for wrong in ({"blunder": 8}, {"mistake": 0.5}, {"mistak": 0.05}, {"mistake": "x"}, {"mistake": True}, [1]):
        with pytest.raises(ChouineError) as caught:
            dispatch("review", request | {"thresholds": wrong})
        assert caught.value.field.startswith("thresholds")


@pytest.mark.parametrize(("gap", "looks"), [(0.001, [100]), (0.3, [100]), (0.045, [100, 400, 1600])])
def test_only_close_calls_get_more_samples(gap, looks):
    start, asked = Position.deal(1), []
    best, *others = start.legal_moves()

    def estimate(position, limit, **_options):
        asked.append(limit.samples)
        error = 0.15 / limit.samples**0.5
        values = [MoveValue(move=move, win=0.5 - gap, win_error=error, gap_error=error) for move in others]
        moves = (MoveValue(move=best, win=0.5, win_error=error, gap_error=0), *values)
        return Analysis(player=0, rules=position.rules, method="playout", moves=moves, samples=limit.samples)

    with decisions.estimating_by(estimate):
        move = review_deal(start.to_json() | {"moves": others[:1]}, Limit(samples=100), open_cards=0).moves[0]
    assert (asked, move.samples, move.loss) == (looks, looks[-1], gap)


def test_the_split_adds_up_for_every_kind_of_record():
    unfinished = quick(from_move(random_game(5, length=21), 17))
    for review in (whole(), unfinished, quick(example("ma-main.txt")), quick(example("cards-played.txt"))):
        for seat, player in enumerate(review.players):
            parts = (player.start, player.luck, player.own_errors, player.opponent_errors)
            assert sum(round(1000 * part) for part in parts) == round(1000 * player.result)
            losses = [move.loss for move in review.moves if move.player == seat and move.grade not in (None, "forced")]
            assert player.own_errors == pytest.approx(-sum(losses))
            assert player.mean_loss == pytest.approx(sum(losses) / len(losses))
            assert player.opponent_errors == -review.players[1 - seat].own_errors
            assert player.result == (review.winner == seat) or not review.over
    assert (unfinished.over, unfinished.players[0].result) == (False, unfinished.chances[-1])


def test_players_are_pooled_by_name_whatever_their_seat():
    first = seen_by(random_game(1)) | {"names": ["René", "Bruno"]}
    second = seen_by(random_game(2)) | {"names": ["Chloé", "rene"]}
    series = review_series([first, second], QUICK)
    assert [(player.name, player.deals) for player in series.players] == [("René", 2), ("Bruno", 1), ("Chloé", 1)]
    parts, pooled = (series.deals[0].players[0], series.deals[1].players[1]), series.players[0]
    assert pooled.mean_loss == pytest.approx(-sum(p.own_errors for p in parts) / sum(p.decisions for p in parts))
    assert pooled.start + pooled.luck + pooled.own_errors + pooled.opponent_errors == pytest.approx(pooled.result)


def test_a_grade_is_reported_as_soon_as_it_is_settled():
    reports, request = [], {"position": example("deal.txt"), "limit": {"samples": 16}, "open_cards": 0}
    grades = [entry["grade"] for entry in dispatch("review", request, progress=reports.append)["moves"]]
    told = [{int(index): entry["grade"] for index, entry in report["moves"].items()} for report in reports]
    assert all(grade == grades[index] for each in told for index, grade in each.items())
    assert len(set(map(len, told))) > len(grades) / 2
    assert len(told[-1]) == len(grades)


def test_a_match_reviews_the_deals_that_were_noted():
    done = []
    request = {"position": example("match.txt"), "limit": {"samples": 2}, "open_cards": 0}
    series = dispatch("review", request, progress=lambda report: done.append(report["done"]))
    assert (series["kind"], [deal["label"] for deal in series["deals"]]) == ("series", ["Deal 1", "Deal 3"])
    assert (series["matches"][0]["winner"], series["players"][0]["result"]) == (0, 1)
    assert done == sorted(done)
    assert 0.8 < done[-1] <= 1
    with pytest.raises(ChouineError, match="review_series"):
        review_deal(example("match.txt"))


def test_a_review_that_is_stopped_or_short_of_time_still_grades_every_move():
    stop = threading.Event()
    stop.set()
    endless = Limit(samples=10_000_000)
    for review in (
        review_deal(example("deal.txt"), endless, open_cards=22, stop=stop),
        review_deal(example("deal.txt"), replace(endless, ms=50)),
    ):
        assert None not in [move.grade for move in review.moves]
        assert review.moves[-1].open_cards
        assert "cut short" in review.warnings[-1]
    series = review_series(example("match.txt"), endless, stop=stop)
    assert (len(series.deals), series.warnings) == (1, ("The review was cut short after 1 of 2 deals.",))


def test_sentences_are_in_the_language_asked_for():
    with speaking("fr"):
        review = quick(example("cards-played.txt"))
    assert review.result == "Bruno gagne, 73 à 57."
    assert "en jouant D♣" in review.turning_point.text


def test_a_record_without_moves_and_a_deal_won_by_chouine():
    assert quick(Position.deal(1).to_json()).warnings == ("The record has no moves.",)
    review = quick("dealer: opponent\nturn-up: 7H\nhand: AS 10S KS QS JS\n1. chouine")
    assert (review.result, review.moves[0].grade, review.chances[-1]) == ("Player 1 wins by chouine.", "best", 1)
    assert isinstance(review, chouine.Review)


@pytest.mark.parametrize("forgotten", [["8D 8C"], ["8D 8C", "10C QC"]])
def test_a_forgotten_card_of_the_first_hand_is_told_by_later_play_and_shows_nothing(forgotten):
    text = whole_text = example("deal.txt")
    for cards in forgotten:
        text = text.replace(cards, f"{cards.split()[0]} ?", 1)
    assert text != whole_text
    assert with_hindsight(read_document(text)) == with_hindsight(read_document(whole_text))
