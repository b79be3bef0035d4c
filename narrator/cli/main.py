"""The `narrator` command."""

import errno
import io
import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path

import typer

from narrator import __version__
from narrator.cli.doctor import doctor
from narrator.cli.listen import listen
from narrator.cli.play import menu, play, resume
from narrator.cli.prepare import prepare
from narrator.cli.replay import replay
from narrator.cli.saves import saves
from narrator.cli.say import say
from narrator.cli.sheet import sheet
from narrator.core.errors import UserError
from narrator.storage.files import write_whole
from narrator.storage.folders import cache_folder

_NO_ROOM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}

app = typer.Typer(
    help="An offline voice that hosts tabletop game night. With no command, the spoken menu.",
    epilog="`narrator --version` prints the version.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.callback(invoke_without_command=True)(menu)
for command in (play, resume, saves, replay, listen, say, prepare, doctor, sheet):
    app.command()(command)


def main() -> None:
    _ready_streams()
    try:
        _run()
    except UserError as error:
        print(f"narrator: {_printable(str(error))}", file=sys.stderr)
        sys.exit(2)
    except Exception:
        print(f"narrator: {_report_crash()}", file=sys.stderr)
        sys.exit(1)


def _ready_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed: the next file opened would take its descriptor
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name may be in any script, and a console not


def _run() -> None:
    try:
        try:
            if sys.argv[1:] == ["--version"]:
                print(f"narrator {__version__}")
            else:
                app(prog_name="narrator")
        finally:
            sys.stdout.flush()
    except OSError as error:
        if error.errno not in {*_NO_ROOM, errno.EPIPE}:
            raise
        # Or Python would try the same bytes again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in _NO_ROOM:
            raise UserError(f"Cannot write the output: {error.strerror}.") from None
        sys.exit(1)  # its reader has gone, as `head` does


def _printable(message: str) -> str:
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in message)


def _report_crash() -> str:
    """A traceback can give a role away, so it goes to a private file and not to the screen."""
    message = "I have crashed, which is a bug. `narrator resume` goes on with the game."
    report = cache_folder() / "crash.txt"
    with suppress(OSError):
        write_whole(report, traceback.format_exc().encode(errors="replace"))
        message += f" The details, which may give away secrets, are in {report}."
    return message
