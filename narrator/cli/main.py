"""The `narrator` command."""

import io
import sys
import traceback
from contextlib import suppress

import typer

from narrator.cli.doctor import doctor
from narrator.cli.listen import listen
from narrator.cli.play import menu, play, resume
from narrator.cli.prepare import prepare
from narrator.cli.replay import replay
from narrator.cli.say import say
from narrator.cli.sheet import sheet
from narrator.core.errors import UserError
from narrator.storage.files import write_whole
from narrator.storage.folders import cache_folder

app = typer.Typer(
    help="An offline voice that hosts tabletop game night. With no command, the spoken menu.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.callback(invoke_without_command=True)(menu)
for command in (play, resume, replay, listen, say, prepare, doctor, sheet):
    app.command()(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name may be in any script, and a console not
    try:
        app(prog_name="narrator")
    except UserError as error:
        print(f"narrator: {_printable(str(error))}", file=sys.stderr)
        sys.exit(2)
    except Exception:
        print(f"narrator: {_report_crash()}", file=sys.stderr)
        sys.exit(1)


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
