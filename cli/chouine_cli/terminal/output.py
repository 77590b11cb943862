"""The one way in which a command writes a file: whole or not at all, and never at the cost of another."""

import os
import sys
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from chouine.text.errors import InvalidInputError
from chouine.text.languages import _
from chouine_cli.terminal.console import print_error
from chouine_cli.terminal.files import STANDARD_STREAM, StrPath, reporting_file_errors
from chouine_cli.terminal.kinds import RECORDS, Kind, kind_of

_MOST_INSPECTED = 1 << 28  # above the largest graph
_JOURNAL_INSPECTED = 1 << 20
_NOT_IN_WINDOWS_NAMES = '<>:"|?*'  # after a colon, it would write to a hidden part of another file


def write_output(path: StrPath, content: str, kind: Kind) -> None:
    """To standard output for `-`. Replaces only a file of the same kind, and keeps a backup if that is a record."""
    data = content.encode()
    if os.fspath(path) == STANDARD_STREAM:
        sys.stdout.flush()
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
        return
    check_output(path, kind)
    with reporting_file_errors(path):
        if Path(path).exists() and not Path(path).is_file():  # a device or a pipe must not be replaced
            Path(path).write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        if kind in RECORDS and target.exists() and (old := target.read_bytes()).strip() and old != data:
            backup = _free_backup_name(Path(path))
            _write_whole(backup, old, like=target)
            print_error(_("{file} is replaced; what it held is kept in {backup}").format(file=path, backup=backup))
        _write_whole(target, data, like=target)


def check_output(path: StrPath | None, kind: Kind, *, in_use: Iterable[StrPath | None] = ()) -> None:
    """Raises what `write_output` would, so that a slip does not cost the wait. `in_use`: the command's other files."""
    if path is None or os.fspath(path) == STANDARD_STREAM:
        return
    if sys.platform == "win32" and (forbidden := [sign for sign in Path(path).name if sign in _NOT_IN_WINDOWS_NAMES]):
        message = _("Windows does not allow {sign} in the name of a file").format(sign=forbidden[0])
        raise InvalidInputError("file", message, os.fspath(path))
    target = Path(os.path.realpath(path))
    others = (os.path.realpath(other) for other in in_use if other not in (None, STANDARD_STREAM))
    if target in map(Path, others):
        raise InvalidInputError("file", _("this file is already in use here; choose another"), os.fspath(path))
    with reporting_file_errors(path):
        if target.is_dir():
            raise IsADirectoryError
        if Path(path).exists() and not Path(path).is_file():
            return
        if not target.parent.is_dir():
            raise FileNotFoundError
        if not os.access(target if target.exists() else target.parent, os.W_OK):
            raise PermissionError
        if target.exists():
            _refuse_another_kind(path, kind)


def _refuse_another_kind(path: StrPath, kind: Kind) -> None:
    with Path(path).open("rb") as stream:
        most = _JOURNAL_INSPECTED if kind is Kind.JOURNAL else _MOST_INSPECTED
        data = stream.read(min(most, Path(path).stat().st_size))
    if not data.strip() or (found := kind_of(data)) is kind:
        return
    if found in RECORDS:
        message = _("this file holds a position or a record, which would be lost; choose another name")
    else:
        message = _("this file holds something else, which would be lost; choose another name")
    raise InvalidInputError("file", message, os.fspath(path))


def _free_backup_name(path: Path) -> Path:
    """With an ending of its own, so that `*.txt` does not take the backup for one more record."""
    names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _write_whole(target: Path, data: bytes, like: Path) -> None:
    draft = target.with_name(f".chouine-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            if like.exists():
                draft.chmod(like.stat().st_mode)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
