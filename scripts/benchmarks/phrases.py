"""Everyday phrases at their moments of a game, typed and spoken, as `listen --at` takes them."""

import random
from collections.abc import Callable, Iterator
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
from tests.support.phrases import LabelledPhrase, read_phrases

# What a player says straight back to a question. Anything else gets the wake word.
_ANSWERS = {"", "play", "good-night", "number", "done", "yes", "no", "pick", "mode", "accuse"}
_ANSWERS |= {"add-card", "remove-card", "prize", "bid"}


def typed(_: Scorer, recordings: Recordings) -> Iterator[Row]:
    def report(phrase: LabelledPhrase) -> Report:
        return AtMoment(phrase.moment).typed(phrase.words)

    yield from _rows("typed", "85%, 1%", recordings, report)


def spoken(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    def report(phrase: LabelledPhrase) -> Report:
        bare = _asks(phrase.moment) and phrase.means.partition(" ")[0].rstrip(",") in _ANSWERS
        text = phrase.words if bare else f"{WAKE_WORD}, {phrase.words}"
        return _said_at(phrase.moment, text, scorer, recordings)

    yield from _rows("synthesised, party at 15 dB", "70%, 1.5%", recordings, report)


def contraries(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    """Sentences that sound like a command and are none. Answering one as a question is harmless."""
    lines = Path(__file__).with_name("contraries.tsv").read_text().splitlines()[1:]
    rows = [line.split("\t") for line in lines][: recordings.most]
    reports = (
        _said_at(moment, f"{WAKE_WORD}, {text}", scorer, recordings) for moment, text in rows
    )
    obeyed = sum(any(not t.means.startswith("answer") for t in report.heard) for report in reports)
    yield f"negations and stray numbers obeyed, party at 15 dB ({len(rows)})", "", str(obeyed), "0"


def _said_at(moment: str, text: str, scorer: Scorer, recordings: Recordings) -> Report:
    speech = synthetic.says(random.Random(text).choice(synthetic.VOICES), text)
    sound = RoomScenes(recordings).party(15).mix(Clip(text, speech, None))
    return AtMoment(moment).recording(scorer.ours.recogniser, scorer.ours.judge, blocks(sound))


def _rows(
    way: str, target: str, recordings: Recordings, report: Callable[[LabelledPhrase], Report]
) -> Iterator[Row]:
    name = "tuned" if recordings.half == 0 else "unseen"
    phrases = [phrase for phrase in read_phrases(name) if phrase.moment in MOMENTS]
    random.Random(0).shuffle(phrases)
    phrases = sorted(phrases[: recordings.most], key=lambda p: p.moment)  # a new grammar is slow
    heard = {p: [taken.means for taken in report(p).heard] for p in phrases}
    meant = {phrase: means for phrase, means in heard.items() if phrase.means}
    right = sum(phrase.is_right(means) for phrase, means in meant.items())
    wrong = sum(bool(means) and not phrase.is_right(means) for phrase, means in meant.items())
    figure = f"{right / len(meant):.1%} right, {wrong / len(meant):.1%} wrong" if meant else ""
    yield f"{name} phrases, {way} ({len(meant)})", "", figure, target
    others = [means for phrase, means in heard.items() if not phrase.means]
    yield f"  negations and talk taken ({len(others)})", "", str(sum(map(bool, others))), ""


@cache
def _asks(moment: str) -> bool:
    return any(phrase.bare for phrase in AtMoment(moment).grammar().phrases)
