from contextlib import ExitStack

from narrator.cli import wiring
from narrator.core.events import Pressed, VolumePressed
from narrator.devices.speaking.silent import SilentSpeaker
from narrator.storage.settings import SettingsStore


def test_volume_keys_set_and_save_the_volume_and_answer_nothing(monkeypatch):
    inbox, levels = wiring.VolumeKeyInbox(), []
    monkeypatch.setattr(wiring, "VolumeKeyInbox", lambda: inbox)
    monkeypatch.setattr(wiring, "open_keys", lambda *_, **__: ExitStack())
    monkeypatch.setattr(SilentSpeaker, "set_volume", lambda _, level: levels.append(level))
    SettingsStore(print).update(volume=9)
    with wiring.open_evening(wiring.Options(text=True)):
        levels.clear()
        for event in (*map(VolumePressed, (1, 1, -1, -1)), Pressed("5")):
            inbox.post(event)
        assert inbox.next(None) == Pressed("5")
    assert levels == [10, 10, 9, 8]
    assert SettingsStore(print).current.volume == 8
