"""The documentation page, drawn from the OpenAPI description. It loads nothing from elsewhere.

The packaged Swagger UIs that read OpenAPI 3.1 would add 25 MB, or a web framework, to every install.
"""

import json
import re
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from chouine.protocol import Json
from chouine_cli.server.openapi import COMPONENTS
from chouine_cli.server.replies import JSON_TYPE

ASSETS = Path(__file__).parent / "assets"
_PATTERN_NAMES = (("exchange", "move"), (r"\?", "card or ?"), ("", "card"))


def render_manual(description: Json) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=jinja2.StrictUndefined
    )
    environment.filters |= {"type": _type, "prose": _prose, "example": _example}
    return environment.get_template("manual.html").render(api=description, JSON=JSON_TYPE, COMPONENTS=COMPONENTS)


def _prose(text: str) -> Markup:
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text)))


def _example(request: Json) -> str:
    lines = [f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in request.items()]
    return "{\n" + ",\n".join(lines) + "\n}" if lines else "{}"


def _type(schema: Json) -> Markup:
    """A schema in a few words, with links to the objects that it names."""
    if "$ref" in schema:
        return Markup('<a href="#{0}">{0}</a>').format(schema["$ref"].removeprefix(COMPONENTS))
    if "enum" in schema:
        return Markup(" | ").join(json.dumps(value) for value in schema["enum"])
    if "anyOf" in schema:
        return Markup(" | ").join(_type(choice) for choice in schema["anyOf"])
    if "items" in schema:
        each = _type(schema["items"])
        return Markup("[{}] × 2" if schema.get("minItems") == 2 else "[{}]").format(each)
    if isinstance(schema.get("additionalProperties"), dict):
        return Markup("{{name: {}}}").format(_type(schema["additionalProperties"]))
    if "pattern" in schema:
        return escape(next(name for mark, name in _PATTERN_NAMES if mark in schema["pattern"]))
    if "minimum" in schema and "maximum" in schema:
        return escape(f"{schema['type']} {schema['minimum']}…{schema['maximum']}")
    return escape(schema.get("type", "any"))
