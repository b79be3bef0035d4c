"""The utterances that hearing's confidence is fitted on, and what each should be taken for."""

import pickle
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

import numpy as np
import soxr

from narrator.cli.expectations import Expect, expected
from narrator.cli.listen_at import AtMoment
from narrator.core.speech import WAKE_WORD, Grammar, Understood
from narrator.devices.hearing.listener import Listener
from narrator.devices.hearing.readings import Evidence
from narrator.devices.hearing.recordings import RecordingListener
from narrator.devices.hearing.sound import RATE
from narrator.language.understanding.sentences import interpret
from narrator.session.scenarios.moments import MOMENTS
from scripts.benchmarks import across_a_table, synthetic
from scripts.benchmarks.phrases import as_spoken
from scripts.benchmarks.recordings import NUMBERS, Clip, Recordings
from scripts.benchmarks.scenes import RoomScenes, Scene
from scripts.benchmarks.scoring import Trial, meaning, slots, trials_of
from tests.support.phrases import read_phrases, ways_to_set

Trials = Callable[[], Sequence[Trial]]


@dataclass(frozen=True)
class Lesson:
    """All that was heard in one clip."""

    work: str
    name: str
    utterances: list[Evidence]
    truth: object
    value: Callable[[Understood], object]

    @property
    def weight(self) -> float:
        """A stray word is far rarer at a table than among these clips."""
        return 0.15 if self.work.startswith("other words") else 1

    def is_right(self, meant: Understood) -> bool:
        return self.value(meant) == self.truth


def lessons(recordings: Recordings, ours: RecordingListener, kept: Path) -> Iterator[Lesson]:
    """Each kind of work is decoded once, and kept in a file of its own."""
    kept.mkdir(parents=True, exist_ok=True)
    for work, trials, scene in _works(recordings):
        file = kept / f"{work}.pickle"
        if not file.exists():
            file.write_bytes(pickle.dumps([_heard(work, t, scene, ours) for t in trials()]))
        yield from pickle.loads(file.read_bytes())


def _works(recordings: Recordings) -> Iterator[tuple[str, Trials, Scene]]:
    rooms, babble = RoomScenes(recordings), Scene([recordings.noise("babble")], 10)
    yes_no, digit = expected(Expect.YES_NO), expected(Expect.DIGIT)
    scenes = {"quiet": rooms.quiet, "party": rooms.party(10), "song": rooms.song(10)}
    for name, scene in (scenes | {"babble": babble}).items():
        yield f"answers, {name}", lambda: across_a_table.answer_trials(recordings), scene
        yield f"digits, {name}", lambda: across_a_table.digit_trials(recordings)[:120], scene
    narrow = trials_of(digit, recordings.digits("digits"))
    yield "narrow digits, close", lambda: narrow, Scene()
    others = recordings.other_words()
    yield "other words as answers", lambda: trials_of(yes_no, others), rooms.quiet
    wordy = [clip for clip in others if not clip.name.startswith(tuple(NUMBERS))]
    yield "other words as digits", lambda: trials_of(digit, wordy), rooms.quiet
    for name, scene in (("party", scenes["party"]), ("talk", rooms.talk(0))):
        yield f"calls, {name}", lambda: across_a_table.wake_trials(recordings)[:80], scene
    yield "runs", lambda: across_a_table.run_trials(recordings), rooms.party(15)

    orders, meetings = recordings.orders(), recordings.meetings()
    wanted = [Trial(recordings.order_grammar(), clip, slots) for clip in orders[:20]]
    yield "orders", lambda: wanted, Scene([recordings.noise("kitchen")], 9)
    talk = [replace(clip, truth=None) for clip in orders]
    yield "talk as answers", lambda: trials_of(yes_no, talk[:70]), rooms.quiet
    yield "talk as commands", partial(_held_open, "cards", talk[70:100] + meetings), rooms.quiet
    for moment in ("count", "bid", "vote"):
        yield f"meetings at {moment}", partial(_held_open, moment, meetings), rooms.quiet

    phrases = read_phrases("unseen" if recordings.half else "tuned")
    phrases = [phrase for phrase in phrases if phrase.moment in MOMENTS]
    random.Random(0).shuffle(phrases)
    said = [*phrases[:330], *(p for p in phrases[330:] if not p.means)][: recordings.most]
    yield (
        "phrases, party",
        lambda: _spoken([(p.moment, as_spoken(p)) for p in said]),
        rooms.party(15),
    )
    yield (
        "phrases, quiet",
        lambda: _spoken([(p.moment, as_spoken(p)) for p in phrases[400:440]]),
        rooms.quiet,
    )
    chance = random.Random(recordings.half)
    lengths = [n * unit for k in range(3, 10) for n in (10 + k, 10 * k) for unit in (1, 60)]
    lengths += chance.sample(range(1, 7200), 22)
    timers = [("menu", f"{WAKE_WORD}, {chance.choice(ways_to_set(n))}") for n in lengths]
    yield "timers", lambda: _spoken(timers[: recordings.most]), rooms.party(15)


def _held_open(moment: str, talk: list[Clip]) -> list[Trial]:
    return trials_of(_at(moment), talk)


def _spoken(said: list[tuple[str, str]]) -> list[Trial]:
    """Each means what it would if it were typed. Two voices are few, so each clip is retuned."""
    trials = []
    for moment, text in sorted(said):
        speech = synthetic.says(random.Random(text).choice(synthetic.VOICES), text)
        pitch = random.Random(f"pitch {text}").uniform(0.85, 1.2)
        speech = np.asarray(soxr.resample(speech, RATE * pitch, RATE), np.float32)
        meant = interpret(_at(moment), text)
        truth = meant.meaning if isinstance(meant, Understood) else None
        trials.append(Trial(_at(moment), Clip(text, speech, truth), meaning))
    return trials


def _heard(work: str, trial: Trial, scene: Scene, ours: RecordingListener) -> Lesson:
    listener = Listener(ours.recogniser, ours.second)
    listener.expect(trial.grammar, 0)
    ended = listener.ended(scene.mix(trial.clip)) + listener.cut_short()
    evidence = [replace(said.verdict.evidence) for said in ended if said.verdict]
    return Lesson(work, trial.clip.name, evidence, trial.clip.truth, trial.value)


@cache
def _at(moment: str) -> Grammar:
    return AtMoment(moment).grammar()
