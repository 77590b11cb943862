"""What the token of a card, an announcement, an exchange or a chouine means."""

from dataclasses import dataclass

from chouine.formats.notation.grammar import plain_words
from chouine.formats.notation.lexicon import KINDS, POINTS
from chouine.formats.notation.tokens import SHOWN_KINDS, Kind, Token
from chouine.formats.notation.written_trick import SUIT_LED, TRUMPS, TURN_UP, Call, Item
from chouine.game.cards import CHOUINE, EXCHANGE, UNKNOWN
from chouine.game.spelling import Speller
from chouine.game.vocabulary import RANK_WORDS
from chouine.text.values import fold

_SUITS_TOLD_BY_PLAY = {
    "trumps": TRUMPS,
    "ruffs": TRUMPS,
    "royal": TRUMPS,
    "royale": TRUMPS,
    "follows": SUIT_LED,
    "turn_up": TURN_UP,
}


@dataclass(frozen=True, slots=True)
class ItemReader:
    speller: Speller
    line: int

    def card(self, token: Token) -> Item:
        rank = RANK_WORDS.get(fold(token.parts.get("rank", "")))
        return Item(self._card(token, "card") or UNKNOWN, self.line, rank=rank, suit=self._suit(token))

    def move(self, token: Token) -> Item:
        if token.kind is Kind.CHOUINE:
            return Item(CHOUINE, self.line, suit=self._suit(token))
        suit = TURN_UP if "or_draws" in token.parts else None
        return Item(EXCHANGE, self.line, suit=suit, gives=self._card(token, "gives"), takes=self._card(token, "takes"))

    def call(self, token: Token, after: int) -> Call:
        word = " ".join(plain_words(token.parts.get("kind", "")))
        kind, suit = next((kind for kind in SHOWN_KINDS if kind in token.parts), KINDS.get(word)), self._suit(token)
        return Call(token.text, self.line, after, kind, token.number, suit, may_be_points=POINTS.get(word))

    def _card(self, token: Token, part: str) -> str | None:
        return self.speller.card(token.parts[part], str(self.line)) if part in token.parts else None

    def _suit(self, token: Token) -> str | None:
        if "suit" in token.parts:
            return self.speller.suit(token.parts["suit"], str(self.line))
        return next((suit for part, suit in _SUITS_TOLD_BY_PLAY.items() if part in token.parts), None)
