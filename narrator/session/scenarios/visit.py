"""Taking the real menu or game to a moment, on a virtual clock, and saying something there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from narrator.conversation.devices import Devices
from narrator.conversation.display import Display
from narrator.core.answers import ByNarrator
from narrator.core.devices import Ears
from narrator.core.events import Closed, Event, Typed
from narrator.core.speech import WAKE_WORD
from narrator.games.registry import GAMES
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from narrator.session.evening import Evening
from narrator.session.runner import Runner
from narrator.session.scenarios.meanings import means
from narrator.session.scenarios.moments import InGame, InMenu
from narrator.session.scenarios.replay import ScriptedPlayers
from narrator.session.scenarios.scenario import parse_scenario
from narrator.session.scenarios.virtual import VirtualInbox, VirtualSpeaker
from narrator.storage.folders import temporary_home
from narrator.storage.settings import SettingsStore


@dataclass(frozen=True)
class Input:
    """What comes in at this second of a recording. With no events, time only passes."""

    events: Sequence[Event]
    at: float = 0


@dataclass
class Taken:
    value: str  # the command's own verb
    at: float
    means: str
    reply: str = ""


@dataclass
class Report:
    heard: list[Taken] = field(default_factory=list)
    asks: list[str] = field(default_factory=list)  # what a yes to "do you mean…?" would do
    reply: str = ""  # all that was said back, to what was not understood too


class Visit:
    """Good for one `run`. Nothing that is saved on this machine is read or changed."""

    def __init__(self, moment: InMenu | InGame, wake_word: str = WAKE_WORD) -> None:
        self._moment = moment
        self._inbox = VirtualInbox()
        self._speaker = VirtualSpeaker(self._inbox)
        wording = Wording(load_pack(), 0, wake_word=wake_word)
        self._devices = Devices(
            self._inbox, self._speaker, None, wording, Display(wording, [], None)
        )
        self.post = self._inbox.post
        settings = SettingsStore(self.post, on_disk=False)
        self._runner = Runner(self._devices, settings, GAMES, self.post)
        self._report = Report()
        self._inputs: Iterator[Input] = iter(())
        self._at = 0.0

    def run(self, inputs: Iterator[Input], ears: Ears | None = None) -> Report:
        """Each of `inputs` is drawn only once the narrator has finished speaking, and waits."""
        self._inputs, self._devices.ears, self._devices.typed = inputs, ears, ears is None
        with temporary_home():
            match self._moment:
                case InMenu() as moment:
                    self._open_menu(moment)
                case InGame() as moment:
                    self._play(moment)
        self._note_reply()
        return self._report

    def _open_menu(self, moment: InMenu) -> None:
        lines = list(moment.typed)

        def act() -> None:
            if self._waiting and lines:
                self.post(Typed(lines.pop(0)))
            elif self._waiting:
                self._arrive()

        self._inbox.idle = act
        Evening(self._runner, _NoEquipment(), seed=0).run()

    def _play(self, moment: InGame) -> None:
        scenario = parse_scenario(moment.scenario, GAMES)
        players = ScriptedPlayers(self._runner, self._inbox, scenario)

        def act() -> None:
            asked, match = self._runner.driver.waiting_for, self._runner.match
            last = [step.verb for step in match.history.steps[-1:]] if match else []
            if asked and asked.first.question == moment.question and moment.after in ("", *last):
                self._arrive()
            else:
                players.act()

        self._inbox.idle = act
        outcomes = scenario.script.outcomes
        setup = replace(scenario.setup, rules={**scenario.setup.rules, **moment.rules})
        game = self._runner.play(scenario.spec, setup, 0, outcomes=outcomes, saved=False)
        self._runner.driver.run(game)

    @property
    def _waiting(self) -> bool:
        asked = self._runner.driver.waiting_for
        return asked is not None and bool(asked.first.moves)

    def _arrive(self) -> None:
        self._speaker.heard.clear()
        self._runner.conversation.memory.newly_taken()
        self._inbox.idle = self._give_input
        self._give_input()

    def _give_input(self) -> None:
        if self._waiting:
            self._note_reply()
            given = next(self._inputs, Input([Closed()], self._at))
            for event in given.events or [Event()]:
                self.post(event, max(given.at - self._at, 0))
            self._at = given.at

    def _note_reply(self) -> None:
        reply = " ".join(said.text for said in self._speaker.heard if not said.text.startswith("["))
        self._speaker.heard.clear()
        self._report.heard += (
            Taken(draft.move.command.verb, round(self._at, 3), means(draft, players), reply)
            for draft, players in self._runner.conversation.memory.newly_taken()
            if draft.source != ByNarrator()
        )
        self._report.asks = [means(*each) for each in self._runner.conversation.memory.guessed]
        self._report.reply = f"{self._report.reply} {reply}".strip()


class _NoEquipment:
    """An `Equipment` with no speaker or microphone to choose."""

    def speakers(self) -> tuple[str, ...]:
        return ()

    def microphones(self) -> tuple[str, ...]:
        return ()

    def use_voice(self, name: str) -> None:
        """A visit keeps to the default voice."""

    def reopen_sound(self) -> None:
        """There is none."""
