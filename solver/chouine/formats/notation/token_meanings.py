"""What the token of a card, an announcement, an exchange or a chouine means."""

from dataclasses import dataclass, field

from chouine.formats.notation.card_lists import card_term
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


@dataclass(slots=True)
class ItemReader:
    speller: Speller
    line: int = 0
    habits: set[tuple[bool, bool]] = field(default_factory=set)  # one card of each tells the speller enough

    def card(self, token: Token, seat: int | None) -> Item:
        if "card" in token.parts:
            return Item(self._card(token.parts["card"]), self.line, seat)
        rank = RANK_WORDS.get(fold(token.parts.get("rank", "")))
        return Item(UNKNOWN, self.line, seat, rank=rank, suit=self._suit(token))

    def move(self, token: Token, seat: int | None) -> Item:
        if token.kind is Kind.CHOUINE:
            return Item(CHOUINE, self.line, seat, suit=self._suit(token))
        suit = TURN_UP if "or_draws" in token.parts else None
        gives, takes = (self._card(token.parts[part]) if part in token.parts else None for part in ("gives", "takes"))
        return Item(EXCHANGE, self.line, seat, suit=suit, gives=gives, takes=takes)

    def call(self, token: Token, after: int) -> Call:
        word = " ".join(plain_words(token.parts.get("kind", "")))
        kind, suit = next((kind for kind in SHOWN_KINDS if kind in token.parts), KINDS.get(word)), self._suit(token)
        return Call(token.text, self.line, after, kind, token.number, suit, may_be_points=POINTS.get(word))

    def _card(self, text: str) -> str:
        if (term := card_term(text)) and (term.french, term.bare_c) in self.habits:
            return term.meaning
        self.habits |= {(term.french, term.bare_c)} if term else set()
        return self.speller.card(text, str(self.line))

    def _suit(self, token: Token) -> str | None:
        if "suit" in token.parts:
            return self.speller.suit(token.parts["suit"], str(self.line))
        return next((suit for part, suit in _SUITS_TOLD_BY_PLAY.items() if part in token.parts), None)
