"""What requests hold. Cards are plain strings here, since many spellings are read."""

from typing import Annotated, Any, NotRequired, TypedDict

from chouine.advice.themes import subjects
from chouine.coach.exercises import MOST_EXERCISES
from chouine.formats.json.start import MOST_POINTS
from chouine.game.cards import HAND_SIZE, TABLE_SIZES, Seat
from chouine.game.position import FORMAT
from chouine.game.rules import MOST_TO_DRAW, PRESETS, Rules
from chouine.protocol.perft import MOST_DEPTH
from chouine.review.result import PlayerSummary
from chouine.search.analysis import METHODS, ONLY
from chouine.search.inquiry import OPPONENTS
from chouine.search.limit import RANGES
from chouine.search.players import LEVELS
from chouine.text.languages import LANGUAGES
from chouine.text.shapes import Count, Pair, Says, one_of


def _within(name: str, description: str) -> Says:
    least, most = RANGES[name]
    return Says(description, minimum=least, maximum=most)


AnyCard = str | dict[str, Any]
Cards = list[AnyCard] | str
Preset = Annotated[str, one_of(PRESETS, "A set of rules by name")]
Players = Annotated[int, one_of(TABLE_SIZES, "The number of players; 2 if absent")]
Seed = Annotated[int, _within("seed", "The same seed gives the same result")]


class RuleOptions(TypedDict, total=False):
    """Options that replace those of the preset, which is `lavardin` if absent."""

    preset: Preset


RuleOptions.__annotations__.update(Rules.__annotations__)


class Limit(TypedDict, total=False):
    """What a search may spend. With `samples` and `seed` and no `ms`, results repeat exactly."""

    ms: Annotated[int, _within("ms", "Thinking time. With neither this nor `samples`, an estimate takes 1 s")]
    samples: Annotated[int, _within("samples", "How many ways of dealing the hidden cards to try")]
    seed: Seed
    threads: Annotated[int, _within("threads", "Threads for one search")]
    memory_mb: Annotated[int, _within("memory_mb", "Memory for the search's tables")]


class _Table(TypedDict, total=False):
    format: Annotated[int, one_of([FORMAT], "The version of this format")]
    rules: Preset | RuleOptions
    trump: Annotated[str | None, Says("A suit; the turn-up's if absent. Null in Mondoubleau until fixed")]
    turn_up: Annotated[AnyCard | None, Says("The face-up card; null once drawn")]
    talon: Annotated[Cards | Count, Says("Face-down cards, next draw first, `?` allowed; or their number")]
    played: Annotated[Cards, Says("Cards of finished tricks. Required, or `won`, where there is a `?`")]
    won: Annotated[Pair[Cards], Says("Instead of `played`: each seat's pile")]
    points: Annotated[
        Pair[Annotated[int, Says(minimum=0, maximum=MOST_POINTS)]], Says("Totals so far, announcements included")
    ]
    announced: Annotated[
        Pair[list[str] | str], Says("Such as `mariage:S`, `tierce:H`, `quarteron:D`, `quinte`, `trente`")
    ]
    shown: Annotated[Pair[Cards], Says("Cards in each hand that the others have seen")]
    lacks: Annotated[Pair[Cards], Says("With three or four players: cards that each seat has shown it does not hold")]
    leader: Annotated[Seat, Says("Who leads, or led, this trick; 0 if absent")]
    trick: Annotated[Cards, Says("The cards on the table, in order")]
    chouine: Annotated[Seat | None, Says("The seat that has won by chouine")]
    names: Pair[str]
    brisques: Annotated[Pair[Count], Says("After a quinte: the fewest brisques among the `?` of each hand")]
    draws: Annotated[Pair[Cards], Says("With `moves` and a hidden talon: the cards that each seat drew, in order")]


Hands = Annotated[
    Pair[Annotated[list[AnyCard], Says(maxItems=HAND_SIZE)] | str],
    Says("One for each seat, without cards on the table; `?` for an unknown card"),
]
Moves = Annotated[list[AnyCard] | str, Says("Moves to apply first, such as `KS`, `KS+mariage`, `exchange`, `chouine`")]


class Position(_Table):
    """A moment of a deal. A card is a rank `7 8 9 J Q K 10 A` and a suit `S H D C`, or one of its other spellings."""

    hands: Hands
    moves: NotRequired[Moves]


class Record(_Table):
    """A deal with its moves."""

    hands: Hands
    moves: Moves


class DealResult(TypedDict):
    """A deal of which only the result is kept."""

    leader: NotRequired[Seat]
    winner: Annotated[Seat | None, Says("Null for a draw")]


class Note(TypedDict, total=False):
    """What one seat did in one trick, as far as it was noted."""

    exchange: bool
    move: AnyCard | None
    draw: AnyCard | None


class Thresholds(TypedDict, total=False):
    """The least loss of winning chances that earns each grade."""

    inaccuracy: float
    mistake: float
    blunder: float


class Match(TypedDict):
    """Several deals between the same players."""

    format: NotRequired[int]
    names: NotRequired[Pair[str]]
    rules: NotRequired[Preset | RuleOptions]
    players: NotRequired[Annotated[Players, Says("Needed only where neither names nor hands tell it")]]
    parties: NotRequired[Annotated[int, Says("The deals that win a manche; 5 if absent", minimum=1)]]
    manches: NotRequired[Annotated[int, Says("The manches that win the match: 1 if absent, or 2", minimum=1)]]
    deals: list[Annotated[Position | DealResult, Says("A record, or only its result")]]


