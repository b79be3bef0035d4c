"""Where the games once asked other questions than they do today."""

from collections.abc import Iterator
from functools import partial

from narrator.core.commands import No
from narrator.core.game import Game
from narrator.games.dead_grandma.machine import DeadGrandma
from narrator.games.dead_grandma.state import Phase as GrandmaPhase
from narrator.games.dying_message.machine import DyingMessage
from narrator.games.hidden_roles.hosted_machine import HostedHiddenRoles
from narrator.games.hidden_roles.machine import HiddenRoles
from narrator.migrations.journal import ded
from narrator.migrations.journal.replaying import Record, Rewrite, added


def rewrite_for(game: Game, edition: int) -> Rewrite:
    match game:
        case HostedHiddenRoles():
            return partial(ded.hosted, game, edition)
        case HiddenRoles():
            return partial(ded.unhosted, game)
        case DeadGrandma() if edition == 1:
            return partial(_first_dead_grandma, game)
        case DyingMessage() if edition == 1:
            return _first_dying_message
    return lambda answer: [answer]


def _first_dead_grandma(game: DeadGrandma, answer: Record) -> Iterator[Record]:
    """A green prize was green, with no question whether it was the Wild."""
    yield answer
    if game.state is GrandmaPhase.WHICH_GREEN:
        yield added(No())


def _first_dying_message(answer: Record) -> Iterator[Record]:
    """A comma was part of a suspect's name. Today it would part two names."""
    if answer["do"] == "name-friend":
        name = answer["with"]["name"].replace(",", "\N{FULLWIDTH COMMA}")
        answer = {**answer, "with": {"name": name}}
    yield answer
