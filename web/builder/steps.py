"""Where the build works, and how it skips what is already done."""

import hashlib
import json
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

BUILDER = Path(__file__).parent
WEB = BUILDER.parent
ROOT = WEB.parent
WORK = ROOT / "build" / "web"
PACKAGE, SITE = ROOT / "dist" / "js", ROOT / "dist" / "site"


def files_in(*places: Path) -> list[Path]:
    found = (path for place in places for path in (place, *place.rglob("*")))
    return sorted(path for path in found if path.is_file() and "__pycache__" not in path.parts)


def digest(places: Iterable[Path]) -> str:
    """Of the names and contents of these files and folders, wherever they lie."""
    whole = hashlib.sha256()
    for place in places:
        for path in files_in(place):
            whole.update(path.relative_to(place).as_posix().encode() + hashlib.sha256(path.read_bytes()).digest())
    return whole.hexdigest()[:12]


def refresh(folder: Path, sources: Iterable[Path], fill: Callable[[], None], settings: str = "") -> None:
    """Fill the folder anew, unless it was made from these very sources."""
    stamp, wanted = WORK / f"{folder.name}.made", digest(sources) + settings
    if folder.exists() and stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    print(f"Making {folder.relative_to(ROOT)}", flush=True)
    WORK.mkdir(parents=True, exist_ok=True)
    stamp.unlink(missing_ok=True)
    if folder.exists():
        shutil.rmtree(folder)
    folder.parent.mkdir(exist_ok=True)
    fill()
    write(stamp, wanted)


def write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", newline="\n")


def constants(**values: object) -> str:
    """A JavaScript module."""
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in values.items())
    return "// Made by `make web`.\n" + "".join(lines)
