import numpy as np
import pytest
import soundfile

from narrator.core.errors import UserError
from narrator.devices.speaking.sounds import night, recorded_night
from narrator.language.wording.pack import load_pack


def pack_with_night(folder):
    (folder / "pack.toml").write_text('[voice]\nnight = " Waves.WAV"')
    return load_pack(str(folder)).voice.night


def test_a_packs_own_night_is_as_loud_as_the_rain(tmp_path):
    faint = np.sin(np.arange(88200) / 10)[:, None] * [0.001, 0.001]
    soundfile.write(tmp_path / "waves.wav", faint, 44100, "FLOAT")
    own = recorded_night(pack_with_night(tmp_path), 22050)
    assert len(own) == 44100
    assert own.std() == pytest.approx(night(22050).std(), rel=0.05)


def test_a_night_that_is_missing_or_no_recording_is_named(tmp_path):
    with pytest.raises(UserError, match="no file 'Waves"):
        pack_with_night(tmp_path)
    (tmp_path / "waves.wav").write_text("not a sound")
    with pytest.raises(ValueError, match=r"waves\.wav is not a"):
        recorded_night(pack_with_night(tmp_path), 22050)
