"""The ideas of the game, by which reasons, habits and exercises are sorted."""

from chouine.principles.player import CODES
from chouine.search.result import Theme
from chouine.text.languages import _


def theme_names() -> dict[Theme, str]:
    """Only those that can be taught: the others sum a position up."""
    return {
        "announce": _("Announcing"),
        "keep_mariage": _("Keeping a mariage alive"),
        "break_mariage": _("Hindering the opponent's announcements"),
        "cash_brisque": _("Cashing a brisque"),
        "save_brisque": _("Protecting a brisque"),
        "capture_brisque": _("Capturing a brisque"),
        "take_trick": _("Taking the trick"),
        "trump_control": _("Trump control"),
        "last_trick": _("The last trick"),
        "seven": _("The seven of trumps"),
        "turn_up": _("The turn-up"),
    }


def subjects() -> tuple[str, ...]:
    """What exercises may be asked about: a theme, or a principle of the guide."""
    return *theme_names(), *CODES


def theme_name(theme: Theme) -> str:
    return theme_names().get(theme) or _("General judgement")
