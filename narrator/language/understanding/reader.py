"""Reading a sentence by its templates: all of it, with nothing passed over but fillers."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from narrator.core.commands import No, Yes
from narrator.core.speech import Grammar, Phrase, Use
from narrator.language.understanding.durations import DIGITS
from narrator.language.understanding.english import CORRECTIONS, JOINERS
from narrator.language.understanding.following import Lengths, Skips, continues, matches
from narrator.language.understanding.matcher import START, Network, Slots, network
from narrator.language.understanding.words import Tokens, is_digits, is_mark, words

_LONGEST_FILLER = 5  # words
_YES_NO = (Yes.verb, No.verb)


class Clause(NamedTuple):
    phrase: Phrase
    slots: Slots
    end: int  # the place after its last token
    skipped: int


class Reader:
    """One sentence: what follows the wake word, or else an answer that has none."""

    def __init__(self, grammar: Grammar, said: Tokens, *, woken: bool) -> None:
        self.said, self.woken = said, woken
        self._networks, self._fillers = _parts(grammar, woken)
        inside = self._lengths("anywhere")
        self._told = Skips(self._lengths("anywhere", "opening"), inside)
        self._ordered = Skips(self._lengths("anywhere", "opening", "request"), inside)
        self._closing = self._lengths("anywhere", "closing")
        own = {DIGITS if is_digits(token) else token for token in said}.union(said)
        self._possible = [(p, n) for p, n in self._networks if n.steps(START).keys() & own]

    def read(self) -> list[Clause]:
        """One meaning, however often it is said; several for reports in one breath; or none."""
        clauses: list[Clause] = []
        place = 0
        while place < len(self.said):
            clause = max(self._clauses(place), key=self._merit, default=None)
            if clause is None or (clause.end < len(self.said) and not self._fillers):
                return []
            if clauses and self._repeats(clauses[-1], clause):
                slots = dict.fromkeys(clauses.pop().slots + clause.slots)
                clause = clause._replace(slots=tuple(slots))
            elif clauses and not self._may_follow(clauses[-1], clause):
                return []
            clauses.append(clause)
            place = clause.end
        return clauses

    def goes_on(self, intent: str | None, slots: Slots) -> bool:
        return any(
            continues(net, self.said, self._skips(p), slots if p.intent == intent else None)
            for p, net in self._networks
            if p.use is not Use.ELSEWHERE
        )

    def _clauses(self, start: int) -> Iterator[Clause]:
        said, first = self.said, start + (start > 0 and self.said[start] in JOINERS)
        for phrase, net in self._possible:
            for end, (skipped, slots) in matches(net, said, self._skips(phrase), first):
                past = self._past_closing(end)
                alone = not (skipped or start) and all(map(is_mark, said[end:]))
                told = phrase.use is Use.REPORT or phrase.intent in _YES_NO
                asked = told and said[past - 1] == "?"
                if not asked and (alone or phrase.use is not Use.EXACT):
                    yield Clause(phrase, slots, past, skipped + past - end)

    def _merit(self, clause: Clause) -> tuple[bool, int, bool, int]:
        """The longest that ends at a break. The earlier phrase wins a tie."""
        open_now = clause.phrase.use is not Use.ELSEWHERE
        return self._is_break(clause.end), clause.end, open_now, -clause.skipped

    def _is_break(self, place: int) -> bool:
        around = self.said[max(place - 1, 0) : place + 1]
        return place == len(self.said) or any(token in JOINERS for token in around)

    def _repeats(self, one: Clause, other: Clause) -> bool:
        """As in "yes, I have one". But "block, and block" reports two cards."""
        values, between = dict(one.slots), self.said[one.end - 1 : one.end + 1]
        agree = all(values.get(slot, value) == value for slot, value in other.slots)
        another = _is_one_of_many(other) and not {"and", "then"}.isdisjoint(between)
        return one.phrase.intent == other.phrase.intent and agree and not another

    def _may_follow(self, one: Clause, other: Clause) -> bool:
        """Not in "Ben passes Ana a plus two", nor in "block, sorry, invert"."""
        apart = self._is_break(one.end) or one.phrase.intent == other.phrase.intent
        corrected = not set(self.said[one.end - 1 : other.end]).isdisjoint(CORRECTIONS)
        return _is_one_of_many(one) and _is_one_of_many(other) and apart and not corrected

    def _past_closing(self, place: int) -> int:
        while place < len(self.said):
            if not (length := max(self._closing[place], default=is_mark(self.said[place]))):
                break
            place += length
        return place

    def _skips(self, phrase: Phrase) -> Skips:
        return self._told if phrase.use is Use.REPORT else self._ordered

    def _lengths(self, *places: str) -> Lengths:
        forms, said = frozenset().union(*(self._fillers.get(p, ()) for p in places)), self.said
        ahead = (said[place : place + _LONGEST_FILLER] for place in range(len(said)))
        return [[n for n in range(1, len(run) + 1) if run[:n] in forms] for run in ahead]


def _is_one_of_many(clause: Clause) -> bool:
    return clause.phrase.use is Use.REPORT and clause.phrase.intent not in _YES_NO


@lru_cache(maxsize=8)
def _parts(
    grammar: Grammar, woken: bool
) -> tuple[list[tuple[Phrase, Network]], dict[str, set[Tokens]]]:
    """The phrases that mean something, and the fillers by where they may stand."""
    networks, fillers = [], dict[str, set[Tokens]]()
    for phrase in (phrase for phrase in grammar.phrases if woken or phrase.bare):
        if phrase.use is Use.SPARE:
            fillers.setdefault(phrase.intent, set()).update(words(f) for f, _ in phrase.lists[0][1])
        elif phrase.use is not Use.GUARD:
            networks.append((phrase, network(phrase)))
    return networks, fillers
