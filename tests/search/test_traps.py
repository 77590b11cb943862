"""Against an opponent who has slipped in earlier endgames, level 5 plays a lost one for a slip."""

from functools import cache, partial

from chouine import Limit, Position, analyse, choose
from chouine.search.players import network_turn

CASUAL = partial(choose, limit=Limit(seed=0), level=2)


def play_on(position, own_turn, opponent):
    """The opponent sits in seat 1. Returns every position, and the moves between them."""
    positions, moves = [position], []
    while not positions[-1].is_over:
        moves.append((opponent if positions[-1].player else own_turn)(positions[-1])[0])
        positions.append(positions[-1].play(moves[-1]))
    return positions, moves


@cache
def earlier_against(opponent):
    starts = [Position.deal(seed, leader=seed % 2) for seed in range(6)]
    return [start.to_json() | {"moves": play_on(start, network_turn, opponent)[1]} for start in starts]


@cache
def positions_at(to_draw):
    deals = (play_on(Position.deal(seed, leader=seed % 2), network_turn, CASUAL)[0] for seed in range(10, 410))
    return [next(each for each in deal if each.to_draw == to_draw) for deal in deals if deal[-1].played[30:]]


def wins(to_draw, own_turn):
    return sum(play_on(position, own_turn, CASUAL)[0][-1].winner == 0 for position in positions_at(to_draw))


def own_turns():
    lines = (play_on(endgame, choose, CASUAL)[0] for endgame in positions_at(0)[:120])
    return [position for line in lines for position in line[:-1] if not position.player]


def test_traps_win_deals_that_best_play_loses():
    assert wins(0, partial(choose, earlier=earlier_against(CASUAL))) > wins(0, choose)


def test_the_last_draw_is_played_for_an_endgame_with_a_trap():
    def own_turn(traps_from, position):
        earlier = earlier_against(CASUAL) if position.to_draw <= traps_from else None
        return choose(position, Limit(samples=6, seed=1, threads=1), earlier=earlier)

    assert wins(2, partial(own_turn, 2)) > wins(2, partial(own_turn, 0))


def test_a_trap_gives_up_points_only_in_a_deal_that_is_not_won_and_never_the_outcome():
    given_up = 0
    for position in own_turns():
        values = analyse(position).moves
        move = choose(position, earlier=earlier_against(CASUAL))[0]
        chosen = next(value for value in values if value.move == move)
        assert chosen.win == values[0].win
        assert chosen.margin == values[0].margin or chosen.win < 1
        given_up += chosen.margin != values[0].margin
    assert given_up


def test_no_trap_is_set_for_an_exact_player_or_an_equal_or_by_a_lower_level():
    exact, casual = earlier_against(network_turn), earlier_against(CASUAL)
    for position in own_turns():
        assert choose(position, earlier=exact) == choose(position, earlier=casual, opponent="equal") == choose(position)
        assert CASUAL(position, level=4, earlier=casual) == CASUAL(position, level=4)


def test_a_trap_keeps_to_the_moves_allowed():
    for position in own_turns():
        allowed = position.legal_moves()[1:3] or position.legal_moves()
        assert choose(position, earlier=earlier_against(CASUAL), allow=allowed)[0] in allowed
