"""The principles in words. Change a `text` and its function in choices.py together, then measure the guide anew."""

from typing import Literal, NamedTuple

from chouine.principles.player import CODES
from chouine.search.result import PrincipleCode
from chouine.text.languages import _

Topic = Literal["seven", "announcing", "last_draw", "replying", "leading", "keeping", "endgame", "any"]


class Wording(NamedTuple):
    topic: Topic
    name: str
    text: str
    why: str
    exception: str


def how_to_read() -> tuple[str, ...]:
    return (
        _(
            "At each turn, start with all the cards that you may play, and go down the list. Each principle narrows "
            "the choice among the cards left by those before it. Skip one that does not apply, or would leave no card."
        ),
        _(
            "Brisques are aces and tens. A plain card is not a trump. A card is still out unless it is in your hand, "
            "has been played or is the turn-up. A master is a card that no card still out beats in its own suit."
        ),
        _("The endgame is the last five tricks. There your opponent holds every card still out."),
        _("The exceptions are for later: every figure here is that of a player who makes none."),
    )


def citation(code: PrincipleCode) -> str:
    return _("(Principle {number}: {title}.)").format(number=CODES.index(code) + 1, title=wording(code).name)


def wording(code: PrincipleCode) -> Wording:
    match code:
        case "exchange_seven":
            return Wording(
                "seven",
                _("Exchange the seven"),
                _("Exchange the seven of trumps for the turn-up as soon as you can."),
                _("You get a better trump for nothing."),
                _("If the turn-up is an eight or a nine, there is no hurry: you would mostly be showing a card."),
            )
        case "announce_most":
            return Wording(
                "announcing",
                _("Announce all you can"),
                _(
                    "Claim a chouine at once, and with any card that you play, make the best announcement that it "
                    "allows. On lead before the endgame, choose a plain card that announces."
                ),
                _("A plain mariage clutters your hand. One in trumps can wait: you would keep those cards anyway."),
                _("With four cards of a chouine, wait while the fifth is still out."),
            )
        case "last_draws":
            return Wording(
                "last_draw",
                _("Prepare the endgame"),
                _(
                    "At tricks 10 and 11, lead a plain card. In reply, play a plain card that is not a master, "
                    "even if it loses the trick."
                ),
                _("Trumps and masters win the endgame, and the loser of trick 11 draws the turn-up, one more trump."),
                _("With no trump in hand, take the trick with your master while you can."),
            )
        case "cash_in_suit":
            return Wording(
                "replying",
                _("Cash your brisques in reply"),
                _("Before the endgame, if a plain brisque takes the trick, play it: the ace if you have both."),
                _("You play last, so nobody can trump it."),
                _("Before trick 9, keep four brisques together for the quinte."),
            )
        case "take_points":
            return Wording(
                "replying",
                _("Take what is worth taking"),
                _(
                    "Before the endgame, take a brisque with any card that beats it, trumps included. "
                    "Take a king, a queen or a jack with a plain card."
                ),
                _("A brisque is worth a trump, and a smaller card is not."),
                _("At trick 11, it is often better to lose the trick and draw the turn-up."),
            )
        case "dead_suit":
            return Wording(
                "leading",
                _("Lead a suit that nobody can follow"),
                _("On lead before the endgame, play the highest of your plain cards whose suit has no card still out."),
                _("It wins, or it costs your opponent a trump."),
                _("If you hold more trumps than are still out, keep that card: it will win the endgame's last tricks."),
            )
        case "guard_brisques":
            return Wording(
                "keeping",
                _("Guard your brisques"),
                _("Before the endgame, play a card that is not a brisque."),
                _("A brisque that you lead gets trumped, and one that you throw away is a gift."),
                _("At trick 11, let go of a plain brisque whose suit has no card still out: it would be trumped next."),
            )
        case "keep_trumps":
            return Wording(
                "keeping",
                _("Keep your trumps"),
                _("Before the endgame, play a plain card rather than a trump."),
                _("A trump will take a brisque later, or the last trick."),
                _("Early on, if all your plain cards are brisques, part with a low trump instead."),
            )
        case "keep_couple":
            return Wording(
                "keeping",
                _("Keep a king for his queen"),
                _(
                    "Before the endgame, keep a king or a queen whose partner has not been played, "
                    "unless that suit has been announced."
                ),
                _("You may draw the partner, and until then your opponent cannot marry in that suit."),
                _("Play it if it takes the trick and announces as well."),
            )
        case "lead_safely":
            return Wording(
                "leading",
                _("Lead where the brisques are gone"),
                _(
                    "Before the endgame, lead the card that has the fewest brisques still out above it in its suit. "
                    "If several are level, choose the suit with the fewest cards still out."
                ),
                _("Any other lead invites your opponent to cash an ace or a ten."),
                _("At tricks 10 and 11, lead instead a high card that you would lose in the endgame."),
            )
        case "draw_trumps":
            return Wording(
                "endgame",
                _("Draw trumps when you have more"),
                _("In the endgame, if your opponent has trumps and you have more, lead a trump."),
                _("Once theirs are gone, your plain cards are safe, and you still have a trump."),
                _("If you also hold the best trump, first try a plain suit that your opponent must follow."),
            )
        case "take_lone_card":
            return Wording(
                "endgame",
                _("Catch a lone card"),
                _("In the endgame, lead the highest of your masters in whose suit your opponent has exactly one card."),
                _("Your opponent must follow, so you cash your card and take theirs."),
                _("With two cards left, lose the first trick if that wins you the last, and its 10 points."),
            )
        case "force_trump":
            return Wording(
                "endgame",
                _("Make your opponent trump"),
                _("In the endgame, lead the plain suit in which your opponent has the fewest cards, or none."),
                _("Your opponent must trump, and then lead up to your high cards."),
                _("Unless your opponent has more trumps, first cash a winner that lies under your own brisque."),
            )
        case "keep_masters":
            return Wording(
                "endgame",
                _("Take, and keep your masters"),
                _(
                    "In the endgame, reply with a card that takes the trick. "
                    "Of those, choose the highest that is not a master."
                ),
                _("That card might be captured later, while a master will win another trick."),
                _("While your opponent holds the ten of that suit, let the trick go: your ace will catch it."),
            )
        case "play_lowest":
            return Wording(
                "any",
                _("Otherwise, play low"),
                _(
                    "Play the lowest card left, in the order 7, 8, 9, jack, queen, king, ten, ace. "
                    "Between equals, play a spade first, then a heart, a diamond, a club."
                ),
                _("It gives away the least. The order of the suits only settles ties."),
                _("When you are sure to win the trick, win it with your highest card below the ace."),
            )
