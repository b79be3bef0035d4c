"""`narrator doctor`: check each part, and say how to mend it."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer


def doctor(
    model: Annotated[Path | None, typer.Option(help="A Vosk model's folder or zip.")] = None,
    wait: Annotated[
        float, typer.Option(min=0, max=600, help="Seconds to wait for a word, and for a key.")
    ] = 8,
) -> None:
    """Check the speaker, microphone, keypad, models and voice. Exits with 1 on a fault."""
    from narrator.cli.checkup import Checkup

    with ExitStack() as stack:
        healthy = Checkup(stack, model, wait).run()
    raise typer.Exit(0 if healthy else 1)
