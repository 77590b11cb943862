"""The `chouine-solve` command: picks the language and the subcommand, and turns errors into exit codes."""

import errno
import importlib
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import click

import chouine
from chouine.text.errors import ChouineError, quote
from chouine.text.languages import _, speaking
from chouine_cli.terminal.console import print_error, print_refusal, tolerate_any_encoding
from chouine_cli.terminal.language import choose_language, language_option, translate_click

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

COMMANDS = {
    "solve": "chouine_cli.commands.solve:solve",
    "review": "chouine_cli.commands.review:review",
    "progress": "chouine_cli.commands.progress:progress",
    "exercises": "chouine_cli.commands.exercises:exercises",
    "guide": "chouine_cli.commands.guide:guide",
    "deal": "chouine_cli.commands.deal:deal",
    "serve": "chouine_cli.commands.serve:serve",
    "engine": "chouine_cli.commands.engine:engine",
    "schema": "chouine_cli.commands.schema:schema",
    "arena": "chouine_cli.commands.arena:arena",
    "tree": "chouine_cli.commands.tree:tree",
    "train": "chouine_cli.commands.train:train",
    "bench": "chouine_cli.commands.bench:bench",
}
DEFAULT_COMMAND = "solve"
FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130


class Program(click.Group):
    """Commands load on demand, once the language is known: they may write `help=_("...")` at import."""

    def main(self, args: Sequence[str] | None = None, *more: Any, **options: Any) -> Any:
        tolerate_any_encoding()
        given = list(sys.argv[1:] if args is None else args)
        # On Windows click stands in for the shell, and would turn `--cors *` into the names of files.
        options.setdefault("windows_expand_args", _first_own_argument(given) != "serve")
        with speaking(choose_language(given)):
            translate_click()
            self._describe()
            try:
                return super().main(args, *more, **options)
            except OSError as error:  # such as a full disk behind standard output
                if not _is_closed_pipe(error):
                    print_error(str(error))
                sys.exit(FAILED)
            finally:
                _drop_unwritable_output()

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, _colon, name = COMMANDS[cmd_name].partition(":")
        command: click.Command = getattr(importlib.import_module(module), name)
        if all("--lang" not in parameter.opts for parameter in command.params):
            command.params.append(language_option())
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        first = _first_own_argument(args)
        if first is not None and first not in (*COMMANDS, "--version", *ctx.help_option_names):
            if not ctx.resilient_parsing:
                _refuse_misspelt_command(ctx, first)
            args = [DEFAULT_COMMAND, *args]
        return super().parse_args(ctx, args)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> "list[CompletionItem]":
        from click.shell_completion import CompletionItem

        found = super().shell_complete(ctx, incomplete)
        default = self.get_command(ctx, DEFAULT_COMMAND)
        if default and incomplete.startswith("-"):
            options = default.shell_complete(click.Context(default, parent=ctx), incomplete)
            return list({item.value: item for item in found + options}.values())
        return found if found else [CompletionItem(incomplete, type="file")]

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
            print(end="", flush=True)  # so that a failure to write counts as the command's
        except ChouineError as error:
            print_refusal(error.to_json())
            ctx.exit(BAD_INPUT)
        except MemoryError:
            print_error(_("there is not enough memory"))
            ctx.exit(FAILED)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)

    def _describe(self) -> None:
        self.help = _(
            "An engine for the card game Chouine. Given a file and no command, it analyses that position: "
            "see chouine-solve solve --help."
        )
        self.epilog = _(
            "\b\nExamples:\n"
            "  chouine-solve position.json\n"
            "  chouine-solve deal --seed 7 --to-draw 6 | chouine-solve -\n"
            "  chouine-solve review deal.txt"
        )
        self.subcommand_metavar = _("FILE | COMMAND [ARGS]...")
        self.params = [language_option()]
        click.version_option(chouine.__version__, prog_name="chouine-solve", message="%(prog)s %(version)s")(self)


def _is_closed_pipe(error: OSError) -> bool:
    """As after `| head`. Click knows only the error that other systems give."""
    return sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None


def _drop_unwritable_output() -> None:
    """Otherwise Python tries again at exit, and complains."""
    try:
        print(end="", flush=True)
    except OSError:
        with suppress(OSError):
            sys.stdout.close()


def _first_own_argument(args: list[str]) -> str | None:
    if args[:1] == ["--lang"]:
        return _first_own_argument(args[2:])
    if args and args[0].startswith("--lang="):
        return _first_own_argument(args[1:])
    return args[0] if args else None


def _refuse_misspelt_command(ctx: click.Context, word: str) -> None:
    if word.isalpha() and not os.path.lexists(word):
        from difflib import get_close_matches

        for nearest in get_close_matches(word.lower(), COMMANDS, n=1):
            message = _("{word} is neither a file nor a command; did you mean {nearest}?")
            ctx.fail(message.format(word=quote(word), nearest=nearest))


main = Program(
    "chouine-solve",
    no_args_is_help=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
