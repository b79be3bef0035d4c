"""A game together with its history, which gives undo and resume."""

import math
from collections.abc import Callable, Sequence

from narrator.core.chance import Chance
from narrator.core.commands import Command
from narrator.core.cues import Cue
from narrator.core.errors import Refusal
from narrator.core.game import Game
from narrator.core.legality import moves_of
from narrator.core.lines import Line
from narrator.core.questions import Pending, Question
from narrator.session.journal import History, Record, Step


class Match:
    """Nothing is returned, and so nothing can be announced, before `write` has had it."""

    def __init__(
        self,
        start: Callable[[Chance], Game],
        seed: int | None = None,
        history: History | None = None,
    ) -> None:
        """Replays `history` silently, as far as the game accepts it."""
        self.history = history or History()
        self.write: Callable[..., None] = lambda *records: None
        self._start = start
        self._chance = Chance(seed, self.history.outcomes)
        self._replay()

    def apply(self, commands: Sequence[Command]) -> list[Cue]:
        """Commands given in one breath: all are carried out, or `Refusal` and none."""
        before = len(self._asked)
        cues: list[Cue] = []
        try:
            for command in commands:
                cues += self._handle(command)
        except Refusal:
            if len(self._asked) > before:
                self._replay()
            raise
        self._keep(*(_record(Step(c.verb, c.values, n > 0)) for n, c in enumerate(commands)))
        return cues

    @property
    def last_asked(self) -> Pending | None:
        """What the last step answered."""
        return self._asked[-1] if self._asked else None

    def undo(self) -> None:
        steps = self.history.steps
        count = next(n for n in range(1, len(steps) + 1) if not steps[-n].joined or n == len(steps))
        self._keep({"undo": count})
        self._replay()

    def mark_timer(self, timer: str, allowed: float, ran: float) -> None:
        limit = None if math.isinf(allowed) else allowed
        self._keep({"timer": timer, "allowed": limit, "ran": round(ran, 3)})

    def begin_journal(self, write: Callable[..., None], header: Record) -> None:
        """Write the game so far to a new journal, and all that follows."""
        self.write = write
        self.history.outcomes = dict(self._chance.outcomes)
        steps = (_record(step) for step in self.history.steps)
        write({**header, "chance": self.history.outcomes}, *steps)

    def _keep(self, *records: Record) -> None:
        drawn, saved = self._chance.outcomes, self.history.outcomes
        if len(drawn) > len(saved):
            records[0]["chance"] = {label: drawn[label] for label in drawn if label not in saved}
        self.write(*records)
        for record in records:
            self.history.add(record)

    def _handle(self, command: Command) -> list[Cue]:
        asked = self.game.pending
        if asked is None:
            raise Refusal(Line("refused.not-now"))
        self.last_cues = self.game.handle(command)
        self._asked.append(asked)
        return self.last_cues

    def _replay(self) -> None:
        self.game = self._start(self._chance)
        self.last_cues = self.game.begin()
        self._asked: list[Pending] = []
        for step in self.history.steps:
            try:
                self._handle(_command(self.game.pending, step))
            except Refusal:
                del self.history.steps[len(self._asked) :]
                return


def _command(pending: Pending | None, step: Step) -> Command:
    kinds = [move.command for move in moves_of(pending)]
    if isinstance(pending, Question) and pending.silence:
        kinds.append(type(pending.silence))
    for kind in kinds:
        if kind.verb == step.verb:
            try:
                return kind(**step.values)
            except TypeError:
                break
    raise Refusal(Line("refused.not-now"))


def _record(step: Step) -> Record:
    return {"do": step.verb, "with": step.values, **({"joined": True} if step.joined else {})}
