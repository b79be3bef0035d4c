"""The meanings that an utterance may have, by each recogniser's transcripts of it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property, lru_cache, partial

from narrator.core.speech import Grammar, Remark, Understood, Use
from narrator.devices.hearing.transcripts import Transcript, Word
from narrator.language.understanding import english
from narrator.language.understanding.durations import UNIT_WORDS
from narrator.language.understanding.sentences import goes_on, interpret, understand
from narrator.language.understanding.words import NUMBER_WORDS, number_forms, words

SHORT_COMMAND = 3  # words after the wake word that may count though other talk follows

_TELLING = frozenset((*english.NEGATIONS, *english.AMOUNTS, *NUMBER_WORDS))
_TENS = {number_forms(10 + n)[1]: number_forms(10 * n)[1] for n in range(3, 10)}
_ALIKE = _TENS | {tens: teen for teen, tens in _TENS.items()}
# Read whole, or digit by digit. A decimal or a time of day is left as it is.
_NUMBERS = (r"(?<![\d.:])\d{1,6}(?![.:]?\d)", r"\d", r"10|\d")
_goes_on = lru_cache(maxsize=64)(goes_on)  # most of an utterance's transcripts start alike


@dataclass(frozen=True)
class Reading:
    """One of Vosk's transcripts, and what it means."""

    score: float
    words: tuple[Word, ...]  # from the wake word on, if there is one
    meant: Understood | None
    dropped: int = 0  # words after those, taken for somebody else's

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def has_teen(self) -> bool:
        return any(word.text in _TENS for word in self.words)

    def means(self, other: Understood | Remark | None) -> bool:
        if self.meant is None or not isinstance(other, Understood):
            return False
        return self.meant.meaning == other.meaning

    def adds_to(self, other: Understood | Remark | None) -> bool:
        """Whether it is the same move with a value more. Noise makes "then" of "Ben"."""
        if self.meant is None or not isinstance(other, Understood) or other.then:
            return False
        return self.meant.intent == other.intent and set(other.slots) < set(self.meant.slots)

    def has_other_value(self, other: "Reading") -> bool:
        """Whether the other is the same move, with another player or number in it."""
        if self.meant is None or other.meant is None or self.words == other.words:
            return False
        ours, theirs = dict(self.meant.slots), dict(other.meant.slots)
        same_move = self.meant.intent == other.meant.intent and ours.keys() == theirs.keys()
        return same_move and ours != theirs

    def has_like_number(self, other: "Reading") -> bool:
        """Whether the other has "fifty" for one of its "fifteen"s, or the like."""
        ours, theirs = Counter(self.text.split()), Counter(other.text.split())
        return any(_ALIKE.get(word) in theirs - ours for word in ours - theirs)


@dataclass(frozen=True)
class Evidence:
    """All that is known about an utterance."""

    grammar: Grammar
    transcripts: Sequence[Transcript]  # Vosk's, best first
    seconds: float  # of voice
    over_room: float  # dB
    over_earlier: float  # dB above the loudest sound just before it
    levels: Sequence[float]  # dB above the room, for each 10 ms that Vosk was given
    may_answer: bool  # it began after the question, so it needs no wake word
    second: str | None = None  # the second recogniser's transcript

    @cached_property
    def readings(self) -> list[Reading]:
        """By the templates alone, which is quick."""
        return [self._read(transcript) for transcript in self.transcripts]

    @property
    def best(self) -> Reading:
        """The whole of Vosk's best transcript, from the wake word on."""
        best = self.transcripts[0] if self.transcripts else Transcript(0, ())
        return Reading(best.score, self._from_wake_word(best.words), None)

    @cached_property
    def wake(self) -> Word | None:
        return next((w for w in self.best.words if w.text == self.grammar.wake_word), None)

    @cached_property
    def second_text(self) -> str:
        """With its numbers in words. "7956" may be four bids, which Vosk's words tell."""
        text = (self.second or "").replace("+", " plus ")
        if self.wake:  # Moonshine often makes "1." of the pause after it
            text = f"{self.wake.text} {text.removeprefix('1. ')}"
        ways = (re.sub(number, _in_words, text) for number in _NUMBERS)
        return " ".join(max(ways, key=partial(likeness, self.best.text)).split())

    @cached_property
    def first_meant(self) -> Understood | Remark | None:
        """What Vosk's best transcript would mean if it were typed."""
        worth_it = self.wake or (self.second is not None and self.may_answer)
        return interpret(self.grammar, self.best.text) if worth_it else None

    @cached_property
    def second_meant(self) -> Understood | Remark | None:
        """And the second recogniser's."""
        worth_it = self.second and (self.wake or self.may_answer)
        return interpret(self.grammar, self.second_text) if worth_it else None

    @cached_property
    def candidates(self) -> list[Reading]:
        """The best reading of each meaning that either recogniser offers."""
        typed = (self.first_meant, self.second_meant)
        others = [replace(self.best, meant=each) for each in typed if isinstance(each, Understood)]
        found: list[Reading] = []
        for reading in (*self.readings, *others):
            if reading.meant and not any(other.means(reading.meant) for other in found):
                found.append(reading)
        return found

    def _read(self, transcript: Transcript) -> Reading:
        score, said = transcript.score, self._from_wake_word(transcript.words)
        texts = [word.text for word in said]
        woken = texts[:1] == [self.grammar.wake_word]
        meant = understand(self.grammar, " ".join(texts)) if woken or self.may_answer else None
        if meant or not woken:
            return Reading(score, said, meant)
        for count in range(min(len(said) - 1, 1 + SHORT_COMMAND), 1, -1):
            if _goes_on(self.grammar, " ".join(texts[: count + 1])):
                break  # "what" asks for a repeat, but not in "what role…"
            meant = understand(self.grammar, " ".join(texts[:count]))
            if meant and not is_loose(self.grammar, meant) and not telling(texts[count:][:2]):
                return Reading(score, said[:count], meant, len(said) - count)
        return Reading(score, said, None)

    def _from_wake_word(self, said: tuple[Word, ...]) -> tuple[Word, ...]:
        calls = (n for n, word in enumerate(said) if word.text == self.grammar.wake_word)
        return said[max(calls, default=0) :]


def is_loose(grammar: Grammar, meant: Understood) -> bool:
    """A question, or a move that cannot be made now. Almost any words can pass for one."""
    uses = {phrase.use for phrase in grammar.phrases if phrase.intent == meant.intent}
    return uses <= {Use.FACT, Use.RULE, Use.ELSEWHERE}


def is_short(grammar: Grammar, meant: Understood) -> bool:
    """A run with fewer values than were asked for, so one may have been lost."""
    return any(
        phrase.counted and phrase.intent == meant.intent and len(meant.slots) < len(phrase.lists)
        for phrase in grammar.phrases
    )


def telling(said: Iterable[str]) -> Counter[str]:
    """The words that turn a sentence round, or change its amount."""
    return Counter(word for word in said if word in _TELLING)


def ends_in_an_amount(text: str) -> bool:
    return not {*NUMBER_WORDS, *UNIT_WORDS}.isdisjoint(words(text)[-1:])


def likeness(one: str, other: str) -> float:
    """From 0 to 1, by their letters."""
    first, second = (re.sub(r"(.)\1", r"\1", "".join(words(text))) for text in (one, other))
    return SequenceMatcher(None, first, second).ratio()


def _in_words(number: re.Match[str]) -> str:
    return f" {number_forms(int(number[0]))[1]} "
