"""Following an utterance as it is spoken, and knowing when it is over.

Vosk is fed while the person speaks, and gives its transcripts at a pause. A single word that
nothing could add to ends with its burst. A sentence is given a breath, since noise hides its soft
words, and longer if it might go on. Vosk cannot take up an utterance again once it has given its
transcripts, so one that does go on is fed afresh.
"""

from dataclasses import dataclass, replace

import numpy as np

from narrator.core.speech import Grammar
from narrator.devices.hearing.cleaning import clean
from narrator.devices.hearing.confidence import SURE, WORTH_ASKING, Verdict, judge
from narrator.devices.hearing.endpointing import Burst, BurstFinder
from narrator.devices.hearing.readings import Evidence, ends_in_an_amount
from narrator.devices.hearing.recogniser import Recogniser, Transcriber
from narrator.devices.hearing.sound import RATE, Samples, Tape, pcm
from narrator.devices.hearing.transcripts import Transcript, Word
from narrator.devices.hearing.vocabulary import vocabulary
from narrator.language.understanding.sentences import goes_on

# Waits, from the end of the voice.
BREATH = int(0.5 * RATE)  # a shorter pause does not end a sentence
MORE = int(0.7 * RATE)  # after a whole sentence that might go on
MORE_NUMBERS = int(1.1 * RATE)  # the same, if it ends in an amount: "one hour … thirty minutes"
REST = int(2.0 * RATE)  # after half a sentence

LEAD = int(0.25 * RATE)  # kept on both sides of a voice, for its soft consonants
WORD = int(0.8 * RATE)  # the longest that a word takes
PIECE = int(0.25 * RATE)  # fed at a time
LULL = int(1.5 * RATE)  # before an utterance, in which other talk counts against it
TALK = 3 * RATE  # after which words that lead nowhere are given up
TRANSCRIBED = 8 * RATE  # the longest sound that the second recogniser gets
LONGEST = 15 * RATE
WAKE_NEAR = 3.0  # the wake word is followed up in a transcript whose score trails by no more
NEARER = 8.0  # dB by which a voice stands out as somebody else, closer to the microphone


@dataclass
class Utterance:
    """Places are in samples since listening began."""

    start: int
    end: int  # of the voice, so far
    peak: float  # dB
    sounded: int = 0  # the end of the last sound, however faint
    origin: int = 0  # where the sound that Vosk is given starts
    fed: int = 0  # how far that has come, or 0 if it has not begun
    so_far: str = ""
    called: bool = False  # it may start with the wake word, so Vosk listens for commands
    checks: int = 0  # of whether it is only talk
    weighed: int = 0  # how far the verdict holds
    verdict: Verdict | None = None
    whole: Verdict | None = None  # what it meant before it went on after a breath

    @property
    def is_new(self) -> bool:
        """Vosk has had none of it, so its start can still follow its first burst's."""
        return not (self.verdict or self.fed or self.called)

    @property
    def is_talk(self) -> bool:
        return self.verdict is not None and self.verdict.is_talk

    @property
    def deadline(self) -> int:
        return self.end + (_wait(self.verdict) if self.verdict else BREATH)


