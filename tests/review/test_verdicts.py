"""The finer points of a verdict: one point, a draw thrown away, and a delay that is no omission."""

import itertools

from chouine import Limit, Position, analyse, review_deal
from chouine.review.budget import Budget
from chouine.review.decisions import Decision, value_of
from chouine.review.judging import find_forgotten
from chouine.review.result import MoveReview
from chouine.search.result import Analysis, MoveValue
from tests.search.positions import reached

QUICK = Limit(samples=8, threads=1)


def test_open_cards_notice_a_single_point_given_away():
    analyses = ((position, analyse(position)) for position in (reached(seed, 4) for seed in itertools.count()))
    position, best, near = next(
        (position, analysis.margin, value.move)
        for position, analysis in analyses
        for value in analysis.moves
        if value.margin is not None and value.margin + 2 == analysis.margin
    )
    verdict = review_deal(position.to_json() | {"moves": [near]}, QUICK).moves[0].open_cards
    assert (verdict.before.margin, verdict.after.margin) == (best, best - 2)  # one side loses what the other gains


def test_a_draw_thrown_away_is_the_turning_point():
    ending = {"trump": "H", "hands": ["7H 7S", "8S 7D"], "points": [55, 65], "moves": ["7H", "7D", "7S", "8S"]}
    review = review_deal(ending, QUICK)
    assert (review.moves[0].open_cards.before.outcome, review.turning_point.move) == ("draw", 0)


def test_an_estimate_counts_no_points_lost_while_the_deal_is_open():
    record = {"turn_up": "9H", "hands": ["KH QH 7S 8D 9C", "? ? ? ? ?"], "played": [], "moves": ["KH"]}
    move = review_deal(record, QUICK).moves[0]
    assert (move.loss > 0, move.points_lost) == (True, None)


def test_a_costly_delay_is_forgetting_only_if_the_announcement_never_comes():
    view = Position.parse({"turn_up": "9H", "hands": ["KH QH AS 8D 9C", "? ? ? ? ?"], "played": []})
    values = (MoveValue(move="KH+mariage", win=0.8, margin=40), MoveValue(move="AS", win=0.6, margin=10))
    analysis = Analysis(player=0, rules=view.rules, method="playout", moves=values)
    review = MoveReview(player=0, move="AS", trick=1, grade="blunder")
    assert find_forgotten(view, analysis, review, ["8D"]) == "KH+mariage"
    assert find_forgotten(view, analysis, review, ["8D", "QH+mariage"]) is None


def test_a_closer_look_spends_nothing_on_hopeless_moves_and_still_lists_them():
    view = Position.parse({"turn_up": "9H", "hands": ["KS QS 10H 9D 7C", "? ? ? ? ?"], "played": []})
    decision, budget = Decision.at(view, "10H"), Budget.begin(Limit(samples=32, threads=1), 0, None)
    decision.look(budget)
    first = decision.analysis
    decision.look(budget)
    closer = decision.analysis
    assert closer.samples == 4 * first.samples and {value.move for value in closer.moves} == set(view.legal_moves())
    assert [value.win for value in closer.moves] == sorted((value.win for value in closer.moves), reverse=True)
    assert value_of(closer, "10H").gap_error < value_of(first, "10H").gap_error
    gaps = [value_of(each, first.best).win - value_of(each, "KS").win for each in (first, closer)]
    assert abs(gaps[0] - gaps[1]) < 0.002 and value_of(closer, "KS").gap_error == value_of(first, "KS").gap_error
