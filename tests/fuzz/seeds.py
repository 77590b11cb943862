"""Valid inputs to start from, and changes to them that keep their form, so that fuzzing gets past the syntax."""

import json
import re
from pathlib import Path

from chouine.formats.json.start import KEYS
from chouine.game.cards import DECK, MOVE_NUMBERS
from chouine.protocol import OPS, dispatch
from chouine.text.languages import speaking
from tests.fuzz import structured
from tests.input.samples import ENDGAME, VIEW, random_deal

EXAMPLES = Path(__file__).parents[2] / "examples"
ANNOUNCED = ["quinte", *(f"{kind}:{suit}" for kind in ("mariage", "tierce", "quarteron") for suit in "SHDC")]
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    21,
    999,
    2**70,
    0.5,
    "",
    "?",
    "H",
    "1",
    "\ud800",
    [],
    {},
    [[], []],
    "mondoubleau",
]
OTHER_KEYS = ["ms", "samples", "threads", "memory_mb", "repeat", "preset", "id", "op", "lang", "progress", "target"]
ALL_KEYS = [*KEYS, *OTHER_KEYS, *(key for op in OPS.values() for key in op.needs + op.takes)]
WORDS = [*ANNOUNCED, *OPS, "exchange", "chouine", "pimc", "exact", "best", "outcome", "fr", "?"]


def _records():
    for seed in range(5):
        deal, moves = random_deal(seed)
        for start in (deal[0], deal[0].view(0), deal[0].view(0).view(1)):
            yield start.to_json() | {"moves": moves[: len(moves) - 4 * seed]}
        late = len(moves) * 2 // 3
        yield deal[late].view().to_json() | {"moves": moves[late : late + 2], "names": ["Anne", "René"]}


def _positions():
    late = [position for seed in range(5) for position in random_deal(seed)[0][15::5]]
    return [ENDGAME, VIEW, *_records(), *(seen.to_json() for position in late for seen in (position, position.view()))]


def _texts():
    match = {"names": ["Anne", "René"], "deals": [random_deal(0)[0][0].to_json() | {"moves": random_deal(0)[1]}]}
    for index, record in enumerate([*_records(), match]):
        with speaking("fr" if index % 2 else "en"):
            yield dispatch("parse", {"position": record})["text"]


def _requests():
    limit = {"samples": 2, "seed": 1, "threads": 1}
    yield from ({"op": "version"}, {"op": "deal", "seed": 1, "to_draw": 4}, {"op": "cancel", "target": 1})
    yield {"op": "match", "match": {"parties": 3, "deals": [{"winner": 0, "leader": 1}, {"winner": None}]}}
    yield {"op": "parse", "text": next(_texts())}
    for position in (ENDGAME, VIEW, *list(_records())[3:8]):
        yield {"op": "legal", "position": position}
        yield {"op": "apply", "position": position, "view": 0, "possible": True}
        yield {"op": "perft", "position": position, "depth": 2}
        yield {"op": "analyse", "position": position, "limit": limit, "fair": True, "method": "pimc"}
        yield {"op": "play", "position": position, "limit": limit, "level": 3, "allow": ["KS", "exchange"]}
        yield {"op": "review", "position": position, "limit": limit}


def seeds(target):
    if target == "cards":
        texts = ["KS QS 10H AD 7C", "roi de cœur", "R♠️ + mariage", "échange, 7t", "tierce à pique", "queen_hearts"]
    elif target == "positions":
        texts = [*map(json.dumps, _positions()), *(path.read_text("utf-8") for path in EXAMPLES.glob("*.json"))]
    elif target == "records":
        texts = [*_texts(), *(path.read_text("utf-8") for path in EXAMPLES.glob("*.txt"))]
    else:
        texts = [json.dumps({"id": index} | request) for index, request in enumerate(_requests())]
    return [text.encode() for text in texts]


def next_input(target, data, chance):
    """For positions, often a fresh one made from its structure, and sometimes changed in turn."""
    if target == "positions" and chance.random() < 0.7:
        data = json.dumps(structured.position(chance)).encode()
        if chance.random() < 0.8:
            return data
    return mutate(data, chance)


def mutate(data, chance):
    try:
        document = [json.loads(data)]
    except (ValueError, RecursionError):
        return _mutate_words(data, chance)
    slots = list(_slots(document))
    owner, key = chance.choice(slots)
    if chance.random() < 0.3:
        other_owner, other_key = chance.choice(slots)
        owner[key], other_owner[other_key] = json.loads(json.dumps([other_owner[other_key], owner[key]]))
    elif chance.random() < 0.25 and owner is not document:
        del owner[key]
    elif chance.random() < 0.5 and isinstance(owner[key], list):
        owner[key].insert(chance.randint(0, len(owner[key])), _value(chance))
    elif isinstance(owner[key], dict):
        owner[key][chance.choice(ALL_KEYS)] = _value(chance)
    else:
        owner[key] = _value(chance)
    return json.dumps(document[0]).encode()


def _slots(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from _slots(value[key])


def _value(chance):
    pair = [[chance.choice([*DECK, *ANNOUNCED])], []]
    values = chance.choice([DECK, list(MOVE_NUMBERS), WORDS, ODD_VALUES, [pair, pair[::-1]]])
    return chance.choice(values)


def _mutate_words(data, chance):
    pieces = re.split(chance.choice([rb"(?<=\s)", rb"(?<=\n)"]), data)
    first, second = chance.randrange(len(pieces)), chance.randrange(len(pieces))
    new = chance.choice([*DECK, *WORDS]).encode() + b" "
    pieces[first] = chance.choice([b"", new, new + pieces[first], pieces[second], pieces[second] + pieces[first]])
    return b"".join(pieces)
