"""The phones table: each seat's secrets go to its own phone, and the keypad covers the rest."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from narrator.conversation.asking import prompt_for
from narrator.conversation.dialogue import Dialogue
from narrator.conversation.prompt import UNSAID, Prompt
from narrator.core.chance import Chance
from narrator.core.commands import Command, Done
from narrator.core.cues import Cue, Say
from narrator.core.game import Game
from narrator.core.lines import Line
from narrator.core.questions import DONE, Call, Move, Question, RollCall, Tell
from narrator.core.seats import Audience, Seat
from narrator.tables.keypad import KeypadTable, secret_line
from narrator.tables.phones_ballot import hold_ballot
from narrator.tables.phones_offers import Gathering, Poll
from narrator.tables.phones_relay import MENU_BUTTON, Relay

LOOK_SECONDS = 28  # a secret that nobody has taken from a phone then goes by the keypad
_SEEN = Move(Done, label=Line("phones.page.seen"))


class PhonesTable(KeypadTable):
    def __init__(self, dialogue: Dialogue, pacing: Chance, relay: Relay) -> None:
        super().__init__(dialogue, pacing)
        self._relay = relay
        self._shown = dialogue.stage.wording.shown
        self._keypad_tonight = False
        self._poll: tuple[Line, Poll] | None = None
        self._game: Game | None = None

    @property
    def can_deal(self) -> bool:
        return super().can_deal or self._on_phones(p.seat for p in self._relay.players)

    @property
    def masks_secrets(self) -> bool:
        return not self.can_deal

    @property
    def whispers(self) -> bool:
        """Whether this call runs the keypad's routine.

        In the dark that was settled at nightfall, for everybody. To ask who has a phone now
        would tell the table who is awake.
        """
        if self.dialogue.dark:
            return self._keypad_tonight
        return not self._on_phones(self._relay.awake)

    def perform(self, cues: Sequence[Cue], game: Game) -> None:
        self._game = game
        if not self._poll_goes_on(game.pending):
            self._end_poll()
        self._deal_hands()
        super().perform(cues, game)

    def notify(self, notes: Sequence[Say]) -> None:
        super().notify(notes)
        for note in notes:
            for seat in self._may_look():
                if note.to.includes(seat):
                    self._relay.notes[seat] = self._shown(note.line)

    def set_eyes(self, closed: bool) -> None:
        dialogue = self.dialogue
        if closed and not dialogue.dark:
            living = [seat.seat for seat in self.display.view.seats if not seat.out]
            self._keypad_tonight = not self._on_phones(living, present=True)
            if self._keypad_tonight:
                dialogue.say(Line("phones.keypad-tonight"))
        super().set_eyes(closed)
        self._relay.awake = ()
        self._deal_hands()

    def ask(self, question: Question, *, again: bool = False) -> list[Command]:
        if any(map(self._relay.has_phone, question.voters)):
            return hold_ballot(self.dialogue, self._relay, question)
        if not question.to.public:
            self._relay.awake = _seats(question.to)
        return super().ask(question, again=again)

    def prompt(self, question: Question, *, again: bool = False) -> Prompt:
        if question.polled:
            return self._poll_prompt(question)
        if question.to.public or self.whispers:
            prompt = super().prompt(question)
        else:
            prompt = replace(prompt_for(question), brief=Line("phones.choose", ask=question.line))
        return replace(prompt, brief=UNSAID) if again else prompt

    def tell(self, tell: Tell) -> None:
        self._relay.awake = _seats(tell.to)
        with self._relay.telling(dict.fromkeys(self._relay.awake, secret_line(tell.secret))):
            if self.whispers or not self._tell_by_phone(tell.line):
                super().tell(tell)

    def roll_call(self, roll_call: RollCall) -> None:
        """All who have phones look at once. The rest, and any who do not look, go in turn."""
        dialogue, relay, when = self.dialogue, self._relay, "night" if self.dialogue.dark else "day"
        seats = tuple(seat for seat, _ in roll_call.secrets if relay.has_phone(seat))
        brief = Line(f"phones.roll-call.{when}", topic=roll_call.line)
        prompt = Prompt(brief, (DONE,), secret=True, explained=False, patience=2 * LOOK_SECONDS)
        text, receipt = self._shown(roll_call.line), self._shown(Line("phones.page.looked"))
        looks = Gathering(text, relay.buttons([_SEEN]), seats, seats, receipt, _SEEN)
        if seats:
            lines = {seat: secret_line(secret) for seat, secret in roll_call.secrets}
            with relay.telling(lines), relay.offering(prompt, looks):
                dialogue.ask(prompt)
            if dialogue.dark:
                dialogue.say(Line("phones.roll-call.over"))
        for seat, secret in roll_call.secrets:
            if seat not in looks.answers:
                relay.awake = (seat,)
                with relay.telling({seat: secret_line(secret)}):
                    self.call_on(seat, roll_call.line, secret)
        relay.awake = [seat for seat, _ in roll_call.secrets]

    def recover(self, game: Game) -> None:
        self._game = game
        self._end_poll()
        self._relay.notes.clear()
        self._deal_hands()
        self.display.board(game.board())
        super().recover(game)

    def finish(self) -> None:
        self._end_poll()
        self._relay.hands.clear()
        self._relay.notes.clear()
        self._game = None
        super().finish()

    def _close_call(self, call: Call) -> None:
        super()._close_call(call)
        self._relay.notes.clear()
        self._relay.awake = ()

    def _tell_by_phone(self, topic: Line) -> bool:
        """False after a silence, or if somebody whose phone has died presses Enter."""
        brief = Line("phones.look", topic=topic)
        prompt = Prompt(topic, (DONE,), secret=True, brief=brief, patience=LOOK_SECONDS)
        self._relay.seen, self.revocable = _SEEN, 0
        try:
            answer = self.dialogue.ask(prompt)
        finally:
            self._relay.seen = None
        return answer is not None and answer[0].move is _SEEN

    def _poll_prompt(self, question: Question) -> Prompt:
        """Phones answer in any order. The keypad answers for one seat, phoneless ones first."""
        relay, players = self._relay, self.dialogue.players
        owing = tuple(sorted(question.polled, key=relay.has_phone))
        first, earlier = owing[0], self._poll and self._poll[1]
        buttons, receipt = relay.buttons(question.moves, MENU_BUTTON), Line("phones.page.sealed")
        poll = Poll(self._shown(question.line), buttons, owing, owing, self._shown(receipt))
        brief = Line("phones.poll.open", ask=question.line)
        if earlier:
            poll.turn, poll.asked, brief = earlier.turn, earlier.asked, UNSAID
        if not relay.has_phone(first) and not (earlier and earlier.owing[0] == first):
            brief = Line("phones.poll.keypad", before=brief, who=players[first - 1])
        line = Line("phones.poll.reminder", ask=question.line, who=players[first - 1])
        prompt = replace(prompt_for(question), line=line, polled=owing, brief=brief)
        self._poll = question.line, poll
        relay.stand((prompt, poll))
        return prompt

    def _poll_goes_on(self, pending: object) -> bool:
        if not (self._poll and isinstance(pending, Question) and pending.polled):
            return False
        line, poll = self._poll
        return pending.line.key == line.key and set(pending.polled) < set(poll.owing)

    def _end_poll(self) -> None:
        if self._poll:
            self._poll = None
            self._relay.stand(None)

    def _deal_hands(self) -> None:
        if game := self._game:
            for seat in self._may_look():
                self._relay.hands[seat] = tuple(map(self._shown, game.hand(seat)))

    def _may_look(self) -> Iterable[Seat]:
        """A sleeper's page is left as it was, whatever has happened to them."""
        return self._relay.awake if self.dialogue.dark else [p.seat for p in self._relay.players]

    def _on_phones(self, seats: Iterable[Seat], *, present: bool = False) -> bool:
        return all(self._relay.has_phone(seat, present=present) for seat in seats)


def _seats(audience: Audience) -> tuple[Seat, ...]:
    return audience.seats or ()
