"""The public surface, one line a promise. To record new promises: python -m tests.compatibility.surface"""

import dataclasses
import inspect
from pathlib import Path

import click

import chouine
from chouine.protocol.dispatcher import OPS
from chouine.protocol.schema import definitions
from chouine_cli.main import main

FROZEN = Path(__file__).with_name("surface.txt")


def arguments(name, function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        position = "" if parameter.kind is parameter.KEYWORD_ONLY else f" at {place}"
        yield f"python {name}({parameter.name}){position}"
        if parameter.default is not parameter.empty:
            yield f"python {name}({parameter.name}) is optional"


def python_names():
    for name in chouine.__all__:
        value = getattr(chouine, name)
        yield f"python {name}"
        if not inspect.isclass(value):
            yield from arguments(name, value)
            continue
        fields = [field.name for field in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
        for member in {*fields, *vars(value)}:
            if not member.startswith("_"):
                yield f"python {name}.{member}"
                if inspect.isfunction(method := getattr(value, member, None)):
                    yield from arguments(f"{name}.{member}", method)


def options():
    context = click.Context(main)
    for name in main.list_commands(context):
        yield f"command {name}"
        for parameter in main.get_command(context, name).params:
            yield from (f"command {name} {flag}" for flag in parameter.opts if flag.startswith("-"))


def ops():
    for name, op in OPS.items():
        yield f"op {name}"
        yield from (f"op {name} {key}" for key in (*op.needs, *op.takes))


def keys():
    for name, shape in definitions().items():
        yield from (f"key {name}.{key}" for key in shape.get("properties", ()))


def surface():
    return {*python_names(), *options(), *ops(), *keys()}


def frozen():
    return set(FROZEN.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    FROZEN.write_text("".join(f"{line}\n" for line in sorted(frozen() | surface())), encoding="utf-8")
