"""The rules by which any sentence is read: spare words, corrections, clauses and questions."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from narrator.core.speech import Forms, Grammar, Phrase, Use
from narrator.language import english
from narrator.language.following import Skips, continues, match
from narrator.language.matcher import Slots, network
from narrator.language.topics import best_topic
from narrator.language.words import NUMBER_WORDS, is_mark, words

Tokens: TypeAlias = tuple[str, ...]

MOST_SKIPPED_BARE = 5  # with more than this around it, an answer is part of some other talk
_LONGEST = 60  # tokens, past which only a template itself is tried
_LONGEST_FORM = 5
_PRESENT = (Use.COMMAND, Use.REPORT, Use.EXACT, Use.HARMLESS)
_REQUESTS = frozenset(map(words, english.REQUESTS))
_CORRECTIONS = frozenset(map(words, english.CORRECTIONS))


class Meaning(NamedTuple):
    phrase: Phrase
    slots: Slots
    skipped: int = 0


class Reader:
    """Reads what follows the wake word, or else an answer that has none."""

    def __init__(self, grammar: Grammar, *, woken: bool) -> None:
        self.woken = woken
        self._phrases = [phrase for phrase in grammar.phrases if woken or phrase.bare]
        self._networks = {id(p): network(p) for p in self._of(*_PRESENT, Use.ELSEWHERE)}
        self._spare, self._guards = self._forms(Use.SPARE), self._forms(Use.GUARD)
        if woken and self._spare:
            self._spare |= {words(grammar.wake_word)}

    def read(self, said: Tokens) -> list[Meaning]:
        """One meaning; several for reports in one breath; none unless it is all understood."""
        whole = self._whole(said)
        if not self._spare or len(said) > _LONGEST or (whole and not whole.skipped):
            return [whole] if whole else []
        if meant := self._corrected(said) or whole:
            return [meant]
        if clauses := self._clauses(said):
            return clauses
        meant = self._whole(said, (Use.ELSEWHERE,)) or self._topic(said) or self._harmless(said)
        return [meant] if meant else []

    def guess(self, said: Tokens, uses: Collection[Use] = _PRESENT) -> Meaning | None:
        """The best reading when any word may be passed over but a guard."""
        skips = [
            {*lengths, *([] if (token,) in self._guards or token[-1].isdigit() else [1])}
            for token, lengths in zip(said, self._skips(said), strict=True)
        ]
        found = [m for p in self._of(*uses) if (m := self._match(p, said, list(map(list, skips))))]
        return min(found, key=lambda meaning: meaning.skipped, default=None)

    def goes_on(self, said: Tokens, intent: str | None) -> bool:
        if any(phrase.intent == intent for phrase in self._of(Use.TOPIC)):
            return True
        idle = self._opening(said) == len(said)
        skips = [[] for _ in said] if idle else self._skips(said)
        if intent is None and self._of(Use.TOPIC) and self._asks(said):
            return True
        return any(
            continues(self._networks[id(phrase)], said, skips, to_a_slot=phrase.intent == intent)
            for phrase in self._of(*_PRESENT)
        )

    def _whole(self, said: Tokens, uses: Collection[Use] = _PRESENT) -> Meaning | None:
        told, asked = self._skips(said), self._skips(said, _REQUESTS if self._spare else ())
        polite = (Use.COMMAND, Use.HARMLESS) if self.woken else ()
        found = (self._match(p, said, asked if p.use in polite else told) for p in self._of(*uses))
        best = min(filter(None, found), key=lambda meaning: meaning.skipped, default=None)
        return best if best and (self.woken or best.skipped <= MOST_SKIPPED_BARE) else None

    def _corrected(self, said: Tokens) -> Meaning | None:
        """In "plus two on Ben, no, Ana" the end is replaced; failing that, all of it."""
        said = tuple(token for token in said if not is_mark(token))
        for start in range(1, len(said)):
            end = start
            while lengths := _lengths(said, end, _CORRECTIONS):
                end += max(lengths)
            if start < end < len(said) and (first := self._whole(said[:start])):
                for kept in range(start - 1, 0, -1):
                    mended = self._whole(said[:kept] + said[end:])
                    if mended and _shape(mended) == _shape(first):
                        return mended
                if len(again := self.read(said[end:])) == 1 and again[0].phrase.use in _PRESENT:
                    return again[0]
        return None

    def _clauses(self, said: Tokens, most: int = 4) -> list[Meaning]:
        """The same thing said twice over, or one report after another."""
        ways: list[list[Meaning]] = []
        for cut in range(1, len(said) if most > 1 else 0):
            if is_mark(said[cut]) or not (first := self._whole(said[:cut])):
                continue
            last = self._whole(said[cut:])
            if not (rest := [last] if last else self._clauses(said[cut:], most - 1)):
                continue
            joined = any(word in english.JOINERS for word in said)
            reports = first.phrase.use is Use.REPORT and rest[0].phrase.use is Use.REPORT
            if _agree(first, rest[0]) and not (reports and joined):
                slots = tuple(dict(first.slots + rest[0].slots).items())
                ways.append(
                    [Meaning(first.phrase, slots, first.skipped + rest[0].skipped), *rest[1:]]
                )
            elif reports:
                ways.append([first, *rest])
            if len(ways) > 2:
                break
        return min(ways, key=lambda way: sum(meaning.skipped for meaning in way), default=[])

    def _topic(self, said: Tokens) -> Meaning | None:
        for phrase in self._of(Use.TOPIC) if self._asks(said) else ():
            for slot, forms in phrase.lists:
                if (topic := best_topic(said, forms)) is not None:
                    return Meaning(phrase, ((slot, topic),))
        return None

    def _harmless(self, said: Tokens) -> Meaning | None:
        """One word alone is too little to go on."""
        meant = self.guess(said, (Use.HARMLESS,))
        return meant if meant and sum(not is_mark(t) for t in said) - meant.skipped > 1 else None

    def _match(self, phrase: Phrase, said: Tokens, skips: Skips) -> Meaning | None:
        reading = match(self._networks[id(phrase)], said, skips)
        if reading is None or (reading.skipped and phrase.use is Use.EXACT):
            return None
        return Meaning(phrase, reading.slots, reading.skipped)

    def _skips(self, said: Tokens, also: Collection[Tokens] = ()) -> list[list[int]]:
        skips = [_lengths(said, place, self._spare) for place in range(len(said))]
        for place, token in enumerate(said):
            after_tens = place > 0 and NUMBER_WORDS.get(said[place - 1], 0) >= 20
            if after_tens and token in ("to", "for"):  # as likely "twenty two", misheard
                skips[place] = []
            skips[place] += _lengths(said, place, also)
        if (opener := self._opener(said)) is not None:  # "is Ben out" is not "Ben is out"
            skips[opener] = [length for length in skips[opener] if length > 1]
        return skips

    def _opener(self, said: Tokens) -> int | None:
        """The place of the verb that makes this a question, if it is one."""
        for place, token in enumerate(said):
            if token in english.QUESTION_OPENERS:
                return place
            if token in english.SUBJECTS or not (is_mark(token) or (token,) in self._spare):
                break
        return None

    def _opening(self, said: Tokens) -> int:
        """How many tokens at the start are spare."""
        place = 0
        while place < len(said) and (
            lengths := [1] if is_mark(said[place]) else _lengths(said, place, self._spare)
        ):
            place += max(lengths)
        return place

    def _asks(self, said: Tokens) -> bool:
        return self._opener(said) is not None or any(
            token == "?" or token in english.QUESTION_WORDS for token in said
        )

    def _of(self, *uses: Use) -> list[Phrase]:
        return [phrase for phrase in self._phrases if phrase.use in uses]

    def _forms(self, use: Use) -> frozenset[Tokens]:
        return frozenset().union(*(_split(f) for p in self._of(use) for _, f in p.lists))


@lru_cache(maxsize=32)
def _split(forms: Forms) -> frozenset[Tokens]:
    return frozenset(words(form) for form, _ in forms)


def _lengths(said: Tokens, place: int, forms: Collection[Tokens]) -> list[int]:
    most = min(_LONGEST_FORM, len(said) - place)
    return [n for n in range(1, most + 1) if said[place : place + n] in forms]


def _shape(meaning: Meaning) -> object:
    return meaning.phrase.intent, {slot for slot, _ in meaning.slots}


def _agree(one: Meaning, other: Meaning) -> bool:
    values = dict(one.slots)
    return one.phrase.intent == other.phrase.intent and all(
        values.get(slot, value) == value for slot, value in other.slots
    )
