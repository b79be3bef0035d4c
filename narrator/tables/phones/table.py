"""The phones table: each seat's secrets go to its own phone, and the keypad covers the rest."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from narrator.conversation.conversation import Conversation
from narrator.conversation.frames.ask import Ask
from narrator.conversation.frames.fixed_length import FixedLength
from narrator.conversation.frames.frame import Steps
from narrator.conversation.frames.narrate import Mention
from narrator.conversation.frames.phrasing import Manner
from narrator.conversation.phones.taps import TapInput
from narrator.conversation.phones.vouching import vouch_aloud
from narrator.conversation.prompt import (
    PATIENCE,
    UNSAID,
    Draft,
    Prompt,
    ballot_among,
    prompt_for,
    prompts_beside,
)
from narrator.core.answers import Answer, ByPhone
from narrator.core.commands import Done, Pick
from narrator.core.cues import Say
from narrator.core.game import Game
from narrator.core.lines import Line
from narrator.core.questions import Move, Question
from narrator.core.seats import Seat, only
from narrator.tables.keypad import KeypadTable
from narrator.tables.phones.polls import PhonePolls
from narrator.tables.table import Changed, ask_or_time_out, manner_of, pad_prompt
from narrator.tables.telling import GLANCE_SECONDS, Telling, secret_line

_SEEN = Move(Done, label=Line("phones.page.seen"))
_SHOW = Move(Done, label=Line("phones.page.show"))


class PhonesTable:
    """A `Table` that has a `KeypadTable`, for whatever phones cannot take."""

    listens_at_night = False

    def __init__(self, conversation: Conversation, taps: TapInput, keypad: KeypadTable) -> None:
        self._conversation = conversation
        self._state = conversation.table
        self._taps = taps
        self._seats = taps.seats
        self._keypad = keypad
        self._polls = PhonePolls(conversation, taps.seats)
        self._keypad_tonight = False
        self._picked: Seat | None = None  # by the last answer, unless it has been undone
        self._awake: tuple[Seat, ...] = ()

    @property
    def wakes_nobody(self) -> bool:
        return not self._keypad_tonight

    def get_ready(self, kind: str) -> Steps[None]:
        if not self._seats.all_have_phones(player.seat for player in self._seats.players):
            yield from self._keypad.get_ready(kind)

    def ask(self, questions: Sequence[Question], *, again: bool) -> Steps[list[Answer]]:
        private = self._taps.private
        private.first_pick = self._picked if questions[0].second else None
        answers = yield from self._ask(questions, again=again)
        command, private.first_pick = answers[0].command, None
        self._picked = command.seat if isinstance(command, Pick) else None
        return answers

    def _ask(self, questions: Sequence[Question], *, again: bool) -> Steps[list[Answer]]:
        question, beside = questions[0], prompts_beside(questions)
        yield from vouch_aloud(self._seats)
        if (ballot := ballot_among(questions)) and self._polls.takes_ballot(ballot):
            return (yield from self._polls.ask_ballot(question, ballot, beside))
        if question.polled:
            return (yield from self._polls.ask(question, beside))
        self._polls.start_over()
        if question.secret:
            self._awake = question.to.seats or ()
            self._keypad_tonight |= not self._awake  # as when roles claim their seats
        if not question.secret or self._needs_keypad():
            return (yield from self._keypad.ask(questions, again=again))
        brief = UNSAID if again else Line("phones.choose", ask=question.line)
        manner = replace(manner_of(question), brief=brief)
        answers, _ = yield from ask_or_time_out(
            self._conversation, question, (prompt_for(question), *beside), manner, self._echo
        )
        return answers

    def tell(self, telling: Telling) -> Steps[Changed | None]:
        self._awake = telling.to.seats or ()
        if self._picked and not (self._state.eyes_closed or self._needs_keypad()):
            # The table has only just named this player, and can undo that until they ask to see.
            ready = Prompt(telling.topic, (_SHOW,), addressees=telling.to, secret=True)
            line = Line("phones.keys.no-battery", topic=telling.topic)
            yield from self._enter_or(ready, line, brief=Line("phones.show", topic=telling.topic))
        self._picked = None
        with self._taps.private.telling(dict.fromkeys(self._awake, secret_line(telling.begin()))):
            if self._needs_keypad() or not (yield from self._tell_by_phone(telling)):
                return (yield from self._keypad.tell(telling))
        return None

    def roll_call(self, tellings: Sequence[Telling]) -> Steps[None]:
        """All who have phones look at once. The rest, and any who do not look, go in turn."""
        by_seat = {seat: telling for telling in tellings for seat in telling.to.seats or ()}
        secrets = {seat: secret_line(telling.begin()) for seat, telling in by_seat.items()}
        looked: set[Seat] = set()
        if on_phones := set(filter(self._seats.has_phone, by_seat)):
            with self._taps.private.telling(secrets):
                looked = yield from self._look_together(tellings[0], on_phones)
            if self._state.eyes_closed:
                yield from Mention(Line("phones.roll-call.over"))
        for seat in sorted(by_seat.keys() - looked):
            with self._taps.private.telling({seat: secrets[seat]}):
                yield from self._keypad.roll_call([by_seat[seat]])
        self._awake = tuple(by_seat)

    def follow(self, game: Game, notes: Sequence[Say] = ()) -> None:
        self._taps.game = game
        self._keypad.follow(game, notes)
        for seat in self._may_look():
            self._taps.private.hands[seat] = game.hand(seat)
            for note in notes:
                if note.to.includes(seat):
                    self._taps.private.notes[seat] = note.line

    def before_dark(self) -> Steps[None]:
        living = [player.seat for player in self._state.living]
        self._keypad_tonight = not self._seats.all_have_phones(living, present=True)
        if self._keypad_tonight:
            yield from Mention(Line("phones.keypad-tonight"))

    def clear(self) -> None:
        self._awake = ()
        self._taps.private.notes.clear()
        self._keypad.clear()

    def start_over(self) -> None:
        self._picked = None
        self._taps.start_over()
        self._polls.start_over()
        self._keypad.start_over()

    def finish(self) -> None:
        self.start_over()
        self._taps.game = None
        self._taps.private.hands.clear()

    def _echo(self, given: Draft) -> None:
        chosen = Line("private.chosen", choice=given.summary(self._state.players))
        self._taps.private.notes |= dict.fromkeys(self._awake, chosen)

    def _needs_keypad(self) -> bool:
        """In the dark that was settled at nightfall, for everybody.

        To ask who has a phone now would tell the table who is awake.
        """
        if self._state.eyes_closed:
            return self._keypad_tonight
        return not self._seats.all_have_phones(self._awake)

    def _tell_by_phone(self, telling: Telling) -> Steps[bool]:
        """False if somebody whose phone has died presses Enter. A card keeps what goes unread."""
        drafts = yield from self._enter_or(
            Prompt(telling.topic, (_SEEN,), addressees=telling.to, secret=True),
            Line("phones.keys.no-battery", topic=telling.topic),
            brief=Line("phones.look", topic=telling.topic),
            seconds=telling.lasts and GLANCE_SECONDS,
        )
        return drafts is None or isinstance(drafts[0].source, ByPhone)

    def _look_together(self, telling: Telling, seats: set[Seat]) -> Steps[set[Seat]]:
        """Returns those who have looked, once all have or at Enter, or who could have."""
        when = "night" if self._state.eyes_closed else "day"
        line = Line(f"phones.roll-call.{when}", topic=telling.topic)
        looked: set[Seat] = set()
        while owing := tuple(sorted(seats - looked)):
            look = Prompt(telling.topic, (_SEEN,), question=telling.question, secret=True)
            look = replace(look, addressees=only(owing), polled=owing)
            drafts = yield from self._enter_or(look, line, brief=UNSAID if looked else None)
            if drafts is None:
                return looked | {s for s in owing if self._seats.has_phone(s, present=True)}
            if not isinstance(drafts[0].source, ByPhone):
                break
            looked.add(drafts[0].source.seat)
        return looked

    def _may_look(self) -> Iterable[Seat]:
        """A sleeper's page is left as it was, whatever has happened to them."""
        if self._state.eyes_closed:
            return self._awake
        return [player.seat for player in self._seats.players]

    def _enter_or(
        self, on_phones: Prompt, line: Line, *, brief: Line | None, seconds: int | None = None
    ) -> Ask:
        """`line` is for the keypad alone, and takes Enter. Only in the dark does it give up."""
        patience = PATIENCE if self._state.eyes_closed else None
        manner = Manner(explained=False, brief=brief, patience=patience)
        prompts = pad_prompt(line, only(())), on_phones
        if seconds:
            return FixedLength(*prompts, manner=manner, seconds=seconds)
        return Ask(*prompts, manner=manner)
