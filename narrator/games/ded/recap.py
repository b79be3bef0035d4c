"""The closing "what really happened": the only place where secrets become public."""

from narrator.core.board import Chapter
from narrator.core.lines import Line
from narrator.games.ded.roles import roles_in
from narrator.games.ded.secret_state import SecretState
from narrator.games.ded.state import SCHMO, card_noun

_TOLD_A_ROUND = 3  # the rest is left to the screen, or a long game's recap would outlast it


def timeline(state: SecretState) -> tuple[Chapter, ...]:
    rounds = [
        Chapter(Line("ded.recap.title", n=n), tuple(h.line for h in played.history))
        for n, played in enumerate(state.rounds, start=1)
        if played.history
    ]
    return (Chapter(Line("ded.recap.cast-title"), tuple(_who_held_what(state))), *rounds)


def told_aloud(state: SecretState) -> list[Line]:
    lines = [Line("ded.recap.opening"), *_who_held_what(state)]
    for n, played in enumerate(state.rounds, start=1):
        if highlights := [h.line for h in played.history if h.highlight]:
            lines += [Line("ded.recap.round", n=n), *highlights[:_TOLD_A_ROUND]]
    return [*lines, Line("ded.story.farewell")]


def _who_held_what(state: SecretState) -> list[Line]:
    lines = []
    for role in sorted(roles_in(state.deck), key=lambda role: role.id == SCHMO):
        who = state.names(seat for seat, card in state.cards.items() if card.id == role.id)
        lines.append(Line("ded.recap.cast", who=who, cards=card_noun(role.id, len(who))))
    return lines
