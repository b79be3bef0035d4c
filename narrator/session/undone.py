"""Saying what an undo has taken back, as far as that is public."""

from collections.abc import Sequence

from narrator.conversation.prompt import Draft
from narrator.core.game import Game
from narrator.core.legality import moves_of
from narrator.core.lines import Line
from narrator.core.questions import Question
from narrator.session.saves.history import Step

_POLLED = ("bid", "guess", "vote", "award")  # the verbs that have a noun of their own


def taken_back(steps: Sequence[Step], game: Game) -> list[Line]:
    """`game` is as it was before these steps. Of a poll, it says whose answer and never what."""
    first = steps[0]
    for question in game.questions:
        move = next((m for m in moves_of(question) if m.command.verb == first.verb), None)
        if move is None or not isinstance(question, Question):
            continue
        if question.polled and move.actor:
            seats = sorted(int(s.values[move.actor.name]) for s in steps if s.verb == first.verb)
            who = tuple(game.players[seat - 1] for seat in seats)
            noun = Line(f"undone.{first.verb if first.verb in _POLLED else 'answer'}", who=who)
            return [Line("undone.polled", what=noun, who=who)]
        if question.polled:  # a ruling, which may hold a sealed answer
            return [Line("undone.move", what=move.title)]
        if not (question.secret or game.eyes_closed()):
            asked = (slot for slot in move.slots if slot is not move.actor and slot.default is None)
            values = {slot.name: first.values[slot.name] for slot in asked}
            return [Line("undone.move", what=Draft(move, values).summary(game.players))]
    return []
