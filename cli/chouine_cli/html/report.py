"""A review as one HTML file, which needs neither a server nor a network.

The page makes the same file with no Python, in web/page/shell/report-file.js. A test holds the two together.
"""

import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2

from chouine.text.languages import _, current_language
from chouine_cli.html.bundle import import_map
from chouine_cli.terminal.console import move_label
from chouine_page import PAGE

_HERE = Path(__file__).parent
_STYLE_SHEETS = ("base", "controls", "layouts", "cards", "table", "coach", "review")


def render_report(review_json: Mapping[str, Any]) -> str:
    """The report of a deal or a series, given as the op `review` returns it, in the current language."""
    style = "\n".join((PAGE / "styles" / f"{name}.css").read_text(encoding="utf-8") for name in _STYLE_SHEETS)
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE), autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    templates.filters.update(move=move_label, percent=_percent)
    return templates.get_template("report.html").render(
        review=review_json,
        deals=review_json.get("deals", [review_json]),
        language=current_language(),
        imports=import_map(PAGE / "report.js"),
        style=style,
        nonce=secrets.token_hex(16),  # which no name or comment in the review can foresee
        title=_("Review of a Chouine game"),
        no_script=_("Open this file in a web browser to replay the deal and try the quiz. Here are its faults."),
        headings=(_("Trick"), _("Played"), _("Better"), _("Winning chances given up")),
        sure=_("{chance} sure"),
        faults={"inaccuracy": _("inaccuracy"), "mistake": _("mistake"), "blunder": _("blunder")},
    )


def _percent(chance: float, digits: int = 1) -> str:
    text = f"{chance:.{digits}%}"
    return text.replace(".", ",").replace("%", "\N{NO-BREAK SPACE}%") if current_language() == "fr" else text
