"""What a game is waiting for. It drives all input: grammar, keys, buttons and help."""

from dataclasses import KW_ONLY, dataclass
from enum import Enum, StrEnum, auto
from typing import Final, TypeAlias

from narrator.core.commands import Command, Done, No, Pick, Value, Yes
from narrator.core.lines import Line
from narrator.core.seats import NOBODY, Audience, Player, Seat, only
from narrator.core.slots import SeatSlot, Slot


class Key(StrEnum):
    """A pad's keys besides the digits."""

    ENTER = "enter"
    PLUS = "+"
    MINUS = "-"
    REPEAT = "*"
    MENU = "/"
    CLEAR = "clear"


class OnPhones(Enum):
    """Which of the phones that are asked get a move's button."""

    ALL = auto()
    HOST = auto()
    NONE = auto()  # the pages have a way of their own


@dataclass(frozen=True)
class Premise:
    """What is so of a move besides its slots. Words that say otherwise get the `question`."""

    question: Line
    facts: tuple[tuple[str, Value], ...]  # by the blank that names each in the move's sentences


@dataclass(frozen=True)
class Move:
    """One legal form of answer: a command, with a slot for each of its fields.

    `key` is Enter, plus, minus or a menu number. With None, digits go straight to the first
    slot; a question has at most one such move, and then its menu numbers are not legal values
    of that slot. Slots that are still empty are asked for in turn.
    """

    command: type[Command]
    slots: tuple[Slot, ...] = ()
    _: KW_ONLY
    key: Key | int | None = None
    label: Line | None = None  # a button's or menu entry's words; by default `move.VERB`
    read_back: str | None = None  # a line's key, filled from the slots, that needs a yes first
    on_phones: OnPhones = OnPhones.ALL
    premise: Premise | None = None

    @property
    def title(self) -> Line:
        return self.label or Line(f"move.{self.command.verb}")

    @property
    def actor(self) -> SeatSlot | None:
        return next((s for s in self.slots if isinstance(s, SeatSlot) and s.actor), None)


DONE: Final = Move(Done, key=Key.ENTER)
YES_NO: Final = (Move(Yes, key=Key.PLUS), Move(No, key=Key.MINUS))


def pick_seat(seats: tuple[Seat, ...], *, nobody: bool, read_back: str | None = None) -> Move:
    return Move(Pick, (SeatSlot("seat", seats, nobody=nobody),), read_back=read_back)


@dataclass(frozen=True)
class Timer:
    """Starts once its question has been asked, and ends with `TimeUp`.

    It keeps its place while other questions come between. Plus and minus are its keys.
    """

    id: str  # unique in a game
    seconds: int | None  # None is a stopwatch, for an `ElapsedSlot`
    shown: bool = True  # a hidden timer has no countdown, warnings or time left


@dataclass(frozen=True)
class Call:
    """A private moment, such as one role's turn at night, that spans one or more questions.

    The table opens it, closes it and pads its length. Its id and lines are public.
    """

    id: str  # unique in a game
    opening: Line
    closing: Line


@dataclass(frozen=True)
class Question:
    """`line` and `moves` are public even when the answer is not; the table adds how to answer.

    Journals name it by `id`, so a released id keeps its meaning. It is made from public facts.
    """

    id: str
    line: Line
    moves: tuple[Move, ...]
    _: KW_ONLY
    to: Audience  # anything but the table makes the answer secret
    rulings: tuple[Move, ...] = ()  # rare moves: in the menu, in order, or after the wake word
    call: Call | None = None
    timer: Timer | None = None
    idle: bool = False  # nothing is being played, so a timer may take the table's attention
    silence: Command | None = None  # what a long silence means; None waits, with reminders
    # Seats that each still owe an answer. A move's actor slot says whose it is. They go in
    # turn on a keypad and all at once on phones, so the game tells nothing until the last is in.
    polled: tuple[Seat, ...] = ()
    tallied: bool = False  # a secret poll whose totals are then told: it is undone as a whole
    whose: Seat = NOBODY  # the one player that a public question is for
    reference: Line | None = None  # facts that its answer needs, such as seat numbers, on request
    goes_on_after: float | None = None  # seconds of silence that are the usual answer: no nagging
    critical: bool = False  # a secret choice whose slip must be caught, such as one that kills
    # It takes this many seconds, and nothing public shows whether anybody answers it.
    lasts: int | None = None
    dusk: bool = False  # once it is answered, eyes close
    second: bool = False  # a secret pick that counts only if it differs from the one just before
    chatty: bool = False  # the table talks meanwhile: no reminders, and the wake word is needed

    @property
    def secret(self) -> bool:
        return not self.to.public

    @property
    def addressees(self) -> Audience:
        if self.polled:
            return only(self.polled)
        return only(self.whose) if self.whose else self.to

    def is_ballot_for(self, first: "Question") -> bool:
        """Whether it is a secret vote for a seat or nobody, in place of an answer to `first`.

        Only phones take one. Without them, the show of hands that `first` asks for is quicker.
        """
        match self.moves:
            case (Move(slots=(SeatSlot(actor=True), SeatSlot(nobody=True))),):
                return self.tallied and bool(self.polled) and not first.polled
        return False


@dataclass(frozen=True)
class YesOrNo:
    """A secret of one bit. Its lines are `WORDING.yes`, `.no`, `.masked-yes` and `.masked-no`."""

    yes: bool
    wording: str
    about: Player | None = None  # the `who` of the first two


@dataclass(frozen=True)
class OneOf:
    """The `index`th of some public places: seats in order, die faces, the deck's roles."""

    index: int
    places: tuple[Line, ...]
    kind: str  # "die", "seat" or "card"


Secret: TypeAlias = YesOrNo | OneOf


@dataclass(frozen=True)
class Tell:
    """A secret for some seats, answered by `Done` once delivered. `line` is its public topic."""

    id: str
    line: Line
    secret: Secret
    _: KW_ONLY
    to: Audience
    call: Call | None = None
    lasts: int | None = None  # as in `Question`, for any question that its telling needs


@dataclass(frozen=True)
class RollCall:
    """A secret for each of these seats, so that nobody can tell whose mattered. Then `Done`."""

    id: str
    line: Line
    secrets: tuple[tuple[Seat, Secret], ...]
    # Without phones, the role of this call is told, by this line, to tap those whose answer is yes.
    by_touch: tuple[Call, Line] | None = None


Pending: TypeAlias = Question | Tell | RollCall
