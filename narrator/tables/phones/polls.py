"""Polls and ballots on phones: all answer at once, and the keypad stands in for one seat."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from narrator.conversation.conversation import Conversation
from narrator.conversation.frames.ask import Ask
from narrator.conversation.frames.frame import Steps
from narrator.conversation.frames.phrasing import Manner
from narrator.conversation.phones.seats import PhoneSeats
from narrator.conversation.prompt import UNSAID, Draft, Prompt, prompt_for
from narrator.core.answers import Answer
from narrator.core.lines import Line
from narrator.core.questions import Question
from narrator.core.seats import NOBODY, Player, Seat
from narrator.tables.table import ask_or_time_out, manner_of

OPEN_SECONDS = 40  # of silence, after which those who have not voted are called on in turn
TURN_SECONDS = 25  # then they have abstained


class PhonePolls:
    """Words each stage of a poll. What has been answered is the game's to know."""

    def __init__(self, conversation: Conversation, seats: PhoneSeats) -> None:
        self._conversation = conversation
        self._seats = seats
        self._poll = ""  # the id of the last that was asked
        self._at_pad: Seat = NOBODY  # who has been told to use the keypad for it
        self._in_turn = False

    def start_over(self) -> None:
        self._poll, self._at_pad, self._in_turn = "", NOBODY, False

    def ask(self, poll: Question, beside: Sequence[Prompt]) -> Steps[list[Answer]]:
        prompt, opening = self._begin(poll)
        who = self._player(prompt.polled[0])
        brief = Line("phones.poll.open", ask=poll.line) if opening else UNSAID
        if not self._seats.has_phone(who.seat) and self._call_to_pad(who.seat):
            brief = Line("phones.poll.keypad", before=brief, who=who)
        prompt = replace(prompt, line=Line("phones.poll.reminder", ask=poll.line, who=who))
        manner = replace(manner_of(poll), brief=brief)
        answers, _ = yield from ask_or_time_out(self._conversation, poll, (prompt, *beside), manner)
        return answers

    def takes_ballot(self, ballot: Question) -> bool:
        """With no phone among the voters, a show of hands is quicker than passing the pad."""
        return self._begun() or any(map(self._seats.has_phone, ballot.polled))

    def ask_ballot(
        self, vote: Question, ballot: Question, beside: Sequence[Prompt]
    ) -> Steps[list[Answer]]:
        """One secret vote, or the result of a show of hands."""
        while True:
            secret, opening = self._begin(ballot)
            if opening:
                self._conversation.start_narrating(self._opening(ballot))
            voter = self._player(secret.polled[0])
            hands = replace(prompt_for(vote), line=Line("phones.ballot.reminder"))
            has_pad = self._in_turn or voter.seat == self._at_pad
            if has_pad or not self._seats.has_phone(voter.seat, present=not opening):
                # The keypad is now this voter's, so what is keyed must not be read out.
                line = Line("phones.ballot.turn", ask=ballot.line, who=voter)
                brief = None if self._call_to_pad(voter.seat) else UNSAID
                patience = TURN_SECONDS if self._in_turn else OPEN_SECONDS
                prompts = replace(secret, line=line), hands
            else:
                prompts, brief, patience = (hands, secret), UNSAID, OPEN_SECONDS
            manner = Manner(brief=brief, patience=patience)
            if drafts := (yield from Ask(*prompts, *beside, manner=manner)):
                self._conversation.new_passage()
                return [draft.answer() for draft in drafts]
            if self._in_turn:
                return [_abstention(secret)]
            # With no vote cast at all, the table may be counting hands instead.
            self._in_turn = self._begun()
            self._at_pad = NOBODY if self._in_turn else self._at_pad

    def _begin(self, poll: Question) -> tuple[Prompt, bool]:
        """Its prompt, with the phoneless first, and whether it is asked for the first time."""
        if opening := poll.id != self._poll:
            self.start_over()
            self._poll = poll.id
        # A ballot calls a phone that is away to the keypad, by name. Phones that are only just
        # coming back after a restart get until the next vote.
        here = partial(self._seats.has_phone, present=poll.tallied and not opening)
        owing = sorted(poll.polled, key=lambda seat: (seat != self._at_pad, here(seat)))
        return replace(prompt_for(poll), polled=tuple(owing)), opening

    def _opening(self, ballot: Question) -> Line:
        """The fact `n` of its line, if it has one, is how many votes it takes."""
        if (needed := dict(ballot.line.facts).get("n")) is None:
            return Line("phones.poll.open", ask=ballot.line)
        if all(map(self._seats.has_phone, ballot.polled)):
            return Line("phones.ballot.open", n=needed)
        return Line("phones.ballot.some-phones", n=needed)

    def _begun(self) -> bool:
        return bool(self._conversation.subject.answered)

    def _call_to_pad(self, seat: Seat) -> bool:
        """Whether that is news."""
        before, self._at_pad = self._at_pad, seat
        return before != seat

    def _player(self, seat: Seat) -> Player:
        return self._conversation.table.player(seat)


def _abstention(ballot: Prompt) -> Answer:
    (move,) = ballot.moves
    voter, choice = move.slots
    values = {voter.name: ballot.polled[0], choice.name: NOBODY}
    return Draft(move, values, question=ballot.question).answer()
