"""Understanding a sentence, whether it was spoken or typed. Needs no recogniser.

A template has the whole sentence, with nothing but fillers around its words. Any other sentence
goes by its meaning, and comes with how sure that is.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import dropwhile
from pathlib import Path

from narrator.core.speech import REMARK, UNANSWERABLE, Grammar, Remark, Understood
from narrator.language.understanding.encoder import encoder_in_use
from narrator.language.understanding.english import GREETINGS
from narrator.language.understanding.likeness import likeliest
from narrator.language.understanding.matcher import Slots
from narrator.language.understanding.reader import Reader
from narrator.language.understanding.sentence_files import Sentences, load_sentences
from narrator.language.understanding.words import Tokens, is_mark, number_forms, tokens, words

COMMON_SENTENCES = Path(__file__).with_name("sentences.yaml")

__all__ = [
    "COMMON_SENTENCES",
    "Sentences",
    "goes_on",
    "interpret",
    "load_sentences",
    "number_forms",
    "understand",
]


@lru_cache(maxsize=64)  # a recogniser offers much the same words again and again
def understand(grammar: Grammar, text: str) -> Understood | None:
    """What a template says that the whole text means."""
    for said, woken in _readings(grammar, text):
        if clauses := Reader(grammar, said, woken=woken).read():
            text = _tidy(text)
            each = ((c.phrase.intent, slots) for c in clauses for slots in _one_by_one(c.slots))
            first, *rest = (Understood(intent, slots, text, woken) for intent, slots in each)
            return replace(first, then=tuple(rest))
    return None


def interpret(grammar: Grammar, text: str) -> Understood | Remark | None:
    """By a template, or else by the examples that it is like. None if it is like none."""
    if literal := understand(grammar, text):
        return literal
    encoder, (said, woken) = encoder_in_use(), next(_readings(grammar, text))
    if not (likely := encoder and likeliest(encoder, grammar, said)):
        return None
    intent, slots, sure = likely
    if intent in (REMARK, UNANSWERABLE) or not (woken or _is_reply(grammar, text, intent)):
        return Remark(_tidy(text), woken, sure, question=intent == UNANSWERABLE)
    return Understood(intent, slots, _tidy(text), woken, literal=False, sure=sure)


def goes_on(grammar: Grammar, text: str, meant: Understood | None = None) -> bool:
    """Whether the text starts a longer template, whose meaning may differ from `meant`."""
    intent, slots = (meant.intent, meant.slots) if meant else (None, ())
    readers = (Reader(grammar, said, woken=woken) for said, woken in _readings(grammar, text))
    return any(reader.goes_on(intent, slots) for reader in readers)


def _is_reply(grammar: Grammar, text: str, intent: str) -> bool:
    """Whether it counts with no wake word. Templates such as "okay" are too common in talk to."""
    common = understand(grammar, f"{grammar.wake_word} {text}")
    bare = any(phrase.bare and phrase.intent == intent for phrase in grammar.phrases)
    return bare and not (common and not common.slots)


def _one_by_one(slots: Slots) -> list[Slots]:
    """One slot said several times is as many moves: "add a punk and a cherub"."""
    repeated = len(slots) > 1 and len(dict(slots)) == 1
    return [(slot,) for slot in slots] if repeated else [slots]


def _tidy(text: str) -> str:
    return " ".join(text.split())


def _readings(grammar: Grammar, text: str) -> Iterator[tuple[Tokens, bool]]:
    """What follows the wake word, if that comes first; then the whole text."""
    said, wake = tokens(text), words(grammar.wake_word)
    opening = tuple(dropwhile(lambda t: t != wake[0] and (is_mark(t) or t in GREETINGS), said))
    if opening[: len(wake)] == wake:
        yield tuple(dropwhile(",".__eq__, opening[len(wake) :])), True
    yield said, False
