"""The closing "what really happened": the only place where secrets become public."""

from narrator.core.board import Chapter
from narrator.core.lines import Line
from narrator.games.hidden_roles.secret_state import SecretState

_TOLD_A_ROUND = 3  # the rest is left to the screen, or a long game's recap would outlast it


def timeline(state: SecretState) -> tuple[Chapter, ...]:
    rounds = [
        Chapter(state.line("recap.title", n=n), tuple(h.line for h in played.history))
        for n, played in enumerate(state.rounds, start=1)
        if played.history
    ]
    return (Chapter(state.line("recap.cast-title"), tuple(_who_held_what(state))), *rounds)


def told_aloud(state: SecretState) -> list[Line]:
    lines = [state.line("recap.opening"), *_who_held_what(state)]
    for n, played in enumerate(state.rounds, start=1):
        if highlights := [h.line for h in played.history if h.highlight]:
            lines += [state.line("recap.round", n=n), *highlights[:_TOLD_A_ROUND]]
    return [*lines, state.line("story.farewell")]


def _who_held_what(state: SecretState) -> list[Line]:
    lines = []
    for role in sorted(state.roles, key=lambda role: role.id == state.ruleset.plain):
        who = state.names(seat for seat, card in state.cards.items() if card.id == role.id)
        lines.append(state.line("recap.cast", who=who, cards=role.noun(len(who))))
    return lines
