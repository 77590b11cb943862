"""The options of a deal in words, for a reader who would otherwise suppose the rules of Lavardin."""

from collections.abc import Iterator

from chouine.game.rules import Rules
from chouine.text.languages import _


def house_rules(rules: Rules) -> tuple[str, ...]:
    return tuple(_sentences(rules, Rules()))


def _sentences(rules: Rules, usual: Rules) -> Iterator[str]:
    if rules.variant != usual.variant:
        yield (
            _("Mondoubleau: there is no turn-up, and the first announcement in a suit fixes trumps, led or not.")
            if rules.reply_fixes_trumps
            else _("Mondoubleau: there is no turn-up, and the first announcement led in a suit fixes trumps.")
        )
    if rules.quinte != usual.quinte:
        yield _("A quinte is worth {points} points.").format(points=rules.quinte)
    if rules.overtake != usual.overtake:
        yield _("Once nothing is left to draw, the card led must be beaten if possible, in any suit.")
    if rules.repeat != usual.repeat:
        yield _("A suit may be announced again.")
