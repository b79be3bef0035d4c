"""What is being asked, and an answer as it takes shape."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace

from narrator.core.answers import Answer, ByNarrator, ByPhone, Source, may_answer
from narrator.core.commands import Command, Done, No, Number, Pick, TimeUp, Value, Yes
from narrator.core.events import Event
from narrator.core.legality import value_fault
from narrator.core.lines import Duration, Fact, Line, verbatim
from narrator.core.questions import Move, Question, Timer
from narrator.core.seats import NOBODY, TABLE, Audience, Player, Seat
from narrator.core.slots import ChoiceSlot, DurationSlot, ElapsedSlot, NameSlot, SeatSlot, Slot

TIME_UP = Move(TimeUp)
UNSAID = verbatim("")
PATIENCE = 90  # seconds of silence that count as an answer, where the question has one
_PLAIN = (Yes, No, Done, Pick, Number)


@dataclass(frozen=True)
class Prompt:
    """What may be answered, and by whom: a game's question, a blank, or the narrator's own."""

    line: Line | None
    moves: tuple[Move, ...]
    _: KW_ONLY
    question: str = ""  # the id of the game's question that it belongs to
    addressees: Audience = TABLE
    rulings: tuple[Move, ...] = ()  # moves that have no key, and need the wake word
    polled: tuple[Seat, ...] = ()  # keys and speech answer for the first of them
    timer: Timer | None = None
    secret: bool = False  # never spoken, and never echoed
    chatty: bool = False  # as in `Question`
    idle: bool = False  # likewise
    beside: bool = False  # a game's second question: never asked, so it needs the wake word

    @property
    def topic(self) -> str:
        """The key of the line that asks it, whoever's turn it is in a poll."""
        inner = dict(self.line.facts).get("question") if self.line else None
        line = inner if isinstance(inner, Line) else self.line
        return line.key if line else ""

    @property
    def written(self) -> Line | None:
        """Its line for a page: a poll's own, without the directions that are spoken round it."""
        inner = dict(self.line.facts).get("ask") if self.line and self.polled else None
        return inner if isinstance(inner, Line) else self.line

    @property
    def timed(self) -> bool:
        """Whether a countdown ends it. A stopwatch does not."""
        return self.timer is not None and self.timer.seconds is not None

    def move_for(self, command: type[Command]) -> Move | None:
        moves = (*self.moves, *self.rulings, *([TIME_UP] if self.timed else []))
        return next((m for m in moves if m.command is command), None)

    def takes(self, draft: "Draft") -> bool:
        """A ruling is the whole table's, whoever the question is for."""
        move = self.move_for(draft.move.command)
        if move is None or draft.question not in ("", self.question):
            return False
        return move in self.rulings or may_answer(draft.source, self)

    def from_above(self) -> "Prompt":
        """What can be said to it while another question is asked: its moves, as rulings.

        A plain reply, such as "yes" or a name, is only ever for the question on top.
        """
        if self.secret:
            return replace(self, moves=(), rulings=(), timer=None)
        direct = self.direct[0] if self.direct else None
        worded = (move for move in self.moves + self.rulings if move.command not in _PLAIN)
        return replace(
            self, moves=(), rulings=tuple(m for m in worded if m is not direct), timer=None
        )

    def with_known_values(self, draft: "Draft", elapsed: int) -> "Draft":
        """With those of its blanks filled that nobody is asked for."""
        move = draft.move
        unasked = (s for s in move.slots if not (isinstance(s, NameSlot) and s.prompt))
        values: dict[str, Value] = {s.name: s.default for s in unasked if s.default is not None}
        if self.polled and move.actor and move in self.moves:
            values[move.actor.name] = self.polled[0]
        clock = {slot.name: elapsed for slot in move.slots if isinstance(slot, ElapsedSlot)}
        return replace(draft, values={**values, **draft.values, **clock})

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
    )


def prompts_beside(questions: Sequence[Question]) -> tuple[Prompt, ...]:
    """For those that are open beside the first, but for a ballot.

    Nobody is called on to answer these, so keys and words must say whose answer to a poll it is.
    """
    others = (each for each in questions[1:] if not each.is_ballot_for(questions[0]))
    return tuple(replace(prompt_for(each), polled=(), beside=True) for each in others)


def ballot_among(questions: Sequence[Question]) -> Question | None:
    return next((each for each in questions[1:] if each.is_ballot_for(questions[0])), None)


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
    checked: str = field(default="", compare=False)  # the key of a line that has had a yes to it

    def answer(self) -> Answer:
        """For a draft with no blanks left."""
        return Answer(self.question, self.move.command(**self.values), self.source)

    def facts(self, players: tuple[Player, ...]) -> dict[str, Fact]:
        """The values as a line can say them."""
        given = [slot for slot in self.move.slots if slot.name in self.values]
        return {slot.name: _fact(slot, self.values[slot.name], players) for slot in given}

    def fault(self, players: tuple[Player, ...]) -> Line | None:
        """Why one of its values is not legal."""
        given = (slot for slot in self.move.slots if slot.name in self.values)
        return next(
            filter(None, (value_fault(s, self.values[s.name], players) for s in given)), None
        )

    def read_back(self, players: tuple[Player, ...]) -> Line | None:
        """The line that needs a yes before it counts. A phone asks for itself."""
        if self.move.read_back in (None, self.checked) or isinstance(self.source, ByPhone):
            return None
        return Line(str(self.move.read_back), **self.facts(players))

    def summary(self, players: tuple[Player, ...]) -> Line:
        facts = tuple(self.facts(players).values())
        if not facts:
            return self.move.title
        if self.move.key is None and self.move.label is None:
            return verbatim(facts)
        return Line("heard.move", move=self.move.title, values=facts)


@dataclass(frozen=True, repr=False)
class Answered(Event):
    """Drafts that have been read already: given early, or from a scenario."""

    drafts: tuple[Draft, ...]


@dataclass(frozen=True)
class Expected:
    """All that one source may say or key just now. The always-open asides come after it."""

    prompt: Prompt
    shortcuts: tuple[Move, ...] = ()  # these outrank the prompt's moves
    below: tuple[Move, ...] = ()  # of the frames under it: in words only, and with the wake word
    guess: Draft | None = None
    beside: tuple[Prompt, ...] = ()  # in words, their moves are among the prompt's rulings

    @property
    def keyed(self) -> tuple[Move, ...]:
        return (*self.shortcuts, *(m for each in (self.prompt, *self.beside) for m in each.moves))

    @property
    def direct(self) -> tuple[Move, Slot] | None:
        """The prompt's, or else that of one beside it."""
        return next(filter(None, (each.direct for each in (self.prompt, *self.beside))), None)


def _fact(slot: Slot, value: Value, players: tuple[Player, ...]) -> Fact:
    if isinstance(slot, DurationSlot):
        return Duration(int(value))
    if isinstance(slot, SeatSlot) and isinstance(value, int):
        return Line("word.nobody") if value == NOBODY else players[value - 1]
    if isinstance(slot, ChoiceSlot):
        return next((option.label for option in slot.options if option.value == value), value)
    return value
