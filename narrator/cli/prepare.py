"""`narrator prepare`: get ready for an evening with no network, on a slow machine."""

import contextlib
import queue
from pathlib import Path
from typing import Annotated

import typer

from narrator.cli.say import VoiceOption, report_faults
from narrator.core.errors import UserError
from narrator.core.events import Event
from narrator.core.names import MAX_PLAYERS
from narrator.language.wording.fixed import fixed_sentences
from narrator.language.wording.pack import load_pack
from narrator.language.wording.splitting import sentences
from narrator.storage.settings import SettingsStore


def prepare(
    voice: VoiceOption = None,
    model: Annotated[
        Path | None, typer.Option(help="A Vosk model's folder or zip, in place of the download.")
    ] = None,
    speech: Annotated[bool, typer.Option(help="Render speech, besides fetching models.")] = True,
) -> None:
    """Download the models, and render every fixed sentence ahead. It goes on where it stopped."""
    from rich.progress import track

    from narrator.cli.meaning import prepare_meaning
    from narrator.devices.hearing.capacity import second_model
    from narrator.devices.speaking.fallback import wants_piper
    from narrator.devices.speaking.renderer import Renderer
    from narrator.storage.models import ModelUnavailable, recogniser_model, voice_model

    events: queue.SimpleQueue[Event] = queue.SimpleQueue()
    pack = load_pack(voice or SettingsStore(events.put).current.voice)
    print(f"The recogniser is in {recogniser_model(model)}.")
    reason = prepare_meaning()
    print(f"The sentence encoder is {f'left out. {reason}' if reason else 'ready.'}")
    try:
        print(f"The second recogniser is in {second_model()}.")
    except ModelUnavailable as reason:
        print(f"The second recogniser is left out. {reason}")
    if wants_piper():
        print(f"The voice is in {voice_model(pack.voice.piper)}.")
    if not speech:
        return
    masked_numbers = map(str, range(MAX_PLAYERS + 1))
    texts = [*fixed_sentences(pack), *masked_numbers]
    pieces = dict.fromkeys(piece for text in texts for piece in sentences(text))
    with contextlib.closing(Renderer(pack.voice, events.put)) as renderer:
        for piece in track(pieces, "Rendering speech"):
            renderer.speech(piece)
            if not renderer.cache.writable:
                raise UserError(f"Cannot write to {renderer.cache.folder}. Is the disk full?")
            report_faults(events, pack)
        ready = sum(piece in renderer.cache for piece in pieces)
        if not ready:
            raise UserError("The voice rendered nothing. `narrator doctor` says why.")
        print(f"{ready} of {len(pieces)} sentences are ready in {renderer.cache.folder}.")
