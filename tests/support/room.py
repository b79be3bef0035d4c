"""A room with no sound card: a private PulseAudio server with a speaker and a microphone.

Start the product with `env=room.env`. `speak` and `play` are heard by its microphone, and all that
it plays is in `recording()`.
"""

import functools
import json
import os
import re
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

import numpy as np

from narrator.storage.models import recogniser_model
from tests.support.voices import player_says

RATE = 16000
_RAW = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1"]
_BLOCK = RATE // 100 * 4  # bytes in 10 ms
# The way back from speaker to microphone, after the delay of the pipes: seconds later, and gain.
_REFLECTIONS = (
    (0.02, 0.5),
    (0.031, -0.22),
    (0.047, 0.16),
    (0.073, -0.1),
    (0.11, 0.06),
    (0.17, 0.03),
)


class Room:
    def __init__(self, *, echo: bool = False) -> None:
        """With `echo`, the microphone hears the speaker, delayed and reverberant."""
        self._echo = echo
        self._folder = tempfile.TemporaryDirectory(prefix="room")  # short: it holds a socket
        self._socket = Path(self._folder.name, "socket")
        self._log = Path(self._folder.name, "log")
        self._processes: list[subprocess.Popen[bytes]] = []
        self._recorder: threading.Thread | None = None
        self._blocks: list[bytes] = []
        self._arrivals: list[float] = []

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._folder.cleanup()

    @property
    def env(self) -> dict[str, str]:
        """This process's environment as it is now, with sound going to and from the room."""
        return {**os.environ, "PULSE_SERVER": f"unix:{self._socket}"}

    def start(self) -> None:
        sink = "module-null-sink rate=48000 channels=1 norewinds=1 sink_name="
        script = Path(self._folder.name, "room.pa")
        script.write_text(
            f"load-module {sink}speaker\nload-module {sink}mic\n"
            "set-default-sink speaker\nset-default-source mic.monitor\n"
            f"load-module module-native-protocol-unix auth-anonymous=1 socket={self._socket}\n"
        )
        private = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), self._folder.name)
        options = ["--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
        options += ["--log-level=debug", f"--log-target=file:{self._log}"]
        self._socket.unlink(missing_ok=True)
        self._spawn(["pulseaudio", "-n", "-F", str(script), *options], env=self.env | private)
        wait_until(self._socket.exists, "the sound server to start")
        listen = ["parec", "-d", "speaker.monitor", "--latency-msec=10", *_RAW]
        back = ["pacat", "-d", "mic", "--latency-msec=80", *_RAW]
        source = self._spawn(listen, stdout=subprocess.PIPE)
        echo = self._spawn(back, stdin=subprocess.PIPE, bufsize=0) if self._echo else None
        self._recorder = threading.Thread(target=self._record, args=(source, echo), daemon=True)
        self._recorder.start()
        before = len(self._blocks)
        wait_until(lambda: len(self._blocks) > before, "the recording to start")

    def stop(self) -> None:
        """The sound server dies, as if both devices were unplugged."""
        for process in self._processes:
            process.kill()
        if self._recorder:
            self._recorder.join()
        while self._processes:
            self._processes.pop().communicate()

    def restart(self) -> None:
        self.stop()
        self.start()

    def stall(self, stalled: bool) -> None:
        """Freeze the sound server: streams stop, with no error."""
        self._processes[0].send_signal(signal.SIGSTOP if stalled else signal.SIGCONT)

    def speak(self, text: str) -> None:
        """A player says this into the microphone. Returns when it has been said."""
        self.play(player_says(text, RATE))

    def play(self, samples: np.ndarray, buffer_ms: int = 100) -> None:
        """Mono samples at RATE go into the microphone."""
        command = ["pacat", "-d", "mic", f"--latency-msec={buffer_ms}", *_RAW]
        data = samples.astype(np.float32).tobytes()
        subprocess.run(command, input=data, env=self.env, check=True, timeout=120)

    def fill_with(self, noise: np.ndarray, minutes: int = 8) -> None:
        """The microphone hears this over and over, under everything else."""
        file = Path(self._folder.name, "noise")
        np.resize(noise.astype(np.float32), minutes * 60 * RATE).tofile(file)
        self._spawn(["pacat", "-d", "mic", "--latency-msec=1000", *_RAW, str(file)])

    def mark(self) -> int:
        """This moment, as a place in the recording."""
        return len(self._blocks)

    def recording(self, since: int = 0) -> np.ndarray:
        """What the speaker has played since a mark, at RATE."""
        return np.frombuffer(b"".join(self._blocks[since:]), np.float32)

    def first_sound(
        self, since: int, through: Callable[[np.ndarray], np.ndarray] = np.asarray
    ) -> float | None:
        """When, by `time.monotonic`, the speaker first made a sound after a mark."""
        loud = np.flatnonzero(np.abs(through(self.recording(since))) > 0.01)
        return self._arrivals[since + loud[0] * 4 // _BLOCK] if len(loud) else None

    def underruns(self) -> int:
        """How often the sound server has found the product's output stream empty."""
        return len(re.findall("Implicit underrun of 'ALSA Playback'", self._log.read_text()))

    def transcript(self, since: int = 0, phrases: list[str] | None = None) -> str:
        return transcribe(self.recording(since), phrases=phrases)

    def _spawn(self, command: list[str], **options: Any) -> subprocess.Popen[bytes]:
        options.setdefault("env", self.env)
        self._processes.append(subprocess.Popen(command, stderr=subprocess.DEVNULL, **options))
        return self._processes[-1]

    def _record(self, source: Any, echo: Any) -> None:
        size = _BLOCK // 4
        past = np.zeros(RATE // 4, np.float32)
        while len(block := source.stdout.read(_BLOCK)) == _BLOCK:
            self._arrivals.append(time.monotonic())
            self._blocks.append(block)
            if echo:
                past = np.concatenate([past[size:], np.frombuffer(block, np.float32)])
                paths = [gain * past[: -int(late * RATE)][-size:] for late, gain in _REFLECTIONS]
                try:
                    echo.stdin.write(np.sum(paths, axis=0, dtype=np.float32).tobytes())
                except BrokenPipeError:
                    return


def transcribe(samples: np.ndarray, rate: int = RATE, phrases: list[str] | None = None) -> str:
    """Stock Vosk's lower-case words. Limited to `phrases`, it is several times faster."""
    import vosk

    grammar = [json.dumps([*phrases, "[unk]"])] if phrases else []
    recogniser = vosk.KaldiRecognizer(_vosk_model(), rate, *grammar)
    data = (np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes()
    results = [
        recogniser.Result()
        for start in range(0, len(data), 8000)
        if recogniser.AcceptWaveform(data[start : start + 8000])
    ]
    results.append(recogniser.FinalResult())
    return " ".join(word for result in results for word in json.loads(result)["text"].split())


def wait_until(condition: Callable[[], object], what: str, seconds: float = 60) -> None:
    """The limit only stops a hang: it is no measure of speed."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.01)


@functools.cache
def _vosk_model() -> Any:
    import vosk

    vosk.SetLogLevel(-1)
    return vosk.Model(str(recogniser_model()))
