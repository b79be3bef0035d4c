"""Deciding what one stretch of sound means, and how sure that is.

Vosk finds the expected words in almost anything. So a reading must beat two rivals: the best
reading with another meaning, and the best that everyday words (decoys.txt) make of the same sound.
"""

import json
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from pathlib import Path

from narrator.core.speech import WAKE_WORD, Grammar, Understood
from narrator.hearing.recogniser import UNKNOWN, Guess, Recogniser, Word
from narrator.hearing.sentences import goes_on, understand
from narrator.hearing.sound import Samples
from narrator.hearing.vocabulary import Vocabulary, vocabulary

# Differences in log likelihood.
OVER_RIVAL = 1.5
OVER_TALK = 0.0
DOUBTFUL = -3.0  # down to here against talk, it is worth asking again
UNFINISHED = 3.0  # by which the start of a sentence must beat a whole one
WAKE_OVER_TALK = 3.0

_DECOYS = json.dumps([*Path(__file__).with_name("decoys.txt").read_text().split(), UNKNOWN])


class Kind(Enum):
    TALK = auto()  # not meant for the narrator
    BEGUN = auto()  # the start of a sentence
    UNSURE = auto()
    SURE = auto()


@dataclass(frozen=True)
class Verdict:
    kind: Kind
    understood: Understood | None = None
    open: bool = False  # more words could change its meaning
    wake: Word | None = None  # where the wake word may be
    debug: object = None


class Judge:
    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self.vocabulary = lru_cache(maxsize=8)(self._vocabulary)

    def bare(self, grammar: Grammar, sound: Samples) -> Verdict:
        """An answer with no wake word. Also looks out for the wake word."""
        guesses = self._recogniser.guesses(self.vocabulary(grammar, False).sentences, sound)
        wake = next(
            (w for g in guesses[:1] for w in reversed(g.words) if w.text == WAKE_WORD), None
        )
        if wake:
            return Verdict(Kind.TALK, wake=wake)
        return self._weigh(grammar, guesses, sound)

    def woken(self, grammar: Grammar, sound: Samples) -> Verdict:
        guesses = self._recogniser.guesses(self.vocabulary(grammar, True).sentences, sound)
        return self._weigh(grammar, [g for g in guesses if _text(g).startswith(WAKE_WORD)], sound)

    def is_wake_word(self, sound: Samples) -> bool:
        guesses = self._recogniser.guesses(self.vocabulary(Grammar(()), False).sentences, sound)
        found = next((guess for guess in guesses if _text(guess) == WAKE_WORD), None)
        return found is not None and found.score - self._talk(sound) >= WAKE_OVER_TALK

    def _weigh(self, grammar: Grammar, guesses: list[Guess], sound: Samples) -> Verdict:
        texts: dict[str, float] = {}
        for guess in guesses:
            texts.setdefault(_text(guess), guess.score)
        texts.pop("", None)
        whole = [(score, u) for text, score in texts.items() if (u := understand(grammar, text))]
        begun = next((score for text, score in texts.items() if goes_on(grammar, text)), None)
        if not whole or (begun is not None and begun > whole[0][0] + UNFINISHED):
            return Verdict(Kind.TALK if begun is None else Kind.BEGUN, debug=list(texts)[:3])
        score, best = whole[0]
        rival = next(
            (s for s, u in whole if (u.intent, u.slots) != (best.intent, best.slots)), None
        )
        over_talk = score - self._talk(sound)
        debug = (
            best.text,
            round(over_talk, 1),
            round(score - rival, 1) if rival else 99,
            round(score - guesses[0].score, 1),
            [w.text for w in guesses[0].words],
        )
        if over_talk < DOUBTFUL:
            return Verdict(Kind.TALK if begun is None else Kind.BEGUN, debug=debug)
        sure = over_talk >= OVER_TALK and (rival is None or score - rival >= OVER_RIVAL)
        return Verdict(
            Kind.SURE if sure else Kind.UNSURE, best, goes_on(grammar, best.text, best), debug=debug
        )

    def _talk(self, sound: Samples) -> float:
        return max((g.score for g in self._recogniser.guesses(_DECOYS, sound)), default=0.0)

    def _vocabulary(self, grammar: Grammar, woken: bool) -> Vocabulary:
        phrases = [phrase for phrase in grammar.phrases if woken or phrase.bare]
        return vocabulary(phrases, self._recogniser.known, woken=woken)


def _text(guess: Guess) -> str:
    return " ".join(word.text for word in guess.words if word.text != UNKNOWN)
