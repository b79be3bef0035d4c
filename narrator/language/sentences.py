"""Understanding a sentence, whether it was spoken or typed. Needs no recogniser."""

from collections.abc import Iterator
from itertools import dropwhile
from pathlib import Path

from narrator.core.speech import WAKE_WORD, Grammar, Phrase, Understood
from narrator.language.matcher import network
from narrator.language.sentence_files import Sentences, load_sentences
from narrator.language.words import is_mark, number_forms, tokens

COMMON_SENTENCES = Path(__file__).with_name("sentences.yaml")

__all__ = [
    "COMMON_SENTENCES",
    "Sentences",
    "goes_on",
    "load_sentences",
    "number_forms",
    "understand",
]

_GREETINGS = ("hey", "okay", "ok")


def understand(grammar: Grammar, text: str) -> Understood | None:
    """What the whole text means. The earlier phrase wins a tie."""
    for phrase, said, woken in _readings(grammar, text):
        if said and (slots := network(phrase).match(said)) is not None:
            return Understood(phrase.intent, slots, " ".join(text.split()), woken)
    return None


def goes_on(grammar: Grammar, text: str, meant: Understood | None = None) -> bool:
    """Whether the text starts a longer sentence, whose meaning may differ from `meant`."""
    return any(
        network(phrase).goes_on(said, to_a_slot=meant is not None and meant.intent == phrase.intent)
        for phrase, said, _ in _readings(grammar, text)
    )


def _readings(grammar: Grammar, text: str) -> Iterator[tuple[Phrase, tuple[str, ...], bool]]:
    said = tokens(text)
    opening = tuple(dropwhile(lambda token: is_mark(token) or token in _GREETINGS, said))
    if opening[:1] == (WAKE_WORD,):
        yield from ((phrase, opening[1:], True) for phrase in grammar.phrases)
    yield from ((phrase, said, False) for phrase in grammar.phrases if phrase.bare)
