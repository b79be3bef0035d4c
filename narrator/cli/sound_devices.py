"""The real speaker, microphone and power switch, which the menu can change."""

import os
import subprocess
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from narrator.conversation.devices import Devices
from narrator.core.events import Fault, Mended, Part, Post
from narrator.core.lines import Line
from narrator.language.wording.pack import load_pack
from narrator.storage.models import ModelUnavailable, recogniser_model
from narrator.storage.settings import SettingsStore

if TYPE_CHECKING:
    from narrator.devices.hearing.ears import LiveEars

_SOUND_PARTS = {Part.SPEAKER, Part.VOICE, Part.MICROPHONE, Part.RECOGNISER}


class LiveEquipment:
    """Gives `devices` its speaker and ears. With `text` it has none to give.

    Imports are late: numpy and the speech libraries are slow to load, and `--text` needs none.
    """

    def __init__(
        self,
        devices: Devices,
        settings: SettingsStore,
        post: Post,
        *,
        model: Path | None,
        text: bool,
    ) -> None:
        self._devices = devices
        self._settings = settings
        self._post = post
        self._model = model
        self._text = text
        self._opened = ExitStack()

    def speakers(self) -> tuple[str, ...]:
        return self._names("output")

    def microphones(self) -> tuple[str, ...]:
        return self._names("input")

    def use_voice(self, name: str) -> None:
        wording = self._devices.wording
        before, wording.pack = wording.pack, load_pack(name)
        if wording.pack.voice != before.voice:
            self.reopen_sound()

    def reopen_sound(self) -> None:
        if not self._text:
            self.close()
            for part in self._devices.broken & _SOUND_PARTS:
                self._post(Mended(part))  # one that is still broken will say so again
            self.open_sound()

    def open_sound(self) -> None:
        if self._text:
            return
        from narrator.devices.speaking.speaker import open_speaker

        devices, settings = self._devices, self._settings.current
        devices.ears = ears = self._open_ears()
        if ears:
            self._opened.callback(ears.close)
        tap = ears.played if ears else None
        voice = devices.wording.pack.voice
        speaker = open_speaker(self._post, voice, device=settings.speaker or None, tap=tap)
        self._opened.callback(speaker.close)
        speaker.set_volume(settings.volume)
        devices.speaker = speaker

    def close(self) -> None:
        self._opened.close()

    def _open_ears(self) -> "LiveEars | None":
        from narrator.devices.hearing.ears import open_ears

        try:
            model = recogniser_model(self._model)
        except ModelUnavailable as error:
            if self._model:
                raise
            self._post(Fault(Part.RECOGNISER, Line("fault.model"), str(error)))
            return None
        microphone = self._settings.current.microphone or None
        return open_ears(self._post, model, microphone, optional_second())

    def _names(self, direction: Literal["input", "output"]) -> tuple[str, ...]:
        if self._text:
            return ()
        from narrator.devices.audio.portaudio import NoDevice, device_names

        try:
            return tuple(device_names(direction))
        except NoDevice:
            return ()


def optional_second() -> Path | None:
    """The second recogniser's folder, if this machine is to have it."""
    from narrator.devices.hearing.capacity import second_model

    try:
        return second_model()
    except ModelUnavailable:
        return None


def is_box() -> bool:
    return os.environ.get("NARRATOR_BOX") == "1"


def power_switch() -> Callable[[], bool] | None:
    """Only the party box may be switched off from the menu."""
    return _power_off if is_box() else None


def _power_off() -> bool:
    try:
        subprocess.run(["systemctl", "poweroff"], check=True, capture_output=True, timeout=20)
    except (OSError, subprocess.SubprocessError):
        return False
    return True
