"""How loud the narrator is, which is remembered."""

from narrator.conversation.devices import Devices
from narrator.core.events import Part
from narrator.core.lines import Line
from narrator.storage.settings import VOLUME, SettingsStore


class Volume:
    """Setting it returns the level that it came to. Being muted is not remembered."""

    def __init__(self, devices: Devices, settings: SettingsStore) -> None:
        self._devices = devices
        self._settings = settings

    def set(self, wanted: int) -> int:
        level = min(max(wanted, VOLUME.low), VOLUME.high)
        self._settings.update(volume=level)
        self.unmute()
        return level

    def step(self, by: int) -> int:
        return self.set(self._settings.current.volume + by)

    def mute(self) -> None:
        self._devices.speaker.set_volume(0)
        self._devices.display.notice(Part.VOICE, Line("aside.muted-notice"))

    def unmute(self) -> None:
        self._devices.speaker.set_volume(self._settings.current.volume)
        if Part.VOICE not in self._devices.broken:
            self._devices.display.notice(Part.VOICE, None)
