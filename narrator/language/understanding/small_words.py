"""The words of a sentence that are in no template: which may be passed over, and which never."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from narrator.core.seats import Player
from narrator.core.speech import Forms, Phrase, Use
from narrator.language.understanding import english
from narrator.language.understanding.durations import UNIT_WORDS
from narrator.language.understanding.words import NUMBER_WORDS, Tokens, is_mark, stem, words

_LONGEST_FORM = 5
_DOUBTS = frozenset(map(stem, english.DOUBTS))  # in any tense
_QUESTION_WORDS = frozenset(english.QUESTION_WORDS) | {"?"}


def small_word_phrases(
    players: Sequence[Player], also_spare: Sequence[str], *, bare: bool, yes_asked: bool
) -> Iterator[Phrase]:
    """Phrases that mean nothing, and are in a grammar so that their words can be heard.

    A word in a player's name is not spare, so that no second name is passed over.
    """
    names = [word for p in players for word in words(f"{p.name} {p.sounds_like}")]
    names += [english.POSSESSIVE.format(name) for name in names]

    def spare(forms: Iterable[str]) -> list[str]:
        return [*(form for form in forms if form not in names), *also_spare]

    yield _listing(Use.SPARE, spare(english.SPARE + (() if yes_asked else english.AGREEMENTS)))
    guards = (*english.NEGATIONS, *english.AMOUNTS, *NUMBER_WORDS, *names)
    yield _listing(Use.GUARD, (*guards, *english.REQUESTS, *english.CORRECTIONS))
    if bare:
        yield _listing(Use.SPARE, spare(english.SPARE_IN_ANSWERS), bare=True)
        guards = english.NEGATIONS_IN_ANSWERS + english.CORRECTIONS_IN_ANSWERS
        yield _listing(Use.GUARD, guards, bare=True)


class SmallWords:
    """Those of one grammar. A grammar that has none takes only its templates, word for word."""

    def __init__(self, phrases: Sequence[Phrase], wake_word: str = "") -> None:
        self._spare, self._guards = _forms(phrases, Use.SPARE), _forms(phrases, Use.GUARD)
        if self._spare and wake_word:
            self._spare |= {words(wake_word)}

    def __bool__(self) -> bool:
        return bool(self._spare)

    def skips(self, said: Tokens, also: Collection[Tokens] = ()) -> list[list[int]]:
        """By place, the lengths of what may be passed over there."""
        skips = [lengths_at(said, place, self._spare) for place in range(len(said))]
        for place, token in enumerate(said):
            after_tens = place > 0 and NUMBER_WORDS.get(said[place - 1], 0) >= 20
            if after_tens and token in ("to", "for"):  # as likely "twenty two", misheard
                skips[place] = []
            if token in ("is", "are") and said[place + 1 : place + 2] == ("here",):
                skips[place] = []  # "pause, the pizza is here" is not about its timer
            if token in ("should", "would") and said[place + 1 : place + 2] == ("have",):
                skips[place] = []  # "Ben should have blocked"
            skips[place] += lengths_at(said, place, also)
        if (opener := self._opener(said)) is not None:  # "is Ben out" is not "Ben is out"
            skips[opener] = [length for length in skips[opener] if length > 1]
        return skips

    def weighty(self, said: Tokens, also: Collection[Tokens] = ()) -> Tokens:
        """Without marks, spare words and any of `also`."""
        kept, place = [], 0
        while place < len(said):
            length = max([0, *lengths_at(said, place, self._spare), *lengths_at(said, place, also)])
            if not length and not is_mark(said[place]):
                kept.append(said[place])
            place += length or 1
        return tuple(kept)

    def is_guard(self, token: str) -> bool:
        listed = (token,) in self._guards and (token,) not in self._spare
        return listed or stem(token) in _DOUBTS or token in UNIT_WORDS or token[-1].isdigit()

    def asks(self, said: Tokens) -> bool:
        return self._opener(said) is not None or not _QUESTION_WORDS.isdisjoint(said)

    def _opener(self, said: Tokens) -> int | None:
        """The place of the verb that makes this a question, if it is one."""
        for place, token in enumerate(said):
            if token in english.QUESTION_OPENERS:
                return place
            if token in (*english.SUBJECTS, "a", "an") or self.weighty((token,)):
                break
        return None


def lengths_at(said: Tokens, place: int, forms: Collection[Tokens]) -> list[int]:
    most = min(_LONGEST_FORM, len(said) - place)
    return [n for n in range(1, most + 1) if said[place : place + n] in forms]


def _listing(use: Use, forms: Iterable[str], *, bare: bool = False) -> Phrase:
    listed = tuple((form, 0) for form in dict.fromkeys(forms))
    return Phrase(use.value, ("{word}",), (("word", listed),), bare, use=use)


def _forms(phrases: Sequence[Phrase], use: Use) -> frozenset[Tokens]:
    return frozenset().union(*(_split(f) for p in phrases if p.use is use for _, f in p.lists))


@lru_cache(maxsize=32)
def _split(forms: Forms) -> frozenset[Tokens]:
    return frozenset(words(form) for form, _ in forms)
