"""`--wake-word`, and the setting of the same name."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from narrator.core.errors import UserError
from narrator.core.speech import WAKE_WORD

WakeWord = Annotated[
    str | None, typer.Option(metavar="WORD", help='What a command starts with: "narrator".')
]


def usable_wake_word(given: str, model: Path | None, *, spoken: bool) -> str:
    """Raises `UserError` for one that is an everyday word or, if `spoken`, that Vosk lacks."""
    from narrator.language.understanding.names import read_wake_word

    word = read_wake_word(given)
    if spoken and word != WAKE_WORD:
        from narrator.devices.hearing.recogniser import VoskProcess
        from narrator.storage.models import recogniser_model

        with closing(VoskProcess(recogniser_model(model))) as vosk:
            if not vosk.known([word]):
                raise UserError(f"The speech model has no word {word!r}. Choose another wake word.")
    return word
