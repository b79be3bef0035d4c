"""Snap's commands, states and rules."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Final

from narrator.core.board import Board, Place, winners_prop
from narrator.core.chance import Chance
from narrator.core.commands import Command
from narrator.core.errors import Refusal
from narrator.core.game import Setup
from narrator.core.lines import Line
from narrator.core.questions import Key, Move, Question
from narrator.core.seats import TABLE, Seat
from narrator.core.slots import SeatSlot
from narrator.games.machine import GameMachine, Row

FACES: Final = (1, 2, 3)


@dataclass(frozen=True)
class Flip(Command):
    pass


@dataclass(frozen=True)
class CallSnap(Command):
    seat: Seat


class Phase(Enum):
    OPENING = auto()
    PLAYING = auto()
    OVER = auto()


@dataclass
class Cards:
    """All that changes in a game, besides its phase."""

    left: int
    scores: dict[Seat, int]
    turned: int = 0
    pile: list[int] = field(default_factory=list)
    miscalled: set[Seat] = field(default_factory=set)  # since the last card


def card_label(number: int) -> str:
    """What `Chance` calls the draw of this card."""
    return f"card/{number}"


class Snap(GameMachine[Cards]):
    STATES = Phase
    ROWS = (
        Row(Phase.OPENING, None, Phase.PLAYING, do="welcome"),
        Row(Phase.PLAYING, Flip, None, do="turn_up"),
        Row(Phase.PLAYING, CallSnap, None, check="check_caller", do="judge"),
        Row(Phase.PLAYING, None, Phase.OVER, when="is_played_out", do="crown"),
    )

    def __init__(self, setup: Setup, chance: Chance) -> None:
        scores = {player.seat: 0 for player in setup.players}
        super().__init__(setup, chance, Cards(int(setup.rules["cards"]), scores))

    # What it is waiting for

    @property
    def pending(self) -> Question | None:
        if self.state is Phase.OVER:
            return None
        who = self.players[self.data.turned % len(self.players)]
        ask, flip = Line("snap.ask.flip", who=who), Move(Flip, key=Key.ENTER)
        return Question(f"flip-{self.data.turned}", ask, (flip,), to=TABLE, whose=who.seat)

    @property
    def questions(self) -> tuple[Question, ...]:
        if (flip := self.pending) is None:
            return ()
        caller = SeatSlot("seat", tuple(self.data.scores), actor=True, prompt=Line("snap.ask.who"))
        call = Move(CallSnap, (caller,), key=Key.PLUS)
        snap = Question(f"snap-{self.data.turned}", Line("snap.ask.snap"), (call,), to=TABLE)
        return (flip, snap) if len(self.data.pile) > 1 else (flip,)

    # The rows' methods

    def welcome(self) -> None:
        self.announce("snap.welcome", n=self.data.left)

    def turn_up(self, _: Flip) -> None:
        cards = self.data
        cards.pile.append(self.chance.pick(card_label(cards.turned), FACES))
        cards.miscalled.clear()
        cards.turned += 1
        cards.left -= 1
        self.announce("snap.card", face=cards.pile[-1])

    def check_caller(self, call: CallSnap) -> None:
        if call.seat in self.data.miscalled:
            raise Refusal(Line("snap.called-already", who=self.player(call.seat)))

    def judge(self, call: CallSnap) -> None:
        cards, who = self.data, self.player(call.seat)
        if cards.pile[-1] == cards.pile[-2]:
            cards.scores[call.seat] += 1
            cards.pile.clear()
            self.announce("snap.right", who=who)
        else:
            cards.scores[call.seat] -= 1
            cards.miscalled.add(call.seat)
            self.announce("snap.wrong", who=who)

    def is_played_out(self) -> bool:
        return self.data.left == 0

    def crown(self) -> None:
        self.announce("snap.won", who=tuple(map(self.player, self._leaders())))

    # What anybody may know

    @property
    def winners(self) -> tuple[Seat, ...]:
        return self._leaders() if self.state is Phase.OVER else ()

    def board(self) -> Board:
        places = tuple(Place(p, score=self.data.scores[p.seat]) for p in self.players)
        won = tuple(map(self.player, self.winners))
        props = (winners_prop(won, "snap.won"),) if won else ()
        return Board(Line("snap.title"), places, notes=tuple(self.status()), props=props)

    def status(self) -> list[Line]:
        return [Line("snap.status", n=self.data.left)]

    def _leaders(self) -> tuple[Seat, ...]:
        best = max(self.data.scores.values())
        return tuple(seat for seat, score in self.data.scores.items() if score == best)