class Evening(TypedDict):
    """Deals and matches that make no single match, such as those against several opponents."""

    format: NotRequired[int]
    evening: list[Position | Match]


class Assumption(TypedDict, total=False):
    """What to suppose of a hand. Only the worlds that fit are kept."""

    player: Annotated[Seat, Says("The seat after the one to move, if absent")]
    holds: Cards
    lacks: Cards


# The type of each request key, whichever op takes it.
KEYS: dict[str, Any] = {
    "lang": Annotated[str, one_of(LANGUAGES, "The language of messages and warnings")],
    "with_messages": Annotated[bool, Says("Add `messages`: each sentence's id and arguments, for the op `translate`")],
    "position": Position,
    "limit": Limit,
    "rules": Preset | RuleOptions,
    "seed": Seed,
    "leader": Annotated[Seat, Says("The seat that leads the first trick; 0 if absent")],
    "to_draw": Annotated[
        int,
        Says("Play at random until so many are left to draw: a multiple of `players`", minimum=0, maximum=MOST_TO_DRAW),
    ],
    "view": Annotated[Seat, Says("Add `view`, the position as this seat sees it")],
    "possible": Annotated[bool, Says("Add `possible`, the moves that even a hand with `?` could make")],
    "depth": Annotated[int, Says("The length of the sequences to count", minimum=0, maximum=MOST_DEPTH)],
    "method": Annotated[str, one_of(METHODS, "If absent: `exact` where all is known or deducible, else `playout`")],
    "fair": Annotated[bool, Says("First hide all that the seat to move cannot see")],
    "only": Annotated[str, one_of(ONLY, "Prove just the best move and its margin, or just win, draw or loss")],
    "allow": Annotated[
        list[AnyCard] | str,
        Says("What the caller's own rules permit, after an exchange too. It must hold a whole turn"),
    ],
    "level": Annotated[int | str, one_of([*LEVELS, *LEVELS.values()], "By number or name; the strongest if absent")],
    "opponent": Annotated[
        str, one_of(OPPONENTS, "As strong as the engine; or a mixture of styles, as `play` supposes")
    ],
    "earlier": Annotated[list[Position], Says("Earlier deals against this opponent in this seat, the oldest first")],
    "assume": list[Assumption],
    "explain": Annotated[bool, Says("Add `reasons`, and at the last draw `last_draw`")],
    "against": Annotated[AnyCard, Says("A move. As `explain`, with `reasons` that say why the best turn is better")],
    "at": Annotated[
        int, Says("The trick of the record to analyse, in place of its last position", minimum=1, maximum=32)
    ],
    "try": Annotated[list[AnyCard] | str, Says("Moves to play first from there")],
    "count": Annotated[int, Says("How many; 10 if absent, or every blunder", minimum=1, maximum=MOST_EXERCISES)],
    "theme": Annotated[str, one_of(subjects(), "Only this idea, or this principle of the guide")],
    "records": Annotated[list[Position | Match | Evening | str], Says("Take the exercises from the mistakes in these")],
    "reviews": Annotated[
        list[dict[str, Any]],
        Says(
            "Results of the op `review`, the oldest first unless they are dated. Only these keys are read: `label`, "
            "`names`, `over`, `date`, `judgement`, `warnings`, `record`, the `evidence` of `players` and, in `moves`, "
            "`player`, `trick`, `move`, `best`, `turn`, `grade`, `loss`, `confidence`, `theme` and `reasons`"
        ),
    ],
    "name": Annotated[str, Says("The player in question")],
    "thresholds": Thresholds,
    "open_cards": Annotated[int, Says("The most cards to draw at which to solve", minimum=0, maximum=MOST_TO_DRAW)],
    "text": Annotated[str, Says("A deal or a match, in the text notation or in JSON")],
    "lenient": Annotated[bool, Says("End a deal at its first illegal move, with a warning, as `review` does")],
    "base64": Annotated[str, Says("The bytes of a file, in Base64")],
    "notes": Annotated[list[list[Note]], Says("For each trick, what each seat did; if absent, what `moves` say")],
    "drawers": Annotated[list[Seat], Says("The seats whose draws were noted")],
    "texts": Annotated[list[str], Says("Sentences that the engine wrote")],
    "messages": Annotated[dict[str, dict[str, Any]], Says("Those of the result that holds these sentences")],
    "renamed": Annotated[dict[str, str], Says("Each player's name in them, and what it is to become")],
    "match": Match | str,
    "players": Annotated[list[PlayerSummary], Says("The `players` of each review, one after the other")],
}
# Where an op takes more than the others under the same key.
WIDER_KEYS = {
    ("deal", "players"): Players,
    ("review", "position"): Annotated[
        Position | Match | Evening | str, Says("A record, a match or an evening, as an object or as text")
    ],
    ("parse", "position"): Annotated[Position | Match | Evening, Says("A record, a match or an evening")],
    ("exercises", "players"): Players,
    ("exercises", "level"): Annotated[int, Says("Only this difficulty", minimum=1, maximum=5)],
}
