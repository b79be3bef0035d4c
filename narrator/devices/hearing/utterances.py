"""Joining bursts of speech into utterances, and knowing when one is over.

A single word that nothing could add to ends with its burst. A sentence is given a breath, since
noise hides its soft words, and one that might go on is waited for.
"""

from dataclasses import dataclass, replace
from typing import Protocol

from narrator.core.speech import Grammar
from narrator.devices.hearing.confidence import LONG, Judge, Kind, Verdict
from narrator.devices.hearing.endpointing import NEARER, Burst
from narrator.devices.hearing.readings import is_undone
from narrator.devices.hearing.sound import RATE, Samples

LEAD = int(0.25 * RATE)  # kept on both sides of a voice, for its soft consonants
BREATH = int(0.5 * RATE)  # a shorter pause does not start a new utterance
MORE = int(1.1 * RATE)  # the wait after a whole sentence that might go on
REST = int(2.0 * RATE)  # the wait for the rest of half a sentence
WORD = int(0.8 * RATE)  # the longest that a word takes, with its pause
LONGEST = 15 * RATE
DICTATED = 6 * RATE  # the longest sound that gets a second opinion
CALL, FAINT_CALL = 3.0, 0.0  # the wake word's lead over the decoys; and before a plain command
LULL = int(1.5 * RATE)  # after talk, before an answer stands alone
AS_LOUD = 4.0  # dB
GAIN = 3.0  # what faint sound must add to the lead over the decoys, to count as more words

_TALK = Verdict(Kind.TALK)
_MUMBLE = Verdict(Kind.UNSURE, open=True)


class Cut(Protocol):
    def __call__(self, start: int, end: int, *, evened: bool = False) -> Samples: ...


@dataclass(frozen=True)
class Utterance:
    start: int
    end: int
    peak: float
    verdict: Verdict
    woken: bool = False
    distant: bool = False  # from the background, or in the midst of talk
    faint_call: bool = False  # the wake word is in doubt, so only a plain command bears it out
    addressed: bool = False  # the wake word came first, and not in the middle of some talk

    @property
    def plain(self) -> bool:
        """One word is the whole of it, with or without the wake word."""
        return self.verdict.understood is not None and len(self.verdict.words) == 1 + self.woken

    @property
    def deadline(self) -> int:
        if self.verdict.kind is Kind.BEGUN:
            return self.end + REST
        if self.verdict.open:
            return self.end + MORE + BREATH * (len(self.verdict.words) >= LONG)
        return self.end + BREATH


