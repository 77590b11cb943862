"""Says the engine's own sentences in another language, so that no search is run again only for its words.

A sentence is a message of the catalogue whose blanks hold cards, figures, names or other messages. It is read back
into these parts, and the parts are put together again.
"""

import re
import struct
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import NamedTuple, TypedDict

from chouine.game.cards import MOVE_NAMES, split_move
from chouine.game.wording import spell_move
from chouine.protocol.request import Request, require_object
from chouine.text.languages import LANGUAGES, _, current_language, ngettext, speaking
from chouine.text.values import wrong_type

_BLANK = re.compile(r"\{(\w+)\}")
_SENTENCE_END = re.compile(r"(?<=\.) ")
_CALLS = {call for move in MOVE_NAMES.values() if (call := split_move(move)[1])}
_BETWEEN_MOVES = re.compile(f"(,? )(?!{'|'.join(_CALLS)})")
_MOST_TEXTS = 500
_LONGEST_TEXT = 600
_MOST_READINGS = 3000  # for one sentence: the engine's own take a few dozen
_MOST_WAYS_TO_FILL = 12
_DOUBT_OF_A_MESSAGE = 1 / 1024  # of two full readings, that with the fewer messages is the likelier
_MO_TABLES = 8  # where a compiled catalogue gives its number of messages, and the places of its two tables


class Translation(TypedDict):
    """The sentences, in the language of the request. What is not the engine's is left as it was."""

    texts: list[str]


class _Message(NamedTuple):
    english: list[str]  # the singular, then any plural
    words: list[str]  # in the language translated from, with a blank between each two
    blanks: list[str]


class _Reading(NamedTuple):
    doubt: float  # the signs that nothing accounts for
    text: str


def translate(request: Request) -> Translation:
    """Sentences that the engine wrote in the language `source`, such as a review's reasons, in that of `lang`."""
    texts, names = request.fields["texts"], require_object(request.fields.get("renamed") or {}, "renamed")
    if not isinstance(texts, list) or len(texts) > _MOST_TEXTS or not all(isinstance(text, str) for text in texts):
        raise wrong_type(texts, _("a list of at most {most} sentences").format(most=_MOST_TEXTS), "texts")
    if not all(isinstance(name, str) for name in names.values()):
        raise wrong_type(names, _("an object that gives each player's new name"), "renamed")
    source = request.choice("source", LANGUAGES)
    known = {**_moves(source, current_language()), **names}
    return {"texts": [_Reader(text, source, known).translation() for text in texts]}


class _Reader:
    def __init__(self, text: str, source: str, known: Mapping[str, str]) -> None:
        self.text, self.known = text, known
        self.messages = [message for message in _messages(source) if all(word in text for word in message.words)]
        self.readings: dict[str, _Reading] = {}
        self.tries = 0

    def translation(self) -> str:
        return self.text if len(self.text) > _LONGEST_TEXT else self._read(self.text).text

    def _read(self, text: str) -> _Reading:
        if text in self.known:
            return _Reading(0, self.known[text])
        pieces = _BETWEEN_MOVES.split(text)
        if all(move in self.known for move in pieces[::2]):
            return _Reading(0, "".join(self.known.get(piece, piece) for piece in pieces))
        if text not in self.readings:
            self.readings[text] = _Reading(sum(not sign.isdigit() for sign in text), text)
            self.readings[text] = min((self.readings[text], *self._ways(text)), key=lambda reading: reading.doubt)
        return self.readings[text]

    def _ways(self, text: str) -> Iterator[_Reading]:
        """The first of equals is kept, so that a blank swallows no whole sentence."""
        if len(sentences := _SENTENCE_END.split(text, maxsplit=1)) > 1:
            first, rest = map(self._read, sentences)
            yield _Reading(first.doubt + rest.doubt, f"{first.text} {rest.text}")
        for message in self.messages:
            for values in islice(_fillings(text, message.words), _MOST_WAYS_TO_FILL):
                self.tries += 1
                if self.tries > _MOST_READINGS:
                    return
                parts = [*map(self._read_blank, message.blanks, values)]
                filled = dict(zip(message.blanks, (part.text for part in parts), strict=True))
                overruns = sum(value.endswith(".") for value in values)  # a last blank took the rest of the sentence
                doubt = _DOUBT_OF_A_MESSAGE + overruns + sum(part.doubt for part in parts)
                yield _Reading(doubt, _say(message.english, filled))

    def _read_blank(self, blank: str, text: str) -> _Reading:
        """A suit stays a suit, even if a player bears its name."""
        return (blank == "suit" and next(self._ways(text), None)) or self._read(text)


def _fillings(text: str, words: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Each way to cut the text into these words and something between each two."""
    if len(words) == 1:
        yield from [()] if text == words[0] else []
    elif text.startswith(words[0]) and text.endswith(words[-1]):
        rest = text.removeprefix(words[0])
        if len(words) == 2:
            yield from [(rest.removesuffix(words[1]),)] if len(rest) > len(words[1]) else []
            return
        for found in islice(re.finditer(re.escape(words[1]), rest[1:]), _MOST_WAYS_TO_FILL):
            cut = found.start() + 1
            yield from ((rest[:cut], *others) for others in _fillings(rest[cut:], words[1:]))


def _say(english: Sequence[str], values: Mapping[str, str]) -> str:
    count = next((int(value) for value in values.values() if value.isdecimal()), 2)
    template = ngettext(english[0], english[1], count) if english[1:] else _(english[0])
    return _BLANK.sub(lambda blank: values.get(blank[1], ""), template)


@cache
def _moves(source: str, target: str) -> dict[str, str]:
    def spelled(language: str) -> list[str]:
        with speaking(language):
            return [*map(spell_move, MOVE_NAMES.values())]

    return dict(zip(spelled(source), spelled(target), strict=True))


@cache
def _messages(source: str) -> list[_Message]:
    messages = []
    for english, french in _catalogue():
        for form in english if source == "en" else french:
            pieces = _BLANK.split(form)
            if any(words := pieces[::2]) and all(words[1:-1]):
                messages.append(_Message(english, words, pieces[1::2]))
    return messages


def _catalogue() -> Iterator[tuple[list[str], list[str]]]:
    """The forms of each message, in English and in French. gettext cannot list them: it drops the English plurals."""
    data = files("chouine.text").joinpath("locale/fr.mo").read_bytes()
    count, english, french = struct.unpack_from("=3I", data, _MO_TABLES)

    def forms(table: int, index: int) -> list[str]:
        length, start = struct.unpack_from("=2I", data, table + index * struct.calcsize("=2I"))
        return data[start : start + length].decode().split("\0")

    return ((forms(english, index), forms(french, index)) for index in range(1, count))  # the first is the header
