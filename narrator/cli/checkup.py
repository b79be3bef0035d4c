"""The doctor's round: each finding is shown and said. Every wait has a limit."""

import queue
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import numpy as np
import typer
from rich.console import Console
from rich.text import Text

from narrator.cli import findings
from narrator.cli.findings import Finding, Health
from narrator.cli.sound_devices import is_box
from narrator.core.errors import UserError
from narrator.core.events import Closed, Event, Fault, Part, Pressed, Spoken
from narrator.core.lines import Line
from narrator.devices.audio.portaudio import NoDevice, NoPortAudio, Samples, open_stream
from narrator.devices.hearing.recogniser import Recogniser, VoskProcess
from narrator.devices.keys import open_keys
from narrator.devices.keys.keypads import Keypads
from narrator.devices.speaking.fallback import choose_voices, wants_piper
from narrator.devices.speaking.speaker import LiveSpeaker, open_speaker
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from narrator.storage.models import recogniser_model
from narrator.storage.settings import SettingsStore

_LONGEST_LINE = 60  # seconds
_COLOURS = {Health.GOOD: "green", Health.DOUBTFUL: "yellow", Health.BAD: "bold red"}


class Checkup:
    def __init__(self, stack: ExitStack, model: Path | None, wait: float) -> None:
        self._stack, self._model, self._wait = stack, model, wait
        self._console = Console(highlight=False, soft_wrap=True)
        self._events: queue.SimpleQueue[Event] = queue.SimpleQueue()
        self._faults: dict[Part, Line] = {}
        self._settings = SettingsStore(self._events.put).current
        self._wording = Wording(load_pack(), 0)
        self._speaker: LiveSpeaker | None = None
        self._recogniser: Recogniser | None = None

    def run(self) -> bool:
        faults = 0
        for finding in self._findings():
            faults += finding.health is Health.BAD
            mark = f"{finding.health:4}  ", _COLOURS[finding.health]
            detail = f" ({finding.detail})" if finding.detail else "", "dim"
            words = self._wording.shown(finding.line)
            self._console.print(Text.assemble(mark, f"{finding.part:12}{words}", detail))
            self._say(finding.line)
        self._tell(Line("doctor.faults", n=faults) if faults else Line("doctor.healthy"))
        return not faults

    def _findings(self) -> Iterator[Finding]:
        self._await(None, 0)
        saved = list(self._check_settings())
        yield self._check_speaker()  # first, so that the rest can be said aloud
        yield from saved
        yield findings.check_disk()
        yield from self._check_voices()
        yield self._check_recogniser()
        if self._recogniser:
            yield findings.check_second(self._recogniser)
        yield findings.check_encoder()
        yield self._check_microphone()
        yield self._check_keypad()

    def _check_settings(self) -> Iterator[Finding]:
        if line := self._faults.get(Part.DISK):
            yield Finding("settings", Health.DOUBTFUL, line)
        try:
            self._wording.pack = load_pack(self._settings.voice)
        except UserError as error:
            yield Finding("voice pack", Health.BAD, Line("doctor.pack"), str(error))

    def _check_speaker(self) -> Finding:
        chosen = self._settings.speaker
        speaker = open_speaker(self._events.put, self._wording.pack.voice, device=chosen or None)
        self._stack.callback(speaker.close)
        speaker.set_volume(self._settings.volume)
        self._speaker = speaker
        self._await(None, 0)
        finished = self._say(Line("doctor.hello"))
        if Part.SPEAKER in self._faults or not finished:
            self._speaker = None
            line = self._faults.get(Part.SPEAKER, Line("doctor.speaker.stalled"))
            return Finding("speaker", Health.BAD, line, chosen)
        detail = f"volume {self._settings.volume}; if you heard nothing, see that it is not muted"
        return Finding("speaker", Health.GOOD, Line("doctor.speaker.good"), detail)

    def _check_voices(self) -> Iterator[Finding]:
        voices = choose_voices(self._wording.pack.voice)
        if not wants_piper():
            yield Finding("voice", Health.DOUBTFUL, Line("doctor.piper.absent"))
        elif voices[0].engine != "piper":
            yield Finding("voice", Health.BAD, Line("doctor.piper.no-model"))
        yield from map(findings.check_voice, voices)

    def _check_recogniser(self) -> Finding:
        try:
            folder = recogniser_model(self._model)
            recogniser = self._stack.enter_context(closing(VoskProcess(folder)))
            findings.listen_for_yes(recogniser)
        except UserError as error:
            return Finding("recogniser", Health.BAD, Line("doctor.recogniser.bad"), str(error))
        self._recogniser = recogniser
        return Finding("recogniser", Health.GOOD, Line("doctor.recogniser.good"), str(folder))

    def _check_microphone(self) -> Finding:
        chosen = self._settings.microphone
        blocks: queue.SimpleQueue[Samples] = queue.SimpleQueue()
        try:
            stream = open_stream("input", lambda block, _: blocks.put(block), device=chosen or None)
        except NoDevice as error:
            key = "no-portaudio" if isinstance(error, NoPortAudio) else "no-microphone"
            return Finding("microphone", Health.BAD, Line(f"hearing.{key}"), chosen)
        listener = self._recogniser and findings.listen_for_yes(self._recogniser)
        sound, understood = [np.zeros(0, np.float32)], False
        with closing(stream):
            self._tell(Line("doctor.microphone.ask"))
            time.sleep(stream.latency + 0.2)  # the question's own echo must not pass for a voice
            for _ in range(blocks.qsize()):
                blocks.get()
            deadline = time.monotonic() + self._wait
            while not understood and time.monotonic() < deadline:
                with suppress(queue.Empty):
                    sound.append(blocks.get(timeout=0.1))
                    if listener:
                        understood = findings.hears_yes(listener, sound[-1], stream.rate)
        verdict = understood if listener else None
        return findings.judge_microphone(np.concatenate(sound), stream.name, understood=verdict)

    def _check_keypad(self) -> Finding:
        # On the box it is the USB pad that matters, even when the doctor has a terminal.
        keys: queue.SimpleQueue[Event] = queue.SimpleQueue()
        with closing(Keypads(keys.put) if is_box() else open_keys(keys.put, text=False)):
            event = _next(keys, 0.5)
            if not isinstance(event, Fault):
                self._tell(Line("doctor.keypad.ask"))
                event = event or _next(keys, self._wait)
        match event:
            case Closed():
                raise typer.Abort
            case Fault(line=line):
                return Finding("keypad", Health.BAD, line)
            case Pressed("5"):
                return Finding("keypad", Health.GOOD, Line("doctor.keypad.good"))
            case Pressed(key):
                return Finding("keypad", Health.BAD, Line("doctor.keypad.wrong"), f"it sent {key}")
        return Finding("keypad", Health.BAD, Line("doctor.keypad.silent"))

    def _tell(self, line: Line) -> None:
        self._console.print(Text(self._wording.shown(line), "bold"))
        self._say(line)

    def _say(self, line: Line) -> bool:
        if self._speaker is None or Part.SPEAKER in self._faults:
            return False
        done = Spoken(self._speaker.say(self._wording.aloud(line).speech))
        return self._await(done, _LONGEST_LINE)

    def _await(self, wanted: Event | None, seconds: float) -> bool:
        """Notes the faults that come meanwhile."""
        deadline = time.monotonic() + seconds
        while event := _next(self._events, max(deadline - time.monotonic(), 0)):
            if isinstance(event, Fault):
                self._faults[event.part] = event.line
            elif event == wanted:
                return True
        return False


def _next(events: queue.SimpleQueue[Event], seconds: float) -> Event | None:
    try:
        return events.get(timeout=seconds)
    except queue.Empty:
        return None
