"""Checking a command against the pending question."""

from collections.abc import Sequence

from narrator.core.commands import Command, Done, TimeUp, Value
from narrator.core.errors import Refusal
from narrator.core.lines import Line
from narrator.core.questions import Move, Pending, Question
from narrator.core.seats import NOBODY, Player
from narrator.core.slots import NumberSlot, SeatSlot, Slot


def moves_of(pending: Pending | None) -> tuple[Move, ...]:
    if isinstance(pending, Question):
        timed = pending.timer is not None and pending.timer.seconds is not None
        return pending.moves + pending.rulings + ((Move(TimeUp),) if timed else ())
    return () if pending is None else (Move(Done),)


def asking_for(questions: Sequence[Pending], command: Command) -> Pending | None:
    """The open question that takes this kind of command. No two take the same."""
    return next((q for q in questions if type(command) in commands_of(q)), None)


def commands_of(pending: Pending) -> tuple[type[Command], ...]:
    silence = pending.silence if isinstance(pending, Question) else None
    return (*(move.command for move in moves_of(pending)), *([type(silence)] if silence else []))


def check_command(pending: Pending | None, command: Command, players: Sequence[Player]) -> None:
    if isinstance(pending, Question) and command == pending.silence:
        return
    move = next((m for m in moves_of(pending) if m.command is type(command)), None)
    if move is None:
        raise Refusal(Line("refused.not-now"))
    for slot in move.slots:
        if fault := value_fault(slot, command.values[slot.name], players):
            raise Refusal(fault)


def value_fault(slot: Slot, value: Value, players: Sequence[Player]) -> Line | None:
    """Why this value is not legal, if it is not."""
    if slot.allows(value) or value == slot.default:
        return None
    if isinstance(slot, SeatSlot):
        if value == NOBODY:
            return Line("refused.needs-somebody")
        if not isinstance(value, int) or not 1 <= value <= len(players):
            return Line("refused.no-such-seat", last=len(players))
        return slot.refusal or Line("refused.player-is-out", who=players[value - 1])
    if isinstance(slot, NumberSlot):
        return slot.refusal or Line("refused.out-of-range", low=slot.low, high=slot.high)
    return slot.refusal or Line("refused.no-such-choice")
