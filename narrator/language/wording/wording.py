"""Turning lines into words."""

import random
import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Final

from narrator.core.lines import OTHERWISE, Duration, Fact, Line
from narrator.core.names import fold
from narrator.core.seats import Player
from narrator.core.speech import WAKE_WORD
from narrator.language.wording.names import as_spoken, plural
from narrator.language.wording.pack import Pack
from narrator.language.wording.pack_files import Entry
from narrator.language.wording.template import BLANK

WAKE_LINE: Final = Line("word.wake")  # the table's own wake word, whatever a pack has there


@dataclass(frozen=True)
class Words:
    text: str  # for captions
    speech: str  # for the synthesiser: names are spelled as they sound
    among: tuple[str, ...] = ()  # for a masked answer, all that it might have been
    line: Line | None = field(default=None, compare=False)  # what they word


class Wording:
    """Variants are dealt in an order that depends only on `salt` and on what was said aloud.

    So a secret can never steer the choice of a story.
    """

    def __init__(
        self,
        pack: Pack,
        salt: int,
        dealt: Mapping[str, int] | None = None,
        wake_word: str = WAKE_WORD,
    ) -> None:
        self.wake_word = wake_word
        self.pack = pack
        self.salt = salt
        self.dealt = Counter(dealt or {})
        self.learnt: set[str] = set()  # the lessons that this group has had
        self._said: set[str] = set()

    def new_game(self) -> None:
        self._said.clear()

    def copy(self) -> "Wording":
        """One that words lines as this would, without using up its variants."""
        other = Wording(self.pack, self.salt, self.dealt, self.wake_word)
        other.learnt, other._said = set(self.learnt), set(self._said)
        return other

    def aloud(self, line: Line, *, in_full: bool = False) -> Words:
        """Words for the table to hear. Uses up their variants."""
        filler = _Filler(self.pack, self.wake_word, lambda entry: self._deal(entry, in_full))
        text = filler.text(line)
        return Words(text, self._pronounced(text, filler.names), line=line)

    def fixed(self, *lines: Line) -> Words:
        """Words for a masked answer, in each line's first variant, which can tell nothing."""
        filler = _Filler(self.pack, self.wake_word, lambda entry: entry.first[0])
        text = " ".join(map(filler.text, lines))
        return Words(text, self._pronounced(text, filler.names))

    def shown(self, line: Line) -> str:
        """Words for a screen or a phone. Always the same, and changes nothing."""
        return _shown(self.pack, self.wake_word, line)

    def _deal(self, entry: Entry, in_full: bool) -> str:
        heard = self.learnt if entry.lesson else self._said
        later = entry.later if entry.key in heard and not in_full else None
        heard.add(entry.key)
        variants = later or entry.first
        if len(variants) == 1:
            return variants[0]
        bag = f"{entry.key}/later" if later else entry.key
        order = random.Random(f"{self.salt}/{bag}").sample(variants, len(variants))
        self.dealt[bag] += 1
        return order[(self.dealt[bag] - 1) % len(order)]

    def _pronounced(self, text: str, names: list[str]) -> str:
        spoken = {name: self.pack.pronounce.get(fold(name)) or as_spoken(name) for name in names}
        respelled = {name: said for name, said in spoken.items() if said != name}
        if not respelled:
            return text
        longest_first = "|".join(map(re.escape, sorted(respelled, key=len, reverse=True)))
        return re.sub(rf"(?<!\w)(?:{longest_first})(?!\w)", lambda name: respelled[name[0]], text)


@lru_cache(maxsize=2048)  # every page and legend asks for the same labels again
def _shown(pack: Pack, wake_word: str, line: Line) -> str:
    return _Filler(pack, wake_word, lambda entry: entry.first[0]).text(line)


@dataclass
class _Filler:
    """Fills the blanks of a line, and of the lines in them."""

    pack: Pack
    wake_word: str
    choose: Callable[[Entry], str]
    names: list[str] = field(default_factory=list)  # collects the names that were used

    def text(self, line: Line) -> str:
        return " ".join(self.line(line).split())

    def line(self, line: Line) -> str:
        facts = dict(line.facts)
        if OTHERWISE in facts and line.key not in self.pack.entries:
            return self._fact(facts[OTHERWISE])
        return self._key(line.key, facts)

    def _key(self, key: str, facts: Mapping[str, Fact]) -> str:
        if key == WAKE_LINE.key:
            return self.wake_word
        return BLANK.sub(lambda b: self._blank(b, facts), self.choose(self.pack.entries[key]))

    def _blank(self, blank: re.Match[str], facts: Mapping[str, Fact]) -> str:
        if blank["include"]:
            return self._key(blank["include"], facts)
        fact = facts[blank["fact"]]
        if blank["one"] is not None:
            count = len(fact) if isinstance(fact, tuple) else fact
            return blank["one"] if count == 1 else blank["many"]
        if blank["form"] == "plural":
            return plural(self._fact(fact))
        return self._fact(fact, blank["form"] or "and")

    def _fact(self, fact: Fact, joiner: str = "and") -> str:
        match fact:
            case Player():
                self.names.append(fact.label)
                return fact.label
            case Line():
                return self.line(fact)
            case Duration():
                parts = tuple(Line(f"word.{unit}", n=n) for unit, n in fact.parts.items())
                return self._fact(parts or Line("word.seconds", n=0))
            case tuple():
                *most, last = [self._fact(item) for item in fact] or [self._key("word.nobody", {})]
                return f"{', '.join(most)} {joiner} {last}" if most else last
            case int() if fact < 0:
                return self._key("word.minus", {"n": -fact})
        return str(fact)
