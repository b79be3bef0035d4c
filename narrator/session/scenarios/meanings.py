"""An answer or a command in the stable words of `narrator listen --at`: "plus-two Ana"."""

from collections.abc import Sequence

from narrator.conversation.prompt import Draft
from narrator.core.commands import Value
from narrator.core.seats import NOBODY, Player

_QUESTIONS = ("ask", "explain", "status", "help", "teach-us", "read-standings", "timer-left")
_VERBS = dict.fromkeys(_QUESTIONS, "answer") | {
    "ask-again": "remind",
    "cancel-it": "timer-cancel",
    "end-now": "done",
    "join": "joins",
    "leave": "leaves",
    "more-time": "timer-add",
    "open-timer": "timer",
    "put-out": "leaves",
    "quit": "leave-game",
    "resume-it": "resume",
    "set-volume": "volume",
    "shut-down": "good-night",
    "timer-change": "timer",
    "timer-pause": "pause",
    "timer-resume": "resume",
    "timer-take-off": "timer-add",
}
_SEATS = ("seat", "by", "target", "other", "giver", "author")


def means(draft: Draft, players: Sequence[Player]) -> str:
    """Whoever makes the move comes last, except in a swap."""
    verb, values = draft.move.command.verb, dict(draft.values)
    if (actor := draft.move.actor) and actor.name in values and verb != "swap":
        values[actor.name] = values.pop(actor.name)
    if verb == "timer-take-off" and "length" in values:
        values["length"] = -int(values["length"])
    words = (_word(name, value, players) for name, value in values.items())
    return " ".join((_VERBS.get(verb, verb), *words))


def _word(name: str, value: Value, players: Sequence[Player]) -> str:
    if name in _SEATS and isinstance(value, int):
        return "nobody" if value == NOBODY else players[value - 1].label
    return "nobody" if (name, value) == ("suspect", "none") else str(value)
