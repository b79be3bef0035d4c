"""What is being asked, and an answer as it takes shape."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import TypeAlias

from narrator.core.answers import Answer, ByNarrator, Source
from narrator.core.commands import Command, TimeUp, Value
from narrator.core.events import Event
from narrator.core.lines import Duration, Fact, Line, verbatim
from narrator.core.questions import Move, Question, Timer
from narrator.core.seats import NOBODY, TABLE, Audience, Player, Seat
from narrator.core.slots import ChoiceSlot, DurationSlot, ElapsedSlot, SeatSlot, Slot

TIME_UP = Move(TimeUp)
UNSAID = verbatim("")
MENU_PATIENCE = 20  # a menu opened by accident closes by itself
PATIENCE = 90  # seconds of silence that count as an answer, where the question has one


@dataclass(frozen=True)
class Prompt:
    """A game's question, one blank of it, or a question of the narrator's own."""

    line: Line | None
    moves: tuple[Move, ...]
    _: KW_ONLY
    question: str = ""  # the id of the game's question that it belongs to
    addressees: Audience = TABLE
    rulings: tuple[Move, ...] = ()
    shortcuts: tuple[Move, ...] = ()  # asides whose words and keys outrank its own, just now
    polled: tuple[Seat, ...] = ()  # keys and speech answer for the first of them
    timer: Timer | None = None
    idle: bool = False
    secret: bool = False  # never spoken, and never echoed
    twice: bool = False  # counts only when the same is keyed twice running
    chatty: bool = False
    explained: bool = True  # say how to answer
    brief: Line | None = None  # said in place of the line and how to answer, until a reminder
    written: Line | None = None  # on phones, in place of the line
    reference: Line | None = None  # facts that its answer needs, said only on request
    nested: bool = False  # can be backed out of
    guess: "Draft | None" = None  # what it asks about, which may be said again or corrected
    patience: float | None = None  # seconds from its last word until it gives up
    until: float | None = None  # or the time on the clock when it does
    until_event: type[Event] | None = None  # or the kind of event at which it does

    @property
    def topic(self) -> str:
        """The key of the line that asks it, whoever's turn it is in a poll."""
        inner = dict(self.line.facts).get("question") if self.line else None
        line = inner if isinstance(inner, Line) else self.line
        return line.key if line else ""

    @property
    def timed(self) -> bool:
        """Whether a countdown ends it. A stopwatch does not."""
        return self.timer is not None and self.timer.seconds is not None

    def move_for(self, command: type[Command]) -> Move | None:
        moves = (*self.moves, *self.rulings, *([TIME_UP] if self.timed else []))
        return next((m for m in moves if m.command is command), None)

    def open_slots(self, move: Move) -> list[Slot]:
        """The slots that a player fills, in the order that they are asked for."""
        filled = move.actor if self.polled and move in self.moves else None
        return [s for s in move.slots if s is not filled and not isinstance(s, ElapsedSlot)]

    @property
    def direct(self) -> tuple[Move, Slot] | None:
        """The move and slot that plain digits, or a plain name, go to."""
        for move in self.moves:
            if move.key is None and (slots := self.open_slots(move)):
                return move, next((s for s in slots if s.default is None), slots[0])
        return None


NOTHING_ASKED = Prompt(None, ())


def prompt_for(question: Question) -> Prompt:
    return Prompt(
        question.line,
        question.moves,
        question=question.id,
        addressees=question.addressees,
        rulings=question.rulings,
        polled=question.polled,
        timer=question.timer,
        idle=question.idle,
        secret=question.secret,
        chatty=question.chatty,
        reference=question.reference,
        patience=PATIENCE if question.silence else None,
    )


@dataclass(frozen=True)
class Fill(Command):
    """Stands in for a command while a single slot is asked for."""


@dataclass(frozen=True, repr=False)
class Draft:
    """An answer that may still have blanks. Two are equal when they say the same."""

    move: Move
    values: Mapping[str, Value] = field(default_factory=dict)
    _: KW_ONLY
    source: Source = field(default=ByNarrator(), compare=False)
    question: str = field(default="", compare=False)
    ahead: Mapping[str, Value] = field(default_factory=dict)  # for the next question, by its slot

    def answer(self) -> Answer:
        """For a draft with no blanks left."""
        return Answer(self.question, self.move.command(**self.values), self.source)

    def facts(self, players: tuple[Player, ...]) -> dict[str, Fact]:
        """The values as a line can say them."""
        given = [slot for slot in self.move.slots if slot.name in self.values]
        return {slot.name: _fact(slot, self.values[slot.name], players) for slot in given}

    def summary(self, players: tuple[Player, ...]) -> Line:
        facts = tuple(self.facts(players).values())
        if not facts:
            return self.move.title
        if self.move.key is None and self.move.label is None:
            return verbatim(facts)
        return Line("heard.move", move=self.move.title, values=facts)


@dataclass(frozen=True, repr=False)
class Answered(Event):
    """Drafts that have been read already: given early, confirmed, or from a scenario."""

    drafts: tuple[Draft, ...]


# To an aside: lines to say; a prompt whose answer is the next step; or that step itself.
Reply: TypeAlias = list[Line] | Prompt | Draft


def _fact(slot: Slot, value: Value, players: tuple[Player, ...]) -> Fact:
    if isinstance(slot, DurationSlot):
        return Duration(int(value))
    if isinstance(slot, SeatSlot) and isinstance(value, int):
        return Line("word.nobody") if value == NOBODY else players[value - 1]
    if isinstance(slot, ChoiceSlot):
        return next((option.label for option in slot.options if option.value == value), value)
    return value
