"""Deciding what one stretch of sound means, and how sure that is.

Vosk finds the expected words in almost anything. So a reading is weighed against the others: those
that contradict it, those that mean nothing, the best in everyday words (decoys.txt), and no words
at all. Scores are log likelihoods, and every margin here is a difference between two.
"""

import json
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache, partial
from pathlib import Path

from narrator.core.speech import Grammar, Understood
from narrator.devices.hearing.readings import LOOSE, Reading, read, with_like_numbers
from narrator.devices.hearing.recogniser import UNKNOWN, Recogniser, Transcript, Word
from narrator.devices.hearing.sound import RATE, Samples
from narrator.devices.hearing.vocabulary import Vocabulary, vocabulary
from narrator.language.understanding.sentences import goes_on, understand

# The leads that a sure reading needs. An answer is far likelier than Vosk assumes, so it may trail.
OVER_RIVAL = 1.7
TEEN_OVER_TENS = 6.0  # Vosk leans to the teen: in "sixty minutes" it may lead by 5
TENS_OVER_TEEN = 1.7
OVER_NONSENSE = -3.3
OVER_NOISE = -3.7
OVER_TALK = -4.3  # for one word
WOKEN_OVER_TALK = -2.5  # or one after the wake word
PER_WORD = 2.0  # and for each further one: any talk can be pieced together from small words
MOST_WORDS = 5  # that count so
PER_SECOND = 8.0  # and for sound that the words of a bare answer leave over
SLACK = 0.7  # seconds of that which are only the quiet around it
DISTANT = 1.5  # a voice in the background, or in the midst of talk, may not trail at all
DOUBT = 1.5  # this much short, it is worth asking again

QUESTION_NEAR = 1.0  # a question may trail the best transcript of all by this much
WAKE_NEAR = 5.0  # the wake word is checked if it is in a transcript this close to the best
LONG = 6  # words, from which a sentence has too many near rivals to need its full lead over them
UNFINISHED = 3.0  # the lead that half a sentence needs over a whole one
DICTATED_WAKE = 10.0  # what dictation takes off for the wake word, which is rare in other speech
DICTATIONS = 3  # of its transcripts that count
OVERRULED = 7.0  # its lead that casts doubt: with every word to choose from, it often has some

_EVERYDAY = Path(__file__).with_name("decoys.txt").read_text().split()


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
    score: float = 0.0
    rivals: tuple[str, ...] = ()  # what else was nearly as likely, and means something else


