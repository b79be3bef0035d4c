"""Understanding a sentence, whether it was spoken or typed. Needs no recogniser.

A sentence is understood whole or not at all. Words that change no meaning are passed over, but a
negation, a stray number or a second name leaves it not understood.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import dropwhile
from pathlib import Path

from narrator.core.speech import Grammar, Understood
from narrator.language.understanding.english import GREETINGS
from narrator.language.understanding.reader import Meaning, Reader
from narrator.language.understanding.sentence_files import Sentences, load_sentences
from narrator.language.understanding.words import Tokens, is_mark, number_forms, tokens, words

COMMON_SENTENCES = Path(__file__).with_name("sentences.yaml")

__all__ = [
    "COMMON_SENTENCES",
    "Sentences",
    "best_guess",
    "goes_on",
    "load_sentences",
    "number_forms",
    "understand",
]


@lru_cache(maxsize=64)  # one utterance is decoded several times, to much the same words
def understand(grammar: Grammar, text: str) -> Understood | None:
    """What the whole text means. The earlier phrase wins a tie."""
    for reader, said in _readings(grammar, text):
        if meanings := reader.read(said):
            first, *rest = (_understood(meaning, text, reader) for meaning in meanings)
            return replace(first, then=tuple(rest))
    return None


def best_guess(grammar: Grammar, text: str) -> Understood | None:
    """What the words after the wake word may mean, with some left over. Only to be asked about."""
    for reader, said in _readings(grammar, text):
        if reader.woken and (meaning := reader.guess(said)):
            return _understood(meaning, text, reader)
    return None


def goes_on(grammar: Grammar, text: str, meant: Understood | None = None) -> bool:
    """Whether the text starts a longer sentence, whose meaning may differ from `meant`."""
    intent = meant.intent if meant else None
    return any(reader.goes_on(said, intent) for reader, said in _readings(grammar, text))


def _understood(meaning: Meaning, text: str, reader: Reader) -> Understood:
    return Understood(meaning.phrase.intent, meaning.slots, " ".join(text.split()), reader.woken)


def _readings(grammar: Grammar, text: str) -> Iterator[tuple[Reader, Tokens]]:
    said, wake = tokens(text), words(grammar.wake_word)
    opening = tuple(dropwhile(lambda t: t != wake[0] and (is_mark(t) or t in GREETINGS), said))
    if opening[: len(wake)] == wake:
        yield Reader(grammar, woken=True), opening[len(wake) :]
    yield Reader(grammar, woken=False), said
