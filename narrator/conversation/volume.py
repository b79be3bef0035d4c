"""How loud the narrator is, which is remembered."""

from narrator.conversation.devices import Devices
from narrator.storage.settings import VOLUME, SettingsStore


class Volume:
    """Each method returns the level that it came to."""

    def __init__(self, devices: Devices, settings: SettingsStore) -> None:
        self._devices = devices
        self._settings = settings

    def set(self, wanted: int) -> int:
        level = min(max(wanted, VOLUME.low), VOLUME.high)
        self._settings.update(volume=level)
        self._devices.speaker.set_volume(level)
        return level

    def step(self, by: int) -> int:
        return self.set(self._settings.current.volume + by)