class Utterances:
    """Its methods return the utterances that have ended. Places are in samples."""

    def __init__(self, judge: Judge, sound: Cut) -> None:
        self.held: Utterance | None = None
        self.asked_at = 0  # nothing said before a question answers it
        self._taken = 0  # up to here the sound has been understood, and must not be again
        self._talk: Utterance | None = None  # the last that was not meant for the narrator
        self._judge = judge
        self._cut = sound

    @property
    def waiting(self) -> bool:
        return self.held is not None and self.held.verdict.kind is not Kind.TALK

    def add(self, grammar: Grammar, burst: Burst) -> list[Utterance]:
        if burst.end <= self._taken + LEAD:  # the tail of what has been understood
            return []
        held, ended = self.held, []
        faint = held is not None and burst.peak < held.peak - NEARER
        said = self._continued(grammar, burst.end, faint) if self.waiting else None
        if said is None and faint:
            return []
        if said is None:
            if held and (burst.start - held.end > BREATH or burst.peak > held.peak + NEARER):
                ended, held = self.close(grammar), None
            said = self._begun(grammar, burst, held)
        said = replace(said, peak=max(said.peak, burst.peak))
        if burst.cut and said.verdict.kind is not Kind.TALK:
            said = replace(said, verdict=replace(said.verdict, open=True))
        self.held = said
        return ended + (self.close(grammar) if said.plain and not said.verdict.open else [])

    def wait(self, grammar: Grammar, now: int) -> list[Utterance]:
        """No burst has started up to `now`."""
        if self.held is None or now <= self.held.deadline:
            return []
        if self.waiting:  # in noise, the end of a sentence may have been too soft for a burst
            self.held = self._continued(grammar, now, faint=True) or self.held
        if now <= self.held.deadline:
            return []
        if self.held.addressed and self.held.verdict.kind is Kind.BEGUN:
            self.held = replace(self.held, end=now - LEAD)  # for a second opinion on all of it
        return self.close(grammar)

    def close(self, grammar: Grammar) -> list[Utterance]:
        said, self.held = self.held, None
        if said and said.verdict.kind is not Kind.SURE and not said.woken:
            self._talk = said
        if said is None or not (said.woken or said.start >= self.asked_at):
            return []
        said = replace(said, verdict=self._checked(grammar, said))
        if said.verdict.kind is Kind.SURE and self._has_unclear_number(grammar, said):
            said = replace(said, verdict=replace(said.verdict, kind=Kind.UNSURE))
        if said.verdict.understood:
            self._taken = said.end + LEAD
        return [said]

    def _checked(self, grammar: Grammar, said: Utterance) -> Verdict:
        """A second opinion is slow, so it is asked for only once, and only where it may matter."""
        first = said.verdict
        if said.faint_call and not (said.plain and first.kind is Kind.SURE):
            return _TALK
        worth = first.kind is Kind.SURE or (said.addressed and first.understood is None)
        if not worth or said.plain or said.end - said.start > DICTATED:
            return first
        sound = self._whole_sound(said, evened=first.understood is None)
        second = self._judge.second_opinion(grammar, sound, woken=said.woken, distant=said.distant)
        if second.understood:
            return second
        return replace(_MUMBLE, understood=first.understood)

    def _has_unclear_number(self, grammar: Grammar, said: Utterance) -> bool:
        return self._judge.has_unclear_number(grammar, said.verdict.words, self._whole_sound(said))

    def _judged(self, grammar: Grammar, said: Utterance, end: int) -> Verdict:
        judge = self._judge.woken if said.woken else self._judge.bare
        return judge(grammar, self._sound(said.start, end), distant=said.distant)

    def _sound(self, start: int, end: int, *, evened: bool = False) -> Samples:
        return self._cut(start - LEAD, end + LEAD, evened=evened)

    def _whole_sound(self, said: Utterance, *, evened: bool = False) -> Samples:
        """A command often trails off, so more is kept after it."""
        return self._sound(said.start, said.end + LEAD * said.woken, evened=evened)

    def _continued(self, grammar: Grammar, end: int, faint: bool) -> Utterance | None:
        """The held utterance with the sound up to `end`, or None if that spoils it."""
        held = self.held
        if held is None or end - held.start > LONGEST:
            return None
        verdict = self._judged(grammar, held, end)
        spoilt = held.verdict.understood and not verdict.understood
        if spoilt and faint and is_undone(held.verdict.words, verdict.words):
            return replace(held, verdict=replace(held.verdict, kind=Kind.UNSURE))
        if verdict.kind is Kind.TALK or verdict.wake:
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
        talk = self._talk
        amid = talk is not None and start - talk.end < LULL and talk.peak > burst.peak - AS_LOUD
        peak = before.peak if before else burst.peak
        said = Utterance(start, burst.end, peak, _TALK, distant=burst.distant or amid)
        words = self._judge.vocabulary(grammar, False).longest
        room = min((words + 1) * WORD, LONGEST) if words and start >= self.asked_at else 0
        if burst.end - start <= room:
            start, verdict = self._answer(grammar, said)
        else:
            was_cut = before is not None and burst.start - before.end < LEAD // 2
            start = burst.start - was_cut * WORD
            verdict = self._judge.spot(grammar, self._sound(start, burst.end))
        if verdict.wake:
            first, last = (start - LEAD + at for at in (verdict.wake.start, verdict.wake.end))
            if woken := self._woken(grammar, first, last, said):
                return woken
        if verdict.kind is not Kind.TALK:
            return replace(said, start=start, verdict=verdict)
        if before and before.woken:
            return replace(before, end=burst.end, verdict=_MUMBLE) if before.addressed else said
        return said

    def _answer(self, grammar: Grammar, said: Utterance) -> tuple[int, Verdict]:
        """In noise a sentence may open too softly for a burst: a part of one is traced back."""

        def starting(early: int) -> tuple[int, Verdict]:
            first = min(said.start, max(said.start - early, self.asked_at, self._taken))
            sound = self._sound(first, said.end)
            return first, self._judge.bare(grammar, sound, distant=said.distant)

        first, verdict = starting(LEAD if said.end - said.start > WORD else 0)
        if verdict.kind is Kind.TALK and len(verdict.words) >= 2:
            earlier, longer = starting(2 * WORD)
            if len(longer.words) > len(verdict.words):
                return earlier, longer
        return first, verdict

    def _woken(self, grammar: Grammar, first: int, last: int, said: Utterance) -> Utterance | None:
        """What follows a possible wake word, which lies between `first` and `last`."""
        lead = self._judge.wake_lead(grammar, self._sound(first, last - LEAD // 2))
        if lead < FAINT_CALL:
            return None
        addressed = first < said.start + BREATH
        distant = said.distant or not addressed
        said = replace(said, start=first, woken=True, distant=distant, addressed=addressed)
        said = replace(said, faint_call=lead < CALL)
        verdict = self._judged(grammar, said, said.end)
        return replace(said, verdict=_MUMBLE if verdict.kind is Kind.TALK else verdict)
