import json
from pathlib import Path

import jsonschema_rs
import pytest
from click.testing import CliRunner

from chouine.formats.json.start import KEYS
from chouine.protocol import OPS, dispatch
from chouine.protocol.schema import definitions, json_schema, schema_names
from chouine.search.limit import RANGES
from chouine_cli.main import main
from tests.protocol.harness import ENDGAME, HIDDEN, OPENING, whole_deal

EXAMPLES = Path(__file__).parents[2] / "examples"
QUICK = {"limit": {"samples": 4, "seed": 1, "threads": 1}}
CHOUINE = {"trump": "H", "hands": ["AS 10S KS QS JS", "7D 8D 9D 7C 8C"], "names": ["Zoé", "Luc"]}
MATCH = {"parties": 3, "deals": [whole_deal(1), {"leader": 1, "winner": None}]}
REQUESTS = [
    ("version", {}),
    ("deal", {"rules": "mondoubleau"}),
    ("deal", {"seed": 2**64 - 1, "to_draw": 0, "leader": 1, "rules": {"preset": "pagat", "repeat": True}}),
    ("legal", {"position": HIDDEN}),
    ("apply", {"position": HIDDEN | {"moves": ["KS+mariage"]}, "view": 0, "possible": True}),
    ("apply", {"position": whole_deal(1)}),
    ("apply", {"position": CHOUINE | {"moves": ["chouine"]}}),
    ("perft", {"position": ENDGAME, "depth": 3}),
    ("analyse", {"position": CHOUINE}),
    ("analyse", {"position": ENDGAME, "only": "outcome"}),
    ("analyse", {"position": OPENING, "limit": {"ms": 1}}),
    ("analyse", {"position": HIDDEN, "allow": ["8C", "KS"], **QUICK}),
    ("play", {"position": HIDDEN, "level": 1, "lang": "fr"}),
    ("review", {"position": whole_deal(2), "open_cards": 4, "thresholds": {"blunder": 0.5}, **QUICK}),
    ("review", {"position": HIDDEN | {"moves": ["8C", "AC"]}, **QUICK}),
    ("review", {"position": MATCH, "open_cards": 0, **QUICK}),
    ("parse", {"position": HIDDEN | {"moves": ["8C", "AC"], "draws": [["9C"], []]}}),
    ("parse", {"text": json.dumps(MATCH)}),
    ("parse", {"position": {"deals": []}}),
    ("decode", {"base64": "Y5x1cg=="}),
    ("transcribe", {"position": HIDDEN, "notes": [[{"move": "KS+tierce"}, {"move": "AS"}]], "drawers": [0]}),
    ("transcribe", {"position": whole_deal(1)}),
    ("translate", {"texts": ["a draw"], "messages": {"a draw": {"id": "a draw"}}, "renamed": {"Léa": "Zoé"}}),
    ("analyse", {"position": whole_deal(2), "at": 11, "fair": True, "explain": True, **QUICK}),
    ("beliefs", {"position": HIDDEN, "assume": [{"player": 1, "lacks": "AS"}], **QUICK}),
    ("guide", {}),
    ("exercises", {"seed": 1, "count": 3}),
    (
        "progress",
        {"reviews": [dispatch("review", {"position": whole_deal(2), "open_cards": 0, **QUICK}) | {"record": None}] * 3},
    ),
    ("series", {"match": MATCH, "players": dispatch("review", {"position": ENDGAME})["players"]}),
    ("match", {"match": MATCH}),
    ("match", {"match": {"deals": []}}),
]


def faults(schema, value):
    return [f"{fault.instance_path}: {fault.message[:300]}" for fault in jsonschema_rs.iter_errors(schema, value)]


def closed(schema):
    """So that a key which the schema does not describe is a fault."""
    return schema | {"$defs": {name: {"additionalProperties": False} | s for name, s in schema["$defs"].items()}}


@pytest.mark.parametrize(("op", "request_"), REQUESTS)
def test_real_requests_and_results_fit_their_schemas_key_for_key(op, request_):
    assert faults(json_schema(f"{op}-request"), request_) == []
    result = json.loads(json.dumps(dispatch(op, request_)))
    assert faults(closed(json_schema(f"{op}-result")), result) == []
    assert faults(json_schema(), result) == []


def test_every_op_is_tried_above():
    assert {op for op, _request in REQUESTS} == set(OPS)


def test_the_schemas_know_the_keys_that_the_readers_know():
    assert set(definitions()["PositionInput"]["properties"]) == set(KEYS)
    assert set(definitions()["LimitInput"]["properties"]) == set(RANGES)


@pytest.mark.parametrize("name", [None, *schema_names()])
def test_each_schema_is_valid_and_stands_alone(name):
    schema = json_schema(name)
    jsonschema_rs.meta.validate(schema)
    assert not jsonschema_rs.is_valid(schema, 7)


@pytest.mark.parametrize("wrong", [{"hand": []}, {"leader": 4}, {"points": [1]}, {"rules": {"quinte": 70}}])
def test_the_position_schema_catches_mistakes(wrong):
    assert faults(json_schema("position"), ENDGAME | {"comment": "mine", "x_mine": 1}) == []
    assert faults(json_schema("position"), ENDGAME | wrong)


def test_the_examples_fit():
    paths = sorted(EXAMPLES.glob("*.json"))
    assert paths
    for path in paths:
        assert faults(json_schema(), json.loads(path.read_bytes())) == [], path.name


def test_the_command_prints_one_schema_or_all_and_lists_the_names():
    assert json.loads(CliRunner().invoke(main, ["schema"]).stdout) == json_schema()
    assert json.loads(CliRunner().invoke(main, ["schema", "record"]).stdout) == json_schema("record")
    refused = CliRunner().invoke(main, ["schema", "partie"])
    assert refused.exit_code == 2
    assert "play-result" in refused.stderr
