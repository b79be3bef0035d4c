"""The players of a Snap scenario. Each `[[round]]` is a card, and those who call snap on it."""

from collections.abc import Mapping

from narrator.core.commands import Command
from narrator.core.game import Game, Setup
from narrator.games.scenario_fields import ScenarioField

from .machine import FACES, CallSnap, Flip, card_label


class SnapScript:
    """A `Script`."""

    def __init__(self, scenario: Mapping[str, object], setup: Setup) -> None:
        self.rules: dict[str, object] = {}
        self.outcomes: dict[str, int] = {}
        self._commands: list[Command] = []
        keys = ScenarioField(scenario, setup.players).table(["round"])
        for number, each in enumerate(keys["round"].items() if keys else ()):
            given = each.table(["card", "snap"])
            if card := given.get("card"):
                if card.number() not in FACES:
                    raise card.error(f"expected {FACES[0]} to {FACES[-1]}.")
                self.outcomes[card_label(number)] = FACES.index(card.number())
            callers = given["snap"].seats() if "snap" in given else []
            self._commands += [Flip(), *map(CallSnap, callers)]

    def answer(self, game: Game) -> Command | None:
        return self._commands.pop(0) if self._commands else None

    def report(self, game: Game) -> dict[str, object]:
        scores = {place.player.label: place.score for place in game.board().places}
        return {"rounds": [], "scores": scores}
