"""A phrase as a network of words.

hassil parses the templates, but its matcher only says whether a whole sentence fits. Listening
also needs to know whether a sentence could go on, and which word may follow which.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from hassil import expression as syntax
from hassil.parse_expression import parse_sentence

from narrator.core.commands import Value
from narrator.core.speech import Forms, Phrase
from narrator.language.understanding import durations
from narrator.language.understanding.words import is_mark, number_forms, tokens, words

FIXED = "="  # starts the name of a list whose one value is given with nothing said
PIECE = "+"  # starts the name of a slot that is given one word of a duration
MAX_SIZE = 50_000

Slots: TypeAlias = tuple[tuple[str, Value], ...]
State: TypeAlias = tuple[int, tuple[str, ...]]  # a node, and words still owed on the way to it
Steps: TypeAlias = dict[str, list[tuple[State, Slots]]]  # by the next word, or END
START: State = (0, ())
END = ""
_FINAL = 1
_BREAK = " "


class TooLarge(ValueError):
    def __init__(self) -> None:
        super().__init__("it can be said in too many ways")


@dataclass(frozen=True)
class _Blank:
    slot: str
    forms: tuple[tuple[tuple[str, ...], Value], ...]


class Network:
    def __init__(self, phrase: Phrase) -> None:
        self._lists = dict(phrase.lists)
        self._edges: list[list[tuple[str | _Blank, int]]] = [[], []]
        self._steps: dict[State, Steps] = {}
        for template in phrase.templates:
            tree = parse(template)
            if all(b.list_name in durations.TEMPLATES or self._forms(b) for b in blanks(tree)):
                self._edges[self._add(tree, self._link(0, ""))].append((_BREAK, _FINAL))

    def steps(self, state: State) -> Steps:
        node, owed = state
        if owed:
            return {owed[0]: [((node, owed[1:]), ())]}
        if state not in self._steps:
            steps: Steps = {}
            for word, target, slots in self._explore(node):
                steps.setdefault(word, []).append((target, slots))
            self._steps[state] = steps
        return self._steps[state]

    def states(self, origins: Sequence[State] = (START,)) -> Iterator[State]:
        seen, waiting = set(origins), list(origins)
        while waiting:
            yield (state := waiting.pop())
            fresh = {target for ways in self.steps(state).values() for target, _ in ways} - seen
            seen |= fresh
            waiting += fresh

    def _explore(self, origin: int) -> Iterator[tuple[str, State, Slots]]:
        """Each whole word that starts here. Pieces, as in "swap[s]", are joined on the way."""
        waiting: list[tuple[int, str, Slots]] = [(origin, "", ())]
        seen = set()
        while waiting:
            place = node, piece, slots = waiting.pop()
            if place in seen:
                continue
            seen.add(place)
            if len(seen) > MAX_SIZE:
                raise TooLarge
            if node == _FINAL:
                yield END, (node, ()), slots
            for label, target in reversed(self._edges[node]):
                if isinstance(label, _Blank):
                    for form, value in label.forms:
                        filled = (*slots, (label.slot, value))
                        if form:
                            yield form[0], (target, form[1:]), filled
                        else:
                            waiting.append((target, "", filled))
                elif label == _BREAK and piece:
                    yield piece, (target, ()), slots
                else:
                    waiting.append((target, piece + label.strip(), slots))

    def _link(self, node: int, label: str | _Blank) -> int:
        if len(self._edges) > MAX_SIZE:
            raise TooLarge
        self._edges[node].append((label, len(self._edges)))
        self._edges.append([])
        return len(self._edges) - 1

    def _add(self, tree: syntax.Expression, node: int) -> int:
        """Extend the network from `node`, and return the node at which `tree` ends."""
        if isinstance(tree, syntax.TextChunk):
            for piece in _pieces(tree.text):
                node = self._link(node, piece)
        elif isinstance(tree, syntax.ListReference) and tree.list_name in durations.TEMPLATES:
            node = self._add_pieces(
                parse(durations.TEMPLATES[tree.list_name]), node, tree.slot_name
            )
        elif isinstance(tree, syntax.ListReference):
            forms = _spell(self._forms(tree), tree.list_name.startswith(FIXED))
            node = self._link(self._link(node, _BREAK), _Blank(tree.slot_name, forms))
        elif isinstance(tree, syntax.Alternative):
            node = self._join([self._add(item, self._link(node, "")) for item in tree.items])
        elif isinstance(tree, syntax.Permutation):
            node = self._add_in_any_order(tree.items, node)
        elif isinstance(tree, syntax.Group):
            for item in tree.items:
                node = self._add(item, node)
        return node

    def _add_pieces(self, tree: syntax.Expression, node: int, slot: str) -> int:
        """As `_add`, but each word is also given to the slot."""
        if isinstance(tree, syntax.TextChunk):
            for word in tree.text.split():
                node = self._add_piece([word], node, slot)
        elif isinstance(tree, syntax.Alternative) and (choices := _single_words(tree)):
            node = self._add_piece(choices, node, slot)  # one state for them all
        elif isinstance(tree, syntax.Alternative):
            node = self._join([self._add_pieces(item, node, slot) for item in tree.items])
        elif isinstance(tree, syntax.Group):
            for item in tree.items:
                node = self._add_pieces(item, node, slot)
        return self._link(node, "")

    def _add_piece(self, choices: Sequence[str], node: int, slot: str) -> int:
        blank = _Blank(PIECE + slot, tuple(((word,), word) for word in choices))
        return self._link(self._link(node, _BREAK), blank)

    def _add_in_any_order(self, items: Sequence[syntax.Expression], node: int) -> int:
        after = [node]  # by the set of items said so far, as bits
        for said in range(1, 1 << len(items)):
            lasts = [(item, said ^ (1 << n)) for n, item in enumerate(items) if said >> n & 1]
            ends = [self._add(item, self._link(after[rest], _BREAK)) for item, rest in lasts]
            after.append(self._join(ends))
        return after[-1]

    def _join(self, ends: Sequence[int]) -> int:
        joint = self._link(ends[0], "")
        for end in ends[1:]:
            self._edges[end].append(("", joint))
        return joint

    def _forms(self, blank: syntax.ListReference) -> Forms:
        if span := blank.get_inline_range():
            return range_forms(*span)
        return self._lists.get(blank.list_name) or self._lists.get(blank.slot_name, ())


@lru_cache(maxsize=192)
def network(phrase: Phrase) -> Network:
    return Network(phrase)


@lru_cache(maxsize=192)
def words_of(phrase: Phrase) -> frozenset[str]:
    """Those in its templates and lists, found without building its network."""
    texts = (*phrase.templates, *(form for _, forms in phrase.lists for form, _ in forms))
    return frozenset(words(" ".join(texts).replace("|", " ")))


def blanks(tree: syntax.Expression) -> list[syntax.ListReference]:
    return list(syntax.Sequence([tree]).list_references())


@lru_cache(maxsize=1024)
def blank_names(template: str) -> frozenset[str]:
    return frozenset(blank.list_name for blank in blanks(parse(template)))


def range_forms(low: int, high: int, step: int) -> Forms:
    if (high - low) // step > 10_000:
        raise TooLarge
    return tuple((form, n) for n in range(low, high + 1, step) for form in number_forms(n))


@lru_cache(maxsize=1024)
def parse(template: str) -> syntax.Expression:
    return parse_sentence(template).expression


@lru_cache(maxsize=64)
def _spell(forms: Forms, fixed: bool) -> tuple[tuple[tuple[str, ...], Value], ...]:
    """Each form with its punctuation, then without, so "Jo!" never takes the place of "Jo"."""
    spelled = [(split(text), value) for split in (tokens, words) for text, value in forms]
    return tuple(dict.fromkeys(form for form in spelled if form[0] or fixed))


def _single_words(tree: syntax.Alternative) -> list[str]:
    """Its choices, if each is one word."""
    parts = [part for item in tree.items for part in getattr(item, "items", [item])]
    choices = [part.text.strip() if isinstance(part, syntax.TextChunk) else "" for part in parts]
    return choices if len(choices) == len(tree.items) and all(map(str.isalpha, choices)) else []


def _pieces(text: str) -> list[str]:
    if re.fullmatch(r"'\w+ ?", text):  # the end of "what['s]"
        return [text.strip().casefold(), *text[len(text.strip()) :]]
    inside = [piece for word in words(text) for piece in (_BREAK, word)][1:]
    opens, closes = (c.isspace() or is_mark(c) for c in (text[:1], text[-1:]))
    return [_BREAK] * opens + inside + [_BREAK] * closes
