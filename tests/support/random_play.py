"""Random commands from nothing but a game's open questions."""

from narrator.core.answers import Answer, ByPad
from narrator.core.commands import Done
from narrator.core.legality import asking_for, moves_of
from narrator.core.questions import Key, Question
from narrator.core.slots import ChoiceSlot, NameSlot, NumberSlot, SeatSlot


def random_command(game, rng, *, wild=False):
    """Offered moves with offered values; a `wild` one may have any value at all."""
    pending = rng.choice(game.questions) if game.questions[1:] else game.pending
    if not isinstance(pending, Question):
        return Done()
    usual = [move for move in moves_of(pending) if move not in pending.rulings]
    move = rng.choice(pending.rulings if pending.rulings and rng.random() < 0.05 else usual)
    if wild:
        values = {s.name: rng.choice([-1, 0, 1, 2, 3, 7, 41, "", "red"]) for s in move.slots}
    else:
        values = {slot.name: random_value(slot, rng) for slot in move.slots}
    return move.command(**values)


def answer_with(game, command):
    question = asking_for(game.questions, command)
    return Answer(question.id if question else "", command, ByPad())


def random_value(slot, rng):
    match slot:
        case SeatSlot():
            return rng.choice([*slot.seats, *([0] if slot.nobody or not slot.seats else [])])
        case NumberSlot():
            return rng.randint(slot.low, slot.high)
        case ChoiceSlot():
            return rng.choice(slot.options).value if slot.options else ""
        case NameSlot():
            return f"Guest {rng.randrange(100)}"
    return rng.randrange(60)


def open_prompt(focus, rng):
    """The one that was asked, or any that is open beside it."""
    return rng.choice((focus.first, *focus.beside)) if focus.beside else focus.first


def offered_keys(prompt, rng):
    move = rng.choice(prompt.moves)
    if move.key is not None:
        return {Key.ENTER: "\n", Key.PLUS: "+", Key.MINUS: "-"}.get(move.key, f"{move.key}\n")
    match prompt.direct[1]:
        case SeatSlot(seats=seats, nobody=nobody):
            return f"{rng.choice([*seats, 0] if nobody or not seats else seats)}\n"
        case ChoiceSlot(options=options):
            return f"{rng.choice(options).number}\n"
        case NumberSlot(low=low, high=high):
            return f"{rng.randint(low, high)}\n"
