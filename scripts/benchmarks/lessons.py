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
from scripts.benchmarks.recordings import NUMBERS, Clip, Recordings, trimmed
from scripts.benchmarks.scenes import RoomScenes, Scene
from scripts.benchmarks.scoring import Trial, meaning, repeated, slots, trials_of
from tests.support.acoustics import levelled, loudest
from tests.support.phrases import read_phrases, ways_to_set

Trials = Callable[[], Sequence[Trial]]

# How much commoner a kind of work is at a table than among these clips.
_TIMES = {"other words": 0.3, "after talk": 0.3, "talk": 2.0, "meetings": 2.0}


@dataclass(frozen=True)
class Lesson:
    """What was heard in one clip."""

    work: str
    name: str
    utterances: list[Evidence]
    truth: object
    value: Callable[[Understood], object]

    @property
    def weight(self) -> float:
        return next((times for kind, times in _TIMES.items() if self.work.startswith(kind)), 1)

    def is_right(self, meant: Understood) -> bool:
        return self.value(meant) == self.truth


def lessons(recordings: Recordings, ours: RecordingListener, kept: Path) -> Iterator[Lesson]:
    """Each kind of work is decoded once, and kept in a file of its own."""
    kept.mkdir(parents=True, exist_ok=True)
    for work, trials, scene in _works(recordings):
        file = kept / f"{work}.pickle"
        if not file.exists():
            heard = [lesson for trial in trials() for lesson in _heard(work, trial, scene, ours)]
            file.write_bytes(pickle.dumps(heard))
        yield from pickle.loads(file.read_bytes())


def _works(recordings: Recordings) -> Iterator[tuple[str, Trials, Scene]]:
    rooms, babble = RoomScenes(recordings), Scene([recordings.noise("babble")], 10)
    yes_no, digit = expected(Expect.YES_NO), expected(Expect.DIGIT)
    scenes = {"quiet": rooms.quiet, "party": rooms.party(10), "song": rooms.song(10)}
    for name, scene in (scenes | {"babble": babble}).items():
        yield f"answers, {name}", lambda: across_a_table.answer_trials(recordings), scene
        yield f"digits, {name}", lambda: across_a_table.digit_trials(recordings)[:120], scene
    orders, meetings = recordings.orders(), recordings.meetings()
    for name, trials in (
        ("answers", across_a_table.answer_trials(recordings)[:50]),
        ("digits", across_a_table.digit_trials(recordings)[:30]),
    ):
        yield f"after talk, {name}", partial(_after_talk, trials, orders), rooms.quiet
    narrow = trials_of(digit, recordings.digits("digits"))
    yield "narrow digits, close", lambda: narrow, Scene()
    yield "narrow digits, party", lambda: narrow[:90], scenes["party"]
    bids = trials_of(_at("bid"), recordings.digits("words"))
    yield "bids, party", lambda: repeated([_as_typed(trial) for trial in bids], 3), scenes["party"]
    others = recordings.other_words()
    yield "other words as answers", lambda: trials_of(yes_no, others), rooms.quiet
    wordy = [clip for clip in others if not clip.name.startswith(tuple(NUMBERS))]
    yield "other words as digits", lambda: trials_of(digit, wordy), rooms.quiet
    yield "calls, party", lambda: across_a_table.wake_trials(recordings)[:60], scenes["party"]
    yield "calls, talk", lambda: across_a_table.wake_trials(recordings), rooms.talk(0)
    yield "runs", lambda: across_a_table.run_trials(recordings), rooms.party(15)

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


def _after_talk(trials: list[Trial], talk: list[Clip]) -> list[Trial]:
    """Each comes a moment after the end of a remark that is about as loud."""
    chance, joined = random.Random(0), []
    for trial, remark in zip(trials, talk, strict=False):
        level = np.sqrt(loudest(trial.clip.speech)) * chance.uniform(0.5, 1.4)
        before = levelled(trimmed(remark.speech)[-2 * RATE :], level)
        pause = np.zeros(int(chance.uniform(0.7, 1.2) * RATE), np.float32)
        speech = np.concatenate((before, pause, trimmed(trial.clip.speech, RATE // 10)))
        joined.append(replace(trial, clip=replace(trial.clip, speech=speech)))
    return joined


def _held_open(moment: str, talk: list[Clip]) -> list[Trial]:
    return trials_of(_at(moment), talk)


def _spoken(said: list[tuple[str, str]]) -> list[Trial]:
    """Each means what it would if it were typed. Two voices are few, so each clip is retuned."""
    trials = []
    for moment, text in sorted(said):
        speech = synthetic.says(random.Random(text).choice(synthetic.VOICES), text)
        pitch = random.Random(f"pitch {text}").uniform(0.85, 1.2)
        speech = np.asarray(soxr.resample(speech, RATE * pitch, RATE), np.float32)
        trials.append(_as_typed(Trial(_at(moment), Clip(text, speech, text))))
    return trials


def _as_typed(trial: Trial) -> Trial:
    """From a trial whose truth is its words to one whose truth is what they mean."""
    meant = interpret(trial.grammar, str(trial.clip.truth))
    truth = meant.meaning if isinstance(meant, Understood) else None
    return Trial(trial.grammar, replace(trial.clip, truth=truth), meaning)


def _heard(work: str, trial: Trial, scene: Scene, ours: RecordingListener) -> list[Lesson]:
    """The speech, and the noise around it. A "yes" from that is wrong even if a yes was said."""
    listener = Listener(ours.recogniser, ours.second)
    listener.expect(trial.grammar, 0)
    ended = listener.ended(scene.mix(trial.clip)) + listener.cut_short()
    start, end = scene.speech(trial.clip)
    speech: list[Evidence] = []
    noise: list[Evidence] = []
    for said in ended:
        if said.verdict:
            overlaps = said.start < end and said.end > start
            (speech if overlaps else noise).append(replace(said.verdict.evidence))
    lesson = Lesson(work, trial.clip.name, speech, trial.clip.truth, trial.value)
    return [lesson, replace(lesson, utterances=noise, truth=None)]


@cache
def _at(moment: str) -> Grammar:
    return AtMoment(moment).grammar()
