"""Playing a scenario through the real loop, at a screenless keypad table, on a virtual clock."""

import random
from dataclasses import asdict
from pathlib import Path

from narrator.conversation.devices import Devices
from narrator.conversation.display import Display
from narrator.conversation.focus import Focus, Stage
from narrator.conversation.prompt import Answered, Draft, Fill
from narrator.core.commands import Command
from narrator.core.errors import Refusal, UserError
from narrator.core.events import Closed, Event
from narrator.core.game import Game
from narrator.core.legality import asking_for, check_command
from narrator.core.questions import Question
from narrator.core.slots import NumberSlot
from narrator.games.registry import GAMES
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from narrator.session.runner import Runner
from narrator.session.scenarios.scenario import Scenario, read_scenario
from narrator.session.scenarios.virtual import VirtualInbox, VirtualSpeaker
from narrator.storage.settings import SettingsStore

ANSWER_SECONDS = 2.0


def replay(path: Path, voice: str | None = None) -> dict[str, object]:
    """The object that `narrator replay --json` prints."""
    scenario = read_scenario(path, GAMES)
    wording = Wording(load_pack(voice), scenario.seed)
    inbox = VirtualInbox()
    speaker = VirtualSpeaker(inbox)
    devices = Devices(inbox, speaker, None, wording, Display(wording, [], None))
    runner = Runner(devices, SettingsStore(inbox.post, on_disk=False), GAMES, inbox.post)
    players = ScriptedPlayers(runner, inbox, scenario)
    inbox.idle = players.act
    outcomes = scenario.script.outcomes
    try:
        spec, setup = scenario.spec, scenario.setup
        runner.driver.run(runner.play(spec, setup, scenario.seed, outcomes=outcomes, saved=False))
        game = players.game
        assert game is not None
        report = scenario.script.report(game)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    return {
        "over": game.pending is None,
        "winners": [game.players[seat - 1].label for seat in sorted(game.winners)],
        **report,
        "public": [asdict(entry) for entry in speaker.heard],
    }


class ScriptedPlayers:
    """Gives the script's commands, and goes along with whatever else the table asks."""

    def __init__(self, runner: Runner, inbox: VirtualInbox, scenario: Scenario) -> None:
        self.game: Game | None = None
        self._runner = runner
        self._inbox = inbox
        self._script = scenario.script
        self._coin = random.Random(scenario.seed)
        self._command: Command | None = None
        self._decided_at = -1

    def act(self) -> None:
        match, focus = self._runner.match, self._runner.driver.waiting_for
        if match is None:
            return
        self.game = match.game
        if reason := self._runner.conversation.memory.last_refusal:
            raise self._refused(Refusal(reason))
        if focus is None or focus.stage is Stage.LINGERING:
            return
        prompt = focus.first
        pending = match.game.pending
        if isinstance(pending, Question) and set(pending.moves) <= set(prompt.moves):
            if self._decided_at != len(match.history.steps):
                self._decided_at = len(match.history.steps)
                self._decide(match.game)
            waits = pending.goes_on_after is not None and self._command == pending.silence
            event = None if waits else self._give(focus)
        else:
            event = Answered((self._go_along(focus),))
        if event:
            self._inbox.post(event, ANSWER_SECONDS)

    def _decide(self, game: Game) -> None:
        self._command = self._script.answer(game)
        if self._command:
            try:
                asked = asking_for(game.questions, self._command)
                check_command(asked, self._command, game.players)
            except Refusal as refusal:
                raise self._refused(refusal) from None

    def _give(self, focus: Focus) -> Event | None:
        command = self._command
        if command is None:
            return Closed()
        prompt = next((p for p in focus.beside if p.move_for(type(command))), focus.first)
        move = next((m for m in prompt.moves + prompt.rulings if m.command is type(command)), None)
        if move is None:
            return None  # the clock gives this one: a timer's end, or what silence means
        slots = prompt.open_slots(move)
        # A secret is keyed, one slot at a time; anything else can be said in one breath.
        later = [s.name for s in slots[1:] if prompt.secret and s.default is None]
        values = {name: value for name, value in command.values.items() if name not in later}
        return Answered((Draft(move, values),))

    def _go_along(self, focus: Focus) -> Draft:
        prompt = focus.first
        move = prompt.moves[0]
        if move.command is not Fill:
            return Draft(move)  # yes, or done
        (slot,) = move.slots
        if focus.nested and self._command:
            return Draft(move, {slot.name: self._command.values[slot.name]})
        assert isinstance(slot, NumberSlot)  # a mask
        return Draft(move, {slot.name: self._coin.randint(slot.low, slot.high)})

    def _refused(self, refusal: Refusal) -> UserError:
        reason = self._runner.devices.wording.shown(refusal.reason)
        verb = self._command.verb if self._command else "move"
        phase = self._runner.devices.display.view.phase
        return UserError(f"{phase}: that {verb} is not allowed. {reason}")
