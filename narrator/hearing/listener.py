"""From blocks of sound to events. No devices and no clock: files and microphones both come here."""

from dataclasses import dataclass, replace

from narrator.core.events import Heard, Unsure
from narrator.core.speech import Grammar
from narrator.hearing.bursts import Burst, BurstFinder
from narrator.hearing.cleaning import clean
from narrator.hearing.echo import Canceller, EchoGuard
from narrator.hearing.judge import Judge, Kind, Verdict
from narrator.hearing.recogniser import Recogniser
from narrator.hearing.sound import RATE, Blocks, Samples, Tape

LEAD = int(0.25 * RATE)  # kept on both sides of a voice, for its soft consonants
BREATH = int(0.5 * RATE)  # a shorter pause does not start a new utterance
MORE = int(0.9 * RATE)  # the wait after a whole sentence that might go on
REST = int(2.0 * RATE)  # the wait for the rest of half a sentence
WORD = int(0.8 * RATE)  # the longest that a word takes, with its pause
LONGEST = 15 * RATE
NEARER = 8.0  # dB by which a voice stands out as somebody else, closer to the microphone


@dataclass(frozen=True)
class _Utterance:
    start: int
    end: int
    peak: float
    verdict: Verdict
    woken: bool = False
    addressed: bool = False  # it certainly opened with the wake word

    @property
    def deadline(self) -> int:
        if self.verdict.kind is Kind.BEGUN:
            return self.end + REST
        return self.end + (MORE if self.verdict.open else BREATH)


class Listener:
    def __init__(self, recogniser: Recogniser, canceller: Canceller | None = None) -> None:
        self.echo = EchoGuard(canceller)
        self.played = self.echo.played
        self._judge = Judge(recogniser)
        self._blocks = Blocks()
        self._tape = Tape(LONGEST + 5 * RATE)
        self._bursts = BurstFinder()
        self._grammar: Grammar | None = None
        self._next: Grammar | None = None
        self._serial = 0
        self._on_since = 0  # nothing said while recognition was off is ever decoded
        self._asked_at = 0  # nor does anything said before a question answer it
        self._held: _Utterance | None = None

    def expect(self, grammar: Grammar | None, serial: int) -> None:
        if self._grammar is None:
            self._on_since = self._tape.end
        if grammar is None or self._grammar is None or serial != self._serial:
            self._grammar, self._asked_at = grammar, self._tape.end
            if grammar is None or not (self._held and self._held.verdict.kind is Kind.BEGUN):
                self._held = None
        self._next, self._serial = grammar, serial
        if grammar is not None:
            for woken in (False, True):  # now, while the question is being asked
                self._judge.vocabulary(grammar, woken)

    def feed(self, samples: Samples, rate: int = RATE) -> list[Heard | Unsure]:
        return [event for block in self._blocks.feed(samples, rate) for event in self._step(block)]

    def _step(self, block: Samples) -> list[Heard | Unsure]:
        block, ignored = self.echo.filter(block)
        self._tape.add(block)
        burst = self._bursts.feed(block, ignored)
        if ignored:
            self._on_since = self._tape.end
        if self._grammar is None:
            return []
        events = self._hear(self._grammar, burst) if burst and burst.end > self._on_since else []
        rising = self._bursts.rising
        if self._held and (self._tape.end if rising is None else rising) > self._held.deadline:
            events += self._close()
        if rising is None and (self._held is None or self._held.verdict.kind is Kind.TALK):
            self._grammar = self._next
        return events

    def _hear(self, grammar: Grammar, burst: Burst) -> list[Heard | Unsure]:
        held, events = self._held, []
        waiting = held is not None and held.verdict.kind is not Kind.TALK
        if held and burst.peak < held.peak - NEARER and not waiting:
            return []
        said = self._continued(grammar, held, burst) if held and waiting else None
        if said is None:
            apart = not held or burst.start - held.end > BREATH or burst.peak > held.peak + NEARER
            if held and waiting and burst.peak < held.peak - NEARER:
                return []
            if apart:
                events = self._close()
            said = self._fresh(grammar, burst, burst.start if apart or not held else held.start)
            if held and not apart and held.addressed and said.verdict.kind is Kind.TALK:
                said = replace(held, end=burst.end, verdict=Verdict(Kind.UNSURE, open=True))
        if burst.cut and said.verdict.kind is not Kind.TALK:
            said = replace(said, verdict=replace(said.verdict, open=True))
        self._held = said
        if said.verdict.kind in (Kind.SURE, Kind.UNSURE) and not said.verdict.open:
            events += self._close()
        return events

    def _continued(self, grammar: Grammar, held: _Utterance, burst: Burst) -> _Utterance | None:
        if burst.end - held.start > LONGEST or not (held.woken or held.start >= self._asked_at):
            return None
        judge = self._judge.woken if held.woken else self._judge.bare
        verdict = judge(grammar, self._sound(held.start, burst.end))
        if verdict.kind is Kind.TALK:
            return None
        if burst.peak < held.peak - NEARER and verdict.kind is not Kind.SURE:
            return None
        return replace(held, end=burst.end, peak=max(held.peak, burst.peak), verdict=verdict)

    def _fresh(self, grammar: Grammar, burst: Burst, start: int) -> _Utterance:
        """`start` is earlier than the burst when that only goes on with some talk."""
        said = _Utterance(start, burst.end, burst.peak, Verdict(Kind.TALK))
        words = self._judge.vocabulary(grammar, False).longest
        if (
            words
            and start >= self._asked_at
            and burst.end - start <= min((words + 1) * WORD, LONGEST)
        ):
            origin = start
            verdict = self._judge.bare(grammar, self._sound(origin, burst.end))
        else:
            origin = max(
                start,
                burst.start
                - (WORD if self._held and self._held.end + LEAD // 2 > burst.start else 0),
            )
            verdict = self._judge.bare(Grammar(()), self._sound(origin, burst.end))
        if verdict.wake is None:
            return replace(said, verdict=verdict)
        first, last = (self._edge(origin) + at for at in (verdict.wake.start, verdict.wake.end))
        verdict = self._judge.woken(grammar, self._sound(first, burst.end))
        opened = first < burst.start + BREATH and start == burst.start
        if verdict.kind is Kind.SURE:
            return replace(said, start=first, verdict=verdict, woken=True, addressed=opened)
        if not self._judge.is_wake_word(self._sound(first, last - LEAD // 2)):
            return said
        if verdict.kind is Kind.TALK:
            verdict = Verdict(Kind.UNSURE, open=True)
        return replace(said, start=first, verdict=verdict, woken=True, addressed=opened)

    def _close(self) -> list[Heard | Unsure]:
        said, self._held = self._held, None
        if said is None or said.verdict.kind is Kind.TALK:
            return []
        if self.echo.is_echo(said.start, said.end):
            return []
        if not said.woken and said.start < self._asked_at:
            return []
        if said.verdict.kind is Kind.SURE and said.verdict.understood:
            return [Heard(said.verdict.understood, self._serial)]
        if said.addressed or (said.verdict.kind is Kind.UNSURE and not said.woken):
            return [Unsure(said.verdict.understood, self._serial)]
        return []

    def _edge(self, start: int) -> int:
        return max(start - LEAD, self._on_since)

    def _sound(self, start: int, end: int) -> Samples:
        edge = self._edge(start)
        room = self._tape.cut(start - 3 * RATE, start - LEAD // 2)
        return clean(self._tape.cut(edge, max(end + LEAD, edge + LEAD)), room)
