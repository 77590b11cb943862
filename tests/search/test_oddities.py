"""Play that looks wrong: an exchange given up, and a chouine left to the opponent."""

import pytest

from chouine import Limit, Position, analyse, choose

TEN_TURNED_UP = {
    "turn_up": "10H",
    "hands": ["? ? ? ? ?", "7H JH QD 10D AD"],
    "talon": 1,
    "played": "7D 9C JD 8C 7S 9D JS 10S QS 7C 8S KC 8D 8H 10C AC KD 9H JC QC",
    "points": [6, 65],
    "announced": [[], ["mariage:D"]],
    "leader": 1,
}


def test_an_exchange_that_wins_more_layouts_is_not_given_up_in_the_hope_of_a_slip():
    position, limit = Position.parse(TEN_TURNED_UP), Limit(samples=100, seed=1)
    assert choose(position, limit)[0] == analyse(position, limit).best == "exchange"
    assert analyse(position, limit, only="best").best == "exchange"
    assert analyse(position, limit, allow=["10D", "QD"]).best == "10D"


@pytest.mark.parametrize("turn_up", ["8H", "9H"])
def test_the_seven_is_not_played_where_a_blank_could_take_its_place(turn_up):
    for led in ("10S", "AS", "10C", "AC"):
        position = Position.parse(
            {"turn_up": turn_up, "hands": ["? ? ? ?", "7H KC QC 10D AD"], "played": "", "trick": [led], "leader": 0}
        )
        for seed in range(3):
            limit = Limit(samples=16, seed=seed)
            assert choose(position, limit, allow=["7H", "exchange", turn_up]) == ("exchange", turn_up)


@pytest.mark.parametrize(("hand", "waits"), [("AS 10S KS QS 7D", True), ("KS QS 8C 9C 7D", False)])
def test_an_announcement_waits_only_for_a_chouine_within_reach(hand, waits):
    position = Position.parse({"turn_up": "8H", "hands": [hand, "? ? ? ? ?"], "played": ""})
    values = {value.move: value.win for value in analyse(position, Limit(samples=1000, seed=1)).moves}
    assert (values["7D"] > values["QS+mariage"] + 0.015) == waits
