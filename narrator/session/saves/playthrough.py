"""A game played silently through saved steps. It stops at the first that does not fit."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

from narrator.core.chance import Chance, MissingDraw
from narrator.core.commands import Command
from narrator.core.cues import Cue
from narrator.core.errors import Refusal
from narrator.core.game import Game
from narrator.core.legality import commands_of
from narrator.core.questions import Pending
from narrator.core.seats import Player
from narrator.session.saves.history import Step

Start: TypeAlias = Callable[[Chance], Game]


class Misfit(Exception):
    """The first `fitted` steps fit the game, and the next does not. Its text gives nothing away."""

    def __init__(self, fitted: int, problem: str) -> None:
        super().__init__(problem)
        self.fitted = fitted


@dataclass(frozen=True)
class Asked:
    """The question that a step answered, and how the table then stood."""

    question: Pending
    players: tuple[Player, ...]
    dark: bool


@dataclass
class Playthrough:
    game: Game
    cues: list[Cue]  # those of the last step
    asked: list[Asked]  # for each step


def play_through(start: Start, chance: Chance, steps: Iterable[Step]) -> Playthrough:
    """Draws nothing new, since that could change what has been told. Raises `Misfit`."""
    asked: list[Asked] = []
    try:
        with chance.replaying():
            game = start(chance)
            cues = game.begin()
            for step in steps:
                question, command = _place(step, game, len(asked))
                before = Asked(question, game.players, game.eyes_closed())
                cues = game.handle(command)
                asked.append(before)
    except MissingDraw:
        raise Misfit(len(asked), "needs a draw of chance that was not saved") from None
    except (Refusal, TypeError):
        raise Misfit(len(asked), "is not a legal answer to its question") from None
    return Playthrough(game, cues, asked)


def _place(step: Step, game: Game, fitted: int) -> tuple[Pending, Command]:
    question = next((q for q in game.questions if q.id == step.question), None)
    if question is None:
        raise Misfit(fitted, "answers a question that is not asked at that point")
    kinds = {kind.verb: kind for kind in commands_of(question)}
    if step.verb not in kinds:
        raise Misfit(fitted, "is not a legal answer to its question")
    return question, kinds[step.verb](**step.values)
