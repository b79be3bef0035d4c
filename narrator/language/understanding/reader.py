"""The rules by which any sentence is read, from the strictest to the most forgiving."""

from collections.abc import Collection
from functools import cache, cached_property
from itertools import dropwhile, groupby, pairwise
from typing import NamedTuple

from narrator.core.speech import Grammar, Phrase, Use
from narrator.language.understanding import english
from narrator.language.understanding.following import Skips, continues, match
from narrator.language.understanding.matcher import Slots, network, words_of
from narrator.language.understanding.small_words import SmallWords, lengths_at
from narrator.language.understanding.topics import best_topic
from narrator.language.understanding.words import NUMBER_WORDS, Tokens, is_mark, stem, words

MOST_SKIPPED_BARE = 5  # with more than this around it, an answer is part of some other talk
MOST_UNKNOWN = 3
_LONGEST = 60  # tokens, past which only a template itself is tried
_PRESENT = (Use.COMMAND, Use.REPORT, Use.EXACT, Use.HARMLESS)
_QUESTIONS = (Use.FACT, Use.RULE)
_REQUESTS = frozenset(map(words, english.REQUESTS))
_PROPOSALS = frozenset(request for request in _REQUESTS if request[-1] == "we")
_CORRECTIONS = frozenset(map(words, english.CORRECTIONS))
_PAUSES = frozenset(",.;!")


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
        self._small = SmallWords(self._phrases, grammar.wake_word if woken else "")
        self._all_small = SmallWords(grammar.phrases)
        self._whole = cache(self._one_sentence)
        self._clauses = cache(self._sentences)

    def read(self, said: Tokens) -> list[Meaning]:
        """One meaning; several for reports in one breath; none unless it is all understood."""
        whole = self._whole(said)
        if not self._small or len(said) > _LONGEST or (whole and not whole.skipped):
            return [whole] if whole else []
        if meant := self._corrected(said) or whole:
            return [meant]
        if clauses := self._clauses(said):
            return clauses
        if not self.woken:
            return self._distinct_answer(said)
        meant = (
            self._whole(said, (Use.ELSEWHERE,))
            or self._past_unknown_words(self._in_another_tense(said))
            or self._question(said)
            or self._beside_remarks(said)
            or self._harmless(said)
            or self._of_another_moment(said)
        )
        return [meant] if meant else []

    def guess(self, said: Tokens) -> Meaning | None:
        """The best reading when any word may be passed over but a guard."""
        if self._small.asks(self._small.weighty(said, _REQUESTS)):
            return None
        skips = self._small.skips(said)
        for token, lengths in zip(said, skips, strict=True):
            lengths += [] if self._small.is_guard(token) else [1]
        found = [m for phrase in self._of(*_PRESENT) if (m := self._match(phrase, said, skips))]
        return min(found, key=lambda meaning: meaning.skipped, default=None)

    def goes_on(self, said: Tokens, intent: str | None) -> bool:
        questions = {phrase.intent for phrase in self._of(*_QUESTIONS)}
        if intent in questions or (intent is None and questions and self._small.asks(said)):
            return True
        skips = self._small.skips(said) if self._small.weighty(said) else [[] for _ in said]
        return any(
            continues(self._networks[id(phrase)], said, skips, to_a_slot=phrase.intent == intent)
            for phrase in self._of(*_PRESENT)
        )

    @cached_property
    def _known(self) -> frozenset[str]:
        return frozenset(english.QUESTION_WORDS).union(*map(words_of, self._of(*_PRESENT)))

    def _one_sentence(
        self, said: Tokens, uses: Collection[Use] = _PRESENT, also: frozenset[Tokens] = frozenset()
    ) -> Meaning | None:
        """A template, with spare words and any of `also` around and between its own."""
        told, asked = self._small.skips(said, also), self._small.skips(said, also | _REQUESTS)
        polite = (Use.COMMAND, Use.HARMLESS) if self.woken and self._small else ()
        found = (self._match(p, said, asked if p.use in polite else told) for p in self._of(*uses))
        best = min(filter(None, found), key=lambda meaning: meaning.skipped, default=None)
        return best if best and (self.woken or best.skipped <= MOST_SKIPPED_BARE) else None

    def _corrected(self, said: Tokens) -> Meaning | None:
        """In "plus two on Ben, no, Ana" the end is replaced; failing that, all of it."""
        said = tuple(token for token in said if not is_mark(token))
        for start in range(1, len(said)):
            end = start
            while ends := [n for n in lengths_at(said, end, _CORRECTIONS) if end + n < len(said)]:
                end += max(ends)
            if end > start and (first := self._whole(said[:start])):
                old, new = said[:start], said[end:]
                tails = (old[:kept] + new for kept in range(start - 1, 0, -1))
                for mended in map(self._whole, tails):
                    if mended and _shape(mended) == _shape(first):
                        return mended
                if len(again := self.read(new)) == 1 and again[0].phrase.use in _PRESENT:
                    return self._with_the_rest(again[0], new, old)
        return None

    def _with_the_rest(self, meant: Meaning, new: Tokens, old: Tokens) -> Meaning:
        """In "plus two on Di, I mean minus two" the start is replaced, and Di stays."""
        longer = self._whole(new + old[len(new) :])
        adds = longer and _agree(meant, longer) and len(longer.slots) > len(meant.slots)
        return longer if longer and adds else meant

    def _sentences(self, said: Tokens) -> list[Meaning]:
        """The same thing said twice over, or one report after another."""
        ways: list[list[Meaning]] = []
        for cut in range(1, len(said)):
            if is_mark(said[cut]) or not (first := self._whole(said[:cut])):
                continue
            more = said[cut + (said[cut] == "but" and first.phrase.use is Use.REPORT) :]
            last = self._whole(more)
            if not (rest := [last] if last else self._clauses(more)):
                continue
            joined = any(word in english.JOINERS for word in said)
            reports = first.phrase.use is Use.REPORT and rest[0].phrase.use is Use.REPORT
            score = "to" in said[cut - 1 : cut + 1] and said[-1] in NUMBER_WORDS  # "three to three"
            if _agree(first, rest[0]) and not (score or (reports and joined)):
                slots = tuple(dict(first.slots + rest[0].slots).items())
                once = Meaning(first.phrase, slots, first.skipped + rest[0].skipped)
                ways.append([once, *rest[1:]])
            elif reports:
                ways.append([first, *rest])
            if len(ways) > 2:
                break
        return min(ways, key=lambda way: sum(meaning.skipped for meaning in way), default=[])

    def _distinct_answer(self, said: Tokens) -> list[Meaning]:
        """Two words of an answer's own are seldom table talk, so any spare word may join them."""
        if len(self._all_small.weighty(said)) < 2:
            return []
        skips = self._all_small.skips(said, _REQUESTS if said[:2] in _PROPOSALS else ())
        found = (self._match(phrase, said, skips) for phrase in self._of(*_PRESENT))
        return sorted(filter(None, found), key=lambda meaning: meaning.skipped)[:1]

    def _in_another_tense(self, said: Tokens) -> Tokens:
        """With "docking" as "dock", where the templates have only that."""
        plain = (word for word in self._known if not self._small.is_guard(word))
        bases = {stem(word): word for word in sorted(plain, key=lambda w: (-len(w), w))}
        verbs = (w for w in self._small.weighty(said) if not (self._small.is_guard(w) or "'" in w))
        strange = set(verbs) - self._known
        return tuple(bases.get(stem(word), word) if word in strange else word for word in said)

    def _past_unknown_words(self, said: Tokens) -> Meaning | None:
        """As in "Ana slams a plus two on Ben": words that mean nothing in this game, or little.

        They must be outnumbered, since beside a lone word they may be the point: "Di survives".
        Nor may they end it as a thing of their own: "turn down the heating".
        """
        weighty = self._small.weighty(said, _REQUESTS)
        strange = (word for word in weighty if word not in self._known or word in english.LIGHT)
        unknown = [word for word in strange if not self._small.is_guard(word)]
        things = {word for before, word in pairwise(said) if before in english.DETERMINERS}
        if len(unknown) > MOST_UNKNOWN or things.intersection(unknown, weighty[-1:]):
            return None
        meant = self._whole(said, _PRESENT, frozenset((word,) for word in unknown))
        own = len(weighty) - len(unknown) + bool(meant and meant.slots and things)  # "a red lamp"
        return meant if own > sum(word not in english.LIGHT for word in unknown) else None

    def _question(self, said: Tokens) -> Meaning | None:
        if not self._small.asks(said):
            return None
        topic = best_topic(said, self._of(*_QUESTIONS))
        return topic and Meaning(topic.phrase, topic.slots)

    def _beside_remarks(self, said: Tokens) -> Meaning | None:
        """As in "no, I'll save it": one clause has a meaning, and the others cannot change it."""
        first, second, *rest = *dropwhile(_PAUSES.__contains__, said), ",", ","
        if first in english.INTERJECTIONS or (first == "no" and second in english.SUBJECTS):
            said = (first, ",", second, *rest)
        clauses = [tuple(run) for mark, run in groupby(said, _PAUSES.__contains__) if not mark]
        if len(clauses) > 1 and clauses[0] in _CORRECTIONS and not self._whole(clauses[0]):
            del clauses[0]
        meant = [meaning for clause in clauses if (meaning := self._whole(clause))]
        remarks = [clause for clause in clauses if not self._whole(clause)]
        risky = any(self._small.asks(r) or any(map(self._small.is_guard, r)) for r in remarks)
        return meant[0] if len(meant) == 1 and not risky else None

    def _harmless(self, said: Tokens) -> Meaning | None:
        """Any words may be left over, but one word alone is too little to go on."""
        spoken = [token for token in said if not is_mark(token)]
        if any(word in english.NEGATIONS for word in spoken):
            return None
        skips = [[1] for _ in said]
        found = (self._match(phrase, said, skips) for phrase in self._of(Use.HARMLESS))
        return next((m for m in found if m and len(spoken) - m.skipped > 1), None)

    def _of_another_moment(self, said: Tokens) -> Meaning | None:
        """It will only be refused, so one unknown word does no harm: "stick a plus two on Ana"."""
        weighty = self._small.weighty(said)
        unknown = (word for word in weighty if weighty[2:] and not self._small.is_guard(word))
        found = (self._whole(said, (Use.ELSEWHERE,), frozenset({(word,)})) for word in unknown)
        return next(filter(None, found), None)

    def _match(self, phrase: Phrase, said: Tokens, skips: Skips) -> Meaning | None:
        reading = match(self._networks[id(phrase)], said, skips)
        if reading is None or (reading.skipped and phrase.use is Use.EXACT):
            return None
        if reading.skipped and _only_a_pronoun(said, reading.skipped):
            return None
        return Meaning(phrase, reading.slots, reading.skipped)

    def _of(self, *uses: Use) -> list[Phrase]:
        return [phrase for phrase in self._phrases if phrase.use in uses]


def _only_a_pronoun(said: Tokens, skipped: int) -> bool:
    """The phrases "that's the one" and "the shiny one" hold no number."""
    spoken = [token for token in said if not is_mark(token)]
    if "one" not in spoken or len(spoken) - skipped > 1:
        return False
    return not {"the", "this", "that"}.isdisjoint(spoken[: spoken.index("one")])


def _shape(meaning: Meaning) -> object:
    return meaning.phrase.intent, {slot for slot, _ in meaning.slots}


def _agree(one: Meaning, other: Meaning) -> bool:
    values = dict(one.slots)
    return one.phrase.intent == other.phrase.intent and all(
        values.get(slot, value) == value for slot, value in other.slots
    )
