"""Timer sentences, typed and spoken. A wrong length is the one result that must never happen."""

import random
from collections.abc import Iterator, Sequence

import numpy as np

from narrator.cli.listen_at import AtMoment
from narrator.core.speech import WAKE_WORD
from narrator.devices.hearing.sound import FRAME, Samples
from narrator.language.understanding.sentences import understand
from scripts.benchmarks import synthetic
from scripts.benchmarks.contenders import blocks
from scripts.benchmarks.recordings import Clip, Recordings, read
from scripts.benchmarks.scenes import RoomScenes, Scene
from scripts.benchmarks.scoring import Row, Scorer
from tests.support.acoustics import powers
from tests.support.phrases import read_phrases, ways_to_set

TWO_HOURS = 7200
_SPOKEN = 150
_RECORDED = {
    "cancel-all-timers": "timer-cancel all",
    "cancel-timer": "timer-cancel",
    "pause-timer": "pause",
    "resume-timer": "resume",
    "set-a-timer-for-3-hours-and-10-minutes": "timer 11400",
    "set-a-timer-for-30-seconds": "timer 30",
    "set-a-timer-for-5-minutes": "timer 300",
    "timer-status": "answer all",
}


def rows(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    yield from typed(recordings)
    yield from spoken(scorer, recordings)
    yield from recorded(scorer, recordings)


def typed(recordings: Recordings) -> Iterator[Row]:
    name = "timers-tuned" if recordings.half == 0 else "timers-unseen"
    phrases = read_phrases(name)[: recordings.most]
    heard = {p: [taken.means for taken in AtMoment(p.moment).typed(p.words).heard] for p in phrases}
    marks = [p.is_right(means) or (False if means else None) for p, means in heard.items()]
    yield _row(f"{name} phrases, typed", marks, "90%, 0")

    grammar, marks = AtMoment("menu").grammar(), []
    for seconds in range(1, TWO_HOURS + 1)[: recordings.most]:
        meant = understand(grammar, f"{WAKE_WORD} {_sentence(seconds)}")
        wanted = ("timer", ("length", seconds))
        marks.append((meant.intent, *meant.slots) == wanted if meant else None)
    yield _row("every length to two hours, typed", marks, "100%, 0")


def spoken(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    """Half of the sampled lengths are whole minutes, and the rest any number of seconds."""
    chance, scenes = random.Random(f"lengths {recordings.half}"), RoomScenes(recordings)
    count = recordings.most or _SPOKEN
    sample = [chance.randrange(step, TWO_HOURS + 1, step) for step in (1, 60) * (count // 2)]
    alike = [n * unit for k in range(3, 10) for n in (10 + k, 10 * k) for unit in (1, 60)]
    groups = {
        "lengths": [_said(seconds, chance.choice(synthetic.VOICES)) for seconds in sample],
        "teens and tens": [_said(s, voice) for s in alike[:count] for voice in synthetic.VOICES],
    }
    for name, clips in groups.items():
        for label, scene in (("quiet room", scenes.quiet), ("party at 15 dB", scenes.party(15))):
            marks = [_mark(scorer, "menu", clip, scene) for clip in clips]
            yield _row(f"{name}, synthesised, {label}", marks, "none wrong")


def recorded(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    """They have no wake word, so a synthesised one, as loud, goes before each."""
    call, marks = synthetic.says(synthetic.VOICES[0], f"{WAKE_WORD},"), []
    for name, means in _RECORDED.items():
        order = read(recordings.folder / "timers" / f"{name}.flac")
        speech = np.concatenate([part * (0.05 / _voice_level(part)) for part in (call, order)])
        marks.append(_mark(scorer, "timer", Clip(name, speech, means), Scene()))
    yield _row("recorded timer commands", marks, "100%, 0")


def _voice_level(sound: Samples) -> float:
    """That of its loudest fifth, since one recording opens with a bang."""
    return float(np.sqrt(np.percentile(powers(sound, FRAME), 80)))


def _mark(scorer: Scorer, moment: str, clip: Clip, scene: Scene) -> bool | None:
    heard = AtMoment(moment).recording(scorer.listener, blocks(scene.mix(clip))).heard
    return heard[0].means == clip.truth if heard else None


def _said(seconds: int, voice: str) -> Clip:
    text = f"{WAKE_WORD}, {_sentence(seconds)}"
    return Clip(text, synthetic.says(voice, text), f"timer {seconds}")


def _sentence(seconds: int) -> str:
    return random.Random(seconds).choice(ways_to_set(seconds))


def _row(label: str, marks: Sequence[bool | None], target: str) -> Row:
    """A mark is None where nothing was taken."""
    figure = f"{marks.count(True) / len(marks):.1%} right, {marks.count(False)} wrong"
    return f"{label} ({len(marks)})", "", figure, target
