"""The values of an analysis, in words."""

from chouine.protocol import Json
from chouine.text.languages import _, current_language, ngettext
from chouine_cli.terminal.console import move_label

OUTCOME_STYLES = {"win": "green", "draw": "yellow", "loss": "red"}
_ALMOST = 0.001


def summary(analysis: Json, *, labelled: bool = True) -> str:
    """The best move and its value, on one line."""
    best = analysis["moves"][0]
    if analysis["method"] in ("exact", "bounded"):
        value = verdict(best)
    elif best["win"] is None:
        value = _("not estimated")
    else:
        value = _("wins about {chance} of the time").format(chance=chance(best))
    labels = {"exact": _("exact"), "bounded": _("search stopped")}
    if analysis.get("guarantee"):
        labels["exact"] = _("guaranteed")
    label = labels.get(analysis["method"], _("estimate"))
    return f"{' '.join(map(move_label, analysis['turn']))} {value}" + (f" ({label})" if labelled else "")


def basis(analysis: Json) -> str:
    """How far the values can be trusted."""
    if analysis["method"] == "exact" and analysis["guarantee"]:
        return _("Exact: every card is known, and all the others play against the player to move.")
    if analysis["method"] == "exact":
        return _("Exact: every card is known, and both sides play their best.")
    if analysis["method"] == "bounded":
        return _("The search was stopped early. Only what it had proved is shown.")
    if analysis["method"] == "pimc" and not any(value["win_error"] for value in analysis["moves"]):
        return _("An estimate (pimc): every layout of the hidden cards was solved as if the players saw it.")
    message = ngettext(
        "An estimate ({method}) from {count} layout of the hidden cards, with 95% intervals.",
        "An estimate ({method}) from {count} layouts of the hidden cards, with 95% intervals.",
        analysis["samples"],
    )
    return message.format(method=analysis["method"], count=analysis["samples"])


def verdict(value: Json) -> str:
    """What is proved of a move."""
    outcome, margin = value["outcome"], value["margin"]
    if outcome == "draw":
        return _("draws")
    if value["chouine"]:
        return _("wins by chouine") if outcome == "win" else _("loses to a chouine")
    if margin is not None:
        return (_("wins by {points}") if margin > 0 else _("loses by {points}")).format(points=abs(margin))
    proved = [{"win": _("wins"), "loss": _("loses")}.get(outcome, _("not decided"))]
    if value["margin_min"] is not None:
        proved.append(_("margin at least {points:+}").format(points=value["margin_min"]))
    if value["margin_max"] is not None:
        proved.append(_("margin at most {points:+}").format(points=value["margin_max"]))
    return ", ".join(proved)


def chance(value: Json) -> str:
    """Only what is proved is shown as 0% or 100%."""
    if value["decided"] or _ALMOST <= value["win"] <= 1 - _ALMOST:
        return percent(value["win"])
    return f"<{percent(_ALMOST)}" if value["win"] < _ALMOST else f">{percent(1 - _ALMOST)}"


def percent(share: float) -> str:
    return _("{number}%").format(number=decimal(100 * share))


def decimal(number: float, sign: str = "") -> str:
    text = f"{number:{sign}.1f}"
    return text.replace(".", ",") if current_language() == "fr" else text
