"""Boots an installed box in a virtual machine with no network, and uses it as a table would.

The machine has qemu's USB speaker, recorded to a file, and its USB keyboard. So systemd, udev,
polkit, the sound server and evdev are all real. The processor is x86-64, and not a Pi's.
"""

import re
import socket
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import pexpect

RATE = 48_000
PATIENCE = 400  # seconds: the processor is emulated
SPEAKER = "usb-audio,id=speaker,audiodev=room"
KEYPAD = "usb-kbd,id=keypad"
_SET_LIGHTS = rb"\x21\x09\x00\x02\x00\x00\x01\x00.{16}(.)"  # a HID output report, as captured


class Box:
    def __init__(self, folder: Path, disk: str, kernel: str, initrd: str) -> None:
        self._recording = folder / "speaker.wav"
        self.keypad_traffic = folder / "keypad.pcap"
        self._heard_to = self._read_to = 0
        options = {
            "-machine": ["q35,i8042=off,accel=tcg"],  # no built-in keyboard
            "-m": ["2G"],
            "-cpu": ["Nehalem"],
            "-nic": ["none"],
            "-display": ["none"],
            "-serial": ["stdio"],
            "-monitor": [f"unix:{folder}/monitor,server,nowait"],
            "-drive": [f"file={disk},format=raw,if=virtio,snapshot=on"],
            "-kernel": [kernel],
            "-initrd": [initrd],
            "-append": ["root=/dev/vda rw systemd.debug_shell=ttyS0"],
            "-audiodev": [f"wav,id=room,path={self._recording},out.frequency={RATE}"],
            "-device": ["qemu-xhci", SPEAKER, KEYPAD],
        }
        arguments = [word for name, values in options.items() for v in values for word in (name, v)]
        self.console = pexpect.spawn(
            "qemu-system-x86_64", arguments, encoding="utf-8", codec_errors="replace"
        )
        self.console.timeout = PATIENCE
        self.console.expect("# ")
        self._monitor = socket.socket(socket.AF_UNIX)
        self._monitor.connect(f"{folder}/monitor")

    def close(self) -> None:
        self._monitor.close()
        self.console.close(force=True)

    def shell(self, command: str) -> str:
        self.console.sendline(f'echo "<$((1+1))<$({command})>>"')
        self.console.expect(r"(?s)<2<(.*?)>>")
        return str(self.console.match[1])

    def hardware(self, command: str) -> None:
        self._monitor.sendall(f"{command}\n".encode())
        time.sleep(0.5)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.hardware(f"sendkey kp_{key} 80")

    def replug_speaker(self) -> None:
        self.hardware("device_del speaker")
        time.sleep(8)
        self.hardware(f"device_add {SPEAKER}")
        self._heard_to = 0  # qemu starts the recording afresh

    def flashes(self) -> int:
        """How often the keypad has been told, over USB, to turn its Num Lock light on."""
        reports = re.findall(_SET_LIGHTS, self.keypad_traffic.read_bytes(), re.DOTALL)
        return sum(report[0] & 1 for report in reports)

    def hear(self, words: str) -> None:
        """Wait for a new caption with these words, and for new sound."""
        deadline = time.monotonic() + PATIENCE
        while True:
            captions = self.shell("cat /run/captions")
            data = self._recording.read_bytes()[44:]
            sound = np.frombuffer(data, np.int16, len(data) // 2)[::2]
            loud = np.count_nonzero(np.abs(sound[self._heard_to :]) > 100)
            if words in captions[self._read_to :] and loud > RATE // 2:
                break
            if time.monotonic() > deadline:
                log = self.shell("journalctl --no-pager -n 40 -u narrator -u narrator-sound")
                sys.exit(f"The box never said {words!r} aloud.\n{captions}\n{log}")
            time.sleep(3)
        self._read_to, self._heard_to = captions.rindex(words) + len(words), len(sound)


def _passed(what: str) -> None:
    print(what, flush=True)


def use(box: Box) -> None:
    box.hear("shall we play")
    _passed("It says hello at power-on.")

    box.hardware("device_del keypad")
    box.hear("no keypad")
    box.hardware(f"device_add {KEYPAD},pcap={box.keypad_traffic}")
    time.sleep(5)
    box.press("9", "enter")
    box.hear("Which setting")
    _passed("It misses the keypad, and takes it back.")

    box.replug_speaker()
    time.sleep(10)
    box.press("enter", "multiply")
    box.hear("Which setting")
    _passed("It takes the speaker back.")

    box.shell("kill -STOP $(systemctl show -P MainPID narrator)")
    box.hear("Good evening")
    if "atchdog" not in box.shell("journalctl --no-pager -u narrator"):
        sys.exit("It started again, but not by the watchdog.")
    _passed("The watchdog restarts it when it hangs.")

    box.hear("for shut down")
    box.press("1", "enter")
    box.hear("How many")
    box.press("5", "enter")
    box.hear("learn your names")
    before = box.flashes()
    box.press("subtract")
    box.hear("Did a light flash")
    if (flashes := box.flashes() - before) != 5:
        sys.exit(f"The keypad's light flashed {flashes} times, and not 5.")
    _passed("It flashes the keypad's light.")

    box.press("divide", "9", "enter")
    box.hear("Stop here")
    box.press("add")
    box.hear("for shut down")
    box.press("0", "enter")
    box.hear("myself off")
    box.press("add")
    box.console.expect(pexpect.EOF)
    _passed("It switches itself off from the menu.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, closing(Box(Path(scratch), *sys.argv[1:])) as vm:
        use(vm)
