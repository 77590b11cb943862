"""The words that stand for each player: a name, `moi`, `joueur 2`."""

from chouine.formats.notation.grammar import Name, Words, can_begin, plain_words
from chouine.formats.notation.lexicon import ME, NOBODY, OPPONENT, PLAYER
from chouine.game.wording import Names, name_players
from chouine.text.deadline import check_time
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _

PLAY_ALONE = "<rank> <suit> | <short_card> | <kind> | <exchanges>"  # what a piece of a line may be, between spaces
_MOST_WORDS_A_NAME = 8


def means_nobody(text: str) -> bool:
    return " ".join(plain_words(text)) in NOBODY


class Players:
    """The first player named is also `player 1`, and `me` unless the names say otherwise, as in `Bruno, moi`."""

    def __init__(self, names: Names | None, writer: Name = ()) -> None:
        self.seats = range(len(names or ("", "")))
        self.given = names  # all blank after `players: 3`
        self.names = names if len(self.seats) == 2 or any(names or ()) else None
        full = [plain_words(name) for name in names or ()]
        said_so = (seat for seat, name in enumerate(full) if {"me", "moi"} & set(name))
        known = (seat for seat, name in enumerate(full) if name and name == writer)
        self.me = next(said_so, next(known, int(bool(full) and " ".join(full[0]) in OPPONENT)))
        self._seats: dict[Name, int] = {(word,): self.me for word in ME}
        if len(self.seats) == 2:
            self._seats |= {tuple(words.split()): self.after(self.me) for words in OPPONENT}
            self._seats["l", "adversaire"] = self.after(self.me)
        self._seats |= {(word, str(seat + 1)): seat for word in PLAYER for seat in self.seats}
        for spellings in ([words[-1:] for words in full], [words[:1] for words in full], full):
            if len(set(spellings)) == len(self.seats):
                self._seats |= {words: seat for seat, words in enumerate(spellings) if words}
        self._seats |= {("seat", str(seat + 1)): seat for seat in self.seats}  # whatever the players are called
        self.first_words = {name[0] for name in self._seats}
        self._later_words = {word for name in self._seats for word in name[1:]}
        self._names = name_players(names)
        self.are_like_play = any(can_begin(f"{PLAY_ALONE} | <number>", word) for name in full for word in name)

    def after(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % len(self.seats)

    def find(self, text: str) -> int | None:
        words = plain_words(text)
        return self._seats.get(words, self._seats.get(("player", *words)))

    def named_at(self, line: Words, start: int) -> tuple[int, int] | None:
        """The seat of the longest name that starts at this word, and where it ends."""
        if line.words[start] in self.first_words:
            last = start + 1
            while last < min(len(line.words), start + _MOST_WORDS_A_NAME) and self._may_go_on(line.words[last]):
                last += 1
            for end in range(last, start, -1):
                name = tuple(word for word in line.words[start:end] if word.isalnum())
                if line.words[end - 1].isalnum() and name in self._seats:
                    is_elided = line.words[end : end + 1] == ["'"]
                    if is_elided or name != ("j",):  # alone, it is a jack
                        return self._seats[name], end + is_elided
        return None

    def _may_go_on(self, word: str) -> bool:
        return word in self._later_words or not word.isalnum()

    def are_named(self, names: Names) -> bool:
        return list(map(plain_words, names)) == list(map(plain_words, self.given or ()))

    def are_mentioned(self, text: str) -> bool:
        check_time()
        return not {word for name in self.names or () for word in plain_words(name)}.isdisjoint(plain_words(text))

    def seat(self, text: str) -> int:
        seat = self.find(text)
        if seat is None:
            message = _("{value} is not one of the players, who are {first} and {second}")
            *others, last = map(quote, self._names)
            message = message.format(value=quote(text), first=", ".join(others), second=last)
            raise InvalidInputError("unknown_value", message)
        return seat

    def name(self, seat: int) -> str:
        return self._names[seat]
