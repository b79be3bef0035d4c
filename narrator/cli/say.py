"""`narrator say`: try out the narrator's voice."""

import contextlib
import io
import queue
import sys
from pathlib import Path
from typing import Annotated

import typer

from narrator.core.errors import UserError
from narrator.core.events import Event, Fault, Part, Spoken
from narrator.language.wording.pack import Pack, load_pack
from narrator.language.wording.splitting import sentences
from narrator.language.wording.wording import Wording
from narrator.storage.settings import Settings, SettingsStore

VoiceOption = Annotated[
    str | None, typer.Option(metavar="PACK", help="A voice pack's name or folder.")
]

_FORMATS = ("wav", "flac", "ogg")


def say(
    text: Annotated[str, typer.Argument(help="What to say.")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a .wav, .flac or .ogg file instead.")
    ] = None,
    voice: VoiceOption = None,
) -> None:
    """Speak in the narrator's voice."""
    if not sentences(text):
        raise UserError("There is nothing to say: the text has no words.")
    events: queue.SimpleQueue[Event] = queue.SimpleQueue()
    settings = SettingsStore(events.put).current
    pack = load_pack(voice or settings.voice)
    if out:
        _to_file(text, out, pack, events)
    else:
        _aloud(text, settings, pack, events)


def report_faults(events: queue.SimpleQueue[Event], pack: Pack) -> None:
    """Print what can be lived with, and raise the rest."""
    while not events.empty():
        _report(events.get(), pack)


def _report(event: Event, pack: Pack) -> None:
    if isinstance(event, Fault):
        words = Wording(pack, 0).shown(event.line)
        if event.part is Part.SPEAKER or event.line.key == "speaking.no-voice":
            raise UserError(words)
        print(words, file=sys.stderr)


def _aloud(text: str, settings: Settings, pack: Pack, events: queue.SimpleQueue[Event]) -> None:
    from narrator.devices.speaking.speaker import open_speaker

    speaker = open_speaker(events.put, pack.voice, device=settings.speaker or None)
    with contextlib.closing(speaker):
        speaker.set_volume(settings.volume)
        done = Spoken(speaker.say(text))
        while (event := events.get()) != done:
            _report(event, pack)


def _to_file(text: str, out: Path, pack: Pack, events: queue.SimpleQueue[Event]) -> None:
    import soundfile

    from narrator.devices.speaking.renderer import Renderer
    from narrator.devices.speaking.synthesiser import RATE

    kind = out.suffix[1:].lower() or "wav"
    if kind not in _FORMATS:
        raise UserError(f"Cannot write {out}: its name must end in .wav, .flac or .ogg.")
    encoded = io.BytesIO()
    with (
        contextlib.closing(Renderer(pack.voice, events.put)) as renderer,
        soundfile.SoundFile(encoded, "w", RATE, 1, format=kind) as file,
    ):
        for sentence in sentences(text):
            file.write(renderer.speech(sentence))
            report_faults(events, pack)
    try:
        out.write_bytes(encoded.getvalue())
    except OSError as error:
        raise UserError(f"Cannot write {out}: {error.strerror}.") from None
