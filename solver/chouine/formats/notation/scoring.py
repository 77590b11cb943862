"""Makes a deal or a match of the deals between one set of players, and checks the results that were written."""

from dataclasses import replace
from itertools import pairwise

from chouine.formats.json.rules import read_rules
from chouine.formats.notation.deal_sorter import DealSorter
from chouine.formats.notation.faults import Place
from chouine.formats.notation.lines import LONGEST_LINE
from chouine.formats.notation.remarks import kept_as_comment
from chouine.formats.notation.results import Result, check_score, decide_by_points, read_result
from chouine.formats.notation.statements import deal_number, is_a_result
from chouine.formats.notation.written_deal import WrittenDeal
from chouine.game.dates import is_dated
from chouine.game.evening import Document, Scoring
from chouine.game.match import MOST_MANCHES, MOST_PARTIES, Match, check_result
from chouine.game.rules import Rules
from chouine.game.sheet import Sheet, numbered
from chouine.text.deadline import check_time
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _


def score_deals(sorter: DealSorter, rules: Rules | None) -> Document | None:
    """None if it holds no deal, or an error. `rules` replaces the text's own."""
    rules, faults = rules or read_rules(sorter.rules), sorter.faults
    for deal in sorter.deals:
        check_time()
        _settle_points(deal, sorter)
        _settle_results(deal, sorter)
    _settle_bare_scores(sorter)
    _check_no_deal_is_lost(sorter)
    deals = [deal for deal in sorter.deals if not deal.is_empty]
    if len(deals) == 1 and not sorter.length and deals[0].has_cards:
        return _single_deal(deals[0], rules, sorter)
    if not deals and not sorter.length:
        return None
    seats = len(sorter.players.seats)
    match = Match(names=sorter.players.names, players=seats, rules=rules, comment="\n".join(sorter.title))
    length = sorter.length_in_title | sorter.length
    match.parties = max(1, min(length.get("parties", match.parties), MOST_PARTIES))
    match.manches = max(1, min(length.get("manches", match.manches), MOST_MANCHES if seats == 2 else 1))
    scoring, is_lost = Scoring(match), False
    ends = [deal.setup.line for deal in deals[1:]]
    for deal, end in zip(deals, (*ends, 10**9), strict=False):
        if not _add(scoring, deal, range(deal.setup.line, end), sorter):  # the score is lost, but not later errors
            scoring.match = Match(names=match.names, players=seats, rules=rules, parties=MOST_PARTIES)
            scoring.earlier.clear()
            is_lost = True
    if is_lost:
        return None
    for index, deal in enumerate(() if scoring.earlier else deals):
        for result in deal.results:
            check_score(result, match.deals[index].sheet, match, index, sorter.players, faults)
    scoring.match.warnings = faults.take_warnings()
    return scoring.finish()


def _settle_points(deal: WrittenDeal, sorter: DealSorter) -> None:
    """The line `points` sets up a position, or else gives the final score."""
    if deal.points and "played" in deal.setup.values:
        with sorter.faults.at(deal.points.number):
            deal.setup.read(deal.points, sorter.reading.speller)
    elif deal.points:
        deal.comments.insert(0, (None, deal.points.source))
        if result := read_result(deal.points, deal.points.value, sorter.players):
            deal.results.append(result)
        else:
            sorter.faults.warn(Place(deal.points.number), kept_as_comment(deal.points.source))


def _settle_results(deal: WrittenDeal, sorter: DealSorter) -> None:
    """Each player's points may have a line. Alone under a heading, `Anne gagne (2-1)` is about that deal."""
    points = {it.first: it for it in deal.results if len(it.numbers) == 1 and not it.is_decided}
    if points.keys() == set(sorter.players.seats) and not deal.has_cards:
        whole = replace(points[0], numbers=[points[seat].numbers[0] for seat in sorter.players.seats])
        decide_by_points(whole, 0, sorter.players)
        deal.results = [it for it in deal.results if it not in points.values()] + [whole] * whole.is_final
    for result in deal.results[:1] if deal.heading and deal.is_empty else ():
        result.is_of_match &= not (result.is_decided and result.numbers)
    told = None if deal.has_cards else deal.outcome
    if told and told.first and told.winner not in (None, told.first) and len(told.named) == 1:  # `Bruno 53-97`
        sorter.faults.warn(Place(told.line), _read_as_won(told, sorter))


def _read_as_won(result: Result, sorter: DealSorter) -> str:
    message = _("{value} is read as won by {name}; write each name beside its points")
    return message.format(value=quote(result.text), name=sorter.players.name(result.winner or 0))


