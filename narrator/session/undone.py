"""Saying what an undo takes back, as far as that is public."""

from collections.abc import Sequence

from narrator.conversation.prompt import Draft
from narrator.core.legality import moves_of
from narrator.core.lines import Line
from narrator.core.questions import Question
from narrator.session.saves.history import Step
from narrator.session.saves.playthrough import Asked

_POLLED = ("bid", "guess", "vote", "award")  # the verbs that have a noun of their own


def taken_back(steps: Sequence[Step], asked: Asked) -> Line | None:
    """`asked` is for the first of these steps. Of a poll, it says whose answer and never what."""
    first, question = steps[0], asked.question
    move = next((m for m in moves_of(question) if m.command.verb == first.verb), None)
    if move is None or not isinstance(question, Question):
        return None
    if question.polled and move.actor:
        seats = sorted(int(s.values[move.actor.name]) for s in steps if s.verb == first.verb)
        who = tuple(asked.players[seat - 1] for seat in seats)
        noun = Line(f"undone.{first.verb if first.verb in _POLLED else 'answer'}", who=who)
        return Line("undone.polled", what=noun, who=who)
    if question.polled:  # a ruling, which may hold a sealed answer
        return Line("undone.move", what=move.title)
    if question.secret or asked.dark:
        return None
    given = (s for s in move.slots if s is not move.actor and first.values[s.name] != s.default)
    values = {slot.name: first.values[slot.name] for slot in given}
    return Line("undone.move", what=Draft(move, values).summary(asked.players))
