"""Prints the requirements of one extra, or with `build` those of the build."""

import sys
import tomllib
from pathlib import Path

SETTINGS = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
GROUPS = SETTINGS["project"]["optional-dependencies"] | {"build": SETTINGS["build-system"]["requires"]}


def requirements(group: str) -> list[str]:
    found = []
    for requirement in GROUPS[group]:
        if requirement.startswith("chouine["):
            for inner in requirement.removeprefix("chouine[").removesuffix("]").split(","):
                found += requirements(inner.strip())
        else:
            found.append(requirement)
    return found


print(*requirements(sys.argv[1]), sep="\n")
