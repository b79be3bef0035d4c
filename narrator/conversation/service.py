"""Carrying out asides: the menu, pause, undo, status, rules, rulings, time, volume and quit."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from narrator.conversation import asides
from narrator.conversation.asides import Cancelled, QuitRequested, TimeIsUp, UndoRequested
from narrator.conversation.asking import complete
from narrator.conversation.countdown import MORE_SECONDS
from narrator.conversation.dialogue import Dialogue
from narrator.conversation.prompt import Draft, Prompt
from narrator.core.lines import Duration, Line
from narrator.core.questions import Move

_MENU_PATIENCE = 20  # a menu opened by accident closes by itself
_VOLUME_STEP = 2


@dataclass
class Service:
    """Everything here is said from public facts, whatever the game is waiting for."""

    dialogue: Dialogue
    game_id: str
    status: Callable[[], list[Line]]
    undo_obstacle: Callable[[], Line | None]
    change_volume: Callable[[Callable[[int], int]], int]
    _paused: bool = False

    def handle(self, aside: Draft, prompt: Prompt) -> Draft | None:
        """Returns the ruling, if the table chose one."""
        command = aside.move.command
        if prompt.nested and command in (asides.Cancel, asides.Undo, asides.Menu):
            raise Cancelled
        with suppress(Cancelled, TimeoutError):
            if command is asides.Menu:
                return self.handle(self._choose(Line("aside.menu-text"), asides.MENU), prompt)
            if command is asides.Rulings:
                return self._rulings(prompt)
            self._carry_out(complete(self.dialogue, Prompt(None, ()), aside))
        return None

    def pause(self, line: Line) -> None:
        if self._paused:
            return
        self._paused = True
        try:
            with self.dialogue.clock_stopped():
                self.dialogue.explained.discard(line.key)
                self.dialogue.ask(Prompt(line, (asides.RESUME,), chatty=True))
        finally:
            self._paused = False

    def _carry_out(self, aside: Draft) -> None:
        actions: dict[type[object], Callable[[], object]] = {
            asides.Pause: lambda: self.pause(Line("aside.paused")),
            asides.Undo: self._undo,
            asides.Status: self._status,
            asides.Help: lambda: self.dialogue.say(Line("aside.help-text")),
            asides.Rules: self._rules,
            asides.TeachUs: lambda: self._explain("teach"),
            asides.Explain: lambda: self._explain(f"rule.{aside.values['topic']}"),
            asides.SetVolume: lambda: self._volume(lambda _: int(aside.values["level"])),
            asides.Louder: lambda: self._volume(lambda level: level + _VOLUME_STEP),
            asides.Quieter: lambda: self._volume(lambda level: level - _VOLUME_STEP),
            asides.MoreTime: lambda: self._time(more=True),
            asides.EndNow: lambda: self._time(more=False),
            asides.Quit: self._quit,
        }
        if action := actions.get(aside.move.command):
            action()

    def _choose(self, line: Line, moves: tuple[Move, ...]) -> Draft:
        menu = Prompt(line, (*moves, asides.BACK), nested=True, patience=_MENU_PATIENCE)
        with self.dialogue.clock_stopped():
            answer = self.dialogue.ask(menu)
        if answer is None or answer[0].move is asides.BACK:
            raise Cancelled
        return answer[0]

    def _rulings(self, prompt: Prompt) -> Draft | None:
        if not prompt.rulings:
            self.dialogue.say(Line("aside.no-rulings"))
            return None
        numbered = tuple(replace(move, key=n) for n, move in enumerate(prompt.rulings, start=1))
        chosen = self._choose(Line("aside.which-ruling"), numbered)
        return Draft(prompt.rulings[numbered.index(chosen.move)], chosen.values)

    def _rules(self) -> None:
        topics = self.dialogue.phrasebook.topics
        moves = (asides.TEACH, *([asides.explain(topics)] if topics else []))
        self._carry_out(self._choose(Line("aside.which-rule"), moves))

    def _explain(self, topic: str) -> None:
        key = f"{self.game_id}.{topic}"
        known = key in self.dialogue.stage.wording.pack.entries
        self.dialogue.say(Line(key if known else "aside.help-text"))

    def _undo(self) -> None:
        if obstacle := self.undo_obstacle():
            self.dialogue.say(obstacle)
        else:
            raise UndoRequested

    def _status(self) -> None:
        lines, countdown = self.status(), self.dialogue.countdown
        if timer := countdown and countdown.view(self.dialogue.stage.now()):
            lines = [Line("clock.left", left=Duration(timer.seconds)), *lines]
        self.dialogue.say(*lines)

    def _volume(self, change: Callable[[int], int]) -> None:
        self.dialogue.say(Line("aside.volume-is", level=self.change_volume(change)))

    def _time(self, *, more: bool) -> None:
        dialogue, countdown = self.dialogue, self.dialogue.countdown
        if countdown is None or not countdown.limited or not (more or dialogue.alarm_set):
            dialogue.say(Line("clock.none"))
        elif more:
            countdown.extend(dialogue.stage.now())
            dialogue.say(Line("clock.more", extra=Duration(MORE_SECONDS)))
        else:
            raise TimeIsUp

    def _quit(self) -> None:
        with self.dialogue.clock_stopped():
            if self.dialogue.confirm(Line("aside.really-quit")):
                self.dialogue.say(Line("aside.goodbye"))
                raise QuitRequested
