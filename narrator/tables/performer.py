"""Performing a game's cues and calls, which sound the same at every table."""

from collections.abc import Sequence

from narrator.conversation.conversation import Conversation
from narrator.conversation.devices import Devices
from narrator.conversation.playback import Item
from narrator.conversation.prompt import Prompt, prompt_for
from narrator.core.answers import Answer, ByNarrator
from narrator.core.chance import Chance
from narrator.core.commands import Done
from narrator.core.cues import Cue, Eyes, Say, Sound, Wait
from narrator.core.game import Game
from narrator.core.lines import Line
from narrator.core.questions import Call, Pending, Question, RollCall, Tell
from narrator.core.seats import only
from narrator.tables.table import Table
from narrator.tables.telling import SecretLog, Telling

SHORTEST_CALL = 8


class Performer:
    """Says what is public, opens and closes calls, and leaves what is secret to the table."""

    def __init__(
        self,
        conversation: Conversation,
        devices: Devices,
        table: Table,
        log: SecretLog,
        pacing: Chance,
    ) -> None:
        self._conversation = conversation
        self._devices = devices
        self._table = table
        self._log = log
        self._pacing = pacing
        self._call: Call | None = None
        self._opened_at = 0.0

    def perform(self, cues: Sequence[Cue], game: Game) -> None:
        conversation, display = self._conversation, self._devices.display
        self._table.follow(game, [c for c in cues if isinstance(c, Say) and not c.to.public])
        if self._call and self._call != _call_of(game.pending):
            self._close_call(self._call)
        display.expect(game.board())
        items: list[Item | Line] = []
        for cue in cues:
            match cue:
                case Say(line, to) if to.public:
                    items.append(line)
                case Sound(effect, to) if to.public:
                    items.append(effect)
                case Wait(seconds, to) if to.public:
                    items.append(float(seconds))
                case Eyes(closed):
                    conversation.narrate(items)
                    items = []
                    self._set_eyes(closed)
                    self._table.follow(game)
        upcoming = (q for q in game.questions if isinstance(q, Question) and not q.call)
        conversation.narrate(items, *map(prompt_for, upcoming))
        display.board(game.board())

    def obtain(self, game: Game, *, again: bool = False) -> list[Answer]:
        """Answers to what is open. `again` follows a refusal."""
        pending, table = game.pending, self._table
        assert pending is not None
        if call := _call_of(pending):
            self._open_call(call)
        match pending:
            case Question():
                questions = [q for q in game.questions if isinstance(q, Question)]
                return table.ask(questions, again=again)
            case Tell(question, topic, secret):
                table.tell(Telling(question, topic, pending.to, secret, self._log))
            case RollCall(question, topic, secrets):
                log = self._log
                table.roll_call([Telling(question, topic, only(s), x, log) for s, x in secrets])
        return [Answer(pending.id, Done(), ByNarrator())]

    def recover(self, game: Game) -> None:
        """Match a game that an undo or a resume has moved."""
        self._conversation.new_passage()
        self._table.start_over()
        if self._call != _call_of(game.pending):
            self._call = None
        self._table.follow(game)
        self._devices.display.board(game.board())
        self._set_eyes(game.eyes_closed())
        self._table.follow(game)

    def finish(self) -> None:
        self._set_eyes(False)
        self._table.finish()

    def _set_eyes(self, closed: bool) -> None:
        if closed != self._conversation.eyes_closed:
            if closed:
                self._table.before_dark()
            listening = self._table.listens_at_night or not closed
            self._conversation.set_eyes(closed=closed, listening=listening)
            self._table.clear()

    def _open_call(self, call: Call) -> None:
        if call != self._call:
            self._call = call
            self._conversation.new_passage()
            self._conversation.narrate([call.opening])
            self._opened_at = self._devices.now()

    def _close_call(self, call: Call) -> None:
        """The wait hides how quickly the choice was made, and is the last chance to undo it."""
        conversation, now = self._conversation, self._devices.now()
        linger = 1 + self._pacing.below(f"linger/{call.id}", 2001) / 1000
        until = max(self._opened_at + SHORTEST_CALL, now + linger)
        conversation.ask(Prompt(None, (), secret=True, until=now if self._devices.brisk else until))
        self._log.close(call.id)
        self._call = None
        self._table.clear()
        conversation.narrate([call.closing])
        conversation.new_passage()


def _call_of(pending: Pending | None) -> Call | None:
    return pending.call if isinstance(pending, Question | Tell) else None
