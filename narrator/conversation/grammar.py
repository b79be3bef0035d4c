"""From a prompt to what may be said, and from what was said back to an answer."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path

from narrator.conversation.asides import spoken_asides
from narrator.conversation.prompt import Draft, Prompt
from narrator.core.commands import Value
from narrator.core.lines import Line
from narrator.core.questions import Move
from narrator.core.seats import NOBODY, Player
from narrator.core.slots import ChoiceSlot, NameSlot, NumberSlot, SeatSlot, Slot
from narrator.core.speech import Forms, Grammar, Phrase, Understood
from narrator.language.names import FIRST_NAMES
from narrator.language.sentences import COMMON_SENTENCES, Sentences, load_sentences, number_forms

_LABEL = "its_label"  # the list of a move's own words: its label and its menu number
_RUN = "in_seat_order"
_LONGEST_RUN = 10


@cache
def _load(path: Path) -> Sentences:
    return load_sentences(path)


class Phrasebook:
    """One game's sentences on top of the common ones."""

    def __init__(self, sentences: Path | None, shown: Callable[[Line], str]) -> None:
        files = [*([sentences] if sentences else []), COMMON_SENTENCES]
        self._books = [_load(file) for file in files]
        self._shown = shown
        self._lists = self._books[0].lists
        self.topics = tuple(dict.fromkeys(str(out) for _, out in self._lists.get("topic", ())))
        self._asides = spoken_asides(self.topics)

    def grammar(self, prompt: Prompt, players: Sequence[Player], *, bare: bool) -> Grammar:
        """With `bare`, the prompt's own answers need no wake word. All else always does."""
        phrases = [self._phrase(m, prompt, players, bare) for m in self._moves(prompt)]
        if run := self._run(prompt, players, bare):
            phrases.insert(0, run)  # "five six" is two bids, not seat five bidding six
        return Grammar(tuple(phrase for phrase in phrases if phrase.templates))

    def drafts(self, prompt: Prompt, understood: Understood) -> list[Draft]:
        """Several when a poll is answered in seat order; none when it no longer fits."""
        values = dict(understood.slots)
        if understood.intent == _RUN and prompt.polled and prompt.direct:
            move, slot = prompt.direct
            actor = move.actor.name if move.actor else ""
            return [
                Draft(move, {actor: seat, slot.name: values[f"turn{turn}"]})
                for turn, seat in enumerate(prompt.polled)
                if f"turn{turn}" in values
            ]
        values.pop(_LABEL, None)
        moves = [move for move in self._moves(prompt) if move.command.verb == understood.intent]
        return [Draft(move, values) for move in moves]

    def example(self, move: Move) -> str:
        return next((phrase.example for phrase in self._written(move) if phrase.example), "")

    def _moves(self, prompt: Prompt) -> list[Move]:
        by_verb: dict[str, Move] = {}
        own = () if prompt.secret else prompt.moves + prompt.rulings
        for move in (*own, *self._asides):
            by_verb.setdefault(move.command.verb, move)
        return list(by_verb.values())

    def _written(self, move: Move) -> list[Phrase]:
        return [p for book in self._books for p in book.phrases if p.intent == move.command.verb]

    def _phrase(self, move: Move, prompt: Prompt, players: Sequence[Player], bare: bool) -> Phrase:
        own = move in prompt.moves
        templates = [template for phrase in self._written(move) for template in phrase.templates]
        numbered = own and not prompt.chatty
        lists = {name: forms for phrase in self._written(move) for name, forms in phrase.lists}
        lists |= {slot.name: self._forms(slot, players, numbered) for slot in move.slots}
        if own and prompt.direct and prompt.direct[0] is move:
            value = f"{{{prompt.direct[1].name}}}"
            templates.append(value)
            if prompt.polled and move.actor:
                templates.append(f"{{{move.actor.name}}} {value}")
        elif own or move in prompt.rulings:
            # What the narrator calls a move can always be said back to it.
            words = [self._shown(move.title)]
            if numbered and isinstance(move.key, int):
                words += number_forms(move.key)
            lists[_LABEL] = tuple((word, 0) for word in words)
            templates.append(f"{{{_LABEL}}}")
        return Phrase(move.command.verb, tuple(templates), tuple(lists.items()), bare and own)

    def _run(self, prompt: Prompt, players: Sequence[Player], bare: bool) -> Phrase | None:
        """A poll's answers in one breath: "seven, nine, five"."""
        if prompt.secret or len(prompt.polled) < 2 or not prompt.direct:
            return None
        move, slot = prompt.direct
        if len(prompt.open_slots(move)) > 1 or isinstance(slot, SeatSlot):
            return None
        turns = [f"turn{turn}" for turn in range(min(len(prompt.polled), _LONGEST_RUN))]
        blanks = [f"{{{turn}}}" for turn in turns]
        templates = (" ".join(blanks[:n]) + f" [and] {blanks[n]}" for n in range(1, len(turns)))
        forms = self._forms(slot, players, numbered=True)
        return Phrase(_RUN, tuple(templates), tuple((turn, forms) for turn in turns), bare)

    def _forms(self, slot: Slot, players: Sequence[Player], numbered: bool) -> Forms:
        """Near misses are understood too, so that they are refused rather than misheard."""
        match slot:
            case SeatSlot():
                return tuple(_seat_forms(players, slot.nobody))
            case NumberSlot(low=low, high=high):
                return tuple((form, n) for n in _sayable(low, high) for form in number_forms(n))
            case ChoiceSlot(options=options):
                values = {str(option.value): option.value for option in options}
                listed = self._lists.get(slot.name, ())
                forms = [(word, option.value) for option in options for word in option.words]
                forms += [(form, values.get(str(out), out)) for form, out in listed]
                forms += [(self._shown(option.label), option.value) for option in options]
                if numbered:
                    forms += [(f, o.value) for o in options for f in number_forms(o.number)]
                return tuple(dict.fromkeys(forms))
            case NameSlot():
                return tuple((name, name.title()) for name in FIRST_NAMES)
        return ()


def _seat_forms(players: Sequence[Player], nobody: bool) -> Iterator[tuple[str, Value]]:
    for player in players:
        for name in filter(None, (player.name, player.sounds_like)):
            yield name, player.seat
        for number in number_forms(player.seat):
            yield f"seat {number}", player.seat
            yield number, player.seat
    if nobody:
        for word in ("nobody", "no one", *number_forms(NOBODY)):
            yield word, NOBODY


def _sayable(low: int, high: int) -> list[int]:
    numbers = range(max(min(low, 1), -60), min(max(high, 12), 3600) + 1)
    return [n for n in numbers if n <= 60 or (n <= 600 and n % 10 == 0) or n % 300 == 0]
