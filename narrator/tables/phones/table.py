"""The phones table: each seat's secrets go to its own phone, and the keypad covers the rest."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from narrator.conversation.conversation import Conversation
from narrator.conversation.devices import Devices
from narrator.conversation.prompt import PATIENCE, UNSAID, Prompt, prompt_for
from narrator.core.answers import Answer, ByPhone
from narrator.core.commands import Done
from narrator.core.cues import Say
from narrator.core.game import Game
from narrator.core.lines import Line
from narrator.core.questions import DONE, Move, Question
from narrator.core.seats import Seat, only
from narrator.tables.keypad import KeypadTable
from narrator.tables.phones.polls import PhonePolls
from narrator.tables.phones.relay import Relay
from narrator.tables.table import obtain
from narrator.tables.telling import Telling, secret_line

_SEEN = Move(Done, label=Line("phones.page.seen"))


class PhonesTable:
    """A `Table` that has a `KeypadTable`, for whatever phones cannot take."""

    listens_at_night = False

    def __init__(
        self, conversation: Conversation, devices: Devices, relay: Relay, keypad: KeypadTable
    ) -> None:
        self._conversation = conversation
        self._display = devices.display
        self._relay = relay
        self._seats = relay.seats
        self._keypad = keypad
        self._polls = PhonePolls(conversation, relay.seats)
        self._keypad_tonight = False
        self._awake: tuple[Seat, ...] = ()

    def get_ready(self, kind: str) -> None:
        if not self._seats.all_have_phones(player.seat for player in self._seats.players):
            self._keypad.get_ready(kind)

    def ask(self, questions: Sequence[Question], *, again: bool) -> list[Answer]:
        question, conversation = questions[0], self._conversation
        self._settle_claims()
        for ballot in questions[1:]:
            if self._polls.takes_ballot(ballot):
                return self._polls.ask_ballot(question, ballot)
        if question.polled:
            return obtain(conversation, question, self._polls.prompt(question))[0]
        self._polls.start_over()
        if question.secret:
            self._awake = question.to.seats or ()
            if not self._needs_keypad():
                brief = UNSAID if again else Line("phones.choose", ask=question.line)
                return obtain(conversation, question, replace(prompt_for(question), brief=brief))[0]
        return self._keypad.ask(questions, again=again)

    def tell(self, telling: Telling) -> None:
        self._awake = telling.to.seats or ()
        with self._relay.showing(dict.fromkeys(self._awake, secret_line(telling.begin()))):
            if self._needs_keypad() or not self._tell_by_phone(telling):
                self._keypad.tell(telling)

    def roll_call(self, tellings: Sequence[Telling], before: str = "") -> None:
        """All who have phones look at once. The rest, and any who do not look, go in turn."""
        by_seat = {seat: telling for telling in tellings for seat in telling.to.seats or ()}
        secrets = {seat: secret_line(telling.begin()) for seat, telling in by_seat.items()}
        looked: set[Seat] = set()
        if on_phones := set(filter(self._seats.has_phone, by_seat)):
            with self._relay.showing(secrets):
                looked = self._look_together(tellings[0], on_phones)
            if self._conversation.eyes_closed:
                self._conversation.say(Line("phones.roll-call.over"))
        for seat in sorted(by_seat.keys() - looked):
            with self._relay.showing({seat: secrets[seat]}):
                self._keypad.roll_call([by_seat[seat]])
        self._awake = tuple(by_seat)

    def follow(self, game: Game, notes: Sequence[Say] = ()) -> None:
        self._relay.follow(game)
        self._keypad.follow(game, notes)
        for seat in self._may_look():
            self._relay.show_hand(seat, game.hand(seat))
            for note in notes:
                if note.to.includes(seat):
                    self._relay.show_note(seat, note.line)

    def before_dark(self) -> None:
        living = [seat.seat for seat in self._display.view.seats if not seat.out]
        self._keypad_tonight = not self._seats.all_have_phones(living, present=True)
        if self._keypad_tonight:
            self._conversation.say(Line("phones.keypad-tonight"))

    def clear(self) -> None:
        self._awake = ()
        self._relay.clear_notes()
        self._keypad.clear()

    def start_over(self) -> None:
        self._relay.start_over()
        self._polls.start_over()
        self._keypad.start_over()

    def finish(self) -> None:
        self.start_over()
        self._relay.follow(None)

    def _settle_claims(self) -> None:
        """With no phone there to agree to a new one, the table is asked aloud."""
        seats, conversation = self._seats, self._conversation
        for claim in [] if seats.judges() or conversation.eyes_closed else seats.contested()[:1]:
            seats.settle(claim, agreed=conversation.confirm(seats.question(claim)))

    def _needs_keypad(self) -> bool:
        """In the dark that was settled at nightfall, for everybody.

        To ask who has a phone now would tell the table who is awake.
        """
        if self._conversation.eyes_closed:
            return self._keypad_tonight
        return not self._seats.all_have_phones(self._awake)

    def _tell_by_phone(self, telling: Telling) -> bool:
        """False if somebody whose phone has died presses Enter. A card keeps what goes unread."""
        brief = Line("phones.look", topic=telling.topic)
        drafts = self._conversation.ask(
            replace(self._enter(Line("phones.keys.no-battery", topic=telling.topic)), brief=brief),
            Prompt(telling.topic, (_SEEN,), addressees=telling.to, secret=True),
        )
        return drafts is None or isinstance(drafts[0].source, ByPhone)

    def _look_together(self, telling: Telling, seats: set[Seat]) -> set[Seat]:
        """Returns those who have looked, once all have or at Enter, or who could have."""
        when = "night" if self._conversation.eyes_closed else "day"
        enter = self._enter(Line(f"phones.roll-call.{when}", topic=telling.topic))
        looked: set[Seat] = set()
        while owing := tuple(sorted(seats - looked)):
            look = Prompt(telling.topic, (_SEEN,), question=telling.question, secret=True)
            drafts = self._conversation.ask(
                replace(enter, brief=UNSAID if looked else None),
                replace(look, addressees=only(owing), polled=owing),
            )
            if drafts is None:
                return looked | {s for s in owing if self._seats.has_phone(s, present=True)}
            if not isinstance(drafts[0].source, ByPhone):
                break
            looked.add(drafts[0].source.seat)
        return looked

    def _may_look(self) -> Iterable[Seat]:
        """A sleeper's page is left as it was, whatever has happened to them."""
        if self._conversation.eyes_closed:
            return self._awake
        return [player.seat for player in self._seats.players]

    def _enter(self, line: Line) -> Prompt:
        """For the keypad alone: it is addressed to no phone. Only in the dark does it give up."""
        patience = PATIENCE if self._conversation.eyes_closed else None
        return Prompt(
            line, (DONE,), addressees=only(()), secret=True, explained=False, patience=patience
        )
