"""Keeping the roster and the phones in step with a game that people join and leave."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.core.answers import Answer
from narrator.core.commands import Join
from narrator.core.seats import Person, Player, seat_of
from narrator.session.match import Match
from narrator.session.roster import Roster
from narrator.session.table_choice import TableChoice


class Attendance:
    """For one sitting of one game."""

    def __init__(self, match: Match, roster: Roster, tables: TableChoice) -> None:
        self._match = match
        self._roster = roster
        self._tables = tables
        self._company = match.game.next_players
        self._newcomers: list[Person] = []  # those of the last answer, who have no secrets yet

    def identified(self, answers: Sequence[Answer]) -> list[Answer]:
        """With the id of anybody who joins, so that the journal has it."""
        self._newcomers = []
        return [self._identified(answer) for answer in answers]

    def follow(self) -> None:
        """After each move, and each undo."""
        game, newcomers = self._match.game, self._newcomers
        self._tables.follow(game.players, newcomers, begun=bool(self._match.history.steps))
        before, self._company, self._newcomers = self._company, game.next_players, []
        if before != self._company:
            self._roster.follow(before, self._company)

    def _identified(self, answer: Answer) -> Answer:
        if not isinstance(answer.command, Join):
            return answer
        (newcomer,) = self._roster.identified([Player(0, answer.command.name.partition("=")[0])])
        if not seat_of(self._match.game.players, newcomer.person):
            self._newcomers.append(newcomer.person)
        return replace(answer, command=replace(answer.command, person=newcomer.person))
