"""The hearing rows in which the speaker is close to the microphone."""

import time
from collections.abc import Iterator

import numpy as np

from narrator.cli.expectations import Expect, expected
from narrator.devices.hearing.sound import RATE
from narrator.language.understanding.words import words
from scripts.benchmarks import synthetic
from scripts.benchmarks.contenders import Contender
from scripts.benchmarks.recordings import Clip, Recordings, trimmed
from scripts.benchmarks.scenes import Scene
from scripts.benchmarks.scoring import Row, Scorer, Trial, slots, trials_of

PAUSED = ["plus two on ... Ana", "Ben swaps with ... Gus", "minus two ... on Flo", "seven ... nine"]


def words_alone(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    babble, yes_no = _babble(recordings, 10), expected(Expect.YES_NO)
    answers = trials_of(yes_no, recordings.answers())
    yield scorer.accuracy("close yes/no, quiet", "98%, 0.5%", answers, Scene())
    others = trials_of(yes_no, recordings.other_words())
    yield scorer.mistaken("other single words taken for yes or no", others, Scene())
    digits = trials_of(expected(Expect.DIGIT), recordings.digits("digits"))
    yield scorer.accuracy("close digits at 8 kHz, babble at 10 dB", "70%, 3%", digits, babble)


def orders(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    grammar = recordings.order_grammar()
    trials = [Trial(grammar, clip, slots) for clip in recordings.orders()[:60]]
    for snr, target in ((6, "93%"), (12, "98%"), (24, "98%")):
        kitchen = Scene([recordings.noise("kitchen")], snr)
        yield scorer.accuracy(f"close orders, kitchen at {snr} dB", target, trials, kitchen)


def sentences(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    babble, trials = _babble(recordings, 15), synthetic.commands()[: recordings.most]
    yield scorer.accuracy("close game commands, babble at 15 dB", "95%", trials, babble)
    yield scorer.accuracy("  with a pause inside", "all", synthetic.commands(PAUSED), babble)


def names(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    known = scorer.listener.recogniser.known
    trials, flagged = synthetic.names(lambda name: known(words(name)) == set(words(name)))
    babble = _babble(recordings, 15)
    yield scorer.accuracy("close names, babble at 15 dB", "95%", trials[: recordings.most], babble)
    yield "  flagged at set-up instead", "", ", ".join(sorted(flagged)), ""


def processor(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    """A council in which somebody near the microphone is nearly always talking."""
    talk = [np.pad(trimmed(clip.speech), (0, RATE // 2)) for clip in recordings.orders()[:30]]
    sound = _babble(recordings, 20).mix(Clip("council", np.concatenate(talk), None))
    grammar = expected(Expect.COMMAND)

    def share(contender: Contender) -> float:
        contender.hear(grammar, sound[:RATE])  # loading and building are not listening
        began = time.process_time()
        contender.hear(grammar, sound)
        return (time.process_time() - began) / (len(sound) / RATE)

    ours = share(scorer.ours)
    figures = "", f"{ours:.1%}"
    if scorer.stock:
        stock = share(scorer.stock)
        figures = f"{stock:.1%}", f"{ours:.1%}, {ours / stock:.2f} of stock"
    yield "share of a core in a council", *figures, "1.5"


def _babble(recordings: Recordings, snr: float) -> Scene:
    return Scene([recordings.noise("babble")], snr)
