"""One game's templates and examples on top of the common ones, and the words for their blanks."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from narrator.core.lines import Line
from narrator.core.questions import Move
from narrator.core.seats import Player
from narrator.core.slots import ChoiceSlot, NameSlot, NumberSlot, SeatSlot, Slot
from narrator.core.speech import Example, Forms, Phrase, Use
from narrator.language.understanding.english import SEAT_BLANKS
from narrator.language.understanding.examples import open_examples
from narrator.language.understanding.forms import choice_forms, range_of_forms, seat_forms
from narrator.language.understanding.matcher import blank_names
from narrator.language.understanding.names import FIRST_NAMES
from narrator.language.understanding.sentence_files import SentenceGroup, Sentences, load_sentences
from narrator.language.understanding.sentences import COMMON_SENTENCES
from narrator.language.understanding.timer_names import (
    NAME_LIST,
    THING_LIST,
    TIMER_SENTENCES,
    player_names,
)


class SentenceBook:
    """A `question` is the key of the line that asks it.

    `roles` are the ways to say each of the game's roles, which join its lists `card` and `topic`.
    """

    def __init__(
        self, sentences: Path | None, shown: Callable[[Line], str], roles: Forms = ()
    ) -> None:
        common, timers = _load(COMMON_SENTENCES), _load(TIMER_SENTENCES)
        game = _load(sentences) if sentences else Sentences((), {})
        self._groups = game.groups + common.groups + timers.groups
        names = {*common.lists, *game.lists}
        self._lists = {n: game.lists.get(n, ()) + common.lists.get(n, ()) for n in names}
        self._lists |= timers.lists
        if roles:
            self._lists["card"] = cards = roles + self._lists.get("card", ())
            self._lists["topic"] = cards + self._lists.get("topic", ())
        self._shown = shown
        self._files = (COMMON_SENTENCES, *([sentences] if sentences else []))
        everywhere = {group.phrase.intent for group in common.groups} - {"pick"}
        self._game_phrases = [p for p in game.phrases if p.intent not in everywhere]
        self.topics = tuple(dict.fromkeys(str(out) for _, out in self._lists.get("topic", ())))

    def groups(self, intents: Collection[str], question: str) -> list[SentenceGroup]:
        here = (g for g in self._groups if not g.questions or g.is_for(question))
        return [group for group in here if group.phrase.intent in intents]

    def with_own_words(self, question: str) -> set[str]:
        """The intents that have templates for this question alone."""
        return {group.phrase.intent for group in self._groups if group.is_for(question)}

    def examples(self, intents: Mapping[str, str], question: str) -> tuple[Example, ...]:
        """`intents` says what each open one comes to."""
        return open_examples(self._files, question, tuple(intents.items()))

    def plain_example(self, move: Move) -> str:
        examples = (g.phrase.example for g in self._groups if g.phrase.intent == move.command.verb)
        return next(filter(None, examples), "")

    def elsewhere(self, players: Sequence[Player]) -> list[Phrase]:
        """The game's own moves, for the moments at which they cannot be made."""
        return [self.filled(replace(p, use=Use.ELSEWHERE), {}, players) for p in self._game_phrases]

    def filled(
        self, phrase: Phrase, given: Mapping[str, Forms], players: Sequence[Player]
    ) -> Phrase:
        """With a list for each blank that its templates name, and no others."""
        named = frozenset().union(*map(blank_names, phrase.templates))
        # A question's slots take any value that its sentences give.
        given = {} if phrase.use in (Use.FACT, Use.RULE) else given
        lists = {**self._lists, **dict(phrase.lists), **given}
        lists |= {name: seat_forms(players) for name in SEAT_BLANKS if name in named - set(lists)}
        if NAME_LIST in named:
            lists[NAME_LIST] = lists[THING_LIST] + player_names(players)
        return replace(phrase, lists=tuple(item for item in lists.items() if item[0] in named))

    def forms(self, slot: Slot, move: Move, players: Sequence[Player], numbered: bool) -> Forms:
        match slot:
            case SeatSlot():
                own = not slot.actor and move.actor is not None
                plain = not slot.actor or len(move.slots) == 1
                return seat_forms(players, nobody=slot.nobody, plain=plain, own=own)
            case NumberSlot(low=low, high=high):
                return range_of_forms(low, high)
            case ChoiceSlot():
                listed = self._lists.get(slot.name, ())
                return choice_forms(slot, listed, self._shown, numbered=numbered)
            case NameSlot():
                return tuple((name, name.title()) for name in FIRST_NAMES)
        return ()


@cache
def _load(path: Path) -> Sentences:
    return load_sentences(path, shipped=True)
