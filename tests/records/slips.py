"""One slip in a valid record must never be misread: python -m tests.records.slips COUNT [FIRST_SEED]

The slipped text reads the same, or is refused, or is warned about, or is itself the clean text of another legal deal.
"""

import random
import re
import sys
from collections import Counter

from chouine import ChouineError, Rules
from chouine.formats.documents import read_document
from chouine.formats.notation.writer import write_notation
from chouine.game.evening import sheets_of, warnings_of
from chouine.game.match import Match
from chouine.game.spelling import read_card
from chouine.text.languages import speaking
from tests.records.games import random_game, seen_by
from tests.records.notebook import write_notebook

RULES = [Rules(), Rules(), Rules(quinte=100), Rules(variant="mondoubleau"), Rules(overtake="always", repeat=True)]
NAMES = ["Gérard", "Momo"]
LETTERS = "abcdeilnoprstuv0179"


def valid_text(chance):
    """A text, what it means, and the function that writes a document in its style."""
    rules, seats = chance.choice(RULES), chance.choice([(), (0,), (0,), (1,), (0, 1)])

    def deal(leader, length):
        return seen_by(random_game(chance.randrange(10**6), rules=rules, leader=leader, length=length), *seats)

    if chance.random() < 0.7:
        source = deal(chance.randrange(2), chance.choice([None, None, chance.randint(2, 30)])) | {"names": NAMES}
    else:
        winners = [{"leader": 0, "winner": chance.randrange(2)}, {"winner": chance.choice([0, 1, None])}]
        source = {"names": NAMES, "parties": chance.choice([3, 4]), "rules": rules.to_json(), "deals": winners}
        source["deals"].append(deal(1 - read_document(source).next_dealer, chance.choice([None, 6])))
    language, style = chance.choice(["en", "fr"]), chance.choice([None, chance.randrange(10**6)])

    def write(document):
        with speaking(language):
            return write_notation(document) if style is None else write_notebook(document, language, style)

    document = read_document(source)
    text = write(document)
    read = read_document(text)
    assert (meaning(read), warnings_of(read)) == (meaning(document), ()), text
    return text, meaning(document), write


def slip(text, chance):
    pieces = re.split(r"(\s+)", text.strip())
    index = 2 * chance.randrange((len(pieces) + 1) // 2)
    word, at = pieces[index], chance.randrange(len(pieces[index]))
    kind = chance.choice(["drop", "swap", "repeat", "misspell", "break", "break in a word"])
    if kind == "swap":
        other = index + 2 if index + 2 < len(pieces) else index - 2
        pieces[index], pieces[other] = pieces[other], word
    else:
        letter = chance.choice(LETTERS)
        misspelt = [
            letter + word[at + 1 :],
            word[at + 1 :],
            letter + word[at:],
            word[at : at + 2][::-1] + word[at + 2 :],
        ]
        pieces[index] = {
            "drop": "",
            "repeat": f"{word} {word}",
            "misspell": word[:at] + chance.choice(misspelt),
            "break": f"\n{word}",
            "break in a word": f"{word[:at]}\n{word[at:]}",
        }[kind]
    return kind, "".join(pieces)


def meaning(document):
    """All but the comments and the spelling of the names."""
    deals = [sheet.record.to_json() | {"names": None} for sheet in sheets_of(document)]
    if isinstance(document, Match):
        return deals, document.parties, document.manches, [(deal.dealer, deal.winner) for deal in document.deals]
    return deals


def verdict(meant, slipped, write):
    try:
        document = read_document(slipped)
    except ChouineError:
        return "refused"
    if meaning(document) == meant:
        return "same"
    if warnings_of(document):
        return "warned"
    return "another deal" if _words(write(document)) == _words(slipped) else "misread"


def _words(text):
    """Without signs, other spellings of a card, or the number of a trick that is left blank."""
    text = re.sub(r"(?m)^ *(pli |trick )?\d+[ .):]*\s*\Z", "", text)
    return [_canonical(word) for word in re.findall(r"[\w♠♥♦♣]+", text.lower())]


def _canonical(word):
    try:
        return read_card(word)
    except ChouineError:
        return word


def run(seeds, slips_each):
    verdicts, misread = Counter(), []
    for seed in seeds:
        chance = random.Random(seed)
        text, meant, write = valid_text(chance)
        for _ in range(slips_each):
            kind, slipped = slip(text, chance)
            verdicts[found := verdict(meant, slipped, write)] += 1
            if found == "misread":
                misread.append((seed, kind, sorted(set(slipped.splitlines()) ^ set(text.splitlines()))))
    return verdicts, misread


if __name__ == "__main__":
    first = int(sys.argv[2]) if sys.argv[2:] else 0
    verdicts, misread = run(range(first, first + int(sys.argv[1]) // 40), 40)
    print(*misread, dict(verdicts), sep="\n")
    raise SystemExit(bool(misread))
