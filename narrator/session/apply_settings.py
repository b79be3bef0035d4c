"""Carrying out the menu's settings: volume, table, voice and devices."""

from typing import Protocol

from narrator.conversation.frames.ask import confirm
from narrator.conversation.frames.frame import Steps
from narrator.conversation.volume import Volume
from narrator.core.lines import Line
from narrator.games.menu import commands as c
from narrator.session.runner import Runner

_HEARING_SECONDS = 15


class Equipment(Protocol):
    """The machine that the narrator runs on."""

    def speakers(self) -> tuple[str, ...]: ...

    def microphones(self) -> tuple[str, ...]: ...

    def use_voice(self, name: str) -> None:
        """Raises `UserError` for a broken pack, and then changes nothing."""

    def reopen_sound(self) -> None:
        """With the speaker and microphone that the settings now name."""


class Adjuster:
    """Carries out one entry of the settings page."""

    def __init__(self, runner: Runner, equipment: Equipment) -> None:
        self._runner = runner
        self._settings = runner.settings
        self._equipment = equipment

    def adjust(self, errand: c.Errand) -> Steps[Line]:
        """Returns what to tell the table."""
        match errand:
            case c.ChooseVolume(level):
                Volume(self._runner.devices, self._settings).set(level)
                return Line("aside.volume-is", level=level)
            case c.UseTable(table):
                self._runner.tables.use(table)
                self._settings.update(table=table)
                return Line(f"evening.table.{table}")
            case c.UseVoice(voice):
                self._equipment.use_voice(voice)
                self._settings.update(voice=voice)
                return Line("evening.voice")
            case c.KeyTwice():
                twice = not self._settings.current.key_twice
                self._settings.update(key_twice=twice)
                return Line(f"evening.key-{'twice' if twice else 'once'}")
            case c.UseSpeaker(device):
                return (yield from self._try_speaker(device))
            case c.UseMicrophone(device):
                self._use_devices(microphone=device)
                return Line("evening.microphone")
        return Line("refused.not-now")

    def _try_speaker(self, device: str) -> Steps[Line]:
        """With no screen, a speaker that nobody hears could never be changed back."""
        before, heard = self._settings.current.speaker, False
        self._use_devices(speaker=device)
        try:
            heard = yield from confirm(Line("evening.speaker.heard"), patience=_HEARING_SECONDS)
        finally:
            if not heard:
                self._use_devices(speaker=before)
        return Line("evening.speaker.kept" if heard else "evening.speaker.back")

    def _use_devices(self, **devices: str) -> None:
        self._settings.update(**devices)
        self._equipment.reopen_sound()