class Utterances:
    """Holds the one that is under way."""

    def __init__(self, recogniser: Recogniser, second: Transcriber | None) -> None:
        self.held: Utterance | None = None
        self.asked_at = 0  # nothing said before a question answers it
        self._on_since = 0  # nothing from before this is ever decoded
        self._taken = 0  # up to here the sound has been understood, and must not be again
        self._talk_until = 0  # and up to here it has been given up
        self._recogniser, self._second = recogniser, second
        self._tape = Tape(LONGEST + 3 * TALK)
        self._bursts = BurstFinder()

    @property
    def now(self) -> int:
        return self._tape.end

    def feed(self, grammar: Grammar | None, block: Samples, ignored: bool) -> Utterance | None:
        """The utterance that ends with this block."""
        self._tape.add(block)
        burst = self._bursts.feed(block, ignored)
        if ignored or grammar is None:
            self._on_since = self.now
        if burst and burst.end > max(self._on_since, self._taken + LEAD):
            self._extend(burst)
        if grammar is None or (said := self.held) is None:
            return None
        if self.now - said.end >= BREATH:
            over = self._after_a_breath(grammar, said)
        elif burst and burst.ended and self._may_be_a_word(said):
            over = self._after_a_word(grammar, said)
        else:
            over = self._while_speaking(grammar, said)
        return self._close(said) if over else None

    def finish(self, grammar: Grammar) -> Utterance | None:
        """Ends whatever is being said."""
        if (said := self.held) and said.weighed <= said.end:
            self._weigh(grammar, said)
        return said and self._close(said)

    def _extend(self, burst: Burst) -> None:
        said = self.held
        if said is None or said.is_new or self._outdoes(burst, said):
            said = Utterance(max(burst.start, self._talk_until), burst.end, burst.peak)
        self.held, said.sounded = said, burst.end
        if burst.peak >= said.peak - NEARER:  # or else it is background, or a soft part
            if burst.start - said.end >= BREATH and said.verdict and said.verdict.is_sure:
                said.whole = said.verdict
            said.end, said.peak = max(said.end, burst.end), max(said.peak, burst.peak)

    def _outdoes(self, burst: Burst, said: Utterance) -> bool:
        """Whether the utterance so far was only the background to this nearer voice."""
        if not burst.ended or burst.start - said.start <= LEAD:
            return False
        if said.verdict:
            background = not (said.verdict.evidence.wake or said.verdict.is_sure)
        else:
            background = not said.called and burst.end - burst.start <= 2 * WORD
        earlier = self._bursts.peak(said.start, burst.start - LEAD // 2)
        return background and burst.peak > earlier + NEARER

    def _may_be_a_word(self, said: Utterance) -> bool:
        """With or without the wake word."""
        brief = said.end - said.start <= 2 * WORD and len(said.so_far.split()) <= 2
        return brief and said.weighed <= said.end and not said.is_talk

    def _after_a_word(self, grammar: Grammar, said: Utterance) -> bool:
        """Whether the utterance is over, as with the next two."""
        verdict = self._decide(said, self._decode(grammar, said, more_to_come=True))
        if verdict.is_word and (verdict.is_sure or not verdict.evidence.wake):
            said.weighed = self.now
            # A word that is less than sure waits for a breath, since talk would go on.
            return verdict.is_sure and verdict.confidence >= SURE and not verdict.is_open
        noise = verdict.is_talk and not verdict.wants_second and said.end - said.start <= WORD
        said.weighed = self.now if noise else 0
        return False

    def _while_speaking(self, grammar: Grammar, said: Utterance) -> bool:
        length = said.end - said.start
        if length > LONGEST:
            self._weigh(grammar, said)
            return True
        if said.weighed > said.end or self.now - max(said.fed, said.start + WORD) < PIECE:
            return False
        if said.fed or self.now - said.end < LEAD // 2:
            self._send(grammar, said)
        if not said.called and grammar.wake_word in said.so_far.split():
            self._follow_call(said, grammar.wake_word, self._transcripts(grammar, said))
            return False
        if length <= TALK * (1 + said.checks):
            return False
        said.checks += 1
        if goes_on(grammar, said.so_far):
            return False
        verdict = self._decide(said, self._decode(grammar, said))
        if verdict.reading and verdict.reading.dropped:  # a command, and then other talk
            return self._weigh(grammar, said, verdict.evidence).is_sure
        if verdict.is_talk:
            self._talk_until = self.now - WORD  # a wake word may have begun
        return verdict.is_talk

    def _after_a_breath(self, grammar: Grammar, said: Utterance) -> bool:
        if said.weighed <= said.end:
            self._weigh(grammar, said)
        elif self.now >= said.deadline and said.verdict and not said.is_talk:
            # In noise, the rest of a sentence may have been too soft to be noticed.
            unfinished = said.verdict.begun and said.verdict.evidence.wake
            if unfinished or (said.sounded > said.weighed and said.verdict.is_open):
                said.whole = said.verdict if said.verdict.is_sure else said.whole
                self._weigh(grammar, said)
        return self.now >= said.deadline

    def _close(self, said: Utterance) -> Utterance:
        self.held = None
        if said.whole and said.verdict and not said.verdict.is_sure:
            said.verdict = said.whole.followed_by(said.verdict)
        if said.verdict and said.verdict.confidence >= WORTH_ASKING:
            self._taken = said.end + LEAD
        return said

    def _weigh(
        self, grammar: Grammar, said: Utterance, evidence: Evidence | None = None
    ) -> Verdict:
        """With the second recogniser too, where it can tell something."""
        verdict = self._decide(said, evidence or self._decode(grammar, said))
        if self._second and verdict.wants_second and self.now - said.origin <= TRANSCRIBED:
            wake = verdict.evidence.wake
            after = int(wake.end * RATE) - LEAD // 5 if wake else 0
            second = self._second.transcribe(pcm(self._sound(said)[max(after, 0) :]))
            verdict = self._decide(said, replace(verdict.evidence, second=second or None))
        said.weighed = self.now
        if (reading := verdict.begun or verdict.reading) and reading.words and not verdict.is_talk:
            last = reading.words[-1]
            if said.origin + last.start * RATE > said.end:  # too soft for a burst
                end = said.origin + int(last.end * RATE)
                said.end = end if end < self.now - LEAD // 2 else self.now
        return verdict

    def _decide(self, said: Utterance, evidence: Evidence) -> Verdict:
        said.verdict = judge(evidence)
        return said.verdict

    def _decode(self, grammar: Grammar, said: Utterance, *, more_to_come: bool = False) -> Evidence:
        """A wake word that is news is decoded again as a command, unless the command is to come."""
        transcripts = self._transcripts(grammar, said)
        call = self._follow_call(said, grammar.wake_word, transcripts)
        alone = call and said.origin + call.end * RATE > said.end - LEAD // 2
        if call and not (alone and more_to_come and call in transcripts[0].words):
            transcripts = self._transcripts(grammar, said)
        since = max(said.start - LULL, self._on_since, self._taken)
        return Evidence(
            grammar,
            transcripts,
            seconds=(said.end - said.start) / RATE,
            over_room=said.peak - self._bursts.room,
            over_earlier=said.peak - self._bursts.peak(since, said.start - LEAD // 2),
            may_answer=said.start >= self.asked_at,
            levels=self._bursts.levels(said.origin, self.now),
        )

    def _follow_call(
        self, said: Utterance, wake_word: str, transcripts: list[Transcript]
    ) -> Word | None:
        """Starts the utterance at its wake word, and returns that word if it is news."""
        near = (t for t in transcripts if t.score >= transcripts[0].score - WAKE_NEAR)
        call = next((w for t in near for w in t.words[::-1] if w.text == wake_word), None)
        if call is None:
            return None
        start = said.origin + int(call.start * RATE)
        if start > said.start + BREATH:
            said.start, said.end, said.checks = start, max(said.end, start), 0
            said.peak = self._bursts.peak(start, said.end)
        elif said.called:
            return None
        said.called = True
        return call

    def _transcripts(self, grammar: Grammar, said: Utterance) -> list[Transcript]:
        self._send(grammar, said)
        said.fed, said.so_far = 0, ""
        return self._recogniser.finish()

    def _send(self, grammar: Grammar, said: Utterance) -> None:
        if not said.fed:
            # A sentence may open softly.
            lead = LEAD if said.called or said.end - said.start <= WORD else 2 * LEAD
            said.fed = said.origin = max(said.start - lead, min(self._taken, said.start - LEAD))
            expected = vocabulary(grammar, self._recogniser.known)
            self._recogniser.begin(expected.commands if said.called else expected.answers)
        said.so_far = self._recogniser.feed(pcm(self._sound(said)[said.fed - said.origin :]))
        said.fed = self.now

    def _sound(self, said: Utterance) -> Samples:
        """From its origin to now, cleaned, with silence for what is not to be used."""
        allowed = self._tape.cut(max(said.origin, self._on_since), self.now)
        room = self._tape.cut(said.origin - TALK, said.origin + LEAD // 2)
        return clean(np.pad(allowed, (self.now - said.origin - len(allowed), 0)), room)


def _wait(verdict: Verdict) -> int:
    if verdict.is_talk:
        return BREATH
    if verdict.begun:
        return REST
    if not verdict.meant or (verdict.is_open and ends_in_an_amount(verdict.meant.text)):
        return MORE_NUMBERS
    return MORE if verdict.is_open else BREATH