class Judge:
    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self.vocabulary = lru_cache(maxsize=8)(self._vocabulary)

    def spot(self, grammar: Grammar, sound: Samples) -> Verdict:
        """Only looks for the wake word, which is cheap."""
        return self.bare(Grammar((), grammar.wake_word), sound)

    def bare(self, grammar: Grammar, sound: Samples, *, distant: bool = False) -> Verdict:
        """An answer with no wake word. Also looks for the wake word."""
        found = self._transcripts(grammar, False, sound)
        likely = (t for t in found if t.score >= found[0].score - WAKE_NEAR)
        wakes = (word for t in likely for word in t.words[::-1] if word.text == grammar.wake_word)
        wake = next(wakes, None)
        others = [t for t in found if grammar.wake_word not in t.text]
        return replace(self._weigh(grammar, others, sound, False, distant), wake=wake)

    def woken(self, grammar: Grammar, sound: Samples, *, distant: bool = False) -> Verdict:
        """Sound that starts with the wake word."""
        found = self._transcripts(grammar, True, sound)
        found = [t for t in found if t.text.startswith(grammar.wake_word)]
        return self._weigh(grammar, found, sound, True, distant)

    def second_opinion(
        self, grammar: Grammar, sound: Samples, *, woken: bool, distant: bool
    ) -> Verdict:
        """With Vosk's dictation beside the grammar, since it catches words that nobody expected.

        It is too weak to overrule the grammar. It may cast doubt, or fill in where that has none.
        """
        first = (self.woken if woken else self.bare)(grammar, sound, distant=distant)
        if not first.words:
            return first
        dictated = self._recogniser.dictation(sound) or [Transcript(-math.inf, ())]
        if woken:
            dictated = [_after(first.words[0], transcript) for transcript in dictated]
        if first.understood is None:
            return self._weigh(grammar, dictated, sound, woken, distant) if woken else first
        ours = Reading(first.score, first.words, first.understood)
        closest = max((ours.text, *first.rivals), key=partial(_shared, dictated[0]))
        if closest != ours.text:
            return replace(first, kind=Kind.UNSURE)
        related = (t for t in dictated[1:DICTATIONS] if _shared(t, ours.text) > woken)
        theirs = [read(grammar, t, talked_over=woken and distant) for t in (dictated[0], *related)]
        for other in theirs:
            if other.meant and not other.contradicts(ours):
                break
            if other.undoes(ours) or other.score > ours.score + OVERRULED:
                return replace(first, kind=Kind.UNSURE)
        return first

    def has_unclear_number(self, grammar: Grammar, words: Sequence[Word], sound: Samples) -> bool:
        """A wide search may drop "fifty" or "fifteen" unweighed, so the two are tried alone."""
        said = [word.text for word in words]
        leads = {
            text: TEEN_OVER_TENS if was_teen else TENS_OVER_TEEN
            for text, was_teen in with_like_numbers(said)
            if understand(grammar, text)
        }
        if not leads:
            return False
        ours = " ".join(said)
        found = self._recogniser.transcripts(json.dumps([ours, *leads], ensure_ascii=False), sound)
        score = _best(t for t in found if t.text == ours)
        return any(score < t.score + leads[t.text] for t in found if t.text in leads)

    def wake_lead(self, grammar: Grammar, sound: Samples) -> float:
        """The lead of the wake word over the decoys."""
        alone = self._transcripts(Grammar((), grammar.wake_word), False, sound)
        found = _best(t for t in alone if t.text == grammar.wake_word)
        return found - _best(self._decoys(sound)) if found > -math.inf else found

    def _weigh(
        self, grammar: Grammar, found: list[Transcript], sound: Samples, woken: bool, distant: bool
    ) -> Verdict:
        readings = [read(grammar, t, talked_over=woken and distant) for t in found if t.words]
        readings.sort(key=lambda reading: -reading.score)
        if (best := _likeliest(grammar, readings)) is None:
            return Verdict(Kind.TALK, readings[0].words if readings else ())

        decoys = self._decoys(sound, grammar.wake_word if woken else "")
        over_talk = best.score - _best(t for t in decoys if t.words)
        over_noise = best.score - _best(t for t in decoys + found if not t.words)
        lead = min(over_talk, over_noise)
        spare = min(
            lead - _needed(best, sound, woken, distant),
            over_noise - OVER_NOISE,
            best.score - readings[0].score - OVER_NONSENSE,
        )
        if spare < -DOUBT:
            return Verdict(Kind.TALK, readings[0].words)
        if best.meant is None:
            return Verdict(Kind.BEGUN, best.words, lead)

        over_rival = best.score - _best(other for other in readings if other.contradicts(best))
        clear = over_rival >= (OVER_RIVAL if len(best.words) < LONG else OVER_RIVAL / 4)
        clear &= not best.loose or _is_likeliest_question(best, readings)
        kind = Kind.SURE if spare >= 0 and clear and not best.short else Kind.UNSURE
        more = goes_on(grammar, best.text, best.meant)
        rivals = (r for r in readings if r.contradicts(best) and r.score > best.score - OVER_RIVAL)
        near = tuple(rival.text for rival in rivals)
        return Verdict(kind, best.words, lead, best.meant, more, score=best.score, rivals=near)

    def _transcripts(self, grammar: Grammar, woken: bool, sound: Samples) -> list[Transcript]:
        return self._recogniser.transcripts(self.vocabulary(grammar, woken).sentences, sound)

    def _decoys(self, sound: Samples, wake_word: str = "") -> list[Transcript]:
        """Given the wake word, they have it too, so that it lends no weight to what follows it."""
        calls = [wake_word] * len(_EVERYDAY) if wake_word else []
        listed = json.dumps([*_EVERYDAY, *calls, UNKNOWN], ensure_ascii=False)
        return self._recogniser.transcripts(listed, sound)

    def _vocabulary(self, grammar: Grammar, woken: bool) -> Vocabulary:
        return vocabulary(grammar, self._recogniser.known, woken=woken)


def _likeliest(grammar: Grammar, readings: list[Reading]) -> Reading | None:
    """Of those that are a whole sentence, or the start of one. They come best first."""
    whole = next((reading for reading in readings if reading.meant), None)
    better = (r for r in readings[:3] if whole is None or r.score > whole.score + UNFINISHED)
    return next((reading for reading in better if goes_on(grammar, reading.text)), whole)


def _is_likeliest_question(best: Reading, readings: list[Reading]) -> bool:
    """Almost any words pass for a question, so one must also lead a move, however long it is."""
    moves = (other for other in readings if other.meant and not other.loose)
    near = best.score + LOOSE >= readings[0].score - QUESTION_NEAR
    return near and best.score >= _best(moves) + OVER_RIVAL


def _shared(dictated: Transcript, text: str) -> int:
    """How many words they have in common."""
    return (Counter(text.split()) & Counter(dictated.text.split())).total()


def _needed(reading: Reading, sound: Samples, woken: bool, distant: bool) -> float:
    """The lead over the decoys."""
    further = min(max(len(reading.words) - 1 - woken, 0), MOST_WORDS)
    if woken:
        return WOKEN_OVER_TALK + PER_WORD * further
    left_over = (len(sound) - sum(word.end - word.start for word in reading.words)) / RATE
    needed = OVER_TALK + PER_WORD * further + PER_SECOND * max(left_over - SLACK, 0)
    return max(needed, DISTANT) if distant else needed


def _after(wake: Word, dictated: Transcript) -> Transcript:
    """With the wake word in place of what dictation made of it, such as "the rater"."""
    rest = (word for word in dictated.words if (word.start + word.end) / 2 > wake.end)
    return Transcript(dictated.score + DICTATED_WAKE, (wake, *rest))


def _best(scored: Iterable[Transcript | Reading]) -> float:
    return max((each.score for each in scored), default=-math.inf)
