"""The keypad table: one pad in the middle, and a screen or masked speech for secret answers."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.conversation.asking import PATIENCE, obtain, prompt_for
from narrator.conversation.dialogue import NOTHING_ASKED, Dialogue
from narrator.conversation.prompt import UNSAID, Prompt
from narrator.conversation.stage import Item
from narrator.core.chance import Chance
from narrator.core.commands import Command, Done
from narrator.core.cues import Cue, Eyes, Say, Sound, Wait
from narrator.core.game import Game
from narrator.core.lines import Line
from narrator.core.questions import DONE, Call, Pending, Question, RollCall, Secret, Tell, YesOrNo
from narrator.core.seats import Seat
from narrator.tables.masks import rehearse, tell_masked

SHORTEST_CALL = 8
_READING_SECONDS = 10


class KeypadTable:
    """Performs one game's cues and gets its answers. Nothing here depends on who is asked."""

    listens_at_night = False

    def __init__(self, dialogue: Dialogue, pacing: Chance) -> None:
        self.dialogue = dialogue
        self.display = dialogue.stage.display
        self.call: Call | None = None
        self.revocable = 0  # how many secret answers may still be undone
        self._pacing = pacing
        self._opened_at = 0.0
        self._receipt: tuple[Line, ...] = ()  # the choice just made, for the private screen
        self._last_poll: Line | None = None

    @property
    def can_deal(self) -> bool:
        return self.display.private is not None

    @property
    def masks_secrets(self) -> bool:
        return self.display.private is None

    @property
    def whispers(self) -> bool:
        """Whether whoever is being called is at the keypad, and can see its screen."""
        return True

    def rehearse(self, kinds: Sequence[str]) -> None:
        for kind in kinds:
            rehearse(self.dialogue, kind)

    def perform(self, cues: Sequence[Cue], game: Game) -> None:
        pending, dialogue = game.pending, self.dialogue
        self.notify([cue for cue in cues if isinstance(cue, Say) and not cue.to.public])
        if self.call and self.call != _call_of(pending):
            self._close_call(self.call)
        if not dialogue.dark:  # at night the board waits, so as not to spoil the dawn
            self.display.board(game.board())
        items: list[Item] = []
        for cue in cues:
            match cue:
                case Say(line, to) if to.public:
                    items += dialogue.words(line)
                case Sound(effect, to) if to.public:
                    items.append(effect)
                case Wait(seconds, to) if to.public:
                    items.append(float(seconds))
                case Eyes(closed):
                    dialogue.narrate(items)
                    items = []
                    self.set_eyes(closed)
        upcoming = NOTHING_ASKED
        if isinstance(pending, Question) and not pending.call:
            upcoming = prompt_for(pending)
        dialogue.narrate(items, upcoming)
        self.display.board(game.board())

    def notify(self, notes: Sequence[Say]) -> None:
        """Private notes can be shown only inside a call, while nobody else is looking."""
        if notes and self.call and self.whispers:
            self.display.whisper(*self._receipt, *(note.line for note in notes))

    def set_eyes(self, closed: bool) -> None:
        dialogue = self.dialogue
        if closed != dialogue.dark:
            dialogue.dark, dialogue.deaf = closed, closed and not self.listens_at_night
            dialogue.recent.clear()
            dialogue.listen(NOTHING_ASKED, bare=False)
            dialogue.stage.speaker.ambience(closed)
            self.display.update(dark=closed, heard="")

    def obtain(self, game: Game, *, again: bool = False) -> list[Command]:
        """Answers to what is pending. `again` is after a refusal, and does not ask twice."""
        pending, self._receipt = game.pending, ()
        assert pending is not None
        if call := _call_of(pending):
            self._open_call(call)
        if isinstance(pending, Question):
            return self.ask(pending, again=again)
        if isinstance(pending, Tell):
            self.tell(pending)
        else:
            self.roll_call(pending)
        self.revocable = 0
        return [Done()]

    def ask(self, question: Question, *, again: bool = False) -> list[Command]:
        answers = obtain(self.dialogue, self.prompt(question, again=again))
        self.dialogue.recent.clear()
        if answers is None:
            assert question.silence is not None
            return [question.silence]
        if self.call and self.whispers and not question.to.public:
            chosen = answers[0][0].summary(self.dialogue.players)
            self._receipt = (Line("private.chosen", choice=chosen),)
            self.display.whisper(*self._receipt)
        return [command for _, command in answers]

    def prompt(self, question: Question, *, again: bool = False) -> Prompt:
        unseen = not question.to.public and self.display.private is None
        a_choice = not question.polled and question.moves != (DONE,)
        prompt = prompt_for(question, twice=unseen and a_choice)
        going_round, self._last_poll = self._last_poll == question.line, None
        if question.polled:
            self._last_poll = question.line
            who = self.dialogue.players[question.polled[0] - 1]
            if going_round:
                return replace(prompt, line=Line("poll.next", who=who), explained=False)
            return replace(prompt, line=Line("poll.first", question=question.line, who=who))
        return replace(prompt, brief=UNSAID) if again else prompt

    def tell(self, tell: Tell) -> None:
        self.confide(tell.line, tell.secret)

    def roll_call(self, roll_call: RollCall) -> None:
        for seat, secret in roll_call.secrets:
            self.call_on(seat, roll_call.line, secret)

    def call_on(self, seat: Seat, topic: Line, secret: Secret) -> None:
        """One turn of a roll call."""
        dialogue, when = self.dialogue, "night" if self.dialogue.dark else "day"
        who = dialogue.players[seat - 1]
        dialogue.recent.clear()
        dialogue.narrate(dialogue.words(Line(f"roll-call.{when}.opening", who=who)))
        self.confide(topic, secret)
        dialogue.narrate(dialogue.words(Line(f"roll-call.{when}.closing", who=who)))

    def confide(self, topic: Line, secret: Secret) -> None:
        """Give a secret to whoever is at the pad."""
        dialogue = self.dialogue
        dialogue.narrate(dialogue.words(topic))
        if self.display.private is None:
            tell_masked(dialogue, secret)
        elif self._enter(Line("private.look"), PATIENCE):
            self.revocable = 0
            self.display.whisper(topic, secret_line(secret))
            try:
                self._enter(Line("private.seen"), _READING_SECONDS)
            finally:
                self.display.whisper()

    def recover(self, game: Game) -> None:
        """Match a game that an undo or a resume has moved."""
        self._last_poll = None
        self.dialogue.recent.clear()
        self.display.whisper()
        if self.call != _call_of(game.pending):
            self.call = None
        self.set_eyes(game.eyes_closed())
        self.display.board(game.board())

    def finish(self) -> None:
        self.display.whisper()
        self.set_eyes(False)

    def _enter(self, line: Line, patience: float) -> bool:
        prompt = Prompt(line, (DONE,), secret=True, explained=False, patience=patience)
        return self.dialogue.ask(prompt) is not None

    def _open_call(self, call: Call) -> None:
        if call != self.call:
            self.call, self.revocable = call, 0
            self.dialogue.recent.clear()
            self.dialogue.narrate(self.dialogue.words(call.opening))
            self._opened_at = self.dialogue.stage.now()

    def _close_call(self, call: Call) -> None:
        """The wait hides how quickly the choice was made, and is the last chance to undo it."""
        dialogue, now = self.dialogue, self.dialogue.stage.now()
        linger = 1 + self._pacing.below(f"linger/{call.id}", 2001) / 1000
        until = max(self._opened_at + SHORTEST_CALL, now + linger)
        dialogue.ask(Prompt(None, (), secret=True, until=now if dialogue.stage.brisk else until))
        self.call, self.revocable = None, 0
        self.display.whisper()
        dialogue.narrate(dialogue.words(call.closing))
        dialogue.recent.clear()


def secret_line(secret: Secret) -> Line:
    if isinstance(secret, YesOrNo):
        return Line("private.yes" if secret.yes else "private.no")
    return secret.places[secret.index]


def _call_of(pending: Pending | None) -> Call | None:
    return pending.call if isinstance(pending, Question | Tell) else None
