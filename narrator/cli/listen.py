"""`narrator listen`: see what the narrator hears."""

import contextlib
import json
import queue
import re
import sys
import time
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

import typer

from narrator.cli.expectations import Expect, expected, from_file
from narrator.cli.listen_at import AtMoment
from narrator.cli.meaning import prepare_meaning
from narrator.cli.sound_devices import optional_second
from narrator.cli.wake_word import WakeWord, usable_wake_word
from narrator.core.errors import UserError
from narrator.core.events import Event, Fault, Heard, Unsure
from narrator.core.speech import WAKE_WORD, Grammar, Understood
from narrator.devices.keys.piped import lines_of
from narrator.language.understanding.sentences import understand
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from narrator.session.scenarios.visit import Report
from narrator.storage.models import recogniser_model
from narrator.storage.settings import SettingsStore

# What phones and browsers record, by its first bytes. libsndfile reads none of them.
_OTHER_FORMATS = {
    rb"....ftyp": "an M4A or MP4 recording",
    rb"\x1a\x45\xdf\xa3": "a WebM recording",
    rb"\xff[\xf1\xf9]": "an AAC recording",
    rb"#!AMR": "an AMR recording",
}


def listen(
    audio: Annotated[
        list[Path] | None, typer.Argument(help="Recordings. With none, the microphone.")
    ] = None,
    expect: Annotated[
        Expect | None, typer.Option(help="What a game has asked for. By default, a command.")
    ] = None,
    sentences: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Sentence templates to listen for instead.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON a file.")] = False,
    model: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="A Vosk model's folder or zip.")
    ] = None,
    at: Annotated[
        str | None, typer.Option(metavar="MOMENT", help="A moment of a game, such as council.")
    ] = None,
    typed: Annotated[
        bool, typer.Option("--typed", help="Take the lines of standard input, and no sound.")
    ] = False,
    wake_word: WakeWord = None,
    slow: Annotated[
        float | None,
        typer.Option(
            metavar="N", help="Count processor time N times over, as on a slower machine."
        ),
    ] = None,
) -> None:
    """Show what the narrator hears, from the microphone, from files or from typed lines."""
    if sum(given is not None for given in (expect, sentences, at)) > 1:
        raise UserError("Give one of --expect, --sentences and --at, not both.")
    if typed and audio:
        raise UserError("Give --typed or recordings, not both.")
    if slow is not None and not (audio and 1 <= slow <= 1000):
        raise UserError("--slow takes a number from 1 to 1000, and needs recordings.")
    wake = usable_wake_word(WAKE_WORD if wake_word is None else wake_word, model, spoken=not typed)
    target: Grammar | AtMoment
    if at is not None:
        target = AtMoment(at, wake)
    else:
        grammar = from_file(sentences) if sentences else expected(expect or Expect.COMMAND)
        target = replace(grammar, wake_word=wake)
    if at is not None or not typed:
        prepare_meaning(ahead=not typed)
    if typed:
        _to_lines(target, as_json)
    elif audio:
        _to_files(audio, target, model, as_json, slow or 1)
    else:
        _to_microphone(target, wake, recogniser_model(model), as_json)


def value_of(understood: Understood) -> str:
    return (
        str(understood.slots[0][1])
        if understood.intent == "number" and understood.slots
        else understood.intent
    )


def _to_lines(target: Grammar | AtMoment, as_json: bool) -> None:
    for line in lines_of(sys.stdin.fileno()):
        if isinstance(target, AtMoment):
            _report_visit(line, target.typed(line), as_json)
        else:
            meant = understand(target, f"{target.wake_word} {line}") or understand(target, line)
            _report(line, [(Heard(meant, 0), 0)] if meant else [], as_json)


def _to_files(
    paths: list[Path], target: Grammar | AtMoment, model: Path | None, as_json: bool, slow: float
) -> None:
    from narrator.devices.hearing.recordings import open_recording_listener, read_blocks

    for path in paths:  # refuse a bad file before the work on the others
        _refuse_unreadable(path)
        next(read_blocks(path), None)
    with open_recording_listener(recogniser_model(model), slow) as listener:
        for path in paths:
            blocks = read_blocks(path)
            if isinstance(target, AtMoment):
                _report_visit(str(path), target.recording(listener, blocks), as_json)
            else:
                _report(str(path), listener.hear(target, blocks), as_json)


def _refuse_unreadable(path: Path) -> None:
    with contextlib.suppress(OSError):  # `read_blocks` names that
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise UserError(f"{path} is a pipe or a device. Save the recording to a file first.")
        with path.open("rb") as file:
            start = file.read(8)
        for mark, kind in _OTHER_FORMATS.items():
            if re.match(mark, start, re.DOTALL):
                raise UserError(f"{path} is {kind}. Convert it to WAV, FLAC, Ogg or MP3.")


def _to_microphone(target: Grammar | AtMoment, wake_word: str, model: Path, as_json: bool) -> None:
    from narrator.devices.hearing.ears import open_ears

    events: queue.SimpleQueue[Event] = queue.SimpleQueue()
    device = SettingsStore(lambda _: None).current.microphone or None
    ears = open_ears(events.put, model, device, optional_second())
    with contextlib.closing(ears), contextlib.suppress(KeyboardInterrupt):
        ears.expect(target.grammar() if isinstance(target, AtMoment) else target, 0)
        began = time.monotonic()
        print(f'Listening. A command starts with "{wake_word}". Ctrl-C stops.', file=sys.stderr)
        while True:
            event, at = events.get(), time.monotonic() - began
            match event:
                case Heard() | Unsure() if isinstance(target, AtMoment):
                    _report_visit("microphone", target.heard(event, at), as_json)
                case Heard() | Unsure():
                    _report("microphone", [(event, at)], as_json)
                case Fault(line=line):
                    raise UserError(Wording(load_pack(), 0).shown(line))


def _report_visit(source: str, report: Report, as_json: bool) -> None:
    if as_json:
        print(json.dumps({"file": source, **asdict(report)}), flush=True)
    else:
        meant = ", ".join(taken.means for taken in report.heard) or "nothing"
        _show(source, f'{meant}: "{report.reply}"' if report.reply else meant)


def _show(source: str, line: str) -> None:
    print("".join(filter(str.isprintable, f"{source}: {line}")), flush=True)


def _report(source: str, events: list[tuple[Heard | Unsure, float]], as_json: bool) -> None:
    if as_json:
        heard = [_entry(e, at) for e, at in events if isinstance(e, Heard)]
        unsure = [{"at": round(at, 3)} for e, at in events if isinstance(e, Unsure)]
        print(json.dumps({"file": source, "heard": heard, "unsure": unsure}), flush=True)
        return
    lines = [f"{at:.2f} s: {_described(event)}" for event, at in events] or ["nothing"]
    for line in lines:
        _show(source, line)


def _entry(heard: Heard, at: float) -> dict[str, object]:
    understood = heard.understood
    slots = dict(understood.slots)
    return {
        "value": value_of(understood),
        "at": round(at, 3),
        "slots": slots,
        "text": understood.text,
        "confidence": round(heard.confidence, 3),
    }


def _described(event: Heard | Unsure) -> str:
    if isinstance(event, Unsure):
        return f'unsure, perhaps "{event.guess.text}"' if event.guess else "unsure"
    slots = (f"{name}={value}" for name, value in event.understood.slots)
    return " ".join((event.understood.intent, *slots, f'("{event.understood.text}")'))
