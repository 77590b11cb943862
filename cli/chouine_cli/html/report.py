"""A review as one HTML file, which needs neither a server nor a network."""

import base64
import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2

from chouine.text.languages import _, current_language
from chouine_cli.html.bundle import bundle
from chouine_cli.terminal.console import move_label
from chouine_page import PAGE

_HERE = Path(__file__).parent
_STYLE_SHEETS = ("base", "controls", "cards", "table", "party", "review", "graph", "coach")


def render_report(review_json: Mapping[str, Any]) -> str:
    """The report of a deal or a series, given as the op `review` returns it, in the current language."""
    script = bundle(PAGE / "review" / "report.js")
    style = "\n".join((PAGE / "styles" / f"{name}.css").read_text(encoding="utf-8") for name in _STYLE_SHEETS)
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE), autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    templates.filters.update(move=move_label, percent=_percent)
    return templates.get_template("report.html").render(
        review=review_json,
        deals=review_json.get("deals", [review_json]),
        language=current_language(),
        script=script,
        style=style,
        policy=f"default-src 'none'; img-src data:; script-src {_digest(script)}; style-src {_digest(style)}",
        title=_("Review of a Chouine game"),
        no_script=_("Open this file in a web browser to replay the deal and try the quiz. Here are its faults."),
        headings=(_("Trick"), _("Played"), _("Better"), _("Winning chances given up")),
        sure=_("{chance} sure"),
        faults={"inaccuracy": _("inaccuracy"), "mistake": _("mistake"), "blunder": _("blunder")},
    )


def _digest(inline: str) -> str:
    """Names the one script or style that the report's policy lets run."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def _percent(chance: float, digits: int = 1) -> str:
    text = f"{chance:.{digits}%}"
    return text.replace(".", ",").replace("%", "\N{NO-BREAK SPACE}%") if current_language() == "fr" else text
