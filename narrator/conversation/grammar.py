"""From a prompt to what may be said, and from what was said back to an answer."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from narrator.conversation.asides import spoken_asides
from narrator.conversation.prompt import NOTHING_ASKED, Draft, Expected, Fill, Prompt
from narrator.conversation.timers.commands import SPOKEN
from narrator.core.commands import Done, Value, Yes
from narrator.core.lines import Line
from narrator.core.names import unaccented
from narrator.core.questions import Move
from narrator.core.roles import RoleCard
from narrator.core.seats import Player
from narrator.core.slots import SeatSlot, SecondsSlot
from narrator.core.speech import Grammar, Phrase, Understood, Use
from narrator.language.understanding import english
from narrator.language.understanding.forms import SELF, seat_forms
from narrator.language.understanding.sentence_book import SentenceBook
from narrator.language.understanding.sentence_files import merged
from narrator.language.understanding.small_words import small_word_phrases
from narrator.language.understanding.words import number_forms
from narrator.language.wording.wording import WAKE_LINE

_LABEL = "its_label"  # the list that holds what the narrator calls a move
_RUN = "in_seat_order"
_MENDED = "mended"  # one new value for a guess
_LONGEST_RUN = 10
_DISTINCT_RUN = 3  # so many answers, one for each player, are not table talk


class Phrasebook:
    """Makes a grammar of the open moves' sentences."""

    def __init__(
        self, sentences: Path | None, shown: Callable[[Line], str], roles: Sequence[RoleCard] = ()
    ) -> None:
        self._sentences, self._shown, self._roles = sentences, shown, roles
        self.respell({})
        self.topics, self.example = self._book.topics, self._book.plain_example
        self._asides = (*spoken_asides(self.topics), *SPOKEN)

    def respell(self, spellings: Mapping[str, str]) -> None:
        """Take these spellings of roles' names too, by the roles' ids."""
        shown = self._shown
        names = {r.id: (shown(r.name), shown(r.plural), spellings.get(r.id)) for r in self._roles}
        forms = [(name, role) for role, ways in names.items() for name in ways if name]
        forms += [(unaccented(name), role) for name, role in forms]
        self._book = SentenceBook(self._sentences, shown, tuple(dict.fromkeys(forms)))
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
        question = prompt.line.key if prompt.line else ""
        special = self._book.with_own_words(question) | {command.verb for command in in_focus}
        for move in moves:
            as_ever = move.command.verb not in special and asides.get(move.command.verb)
            phrases += as_ever or self._phrases(move, expected, players, bare, late)
        verbs = {move.command.verb for move in moves}
        phrases += (p for p in elsewhere if p.intent not in verbs and not prompt.secret)
        phrases = [phrase for phrase in phrases if phrase.templates]
        spare = [*english.BEFORE_MENDING] if expected.guess else _addressee(prompt, players)
        bare = any(phrase.bare for phrase in phrases)
        phrases += small_word_phrases(players, spare, bare=bare, yes_asked=Yes.verb in verbs)
        intents = {phrase.intent: phrase.intent for phrase in phrases}
        intents |= {Yes.verb: Done.verb} if Done.verb in intents and _yes_is_done(prompt) else {}
        examples = self._book.examples(intents, question)
        return Grammar(tuple(phrases), self._shown(WAKE_LINE), examples)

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
                for turn, seat in enumerate(sorted(prompt.polled))
                if f"turn{turn}" in values
            ]
        moves = {move.command.verb: move for move in self._moves(expected)}
        said = (understood, *understood.then)
        if any(each.intent not in moves for each in said):
            return []
        return [_draft(moves[each.intent], dict(each.slots)) for each in said]

    def _standing_phrases(
        self, players: tuple[Player, ...]
    ) -> tuple[dict[str, list[Phrase]], list[Phrase]]:
        """What is the same at every question: each aside's phrases, and those of other moments."""
        nothing = Expected(NOTHING_ASKED)
        asides = {
            move.command.verb: list(self._phrases(move, nothing, players, False, False))
            for move in self._asides
        }
        return asides, self._book.elsewhere(players)

    def _moves(self, expected: Expected) -> list[Move]:
        """In the order that they bind, which settles a tie between two phrases."""
        by_verb: dict[str, Move] = {}
        prompt = expected.prompt
        own = () if prompt.secret else prompt.moves + prompt.rulings
        for move in (*expected.shortcuts, *own, *expected.below, *self._asides):
            by_verb.setdefault(move.command.verb, move)
        return list(by_verb.values())

    def _phrases(
        self, move: Move, expected: Expected, players: Sequence[Player], bare: bool, late: bool
    ) -> Iterator[Phrase]:
        """What may be said for a move with no wake word; then, apart, what needs it."""
        prompt = expected.prompt
        own = move in prompt.moves
        guessed = expected.guess is not None and expected.guess.move == move
        bare = bare and (own or guessed)
        numbered = own and not prompt.chatty
        lists = {slot.name: self._book.forms(slot, move, players, numbered) for slot in move.slots}
        parts: dict[bool, list[Phrase]] = {True: [], False: []}
        intents = [move.command.verb, *[Yes.verb] * (move.command is Done and _yes_is_done(prompt))]
        for group in self._book.groups(intents, prompt.line.key if prompt.line else ""):
            if group.phrase.use is Use.EXACT:
                yield self._book.filled(group.phrase, lists, players)
            else:
                always = (late and own) or move in expected.shortcuts
                is_bare = (bare and not group.woken) or (always and group.distinct)
                parts[is_bare].append(group.phrase)
        parts[bare].append(self._unwritten(move, expected))
        if numbered and isinstance(move.key, int):
            said = f"[number|option] ({'|'.join(number_forms(move.key))}) [please]"
            yield Phrase(move.command.verb, (said,), bare=bare, use=Use.EXACT)
        for is_bare, phrases in parts.items():
            if phrases:
                phrase = replace(merged(phrases), intent=move.command.verb, bare=is_bare)
                yield self._book.filled(replace(phrase, example=""), lists, players)

    def _unwritten(self, move: Move, expected: Expected) -> Phrase:
        """What needs no template: a value alone, or what the narrator itself calls the move."""
        verb, prompt, direct = move.command.verb, expected.prompt, expected.direct
        if direct and direct[0] is move:
            slot = direct[1]
            value = f"{{{slot.name}}}"
            named = [f"{{{move.actor.name}}} {value}"] if prompt.polled and move.actor else []
            length = [f"{{duration:{slot.name}}}"] if isinstance(slot, SecondsSlot) else []
            led = [f"{english.BEFORE_A_BLANK} {value}"] if move.command is Fill else []
            return Phrase(verb, (value, *named, *length, *led))
        if move not in prompt.moves + prompt.rulings:
            return Phrase(verb, ())
        return Phrase(verb, (f"{{{_LABEL}}}",), ((_LABEL, ((self._shown(move.title), 0),)),))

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
        forms = self._book.forms(slot, move, players, numbered=True)
        forms = tuple(f for f in forms if (f"{f[0]} one", f[1]) not in forms)  # "the third one"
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
            if (forms := self._book.forms(slot, move, players, numbered=False))
        ]


def _yes_is_done(prompt: Prompt) -> bool:
    """As it is to "Are you ready?", and is not to "Anything else?"."""
    first = [move.command for move in prompt.moves[:1]]
    return first == [Done] and not (prompt.chatty or prompt.direct or prompt.move_for(Yes))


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
