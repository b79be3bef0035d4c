"""Playing an old journal's answers through today's game, which gives each its question of today."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from narrator.core.chance import Chance, MissingDraw
from narrator.core.commands import Command
from narrator.core.errors import Refusal
from narrator.core.game import Game, GameSpec, Setup
from narrator.core.house_rules import read_rules
from narrator.core.legality import commands_of
from narrator.core.names import seat_players

Record: TypeAlias = dict[str, Any]
# Today's answers for one old answer. Each is played before the next is asked for.
Rewrite: TypeAlias = Callable[[Record], Iterable[Record]]


def started(spec: GameSpec, header: Record) -> tuple[Game, Chance]:
    names = {rule.name for rule in spec.house_rules}
    rules = read_rules(spec.house_rules, {k: v for k, v in header["rules"].items() if k in names})
    players = seat_players(header["players"])
    setup = Setup(players, rules, header["hosted"], header["can-deal"], header["memory"])
    setup = replace(setup, masked=header["masked"], cards_at_set_up=header["cards-at-set-up"])
    chance = Chance(header["seed"], header["chance"])
    game = spec.start(setup, chance)
    game.begin()
    return game, chance


def added(command: Command) -> Record:
    """An answer that the old flow did not ask for. It is undone with the one before it."""
    return {"do": command.verb, "with": command.values, "joined": True}


def moved(answer: Record) -> Record:
    """An answer whose question now has another id."""
    return {key: value for key, value in answer.items() if key != "question"}


def replayed(
    game: Game, chance: Chance, records: Sequence[Record], rewrite: Rewrite
) -> Iterator[Record]:
    """From the first answer that does not fit, the rest are left for the reader to refuse."""
    for place, record in enumerate(records):
        if "do" not in record:
            yield record
            continue
        for answer in rewrite(record):
            if not (question := play(game, chance, answer)):
                unplaced = (answer, *records[place + 1 :])
                yield from ({"question": "", **r} if "do" in r else r for r in unplaced)
                return
            yield {"question": question, **answer}


def play(game: Game, chance: Chance, answer: Record) -> str | None:
    """The id of the question that took it. Nothing new is drawn."""
    for question in game.questions:
        kind = next((k for k in commands_of(question) if k.verb == answer["do"]), None)
        if kind and answer.get("question", question.id) == question.id:
            try:
                with chance.replaying():
                    game.handle(kind(**answer["with"]))
            except (MissingDraw, Refusal, TypeError):
                return None
            return question.id
    return None
