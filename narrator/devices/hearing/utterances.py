"""Joining bursts of speech into utterances, and knowing when one is over.

An utterance that nothing could add to ends with its burst. Only one that might go on is waited for.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from narrator.core.speech import Grammar
from narrator.devices.hearing.confidence import LONG, Judge, Kind, Verdict
from narrator.devices.hearing.endpointing import NEARER, Burst
from narrator.devices.hearing.sound import RATE, Samples

LEAD = int(0.25 * RATE)  # kept on both sides of a voice, for its soft consonants
BREATH = int(0.5 * RATE)  # a shorter pause does not start a new utterance
MORE = int(1.1 * RATE)  # the wait after a whole sentence that might go on
REST = int(2.0 * RATE)  # the wait for the rest of half a sentence
WORD = int(0.8 * RATE)  # the longest that a word takes, with its pause
LONGEST = 15 * RATE
GAIN = 3.0  # what faint sound must add to the lead over the decoys, to count as more words

_TALK = Verdict(Kind.TALK)
_MUMBLE = Verdict(Kind.UNSURE, open=True)


@dataclass(frozen=True)
class Utterance:
    start: int
    end: int
    peak: float
    verdict: Verdict
    woken: bool = False
    addressed: bool = False  # the wake word came first, and not in the middle of some talk

    @property
    def deadline(self) -> int:
        if self.verdict.kind is Kind.BEGUN:
            return self.end + REST
        if self.verdict.open:
            return self.end + MORE + BREATH * (len(self.verdict.words) >= LONG)
        return self.end + BREATH


class Utterances:
    """Its methods return the utterances that have ended. Places are in samples."""

    def __init__(self, judge: Judge, sound: Callable[[int, int], Samples]) -> None:
        self.held: Utterance | None = None
        self.asked_at = 0  # nothing said before a question answers it
        self._taken = 0  # up to here the sound has been understood, and must not be again
        self._judge = judge
        self._cut = sound

    @property
    def waiting(self) -> bool:
        return self.held is not None and self.held.verdict.kind is not Kind.TALK

    def add(self, grammar: Grammar, burst: Burst) -> list[Utterance]:
        held, ended = self.held, []
        faint = held is not None and burst.peak < held.peak - NEARER
        said = self._continued(grammar, burst.end, faint) if self.waiting else None
        if said is None and faint:
            return []
        if said is None:
            if held and (burst.start - held.end > BREATH or burst.peak > held.peak + NEARER):
                ended, held = self.close(), None
            said = self._begun(grammar, burst, held)
        said = replace(said, peak=max(said.peak, burst.peak))
        if burst.cut and said.verdict.kind is not Kind.TALK:
            said = replace(said, verdict=replace(said.verdict, open=True))
        self.held = said
        return ended + (self.close() if said.verdict.understood and not said.verdict.open else [])

    def wait(self, grammar: Grammar, now: int) -> list[Utterance]:
        """No burst has started up to `now`."""
        if self.held is None or now <= self.held.deadline:
            return []
        if self.waiting:  # in noise, the end of a sentence may have been too soft for a burst
            self.held = self._continued(grammar, now, faint=True) or self.held
        return self.close() if now > self.held.deadline else []

    def close(self) -> list[Utterance]:
        said, self.held = self.held, None
        if said and said.verdict.understood:
            self._taken = said.end + LEAD
        return [said] if said and (said.woken or said.start >= self.asked_at) else []

    def _sound(self, start: int, end: int) -> Samples:
        return self._cut(start - LEAD, end + LEAD)

    def _continued(self, grammar: Grammar, end: int, faint: bool) -> Utterance | None:
        """The held utterance with the sound up to `end`, or None if that spoils it."""
        held = self.held
        if held is None or end - held.start > LONGEST:
            return None
        judge = self._judge.woken if held.woken else self._judge.bare
        verdict = judge(grammar, self._sound(held.start, end))
        if verdict.kind is Kind.TALK:
            return None
        if faint:
            proved = verdict.lead >= held.verdict.lead + GAIN or len(held.verdict.words) >= LONG
            if not proved or len(verdict.words) < len(held.verdict.words):
                return held
            end = max(held.end, held.start - LEAD + verdict.words[-1].end)
        elif held.verdict.kind is Kind.SURE and len(verdict.words) <= len(held.verdict.words):
            return held
        return replace(held, end=end, verdict=verdict)

    def _begun(self, grammar: Grammar, burst: Burst, before: Utterance | None) -> Utterance:
        """`before` is what the same speaker has just said, which so far means nothing."""
        start = before.start if before else burst.start
        said = Utterance(start, burst.end, before.peak if before else burst.peak, _TALK)
        words = self._judge.vocabulary(grammar, False).longest
        room = min((words + 1) * WORD, LONGEST) if words and start >= self.asked_at else 0
        if burst.end - start <= room:
            start, verdict = self._answer(grammar, start, burst)
        else:
            was_cut = before is not None and burst.start - before.end < LEAD // 2
            start = burst.start - was_cut * WORD
            verdict = self._judge.spot(grammar, self._sound(start, burst.end))
        if verdict.wake:
            first, last = (start - LEAD + at for at in (verdict.wake.start, verdict.wake.end))
            if woken := self._woken(grammar, first, last, said):
                return woken
        elif verdict.kind is not Kind.TALK:
            return replace(said, start=start, verdict=verdict)
        if before and before.woken:
            return replace(before, end=burst.end, verdict=_MUMBLE) if before.addressed else said
        return said

    def _answer(self, grammar: Grammar, start: int, burst: Burst) -> tuple[int, Verdict]:
        """In noise a sentence may open too softly for a burst: a part of one is traced back."""

        def starting(early: int) -> tuple[int, Verdict]:
            first = min(start, max(start - early, self.asked_at, self._taken))
            sound = self._sound(first, burst.end)
            return first, self._judge.bare(grammar, sound, distant=burst.distant)

        first, verdict = starting(LEAD if burst.end - start > WORD else 0)
        if verdict.kind is Kind.TALK and len(verdict.words) >= 2:
            earlier, longer = starting(2 * WORD)
            if len(longer.words) > len(verdict.words):
                return earlier, longer
        return first, verdict

    def _woken(self, grammar: Grammar, first: int, last: int, said: Utterance) -> Utterance | None:
        """What follows a possible wake word, which lies between `first` and `last`."""
        if not self._judge.is_wake_word(grammar, self._sound(first, last - LEAD // 2)):
            return None
        verdict = self._judge.woken(grammar, self._sound(first, said.end))
        verdict = _MUMBLE if verdict.kind is Kind.TALK else verdict
        addressed = first < said.start + BREATH
        return replace(said, start=first, verdict=verdict, woken=True, addressed=addressed)
