"""From sound to events. No devices and no clock: files and microphones both come through here."""

import numpy as np

from narrator.core.events import Heard, Unsure
from narrator.core.speech import Grammar
from narrator.devices.hearing.cleaning import clean, even_out
from narrator.devices.hearing.confidence import Judge, Kind
from narrator.devices.hearing.echo import EchoGuard
from narrator.devices.hearing.endpointing import BurstFinder
from narrator.devices.hearing.sound import RATE, Blocks, Samples, Tape
from narrator.devices.hearing.utterances import LEAD, LONGEST, Utterance, Utterances

_ROOM = 3 * RATE  # what came before an utterance, from which its noise is judged


class Listener:
    def __init__(self, judge: Judge) -> None:
        self.echo = EchoGuard()
        self._judge = judge
        self._blocks = Blocks()
        self._tape = Tape(LONGEST + 2 * _ROOM)
        self._bursts = BurstFinder()
        self._utterances = Utterances(judge, self._sound)
        self._grammar: Grammar | None = None
        self._next: Grammar | None = None  # takes over once the utterance under way has ended
        self._serial = 0
        self._on_since = 0  # nothing from before this is ever decoded

    @property
    def seconds(self) -> float:
        return self._tape.end / RATE

    def expect(self, grammar: Grammar | None, serial: int) -> None:
        utterances = self._utterances
        if self._grammar is None:
            self._on_since = self._tape.end
        if grammar is None or self._grammar is None or serial != self._serial:
            self._grammar, utterances.asked_at = grammar, self._tape.end
            held = utterances.held
            if grammar is None or (held and held.verdict.understood):
                utterances.held = None
        self._next, self._serial = grammar, serial
        if grammar is not None:
            self._judge.vocabulary(grammar, False)  # now, while the question is being asked

    def feed(self, samples: Samples, rate: int = RATE) -> list[Heard | Unsure]:
        blocks = self._blocks.feed(samples, rate)
        return self._events([said for block in blocks for said in self._step(block)])

    def finish(self) -> list[Heard | Unsure]:
        """The end of a recording also ends whatever was being said."""
        if self._grammar is None:
            return []
        burst = self._bursts.finish()
        ended = self._utterances.add(self._grammar, burst) if burst else []
        return self._events(ended + self._utterances.close(self._grammar))

    def _step(self, block: Samples) -> list[Utterance]:
        block, ignored = self.echo.filter(block)
        self._tape.add(block)
        burst = self._bursts.feed(block, ignored)
        if ignored:
            self._on_since = self._tape.end
        if self._grammar is None:
            return []
        ended = []
        if burst and burst.end > self._on_since:
            ended += self._utterances.add(self._grammar, burst)
        rising = self._bursts.rising
        ended += self._utterances.wait(self._grammar, self._tape.end if rising is None else rising)
        if rising is None and not self._utterances.waiting:
            self._grammar = self._next
        return ended

    def _events(self, ended: list[Utterance]) -> list[Heard | Unsure]:
        events: list[Heard | Unsure] = []
        for said in ended:
            kind, understood = said.verdict.kind, said.verdict.understood
            if kind is Kind.TALK or self.echo.is_echo(said.start, said.end):
                continue
            if said.verdict.lead < 0 and self.echo.is_speck(said.start, said.end):
                continue
            if kind is Kind.SURE and understood:
                events.append(Heard(understood, self._serial))
            elif said.addressed or (understood and not said.woken):
                events.append(Unsure(understood, self._serial))
        return events

    def _sound(self, start: int, end: int, *, evened: bool = False) -> Samples:
        """Cleaned, and starting at `start` even where that sound is not to be used."""
        allowed = self._tape.cut(max(start, self._on_since), end)
        missing = max(min(end, self._tape.end) - start - len(allowed), 1)
        sound = np.pad(allowed, (missing, 0))
        room = self._tape.cut(start - _ROOM, start + LEAD // 2)
        return clean(even_out(sound) if evened else sound, room)
