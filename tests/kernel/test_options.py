"""The option by which a reply fixes trumps, and what it leaves as it was when it is off."""

from chouine import Position, Rules

RULES = {"preset": "mondoubleau", "reply_fixes_trumps": True}
REPLY = {"hands": ["7S 8S 9S JS", "KH QH 7D 8D 9D"], "trick": ["AS"], "leader": 0, "played": []}


def test_a_reply_fixes_trumps_for_its_own_trick_and_scores_plain():
    fixed, usual = (Position.parse(REPLY | {"rules": rules}).play("QH+mariage") for rules in (RULES, "mondoubleau"))
    assert (fixed.trump, fixed.leader, fixed.points) == ("H", 1, (0, 34))
    assert (usual.trump, usual.leader, usual.points) == (None, 0, (14, 20))


def test_the_first_announcement_is_the_one_that_fixed_trumps():
    position = Position.parse(
        {
            "rules": RULES | {"repeat": True},
            "trump": "H",
            "hands": ["7S 8S 9S JS QS", "KH 7D 8D 9D JD"],
            "won": ["", "JH 7C QH 8C"],
            "announced": [[], ["mariage:H", "tierce:H"]],
            "leader": 1,
        }
    )
    assert (position.points, position.warnings) == ((0, 5 + 30 + 40), ())


def test_an_announcement_without_trumps_is_doubted():
    saved = Position.parse(REPLY | {"rules": "mondoubleau"}).play("QH+mariage").to_json()
    assert Position.parse(saved).warnings == ()
    assert "there is no trump" in Position.parse(saved | {"rules": RULES}).warnings[0]


def test_the_option_is_saved_with_a_position():
    position = Position.parse(REPLY | {"rules": RULES})
    assert Position.parse(position.to_json()).rules == Rules(variant="mondoubleau", reply_fixes_trumps=True)
