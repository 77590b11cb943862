"""What the package's own code must know of the engine, taken from Python and from chouine.h."""

from chouine.advice.playing import READING_SHARE
from chouine.formats.json import start
from chouine.formats.json.match import MATCH_KEYS
from chouine.game import match
from chouine.game.cards import ANNOUNCEMENTS, DECK, MOVE_NAMES, SUITS, sort_cards
from chouine.game.native import kernel
from chouine.game.position import FORMAT
from chouine.game.rules import announcement_name
from chouine.game.wording import spell_suit
from chouine.protocol import OPS, dispatch, perft
from chouine.protocol.request import COMMON_KEYS
from chouine.protocol.table_ops import FRESH_SEEDS
from chouine.search.limit import LARGEST_IN_BROWSER_MB, RANGES
from chouine.text.languages import LANGUAGES, _, speaking
from web.builder.core import HEADER
from web.builder.header import Header
from web.builder.steps import constants

KERNEL_OPS = ("version", "deal", "legal", "apply", "perft", "match", "analyse", "beliefs", "play")


def header_module() -> str:
    header = Header(HEADER.read_text(encoding="utf-8"))
    count = {"size": 8, "fields": [["count", 0, "BigUint64"]]}  # where `chouine_perft` writes
    return constants(C=header.numbers, STRUCTS=header.layouts() | {"count": count})


def facts_module() -> str:
    announcements = {
        announcement_name(kind, name): [kernel.KIND_NAMES.index(kind), suit]
        for kind in ANNOUNCEMENTS
        for suit, name in reversed(list(enumerate(SUITS)))
    }
    spelling = {"suits": SUITS, "symbols": list(map(spell_suit, SUITS)), "heldOrder": sort_cards(DECK)}
    spelling |= {"positionKeys": list(start.KEYS), "matchKeys": [*MATCH_KEYS, "players"]}
    return constants(
        VERSION=dispatch("version", {}),
        FORMAT=FORMAT,
        KEYS={op: {"needs": OPS[op].needs, "takes": [*OPS[op].takes, *COMMON_KEYS]} for op in KERNEL_OPS},
        MOVE_NAMES=MOVE_NAMES,
        SPELLING={**spelling, "announcements": announcements},
        LIMITS=_limits(),
        SENTENCES={language: _sentences(language) for language in LANGUAGES},
    )


def _limits() -> dict[str, object]:
    return {
        "ranges": RANGES,
        "memoryMb": LARGEST_IN_BROWSER_MB + 1,
        "usualMs": kernel.DEFAULT_MS,
        "readingShare": READING_SHARE,
        "freshSeeds": FRESH_SEEDS,
        "perftDepth": perft.MOST_DEPTH,
        "perftAtOnce": perft.KERNEL_DEPTH,
        "points": start.MOST_POINTS,
        "nameLength": start.MOST_NAME_LENGTH,
        "parties": {"usual": match.DEFAULT_PARTIES, "most": match.MOST_PARTIES},
        "manches": {"usual": match.DEFAULT_MANCHES, "most": match.MOST_MANCHES},
        "deals": match.MOST_DEALS,
        "belle": match.BELLE,
    }


def _sentences(language: str) -> dict[str, str]:
    with speaking(language):
        return {name: _(text) for name, text in SENTENCES.items()}


SENTENCES = {
    "unplayed": "{name} is listed as announced, but none of its cards has been played",
    "noPoints": "no points were given, so both seats count from 0",
    "noPointsOfMany": "no points were given, so every seat counts from 0",
    "totals": "the points add up to {given}, but the cards played and the announcements make {expected}",
    "trumpsUnexplained": "trumps are {trump}, but nothing in that suit was announced to fix them",
    "trumpsForgotten": "there is no trump, though under these rules any announcement in a suit fixes it",
    "guarantee": "This is a guarantee, not a forecast: what the mover can force if all the others play against it.",
    "tooFewWorlds": "pimc solved {count} worlds within the limit: allow more time, or use the default method, playout",
    "countStopped": "the count was stopped before its end",
    "earlierOfMany": "earlier deals are used only with two players",
    "earlierUnread": "{read} of the {count} earlier deals were read within the limit; the next move reads on",
    "player": "Player {number}",
    "deal": "Deal {number}",
    "dealOfManche": "Manche {manche}, deal {number}",
    "dealOfBelle": "Belle, deal {number}",
    "matchSoFar": "{first} against {second}: {score} so far.",
    "matchOfManySoFar": "So far: {scores}.",
    "matchWon": "{name} wins the match: {score}.",
}
