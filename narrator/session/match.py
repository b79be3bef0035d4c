"""A game together with its history, which gives undo and resume."""

from collections.abc import Mapping, Sequence

from narrator.conversation.subject import UndoOffer
from narrator.core.answers import Answer, may_answer
from narrator.core.chance import Chance
from narrator.core.cues import Cue
from narrator.core.errors import Refusal
from narrator.core.legality import asking_for
from narrator.core.lines import Line
from narrator.core.questions import Pending, Question
from narrator.core.seats import HOST, NOBODY, TABLE, Seat
from narrator.session.saves.history import (
    History,
    Record,
    Step,
    timer_record,
    undo_length,
    undo_obstacle,
)
from narrator.session.saves.journal import Header, Journal
from narrator.session.saves.playthrough import Asked, Playthrough, Start, play_through
from narrator.session.undone import taken_back


class Match:
    """Nothing is returned, and so nothing can be announced, before the journal has had it."""

    def __init__(self, start: Start, chance: Chance, history: History, played: Playthrough) -> None:
        self.history = history
        self.game = played.game
        self.last_cues = played.cues
        self._asked = played.asked
        self._start = start
        self._chance = chance
        self._journal: Journal | None = None
        self._answered: dict[Seat, int] | None = None  # every phone's menu asks, after every step

    @classmethod
    def new(
        cls, start: Start, seed: int | None = None, outcomes: Mapping[str, int] | None = None
    ) -> "Match":
        """`outcomes` fixes some draws, by their labels."""
        chance = Chance(seed, outcomes)
        game = start(chance)
        played = Playthrough(game, game.begin(), [])
        return cls(start, chance, History(outcomes=dict(chance.outcomes)), played)

    @property
    def unsaved(self) -> bool:
        return self._journal is not None and self._journal.behind

    def save_to(self, journal: Journal, header: Header | None = None) -> None:
        """With a `header` the journal is a new one, and first gets the game so far."""
        self._journal = journal
        if header:
            history = self.history
            journal.write({**header.record(), "chance": history.outcomes}, *history.records())

    def apply(self, answers: Sequence[Answer]) -> list[Cue]:
        """Answers given in one breath: all are carried out, or `Refusal` and none."""
        records: list[Record] = []
        cues: list[Cue] = []
        try:
            for answer in answers:
                question, command = self._question_of(answer), answer.command
                asked = Asked(question, self.game.players, self.game.eyes_closed())
                self.last_cues = self.game.handle(command)
                self._asked.append(asked)
                cues += self.last_cues
                records.append(
                    Step(question.id, command.verb, command.values, bool(records)).record()
                )
        except Refusal:
            if records:
                self._replay()
            raise
        self._keep(*records, *_consequences(question, self.game.questions))
        return cues

    def answered(self) -> dict[Seat, int]:
        """For the poll that is open: whose answers are in, each with its place among the steps."""
        if self._answered is None:
            self._answered = self._find_answered()
        return self._answered

    def undo_obstacle(self) -> Line | None:
        return undo_obstacle(self.history)

    def undo_offer(self, seat: Seat, *, host: bool) -> UndoOffer | None:
        """Nobody's phone takes back another's secret answer, and only the host's an ending."""
        if self.undo_obstacle() or (self.game.pending is None and not host):
            return None
        steps, answered = self.history.steps, self.answered()
        if (own := self._own_step(seat, answered)) is not None:
            return UndoOffer(taken_back([steps[own]], self._asked[own]), 0)
        last = self._asked[-1].question
        if len(steps) - 1 in answered.values() and isinstance(last, Question) and last.secret:
            return None
        first = -undo_length(self.history)
        return UndoOffer(taken_back(steps[first:], self._asked[first]), len(steps))

    def undo(self, seat: Seat = NOBODY) -> Line | None:
        """The last step, or that seat's own in a poll, whoever has answered since. Says which."""
        assert self.undo_obstacle() is None
        steps, own = self.history.steps, self._own_step(seat, self.answered())
        first = len(steps) - undo_length(self.history) if own is None else own
        end = len(steps) if own is None else own + 1
        said = taken_back(steps[first:end], self._asked[first])
        again = (Step(step.question, step.verb, step.values).record() for step in steps[end:])
        self._keep({"undo": len(steps) - first}, *again)
        self._replay()
        return said

    def begin_telling(self, question: str) -> None:
        self._seal({"telling": question})

    def close(self, call: str) -> None:
        self._seal({"closed": call})

    def mark_timer(self, timer: str, allowed: float, ran: float) -> None:
        self._keep(timer_record(timer, allowed, ran))

    def _find_answered(self) -> dict[Seat, int]:
        for poll in self.game.questions:
            if isinstance(poll, Question) and poll.polled:
                actors = {move.command.verb: move.actor.name for move in poll.moves if move.actor}
                places = {
                    int(step.values[actors[step.verb]]): place
                    for place, step in enumerate(self.history.steps)
                    if step.question == poll.id and step.verb in actors
                }
                return {seat: place for seat, place in places.items() if seat not in poll.polled}
        return {}

    def _own_step(self, seat: Seat, answered: Mapping[Seat, int]) -> int | None:
        """Its answer, if nothing but others' answers has come since."""
        own = answered.get(seat, -1)
        since = range(own, len(self.history.steps))
        return own if own >= self.history.sealed and set(since) <= set(answered.values()) else None

    def _question_of(self, answer: Answer) -> Pending:
        question = asking_for(self.game.questions, answer.command)
        if question is None or question.id != answer.question:
            raise Refusal(Line("refused.not-now"))
        if isinstance(question, Question) and not may_answer(answer.source, question):
            rulings = (move.command for move in question.rulings)  # which are the whole table's
            if type(answer.command) not in rulings:
                raise Refusal(Line("refused.not-now"))
        return question

    def _seal(self, record: Record) -> None:
        if self.history.sealed < len(self.history.steps):
            self._keep(record)

    def _keep(self, *records: Record) -> None:
        drawn, saved = self._chance.outcomes, self.history.outcomes
        if len(drawn) > len(saved):
            records[0]["chance"] = {label: drawn[label] for label in drawn if label not in saved}
        if self._journal:
            self._journal.write(*records)
        for record in records:
            self.history.add(record)
        self._answered = None

    def _replay(self) -> None:
        played = play_through(self._start, self._chance, self.history.steps)
        self.game, self.last_cues, self._asked = played.game, played.cues, played.asked
        self._answered = None


def _consequences(answered: Pending, now_open: Sequence[Pending]) -> list[Record]:
    """A secret answer can be undone while its call or its poll lasts, and not after.

    The host's own tells nobody anything, and so can be undone like a public one.
    """
    if not isinstance(answered, Question):
        return [{"closed": answered.id}]
    polls = (q for q in now_open if isinstance(q, Question) and q.id == answered.id)
    going_round = any(len(poll.polled) < len(answered.polled) for poll in polls)
    if answered.to in (TABLE, HOST) or answered.call or going_round:
        return []
    return [{"counted" if answered.tallied else "closed": answered.id}]