def _settle_bare_scores(sorter: DealSorter) -> None:
    """Where nothing else tells the winner, `53-97` is in the order of the players.

    That is in doubt if every score could have the winner's points first, or if the writer is not named first.
    """
    players, results = sorter.players, [it for deal in sorter.deals for it in deal.results if it.first is None]
    is_in_order = not players.me and any(it.is_final and it.numbers[0] < max(it.numbers) for it in results)
    is_one_deal = len(sorter.deals) == 1 and sorter.deals[0].has_cards and not sorter.length
    for deal in () if is_one_deal else sorter.deals:
        result = next((it for it in deal.results if it.is_final and len(it.numbers) == len(players.seats)), None)
        if result and not (deal.outcome or deal.is_played_out):
            decide_by_points(result, 0, players)
            if result.winner is not None and (not is_in_order or result.form == "sentence"):
                sorter.faults.warn(Place(result.line), _read_as_won(result, sorter))


def _check_no_deal_is_lost(sorter: DealSorter) -> None:
    """A form may end with headings of deals that were never played. Any other would be missing from the score."""
    for before, after in pairwise(deal.heading for deal in sorter.deals if not deal.is_empty):
        if before and after and 0 < (deal_number(before) or 0) < (deal_number(after) or 0) - 1:
            message = _("{value} follows {before}; a deal is missing from the score")
            sorter.faults.warn(
                Place(after.number), message.format(value=quote(after.source), before=quote(before.source))
            )
    last = max((index for index, deal in enumerate(sorter.deals) if not deal.is_empty), default=-1)
    for index, deal in enumerate(sorter.deals):
        if deal.heading and deal.is_empty:
            is_told = any(sorter.players.are_mentioned(text[:LONGEST_LINE]) for _trick, text in deal.comments)
            if is_told or is_a_result(deal.heading) or deal.results or index < last:
                message = _("this deal has no cards and no result; add a line such as winner: Anne")
                sorter.faults.refuse(Place(deal.heading.number), InvalidInputError("unfinished_deal", message))


def _single_deal(deal: WrittenDeal, rules: Rules, sorter: DealSorter) -> Sheet | None:
    sheet = deal.sheet(None, rules, sorter.title, sorter.reading)
    if sheet is None:
        return None
    is_stated, _winner = _check_winner(deal, sheet, sorter)
    if is_stated and deal.outcome and deal.outcome.is_decided:
        message = _("{value} is left out: the result of a deal that is not noted to its end counts only in a match")
        sorter.faults.warn(Place(deal.outcome.line), message.format(value=quote(deal.outcome.text)))
    for result in () if deal.is_cut_short else deal.results:
        check_score(result, sheet, None, 0, sorter.players, sorter.faults)
    return sheet.warning_of(sorter.faults.take_warnings())


def _check_winner(deal: WrittenDeal, sheet: Sheet | None, sorter: DealSorter) -> tuple[bool, int | None]:
    """Whether a winner is stated, and who. One that only a score gives is left to the check of that score."""
    result = deal.outcome
    if result is None or (sheet and sheet.end.is_over and (result.first is not None or result.is_conceded)):
        return False, None
    if result.is_conceded:
        return bool(sheet), sheet.end.seat_after(sheet.end.player) if sheet else None
    if sheet:
        with sorter.faults.at(result.line):
            check_result(sheet, result.winner)
    return not (sheet and sheet.end.is_over), result.winner


def _add(scoring: Scoring, deal: WrittenDeal, lines: range, sorter: DealSorter) -> bool:
    """False if the deal could not be counted."""
    match, setup, faults, sheet = scoring.next_match(), deal.setup, sorter.faults, None
    errors, is_counted = len(faults.errors), match.parties < MOST_PARTIES and not scoring.earlier
    with faults.at(setup.line):
        match.check_open()
        if deal.manche and match.deals and is_counted and int(deal.manche.who) != match.manche:
            message = _("{value} does not fit: with parties at {parties}, manche {manche} is being played")
            message = message.format(value=quote(deal.manche.source), parties=match.parties, manche=match.manche)
            raise InvalidInputError("conflict", message)
    with faults.at(setup.lines.get("leader", setup.line)):
        match.check_dealer(setup.dealer)
    fits = len(faults.errors) == errors
    if deal.has_cards or not deal.outcome:
        sheet = deal.sheet(scoring.next_dealer, match.rules, (), sorter.reading)
        if sheet is None:
            return False
        sheet = sheet.warning_of(faults.take_warnings(lines))
    else:
        comments = (numbered(len(match.deals) + 1, text) if is_dated(text) else text for _trick, text in deal.comments)
        match.comment = "\n".join(filter(None, (match.comment, *comments)))
    stated, winner = _check_winner(deal, sheet, sorter)
    if fits:
        match.add(sheet, sheet.dealer if sheet else setup.dealer, stated=stated, winner=winner)
        scoring.is_cut_short = deal.is_cut_short
    return fits
