"""From sound to events. No devices and no clock: files and microphones both come through here."""

from narrator.core.events import Heard, Unsure
from narrator.core.speech import Grammar, Remark
from narrator.devices.hearing.confidence import ALONE, WORTH_ASKING
from narrator.devices.hearing.echo import EchoGuard
from narrator.devices.hearing.recogniser import Recogniser, Transcriber
from narrator.devices.hearing.sound import RATE, Blocks, Samples
from narrator.devices.hearing.utterances import Utterance, Utterances
from narrator.devices.hearing.vocabulary import vocabulary

OVER_SPECK = 0.97  # the confidence that a sound needs, if it is as faint as a remnant of echo


class Listener:
    def __init__(self, recogniser: Recogniser, second: Transcriber | None = None) -> None:
        self.echo = EchoGuard()
        self._recogniser = recogniser
        self._blocks = Blocks()
        self._utterances = Utterances(recogniser, second)
        self._grammar: Grammar | None = None
        self._next: Grammar | None = None  # takes over once the utterance under way has ended
        self._serial = 0

    @property
    def seconds(self) -> float:
        return self._utterances.now / RATE

    def expect(self, grammar: Grammar | None, serial: int) -> None:
        utterances = self._utterances
        if grammar is None or self._grammar is None or serial != self._serial:
            self._grammar, utterances.asked_at = grammar, utterances.now
            if held := utterances.held:
                held.fed = held.weighed = 0  # a command that is under way starts afresh
                if grammar is None or held.whole or (held.verdict and held.verdict.is_sure):
                    utterances.held = None
        self._next, self._serial = grammar, serial
        if grammar is not None:
            vocabulary(grammar, self._recogniser.known)  # now, while the question is being asked

    def feed(self, samples: Samples, rate: int = RATE) -> list[Heard | Unsure]:
        return [event for said in self.ended(samples, rate) for event in self._events(said)]

    def ended(self, samples: Samples, rate: int = RATE) -> list[Utterance]:
        """The utterances that end in this sound, table talk too."""
        ended = []
        for block in self._blocks.feed(samples, rate):
            if said := self._utterances.feed(self._grammar, *self.echo.filter(block)):
                ended.append(said)
            if self._utterances.held is None:
                self._grammar = self._next
        return ended

    def finish(self) -> list[Heard | Unsure]:
        """The end of a recording also ends whatever was being said."""
        return [event for said in self.cut_short() for event in self._events(said)]

    def cut_short(self) -> list[Utterance]:
        said = self._utterances.finish(self._grammar) if self._grammar else None
        return [said] if said else []

    def _events(self, said: Utterance) -> list[Heard | Unsure]:
        verdict = said.verdict
        if verdict is None or verdict.is_talk or self.echo.is_echo(said.start, said.end):
            return []
        if verdict.confidence < OVER_SPECK and self.echo.is_speck(said.start, said.end):
            return []
        if verdict.meant and verdict.is_sure:
            return [Heard(verdict.meant, self._serial, verdict.confidence)]
        if verdict.meant and verdict.confidence >= WORTH_ASKING:
            return [Unsure(verdict.meant, self._serial, verdict.confidence)]
        evidence = verdict.evidence
        if not evidence.wake or evidence.over_earlier < ALONE:
            return []
        remarks = [
            m for m in (evidence.first_meant, evidence.second_meant) if isinstance(m, Remark)
        ]
        return [Unsure(remarks[1] if len(remarks) == 2 else None, self._serial)]
