"""The hearing rows to run often: what a sentence costs, and the work that is hardest to hear."""

import statistics
from collections.abc import Iterator
from dataclasses import replace

from narrator.cli.expectations import Expect, expected
from narrator.cli.listen_at import AtMoment
from narrator.core.speech import WAKE_WORD
from narrator.language.understanding.sentences import understand
from scripts.benchmarks import across_a_table, phrases, synthetic
from scripts.benchmarks.contenders import Product
from scripts.benchmarks.recordings import Clip, Recordings
from scripts.benchmarks.scenes import RoomScenes, Scene
from scripts.benchmarks.scoring import Row, Scorer, Trial, meaning, repeated, score, trials_of

SLOW = 5  # a Raspberry Pi 4's core is taken to be this many times slower
_SENTENCES = ("plus two on Ana", "minus two on Ben", "Ben plays a block", "Ben swaps with Ana")


def rows(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    yield from sentence_cost(scorer, recordings)
    yield from phrases.unfamiliar(scorer, recordings)
    babble = Scene([recordings.noise("babble")], 10)
    answers = across_a_table.answer_trials(recordings)
    yield scorer.accuracy("close yes/no, babble at 10 dB", "92.5%", answers, babble)
    digits = trials_of(expected(Expect.DIGIT), recordings.digits("digits"))
    yield scorer.accuracy("close digits at 8 kHz, quiet", "96%", digits, Scene())
    calls, talk = across_a_table.wake_trials(recordings), RoomScenes(recordings).talk(0)
    yield scorer.accuracy("wake word and command, talk as loud", "75%, 1%", calls, talk)


def sentence_cost(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    scenes, grammar = RoomScenes(recordings), AtMoment("cards").grammar()
    trials: list[Trial] = []
    for text in (f"{WAKE_WORD}, {sentence}" for sentence in _SENTENCES):
        meant = understand(grammar, text)
        assert meant is not None
        clips = (
            Clip(f"{text} {v}", synthetic.says(v, text), meant.meaning) for v in synthetic.VOICES
        )
        trials += (Trial(grammar, clip, meaning) for clip in clips)
    trials, bar = repeated(trials, 6), scenes.party(15)
    scorer.scores(trials[:1], bar)  # a game builds its grammar while it asks the question
    stock, ours = scorer.scores(trials, bar)
    slow = score(Product(replace(scorer.listener, slow=SLOW)), trials[:24], bar)
    words = across_a_table.answer_trials(recordings)[:30]
    on_a_word = (
        statistics.median(score(scorer.stock, words, scenes.quiet).delays) if scorer.stock else 0
    )

    def row(work: str, base: float, seconds: float, target: str) -> Row:
        if not base:
            return work, "", f"{seconds:.2f} s", target
        return work, f"{base:.2f} s", f"{seconds:.2f} s, {seconds / base:.2f} of stock", target

    yield f"wake-word sentences, party at 15 dB ({len(trials)})", str(stock or ""), str(ours), ""
    work = stock.work / len(trials) if stock else 0
    yield row("  processor time", work, ours.work / len(trials), "2.5")
    delay = "  end of speech to the command, against stock's on a word"
    yield row(delay, on_a_word, statistics.median(ours.delays), "1.0")
    yield row(f"  the same, {SLOW} times slower", on_a_word, statistics.median(slow.delays), "2.0")
