"""Deciding what one stretch of sound means, and how sure that is.

Vosk finds the expected words in almost anything. So a reading is weighed against three others:
the best with another meaning, the best in everyday words (decoys.txt), and no words at all.
"""

import json
import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from pathlib import Path

from narrator.core.speech import Grammar, Understood
from narrator.devices.hearing.recogniser import UNKNOWN, Recogniser, Transcript, Word
from narrator.devices.hearing.sound import RATE, Samples
from narrator.devices.hearing.vocabulary import Vocabulary, vocabulary
from narrator.language.sentences import goes_on, understand

# Leads in log likelihood that a sure reading needs. An answer is far likelier than Vosk assumes,
# so it may trail the decoys a little.
OVER_RIVAL = 1.7
OVER_TALK = -3.5
OVER_NOISE = -3.7
DOUBT = 1.5  # this much short of the last two, it is worth asking again
FEW, CROWD = 12, 3.0  # past so many sentences, up to this much is forgiven
DISTANT = 3.0  # over both, for a voice in the background: it gets no benefit of the doubt
UNEXPLAINED = 0.6 * RATE  # beside more unknown sound than this, an answer may not trail at all
WAKE_OVER_TALK = 3.0
LONG = 6  # words, from which a sentence vouches for itself
UNFINISHED = 3.0  # the lead that half a sentence needs over a whole one

_DECOYS = json.dumps([*Path(__file__).with_name("decoys.txt").read_text().split(), UNKNOWN])


class Kind(Enum):
    TALK = auto()  # not meant for the narrator
    BEGUN = auto()  # the start of a sentence
    UNSURE = auto()
    SURE = auto()


@dataclass(frozen=True)
class Verdict:
    kind: Kind
    words: tuple[Word, ...] = ()
    lead: float = 0.0  # over the decoys
    understood: Understood | None = None
    open: bool = False  # more words could change its meaning
    wake: Word | None = None  # what may be the wake word


class Judge:
    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self.vocabulary = lru_cache(maxsize=8)(self._vocabulary)

    def spot(self, grammar: Grammar, sound: Samples) -> Verdict:
        """Only looks for the wake word, which is cheap."""
        return self.bare(Grammar((), grammar.wake_word), sound)

    def bare(self, grammar: Grammar, sound: Samples, *, distant: bool = False) -> Verdict:
        """An answer with no wake word. Also looks for the wake word."""
        transcripts = self._transcripts(grammar, False, sound)
        wakes = [
            word
            for transcript in transcripts[:1]
            for word in transcript.words
            if word.text == grammar.wake_word
        ]
        if wakes:
            return Verdict(Kind.TALK, wake=wakes[-1])
        return self._weigh(
            grammar, [g for g in transcripts if grammar.wake_word not in _text(g)], sound, distant
        )

    def woken(self, grammar: Grammar, sound: Samples) -> Verdict:
        transcripts = self._transcripts(grammar, True, sound)
        return self._weigh(
            grammar, [g for g in transcripts if _text(g).startswith(grammar.wake_word)], sound
        )

    def is_wake_word(self, grammar: Grammar, sound: Samples) -> bool:
        found = _best(
            g
            for g in self._transcripts(Grammar((), grammar.wake_word), False, sound)
            if _text(g) == grammar.wake_word
        )
        return found > -math.inf and found - _best(self._decoys(sound)) >= WAKE_OVER_TALK

    def _weigh(
        self, grammar: Grammar, transcripts: list[Transcript], sound: Samples, distant: bool = False
    ) -> Verdict:
        worded = [transcript for transcript in transcripts if _text(transcript)]
        whole = [(g, meant) for g in worded if (meant := understand(grammar, _text(g)))]
        best, meant = whole[0] if whole else (None, None)
        better = (g for g in worded if best is None or g.score > best.score + UNFINISHED)
        if begun := next(
            (transcript for transcript in better if goes_on(grammar, _text(transcript))), None
        ):
            best, meant = begun, None
        if best is None:
            return Verdict(Kind.TALK, _words(worded[0]) if worded else ())

        decoys = self._decoys(sound)
        over_talk = best.score - _best(transcript for transcript in decoys if _text(transcript))
        over_noise = best.score - _best(
            transcript for transcript in decoys + transcripts if not _text(transcript)
        )
        lead = min(over_talk, over_noise)
        # Vosk marks an answer down for being one of many, and that is no reason to doubt it.
        crowd = min(max(math.log(self.vocabulary(grammar, False).breadth / FEW), 0), CROWD)
        spare = min(over_talk + crowd - OVER_TALK, over_noise - OVER_NOISE)
        if _unexplained(best) > UNEXPLAINED:
            spare = min(spare, lead)
        if distant:
            spare = min(spare, lead - DISTANT)
        if spare < -DOUBT:
            return Verdict(Kind.TALK)
        words = _words(best)
        if meant is None:
            return Verdict(Kind.BEGUN, words, lead)

        rival = _best(
            transcript for transcript, other in whole if _meaning(other) != _meaning(meant)
        )
        needed = OVER_RIVAL if len(words) < LONG else OVER_RIVAL / 4
        kind = Kind.SURE if spare >= 0 and best.score - rival >= needed else Kind.UNSURE
        return Verdict(kind, words, lead, meant, goes_on(grammar, meant.text, meant))

    def _transcripts(self, grammar: Grammar, woken: bool, sound: Samples) -> list[Transcript]:
        return self._recogniser.transcripts(self.vocabulary(grammar, woken).sentences, sound)

    def _decoys(self, sound: Samples) -> list[Transcript]:
        return self._recogniser.transcripts(_DECOYS, sound)

    def _vocabulary(self, grammar: Grammar, woken: bool) -> Vocabulary:
        return vocabulary(grammar, self._recogniser.known, woken=woken)


def _words(transcript: Transcript) -> tuple[Word, ...]:
    return tuple(word for word in transcript.words if word.text != UNKNOWN)


def _text(transcript: Transcript) -> str:
    return " ".join(word.text for word in _words(transcript))


def _unexplained(transcript: Transcript) -> int:
    return sum(word.end - word.start for word in transcript.words if word.text == UNKNOWN)


def _best(transcripts: Iterable[Transcript]) -> float:
    return max((transcript.score for transcript in transcripts), default=-math.inf)


def _meaning(understood: Understood) -> object:
    return understood.intent, dict(understood.slots)
