import os
import signal
import subprocess
from pathlib import Path

import pytest

from tests.support.room import Room, wait_until

BOX = Path(__file__).parents[2] / "scripts/box"


def test_wifi_that_netplan_holds_gets_a_private_copy(tmp_path):
    def keep_wifi():
        script = f'set -euo pipefail; . "{BOX.parent}/lib/wifi.sh"; keep_wifi . kept'
        subprocess.run(["bash", "-c", script], cwd=tmp_path, check=True)
        return list(tmp_path.glob("kept/*"))

    assert keep_wifi() == []
    (tmp_path / "netplan-eth0.nmconnection").write_text("[connection]\ntype=ethernet\n")
    (tmp_path / "netplan-wlan0-Our flat.nmconnection").write_text("[connection]\ntype=wifi\n")
    (copy,) = keep_wifi()
    assert (copy.read_text(), copy.stat().st_mode & 0o777) == ("[connection]\ntype=wifi\n", 0o600)


@pytest.mark.live
def test_speakers_are_turned_up_at_the_start_and_when_one_connects():
    with Room() as room:

        def pactl(command):
            env = room.env | {"LC_ALL": "C"}
            return subprocess.check_output(["pactl", *command.split()], env=env, text=True)

        def loud():
            return "100%" in pactl("get-sink-volume mic") and "no" in pactl("get-sink-mute mic")

        def turn_down():
            pactl("set-sink-volume mic 20%")
            pactl("set-sink-mute mic 1")

        turn_down()
        with subprocess.Popen(BOX / "full-volume", env=room.env, start_new_session=True) as script:
            try:
                wait_until(loud, "the first turning up")
                turn_down()
                pactl("load-module module-null-sink sink_name=usb")
                wait_until(loud, "the second")
            finally:
                os.killpg(script.pid, signal.SIGTERM)
