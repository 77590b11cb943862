"""The ideas of the game, by which reasons, habits and exercises are sorted."""

from chouine.principles.player import CODES
from chouine.search.result import PrincipleCode, Theme
from chouine.text.languages import _

_PRINCIPLES: dict[Theme, PrincipleCode] = {
    "announce": "announce_most",
    "keep_mariage": "keep_couple",
    "cash_brisque": "cash_in_suit",
    "save_brisque": "guard_brisques",
    "capture_brisque": "take_points",
    "take_trick": "take_points",
    "save_points": "play_lowest",
    "safe_lead": "lead_safely",
    "trump_control": "keep_trumps",
    "trump_attack": "force_trump",
    "keep_master": "keep_masters",
    "seven": "exchange_seven",
    "turn_up": "last_draws",
}


def _ideas() -> dict[Theme, tuple[str, str]]:
    """Each with its name, and the fault of a player who keeps missing it."""
    return {
        "announce": (_("Announcing"), _("You miss or put off announcements")),
        "wait_to_announce": (_("Waiting for a bigger announcement"), _("You announce too soon")),
        "keep_mariage": (_("Keeping cards to announce"), _("You throw away cards that you could announce")),
        "keep_quinte": (_("Collecting brisques"), _("You part with brisques that could make an announcement")),
        "break_mariage": (_("Hindering the opponent's announcements"), _("You let your opponent announce")),
        "cash_brisque": (_("Cashing a brisque"), _("You wait too long to cash your brisques")),
        "save_brisque": (_("Protecting a brisque"), _("You give brisques away")),
        "capture_brisque": (_("Capturing a brisque"), _("You let your opponent's brisques escape")),
        "take_trick": (_("Taking the trick"), _("You pass up small points")),
        "save_points": (_("Saving small points"), _("You give kings, queens and jacks away")),
        "safe_lead": (_("A safe lead"), _("You lead into your opponent's brisques")),
        "trump_control": (_("Keeping your trumps"), _("You spend trumps too early")),
        "trump_attack": (_("Drawing trumps"), _("You leave your opponent too many trumps")),
        "keep_master": (_("Keeping a master"), _("You spend your best cards too early")),
        "the_lead": (_("Taking or leaving the lead"), _("You take the lead, or leave it, at the wrong time")),
        "last_trick": (_("The last trick"), _("You let the last trick go")),
        "seven": (_("The seven of trumps"), _("You neglect the seven of trumps")),
        "turn_up": (_("The turn-up"), _("You let the turn-up go at the last draw")),
    }


def theme_names() -> dict[Theme, str]:
    """Only those that can be taught: the others sum a position up."""
    return {theme: name for theme, (name, _fault) in _ideas().items()}


def habit_name(theme: Theme) -> str:
    return _ideas()[theme][1]


def remedy(theme: Theme) -> PrincipleCode | None:
    """The principle of the guide that does most against that habit."""
    return _PRINCIPLES.get(theme)


def subjects() -> tuple[str, ...]:
    """What exercises may be asked about: a theme, or a principle of the guide."""
    return *theme_names(), *CODES


def theme_name(theme: Theme) -> str:
    return theme_names().get(theme) or _("General judgement")
