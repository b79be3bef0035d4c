"""The secret ballot. It is open beside each vote, and a show of hands can still settle that."""

from collections import Counter

from narrator.core.commands import Pick
from narrator.core.lines import Line
from narrator.core.questions import Move, Pending, Question
from narrator.core.seats import NOBODY, Seat, only
from narrator.core.slots import SeatSlot
from narrator.games.hidden_roles.commands import Vote
from narrator.games.hidden_roles.dealing import Dealer
from narrator.games.hidden_roles.phases import VOTING
from narrator.games.hidden_roles.secret_state import SecretState


class BallotKeeper(Dealer):
    """The machine's steps for taking and counting secret votes."""

    @property
    def questions(self) -> tuple[Pending, ...]:
        voting = self.state in VOTING and not self.data.shooter
        return (*super().questions, *([_ballot(self.data)] if voting else []))

    def _cast(self, vote: Vote) -> None:
        self.data.votes[vote.voter] = vote.seat

    def _all_voted(self) -> bool:
        return len(self.data.votes) == len(self.data.living)

    def _has_majority(self) -> bool:
        return self._all_voted() and _choice(self.data) != NOBODY

    def _sentence_by_ballot(self) -> None:
        self._sentence(self._count_aloud())

    def _debate_on_by_ballot(self) -> None:
        self._debate_on(self._count_aloud())

    def _sentence_nobody_by_ballot(self) -> None:
        self._sentence_nobody(self._count_aloud())

    def _count_aloud(self) -> Pick:
        self.announce("phones.ballot.closed")
        for count, seat in _tally(self.data):
            if seat == NOBODY:
                self.announce("phones.ballot.blanks", n=count)
            else:
                self.announce("phones.ballot.votes", n=count, who=self.player(seat))
        return Pick(_choice(self.data))

    def _end_vote(self) -> None:
        self.data.votes.clear()
        self.data.ballots += 1

    def _restart_ballot(self) -> None:
        """Keeping some votes and not others would show whom they were for."""
        if self.data.votes:
            self.tell("ballot.again")
            self._end_vote()


def _ballot(state: SecretState) -> Question:
    owing = tuple(seat for seat in state.living if seat not in state.votes)
    voter = SeatSlot("voter", owing, actor=True, refusal=state.line("refused.voted-already"))
    vote = Move(Vote, (voter, SeatSlot("seat", state.living, nobody=True)), label=Line("move.pick"))
    return Question(
        f"day-{state.day}/ballot-{state.ballots}",
        Line("phones.page.ballot", n=state.majority),
        (vote,),
        to=only(owing),
        polled=owing,
        tallied=True,
    )


def _tally(state: SecretState) -> list[tuple[int, Seat]]:
    """Fewest first, for suspense. Ties go in seat order: the order of voting would be a clue."""
    return sorted((count, seat) for seat, count in Counter(state.votes.values()).items())


def _choice(state: SecretState) -> Seat:
    count, leader = _tally(state)[-1]
    return leader if count >= state.majority else NOBODY
