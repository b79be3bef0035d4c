"""Everyday phrases at their moments of a game, spoken, as `listen --at` takes them."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from functools import cache
from pathlib import Path

from narrator.cli.listen_at import AtMoment
from narrator.core.speech import WAKE_WORD
from narrator.session.scenarios.moments import MOMENTS
from narrator.session.scenarios.visit import Report
from scripts.benchmarks import synthetic
from scripts.benchmarks.contenders import blocks
from scripts.benchmarks.recordings import Clip, Recordings
from scripts.benchmarks.scenes import RoomScenes
from scripts.benchmarks.scoring import Row, Scorer
from scripts.benchmarks.understanding import outcome
from tests.support.phrases import LabelledPhrase, read_phrases

# What a player says straight back to a question. Anything else gets the wake word.
_ANSWERS = {"", "play", "good-night", "number", "done", "yes", "no", "pick", "mode", "accuse"}
_ANSWERS |= {"add-card", "remove-card", "prize", "bid"}


def spoken(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    name = "tuned" if recordings.half == 0 else "unseen"
    phrases = [phrase for phrase in read_phrases(name) if phrase.moment in MOMENTS]
    random.Random(0).shuffle(phrases)
    phrases = sorted(phrases[: recordings.most], key=lambda p: p.moment)  # a new grammar is slow
    reports = {p: _said_at(p.moment, as_spoken(p), scorer, recordings) for p in phrases}
    heard = {p: [taken.means for taken in report.heard] for p, report in reports.items()}
    meant = {phrase: means for phrase, means in heard.items() if phrase.means}
    right = sum(phrase.is_right(means) for phrase, means in meant.items())
    wrong = sum(bool(means) and not phrase.is_right(means) for phrase, means in meant.items())
    figure = f"{right / len(meant):.1%} right, {wrong / len(meant):.1%} wrong" if meant else ""
    yield f"{name} phrases, synthesised, party at 15 dB ({len(meant)})", "", figure, "70%, 1.5%"
    others = [means for phrase, means in heard.items() if not phrase.means]
    yield f"  negations and talk taken ({len(others)})", "", str(sum(map(bool, others))), ""


def unfamiliar(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    """Plain phrases by another writer, in a voice that nothing was fitted to."""
    plain = [phrase for phrase in read_phrases("held-out") if phrase.kind == "plain"]
    marks: Counter[str] = Counter()
    random.Random(0).shuffle(plain)
    for phrase in sorted(plain[: recordings.most]):
        text, voice = as_spoken(phrase), synthetic.STRANGER
        marks[
            outcome(phrase, asdict(_said_at(phrase.moment, text, scorer, recordings, voice)))
        ] += 1
    taken, asked = (marks[mark] / marks.total() for mark in ("taken", "rightly asked"))
    wrong = f"{marks['wrong action']} wrong actions, {marks['wrong answer']} wrong answers"
    work = f"plain phrases in an unfamiliar voice, party at 15 dB ({marks.total()})"
    yield work, "", f"{taken:.1%} right, {taken + asked:.1%} with asking, {wrong}", "70%, 85%, 1%"


def contraries(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    """Sentences that sound like a command and are none. Answering one as a question is harmless."""
    lines = Path(__file__).with_name("contraries.tsv").read_text().splitlines()[1:]
    rows = [line.split("\t") for line in lines][: recordings.most]
    reports = (
        _said_at(moment, f"{WAKE_WORD}, {text}", scorer, recordings) for moment, text in rows
    )
    obeyed = sum(any(not t.means.startswith("answer") for t in report.heard) for report in reports)
    yield f"negations and stray numbers obeyed, party at 15 dB ({len(rows)})", "", str(obeyed), "0"


def as_spoken(phrase: LabelledPhrase) -> str:
    bare = _asks(phrase.moment) and phrase.means.partition(" ")[0].rstrip(",") in _ANSWERS
    return phrase.words if bare else f"{WAKE_WORD}, {phrase.words}"


def _said_at(
    moment: str, text: str, scorer: Scorer, recordings: Recordings, voice: str = ""
) -> Report:
    speech = synthetic.says(voice or random.Random(text).choice(synthetic.VOICES), text)
    sound = RoomScenes(recordings).party(15).mix(Clip(text, speech, None))
    return AtMoment(moment).recording(scorer.listener, blocks(sound))


@cache
def _asks(moment: str) -> bool:
    return any(phrase.bare for phrase in AtMoment(moment).grammar().phrases)
