"""The OpenAPI description of this server, from the table of ops and their schemas."""

import inspect
import json

import chouine
from chouine.protocol import OPS, Json, dispatch
from chouine.protocol.schema import DEFINITIONS, definitions, root_schemas
from chouine_cli.server.caps import Caps
from chouine_cli.server.replies import JSON_TYPE

COMPONENTS = "#/components/schemas/"
_REFUSALS = {
    "400": "The body is not JSON, or the Host header is not one that this server answers to",
    "401": "The server needs a bearer token, and it is missing or wrong",
    "403": "The request comes from a page that the server does not allow",
    "408": "The body took too long to arrive",
    "413": "The body, or a part of it, is too large",
    "422": "The request is wrong or impossible, or asks for more than a cap allows",
    "503": "The queue is full. Try again after `Retry-After` seconds",
}
_HEALTH = {
    "type": "object",
    "properties": {
        "status": {"const": "ok"},
        "searches": {"type": "integer", "description": "Running or waiting"},
    },
    "required": ["status", "searches"],
}


def describe_api(caps: Caps, *, needs_token: bool) -> Json:
    examples = _examples()
    paths = {f"/v1/{op}": {"post": _operation(op, examples[op], needs_token)} for op in OPS}
    health = {
        "operationId": "health",
        "summary": "Whether the server is up.",
        "responses": {"200": _body("Up", _HEALTH)},
    }
    description = (
        "An engine for the card game Chouine. It keeps no game: each request carries its position. "
        f"This server's caps for a request: {', '.join(f'{key} {most}' for key, most in caps.to_json().items())}."
    )
    document = {
        "openapi": "3.1.0",
        "info": {"title": "Chouine", "version": chouine.__version__, "description": description},
        "paths": {**paths, "/healthz": {"get": health}},
        "components": {
            "schemas": definitions(),
            "responses": {status: _refusal(status) for status in _REFUSALS},
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }
    moved: Json = json.loads(json.dumps(document).replace(DEFINITIONS, COMPONENTS))
    return moved


def _operation(op: str, example: Json, needs_token: bool) -> Json:
    schemas = root_schemas()
    return {
        "operationId": op,
        "summary": (inspect.getdoc(OPS[op].load()) or op).splitlines()[0],
        "security": [{"token": []}] if needs_token else [],
        "requestBody": {
            "required": bool(OPS[op].needs),
            "content": {JSON_TYPE: {"schema": schemas[f"{op}-request"], "example": example}},
        },
        "responses": {
            "200": _body("The result", schemas[f"{op}-result"]),
            **{status: {"$ref": f"#/components/responses/{status}"} for status in _REFUSALS},
        },
    }


def _refusal(status: str) -> Json:
    response = _body(_REFUSALS[status], root_schemas()["error"])
    if status == "503":
        response["headers"] = {"Retry-After": {"required": True, "schema": {"type": "integer"}}}
    return response


def _body(description: str, schema: Json) -> Json:
    return {"description": description, "content": {JSON_TYPE: {"schema": schema}}}


def _examples() -> dict[str, Json]:
    opening = {"turn_up": "9H", "hands": ["KS QS 10H 7H 8C", "? ? ? ? ?"], "played": []}
    endgame = {"trump": "H", "hands": ["AS KH 7D", "10S QH AD"], "points": [40, 41]}
    record = {**endgame, "moves": ["7D", "AD", "10S", "AS", "KH", "QH"]}
    return {
        "version": {},
        "deal": {"seed": 7, "rules": "lavardin"},
        "legal": {"position": opening},
        "apply": {"position": {**opening, "moves": ["exchange", "KS+mariage", "AS"]}},
        "perft": {"position": dispatch("deal", {"seed": 7})["position"], "depth": 4},
        "analyse": {"position": endgame},
        "play": {"position": opening, "level": 3, "limit": {"ms": 100}},
        "review": {"position": record},
        "parse": {"position": {**opening, "moves": ["KS+mariage", "AS"]}},
        "decode": {"base64": "Y5x1cg=="},
        "transcribe": {"position": opening, "notes": [[{"move": "KS+mariage"}, {"move": "AS"}]], "drawers": [0]},
        "translate": {"texts": ["a draw"], "messages": {"a draw": {"id": "a draw"}}, "lang": "fr"},
        "beliefs": {"position": opening, "assume": [{"player": 1, "holds": ["KH"]}]},
        "progress": {
            "reviews": [
                {
                    "names": ["A", "B"],
                    "moves": [{"player": 0, "trick": 1, "move": "7H", "best": "8C", "grade": "good", "loss": 0.01}],
                }
            ]
        },
        "exercises": {"seed": 7, "count": 2},
        "guide": {},
        "series": {"players": []},
        "match": {"match": {"parties": 3, "deals": [{"leader": 0, "winner": 1}, {"leader": 1, "winner": None}]}},
    }
