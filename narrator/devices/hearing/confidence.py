"""Choosing what an utterance means, and the probability that this is right.

The probability is a logistic regression over `features`. Its weights are in confidence.toml, which
`scripts/fit-hearing` writes, with one set for each way in which an utterance can be heard.
"""

import math
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TypeAlias

from narrator.core.speech import Understood
from narrator.devices.hearing.features import BEAM, features
from narrator.devices.hearing.readings import Evidence, Reading, is_short, telling
from narrator.language.understanding.english import NEGATIONS
from narrator.language.understanding.sentences import goes_on
from narrator.language.understanding.words import words

Weights: TypeAlias = Mapping[str, Mapping[str, float]]  # by way of hearing, then by feature

WEIGHTS_FILE = Path(__file__).with_name("confidence.toml")
WEIGHTS: Weights = tomllib.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))

SURE = 0.9  # the probability from which the narrator acts
SURE_WORD = 0.7  # on one word: asking about it costs as much as the word did, and is no surer
WORTH_ASKING = 0.3  # and from which it asks
UNFINISHED = 3.0  # the lead that half a sentence needs over a whole one
LIKE_NUMBER = 3.0  # the lead that "fifteen" needs over "fifty", even if both recognisers have it
LIKE_VALUE = 1.0  # and that any other value needs, or twice that if only Vosk heard it
ALONE = 6.0  # dB above the talk before it, from which a sentence is not part of that talk


@dataclass(frozen=True)
class Verdict:
    evidence: Evidence
    reading: Reading | None = None  # the likeliest that means something
    confidence: float = 0.0
    in_doubt: bool = False  # only to be asked about, whatever the confidence

    @property
    def meant(self) -> Understood | None:
        return self.reading.meant if self.reading else None

    @property
    def is_sure(self) -> bool:
        return self.confidence >= (SURE_WORD if self.is_word else SURE) and not (
            self.in_doubt or self.begun
        )

    @property
    def is_talk(self) -> bool:
        """It is not meant for the narrator."""
        return not (self.evidence.wake or self.confidence >= WORTH_ASKING or self.begun)

    @property
    def is_word(self) -> bool:
        """One word is the whole of it, with or without the wake word."""
        if self.reading is None or self.reading.dropped or self.begun:
            return False
        return len(self.reading.words) == 1 + bool(self.evidence.wake)

    @cached_property
    def is_open(self) -> bool:
        """More words could change its meaning, or that of Vosk's likeliest template."""
        meanings = (self.meant, next((r.meant for r in self.evidence.readings if r.meant), None))
        return any(goes_on(self.evidence.grammar, each.text, each) for each in meanings if each)

    @cached_property
    def begun(self) -> Reading | None:
        """The start of a sentence, if that is far likelier than any whole one."""
        evidence = self.evidence
        whole = next((r.score for r in evidence.readings if r.meant), -math.inf)
        if self.reading and self.reading.means(evidence.second_meant) and self.confidence >= SURE:
            return None
        likelier = (r for r in evidence.readings[:3] if r.score > whole + UNFINISHED)
        telling_ones = (r for r in likelier if evidence.wake or len(r.words) > 1)
        return next((r for r in telling_ones if goes_on(evidence.grammar, r.text)), None)

    @property
    def wants_second(self) -> bool:
        """It is a sentence that may be meant for the narrator."""
        evidence = self.evidence
        if self.is_word and (self.is_sure or not evidence.wake):
            return False
        several = len(evidence.best.words) > 1
        asked = evidence.may_answer and any(phrase.bare for phrase in evidence.grammar.phrases)
        alone = asked and evidence.over_earlier >= ALONE and evidence.seconds <= 3
        return bool(self.meant) or (several and (bool(evidence.wake) or alone))

    def followed_by(self, longer: "Verdict") -> "Verdict":
        """This verdict stands, unless the words that came after it may have changed it."""
        if longer.confidence >= WORTH_ASKING:
            return longer
        ours, theirs = (telling(v.evidence.best.text.split()) for v in (self, longer))
        return replace(self, in_doubt=bool(theirs - ours))


def judge(evidence: Evidence, weights: Weights = WEIGHTS) -> Verdict:
    verdicts = (
        Verdict(evidence, r, _probability(evidence, r, weights), _is_in_doubt(evidence, r))
        for r in evidence.candidates
    )
    return max(verdicts, key=lambda verdict: verdict.confidence, default=Verdict(evidence))


def way_of_hearing(evidence: Evidence, reading: Reading) -> str:
    if evidence.second is not None:
        return "both-recognisers"
    return "word" if len(reading.words) == 1 else "sentence"


def _probability(evidence: Evidence, reading: Reading, weights: Weights) -> float:
    weight = weights[way_of_hearing(evidence, reading)]
    odds = sum(weight.get(name, 0) * value for name, value in features(evidence, reading).items())
    return 1 / (1 + math.exp(-odds))


def _is_in_doubt(evidence: Evidence, reading: Reading) -> bool:
    """The recognisers disagree, a value is unclear, or a word may have been lost."""
    assert reading.meant is not None
    theirs = evidence.second_meant
    if isinstance(theirs, Understood) and theirs.literal:
        disputed = not (reading.means(theirs) or reading.adds_to(theirs))
    else:
        said = words(evidence.second_text)[: len(reading.words) + 1 if reading.dropped else None]
        disputed = bool(telling(said) - telling(reading.text.split())) and not reading.means(theirs)
    unclear = any(_is_too_close(evidence, reading, rival) for rival in evidence.candidates)
    # Vosk leans so far to the teen that in a sentence it may not even offer "fifty".
    unclear |= evidence.second is None and len(reading.words) > 1 and reading.has_teen
    incomplete = _lacks_a_word(evidence, reading) or is_short(evidence.grammar, reading.meant)
    return disputed or unclear or incomplete or _drops_a_negation(evidence, reading)


def _drops_a_negation(evidence: Evidence, reading: Reading) -> bool:
    """Vosk's best transcript has one, and the sentence that gave the meaning has none."""
    assert reading.meant is not None
    best = evidence.best.text.split()[: len(reading.words) + 1 if reading.dropped else None]
    negated, kept = (not set(NEGATIONS).isdisjoint(s) for s in (best, words(reading.meant.text)))
    in_a_sentence = len(reading.words) > 1  # by itself, "not" is how "no" often sounds
    return negated and not kept and in_a_sentence and not reading.means(evidence.first_meant)


def _lacks_a_word(evidence: Evidence, reading: Reading) -> bool:
    """Both recognisers heard one more word inside it, and differ on which. It may be "won't"."""
    ours, best, theirs = map(words, (reading.text, evidence.best.text, evidence.second_text))
    same_ends = all((each[:2], each[-1:]) == (ours[:2], ours[-1:]) for each in (best, theirs))
    return same_ends and best != theirs and len(best) == len(theirs) == len(ours) + 1


def _is_too_close(evidence: Evidence, reading: Reading, rival: Reading) -> bool:
    """Both recognisers confuse "fifteen" with "fifty", and neither can tell Erin from Aaron."""
    lead = reading.score - rival.score
    if reading.has_like_number(rival):
        return lead < (BEAM if evidence.second is None else LIKE_NUMBER)
    numbers = telling(reading.text.split()) != telling(rival.text.split())
    settled = numbers and reading.means(evidence.second_meant)
    needed = LIKE_VALUE * (2 if evidence.second is None else 1)
    return reading.has_other_value(rival) and lead < needed and not settled
