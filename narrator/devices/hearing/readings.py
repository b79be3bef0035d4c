"""What each of the recogniser's transcripts would mean, and which of them disagree."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from narrator.core.speech import Grammar, Understood, Use
from narrator.devices.hearing.recogniser import Transcript, Word
from narrator.language.understanding import english
from narrator.language.understanding.durations import UNIT_WORDS
from narrator.language.understanding.sentences import goes_on, understand
from narrator.language.understanding.words import NUMBER_WORDS, number_forms

SHORT_RUN = 5.0  # taken off the score of a run with fewer values than were asked for
LOOSE = 2.0  # and off that of a question, which almost any words can pass for
SHORT_COMMAND = 4  # words, with the wake word

# Words that turn a sentence round, or change its amount.
_TELLING = frozenset((*english.NEGATIONS, *english.AMOUNTS, *NUMBER_WORDS))
_TENS = {number_forms(10 + n)[1]: number_forms(10 * n)[1] for n in range(3, 10)}
_ALIKE = _TENS | {tens: teen for teen, tens in _TENS.items()}


@dataclass(frozen=True)
class Reading:
    score: float
    words: tuple[Word, ...]
    meant: Understood | None
    short: bool = False  # a run that may have lost a value
    loose: bool = False  # a question, or a move that cannot be made now

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    def contradicts(self, other: "Reading") -> bool:
        if self.meant and other.meant:
            return self.meant.meaning != other.meant.meaning
        return self.undoes(other)

    def undoes(self, other: "Reading") -> bool:
        """It is likelier, and has a negation or a number that `other` lacks, or lacks its unit."""
        ours, theirs = self.text.split(), other.text.split()
        no_unit = ours == theirs[:-1] and theirs[-1] in UNIT_WORDS
        telling = not _TELLING.isdisjoint(Counter(ours) - Counter(theirs))
        return len(ours) > 1 and self.score > other.score and (telling or no_unit)


def read(grammar: Grammar, transcript: Transcript, *, talked_over: bool) -> Reading:
    """With `talked_over`, what follows a whole command may be somebody else's words."""
    meant = understand(grammar, transcript.text)
    if talked_over and _means_little(grammar, meant) and (first := _opening(grammar, transcript)):
        return first
    short = meant is not None and any(
        phrase.counted and phrase.intent == meant.intent and len(meant.slots) < len(phrase.lists)
        for phrase in grammar.phrases
    )
    loose = meant is not None and _means_little(grammar, meant)
    score = transcript.score - SHORT_RUN * short - LOOSE * loose
    return Reading(score, transcript.words, meant, short, loose)


def is_undone(words: Sequence[Word], longer: Sequence[Word]) -> bool:
    """Whether the longer reading is the same, and then goes on with a negation or a number."""
    said = [word.text for word in longer]
    same = said[: len(words)] == [word.text for word in words]
    return same and not _TELLING.isdisjoint(said[len(words) : len(words) + 1])


def with_like_numbers(said: Sequence[str]) -> Iterator[tuple[str, bool]]:
    """The text with one "eighteen" made "eighty", or the reverse; and whether it was a teen."""
    for place, word in enumerate(said):
        if word in _ALIKE:
            yield " ".join([*said[:place], _ALIKE[word], *said[place + 1 :]]), word in _TENS


def _opening(grammar: Grammar, transcript: Transcript) -> Reading | None:
    """A short command at the start, which the next words neither undo nor turn into another."""
    said = transcript.text.split()
    starts = [" ".join(said[:count]) for count in range(len(said) + 1)]
    for count in range(2, min(len(said), SHORT_COMMAND + 1)):
        meant = understand(grammar, starts[count])
        if meant is None or _means_little(grammar, meant):
            continue
        if goes_on(grammar, starts[count], meant):
            longer = (understand(grammar, text) for text in starts[count + 1 :])
            others = (m for m in longer if m and m.meaning != meant.meaning)
            if meant.slots or not all(_means_little(grammar, other) for other in others):
                continue
        if _TELLING.isdisjoint(said[count : count + 2]):
            return Reading(transcript.score, transcript.words[:count], meant)
    return None


def _means_little(grammar: Grammar, meant: Understood | None) -> bool:
    """Nothing, a question, or a move that cannot be made now."""
    uses = {phrase.use for phrase in grammar.phrases if meant and phrase.intent == meant.intent}
    return uses <= {Use.FACT, Use.RULE, Use.ELSEWHERE}
