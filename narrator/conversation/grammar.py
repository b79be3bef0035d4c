"""From a prompt to what may be said, and from what was said back to an answer."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from narrator.conversation.asides import spoken_asides
from narrator.conversation.prompt import NOTHING_ASKED, Draft, Expected, Prompt
from narrator.conversation.timers.commands import SPOKEN
from narrator.core.commands import Done, Value, Yes
from narrator.core.lines import Line
from narrator.core.questions import Move
from narrator.core.seats import Player
from narrator.core.slots import ChoiceSlot, NameSlot, NumberSlot, SeatSlot, SecondsSlot, Slot
from narrator.core.speech import Example, Forms, Grammar, Phrase, Understood, Use
from narrator.language.understanding import english
from narrator.language.understanding.english import SEAT_BLANKS
from narrator.language.understanding.examples import open_examples
from narrator.language.understanding.forms import SELF, choice_forms, range_of_forms, seat_forms
from narrator.language.understanding.matcher import blank_names
from narrator.language.understanding.names import FIRST_NAMES
from narrator.language.understanding.sentence_files import SentenceGroup, merged
from narrator.language.understanding.sentences import (
    COMMON_SENTENCES,
    Sentences,
    load_sentences,
    number_forms,
)
from narrator.language.understanding.small_words import small_word_phrases
from narrator.language.understanding.timer_names import (
    NAME_LIST,
    THING_LIST,
    TIMER_SENTENCES,
    player_names,
)
from narrator.language.wording.wording import WAKE_LINE

_LABEL = "its_label"  # the list that holds what the narrator calls a move
_RUN = "in_seat_order"
_MENDED = "mended"  # one new value for a guess
_LONGEST_RUN = 10
_DISTINCT_RUN = 3  # so many answers, one for each player, are not table talk


@cache
def _load(path: Path) -> Sentences:
    return load_sentences(path, shipped=True)


class Phrasebook:
    """One game's sentences on top of the common ones."""

    def __init__(self, sentences: Path | None, shown: Callable[[Line], str]) -> None:
        common, timers = _load(COMMON_SENTENCES), _load(TIMER_SENTENCES)
        game = _load(sentences) if sentences else Sentences((), {})
        self._groups = game.groups + common.groups + timers.groups
        names = {*common.lists, *game.lists}
        self._lists = {n: game.lists.get(n, ()) + common.lists.get(n, ()) for n in names}
        self._lists |= timers.lists
        self._shown = shown
        self._files = (COMMON_SENTENCES, *([sentences] if sentences else []))
        everywhere = {group.phrase.intent for group in common.groups} - {"pick"}
        self._game_phrases = [p for p in game.phrases if p.intent not in everywhere]
        self.topics = tuple(dict.fromkeys(str(out) for _, out in self._lists.get("topic", ())))
        self._asides = (*spoken_asides(self.topics), *SPOKEN)
        self._standing = lru_cache(maxsize=2)(self._standing_phrases)

    def grammar(
        self, expected: Expected, players: Sequence[Player], *, bare: bool, late: bool = False
    ) -> Grammar:
        """With `bare`, the prompt's own answers need no wake word. All else always does.

        With `late`, that holds only for those that cannot be table talk.
        """
        prompt, moves = expected.prompt, self._moves(expected)
        open_moves = (*expected.keyed, *prompt.rulings, *expected.below)
        in_focus = {m.command for m in (*open_moves, expected.guess and expected.guess.move) if m}
        asides, elsewhere = self._standing(tuple(players))
        phrases = self._mending(expected, players, bare)
        phrases += self._runs(prompt, players, bare, late)  # "five six" is not seat five's bid
        for move in moves:
            as_ever = move.command not in in_focus and asides.get(move.command.verb)
            phrases += as_ever or self._phrases(move, expected, players, bare, late)
        verbs = {move.command.verb for move in moves}
        phrases += (p for p in elsewhere if p.intent not in verbs and not prompt.secret)
        phrases = [phrase for phrase in phrases if phrase.templates]
        spare = [*english.BEFORE_MENDING] if expected.guess else _addressee(prompt, players)
        bare = any(phrase.bare for phrase in phrases)
        phrases += small_word_phrases(players, spare, bare=bare, yes_asked=Yes.verb in verbs)
        return Grammar(tuple(phrases), self._shown(WAKE_LINE), self._examples(prompt, phrases))

    def drafts(self, expected: Expected, understood: Understood) -> list[Draft]:
        """Several for a poll in seat order, or cards in one breath; none if it no longer fits."""
        prompt, guess, values = expected.prompt, expected.guess, dict(understood.slots)
        if understood.intent == _MENDED and guess:
            return [_draft(guess.move, {**guess.values, **values})]
        if understood.intent == _RUN and prompt.polled and prompt.direct:
            move, slot = prompt.direct
            actor = move.actor.name if move.actor else ""
            return [
                Draft(move, {actor: seat, slot.name: values[f"turn{turn}"]})
                for turn, seat in enumerate(prompt.polled)
                if f"turn{turn}" in values
            ]
        moves = {move.command.verb: move for move in self._moves(expected)}
        said = (understood, *understood.then)
        if any(each.intent not in moves for each in said):
            return []
        return [_draft(moves[each.intent], dict(each.slots)) for each in said]

    def example(self, move: Move) -> str:
        examples = (g.phrase.example for g in self._groups if g.phrase.intent == move.command.verb)
        return next(filter(None, examples), "")

    def _standing_phrases(
        self, players: tuple[Player, ...]
    ) -> tuple[dict[str, list[Phrase]], list[Phrase]]:
        """What is the same at every question: each aside's phrases, and those of other moments."""
        nothing = Expected(NOTHING_ASKED)
        asides = {
            move.command.verb: list(self._phrases(move, nothing, players, False, False))
            for move in self._asides
        }
        elsewhere = (replace(phrase, use=Use.ELSEWHERE) for phrase in self._game_phrases)
        return asides, [self._filled(phrase, {}, players) for phrase in elsewhere]

    def _moves(self, expected: Expected) -> list[Move]:
        """In the order that they bind, which settles a tie between two phrases."""
        by_verb: dict[str, Move] = {}
        prompt = expected.prompt
        own = () if prompt.secret else prompt.moves + prompt.rulings
        for move in (*expected.shortcuts, *own, *expected.below, *self._asides):
            by_verb.setdefault(move.command.verb, move)
        return list(by_verb.values())

    def _examples(self, prompt: Prompt, phrases: Sequence[Phrase]) -> tuple[Example, ...]:
        intents = {phrase.intent: phrase.intent for phrase in phrases}
        intents |= {Yes.verb: Done.verb} if Done.verb in intents and _yes_is_done(prompt) else {}
        return open_examples(self._files, prompt.line.key if prompt.line else "", intents)

    def _written(self, move: Move, prompt: Prompt) -> list[SentenceGroup]:
        intents = {move.command.verb}
        if move.command is Done and _yes_is_done(prompt):
            intents.add(Yes.verb)
        asked = prompt.line.key if prompt.line else ""
        return [
            group
            for group in self._groups
            if group.phrase.intent in intents and (not group.questions or asked in group.questions)
        ]

    def _phrases(
        self, move: Move, expected: Expected, players: Sequence[Player], bare: bool, late: bool
    ) -> Iterator[Phrase]:
        """What may be said for a move with no wake word; then, apart, what needs it."""
        prompt = expected.prompt
        own = move in prompt.moves
        guessed = expected.guess is not None and expected.guess.move == move
        bare = bare and (own or guessed)
        numbered = own and not prompt.chatty
        lists = {slot.name: self._forms(slot, move, players, numbered) for slot in move.slots}
        parts: dict[bool, list[Phrase]] = {True: [], False: []}
        for group in self._written(move, prompt):
            if group.phrase.use in (Use.FACT, Use.RULE):
                lists = {}  # its slots take any value that its sentences give
            if group.phrase.use is Use.EXACT:
                yield self._filled(group.phrase, lists, players)
            else:
                always = (late and own) or move in expected.shortcuts
                is_bare = (bare and not group.woken) or (always and group.distinct)
                parts[is_bare].append(group.phrase)
        parts[bare].append(self._unwritten(move, prompt))
        if numbered and isinstance(move.key, int):
            said = f"[number|option] ({'|'.join(number_forms(move.key))}) [please]"
            yield Phrase(move.command.verb, (said,), bare=bare, use=Use.EXACT)
        for is_bare, phrases in parts.items():
            if phrases:
                phrase = replace(merged(phrases), intent=move.command.verb, bare=is_bare)
                yield self._filled(replace(phrase, example=""), lists, players)

    def _unwritten(self, move: Move, prompt: Prompt) -> Phrase:
        """What needs no template: a value alone, or what the narrator itself calls the move."""
        verb = move.command.verb
        if prompt.direct and prompt.direct[0] is move:
            slot = prompt.direct[1]
            value = f"{{{slot.name}}}"
            named = [f"{{{move.actor.name}}} {value}"] if prompt.polled and move.actor else []
            length = [f"{{duration:{slot.name}}}"] if isinstance(slot, SecondsSlot) else []
            return Phrase(verb, (value, *named, *length))
        if move not in prompt.moves + prompt.rulings:
            return Phrase(verb, ())
        return Phrase(verb, (f"{{{_LABEL}}}",), ((_LABEL, ((self._shown(move.title), 0),)),))

    def _filled(
        self, phrase: Phrase, given: Mapping[str, Forms], players: Sequence[Player]
    ) -> Phrase:
        """With a list for each blank that its templates name, and no others."""
        named = frozenset().union(*map(blank_names, phrase.templates))
        lists = {**self._lists, **dict(phrase.lists), **given}
        lists |= {name: seat_forms(players) for name in SEAT_BLANKS if name in named - set(lists)}
        if NAME_LIST in named:
            lists[NAME_LIST] = lists[THING_LIST] + player_names(players)
        return replace(phrase, lists=tuple(item for item in lists.items() if item[0] in named))

    def _runs(
        self, prompt: Prompt, players: Sequence[Player], bare: bool, late: bool
    ) -> list[Phrase]:
        """A poll's answers in one breath: "seven, nine, five"."""
        if prompt.secret or len(prompt.polled) < 2 or not prompt.direct:
            return []
        move, slot = prompt.direct
        if len(prompt.open_slots(move)) > 1 or isinstance(slot, SeatSlot):
            return []
        turns = [f"turn{turn}" for turn in range(min(len(prompt.polled), _LONGEST_RUN))]
        blanks = [f"{{{turn}}}" for turn in turns]
        templates = (
            f"{english.BEFORE_A_RUN} " + " [and|then] ".join(blanks[:n])
            for n in range(2, len(turns) + 1)
        )
        forms = self._forms(slot, move, players, numbered=True)
        lists = tuple((turn, forms) for turn in turns)
        run = Phrase(_RUN, tuple(templates), lists, bare, counted=True)
        whole = replace(run, templates=run.templates[-1:], bare=True)
        return [run, whole] if late and len(turns) >= _DISTINCT_RUN else [run]

    def _mending(self, expected: Expected, players: Sequence[Player], bare: bool) -> list[Phrase]:
        """After "plus two on Ben?", "no, Ana" replaces the last value."""
        prompt, guess = expected.prompt, expected.guess
        if guess is None or guess.move not in prompt.moves + prompt.rulings:
            return []
        move = guess.move
        given = [slot for slot in move.slots if slot.name in guess.values]
        return [
            Phrase(_MENDED, (f"{{{slot.name}}}",), ((slot.name, forms),), bare)
            for slot in given[-1:]
            if (forms := self._forms(slot, move, players, numbered=False))
        ]

    def _forms(self, slot: Slot, move: Move, players: Sequence[Player], numbered: bool) -> Forms:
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


def _yes_is_done(prompt: Prompt) -> bool:
    """As it is to "Are you ready?"."""
    return not (prompt.chatty or prompt.direct or any(m.command is Yes for m in prompt.moves))


def _addressee(prompt: Prompt, players: Sequence[Player]) -> list[str]:
    """The name in "Ed, do you play a card?" may be in its answer, if it can mean nothing else."""
    if not prompt.line or any(move.slots for move in prompt.moves):
        return []
    seats = [fact.seat for _, fact in prompt.line.facts if isinstance(fact, Player)]
    return [form for form, _ in seat_forms([p for p in players if p.seat in seats])]


def _draft(move: Move, said: Mapping[str, Value]) -> Draft:
    """With nobody else named, "myself" is left for the narrator to ask about."""
    actor = said.get(move.actor.name) if move.actor else None
    values: dict[str, Value] = {}
    value: Value | None = None
    for slot in move.slots:
        value = said.get(slot.name, dict(slot.implied).get(value or ""))
        value = actor if value == SELF and isinstance(slot, SeatSlot) else value
        if value is not None:
            values[slot.name] = value
    own = {_LABEL, *(slot.name for slot in move.slots)}
    return Draft(move, values, ahead={name: said[name] for name in said.keys() - own})
