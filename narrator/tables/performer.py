"""Performing a game's cues and calls, which sound the same at every table."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.conversation.conversation import Conversation
from narrator.conversation.frames.ask import Linger
from narrator.conversation.frames.frame import Steps
from narrator.conversation.frames.narrate import Narrate
from narrator.conversation.playback import Item
from narrator.conversation.prompt import Prompt, ballot_among, prompt_for, prompts_beside
from narrator.core.answers import Answer, ByNarrator
from narrator.core.chance import Chance
from narrator.core.commands import Done
from narrator.core.cues import Cue, Eyes, GetReady, Say, Sound, Wait
from narrator.core.game import Game
from narrator.core.lines import Line
from narrator.core.questions import Call, Pending, Question, RollCall, Tell
from narrator.core.seats import only
from narrator.tables.table import Changed, Table, change_in, open_to_change
from narrator.tables.telling import SecretLog, Telling

_TOUCHING_SECONDS = 5.0


class Performer:
    """Says what is public, opens and closes calls, and leaves what is secret to the table."""

    def __init__(
        self, conversation: Conversation, table: Table, log: SecretLog, pacing: Chance
    ) -> None:
        self._conversation = conversation
        self._state = conversation.table
        self._table = table
        self._log = log
        self._pacing = pacing
        self._call: Call | None = None
        self._choice: Question | None = None  # the last in this call, while it can be changed
        self._undone = False  # so the next question waits, even one that would go on by itself

    def perform(self, cues: Sequence[Cue], game: Game) -> Steps[Changed | None]:
        """Nothing is performed if the last choice is changed as its call closes."""
        self._table.follow(game, [c for c in cues if isinstance(c, Say) and not c.to.public])
        closing = self._call if self._call != self._call_of(game.pending) else None
        if closing and (changed := (yield from self._close_call(closing))):
            return changed
        self._state.expect(game.board())
        if any(isinstance(cue, Eyes) and cue.closed for cue in cues):
            yield from self._table.before_dark()
        items: list[Item | Line] = []
        for cue in cues:
            match cue:
                case Say(line, to) if to.public:
                    items.append(line)
                case Sound(effect, to) if to.public:
                    items.append(effect)
                case Wait(seconds, to) if to.public:
                    items.append(float(seconds))
                case GetReady(kind):
                    yield from Narrate(*items)
                    items = []
                    yield from self._table.get_ready(kind)
                case Eyes(closed):
                    yield from Narrate(*items)
                    items = []
                    self._set_eyes(closed)
                    self._table.follow(game)
        yield from Narrate(*items, upcoming=_upcoming(game))
        self._state.show(game.board())
        return None

    def obtain(self, game: Game, *, again: bool) -> Steps[list[Answer] | Changed]:
        """Answers to what is open, or a change to the last choice. `again` follows a refusal."""
        pending, table = game.pending, self._table
        assert pending is not None
        if (call := self._call_of(pending)) and call != self._call:
            self._call = call
            self._conversation.new_passage()
            yield from Narrate(call.opening)
        choice, undone, self._choice, self._undone = self._choice, self._undone, None, False
        match pending:
            case Question():
                questions = [q for q in game.questions if isinstance(q, Question)]
                if undone:
                    questions[0] = replace(pending, goes_on_after=None)
                answers = yield from table.ask(questions, again=again)
                self._choice = pending if _can_change(pending, answers) else None
                return answers
            case Tell(question, topic, secret):
                telling = Telling(
                    question, topic, pending.to, secret, self._log, choice, pending.lasts
                )
                if changed := (yield from table.tell(telling)):
                    self._choice = choice
                    return changed
            case RollCall(by_touch=(_, line)) if call:
                self._log.begin_telling(pending.id)
                yield from Narrate(line, _TOUCHING_SECONDS)
            case RollCall(question, topic, secrets):
                each = [Telling(question, topic, only(s), x, self._log) for s, x in secrets]
                yield from table.roll_call(each)
        return [Answer(pending.id, Done(), ByNarrator())]

    def recover(self, game: Game) -> Steps[None]:
        """Match a game that an undo or a resume has moved."""
        self._conversation.new_passage()
        self._choice, self._undone = None, True
        self._table.start_over()
        if self._call != self._call_of(game.pending):
            self._call = None
        self._table.follow(game)
        self._state.show(game.board())
        if game.eyes_closed() and not self._state.eyes_closed:
            yield from self._table.before_dark()
        self._set_eyes(game.eyes_closed())
        self._table.follow(game)

    def finish(self) -> None:
        self._set_eyes(False)
        self._table.finish()

    def _call_of(self, pending: Pending | None) -> Call | None:
        if isinstance(pending, RollCall):
            return (
                pending.by_touch[0] if pending.by_touch and not self._table.wakes_nobody else None
            )
        return pending.call if pending else None

    def _set_eyes(self, closed: bool) -> None:
        if closed != self._state.eyes_closed:
            listening = self._table.listens_at_night or not closed
            self._conversation.set_eyes(closed=closed, listening=listening)
            self._table.clear()

    def _close_call(self, call: Call) -> Steps[Changed | None]:
        """The wait hides how quickly the choice was made, and is the last chance to change it."""
        devices = self._conversation.devices
        waiting, until = Prompt(None, (), secret=True), devices.now()
        if not devices.brisk:
            draw = self._pacing.below(f"linger/{call.id}", 1001) / 1000
            until += 1 + 2 * draw**3  # from 1 to 3 seconds, and mostly short
            waiting = open_to_change(waiting, self._choice)
        if changed := change_in((yield from Linger(waiting, until))):
            return changed
        self._log.close(call.id)
        self._call = self._choice = None
        self._table.clear()
        yield from Narrate(call.closing)
        self._conversation.new_passage()
        return None


def _upcoming(game: Game) -> tuple[Prompt, ...]:
    """What may be answered before it has been asked. Nothing in a call may."""
    if not isinstance(game.pending, Question) or game.pending.call:
        return ()
    questions = [q for q in game.questions if isinstance(q, Question)]
    asked = filter(None, (game.pending, ballot_among(questions)))
    return (*map(prompt_for, asked), *prompts_beside(questions))


def _can_change(question: Question, answers: Sequence[Answer]) -> bool:
    """A call's choice can, but not a ruling, a plain "done", or one that has had its time."""
    chosen = type(answers[0].command)
    is_choice = chosen is not Done and any(move.command is chosen for move in question.moves)
    return question.call is not None and question.secret and is_choice and not question.lasts
