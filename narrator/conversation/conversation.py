"""Narrating and asking, with room for the table to cut in."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from narrator.conversation import asides, follow_ups, misses
from narrator.conversation.anticipation import first_sentences
from narrator.conversation.aside_handler import AsideHandler
from narrator.conversation.asides import Aside, Cancelled
from narrator.conversation.countdown import Countdown
from narrator.conversation.devices import Devices
from narrator.conversation.exchange import Exchange, Parts
from narrator.conversation.grammar import Phrasebook
from narrator.conversation.hints import choices
from narrator.conversation.inputs import Inputs, TapInput
from narrator.conversation.narration import narrate
from narrator.conversation.open_prompts import Doubt, OpenPrompts
from narrator.conversation.playback import Item, Playback
from narrator.conversation.prompt import NOTHING_ASKED, UNSAID, Answered, Draft, Prompt
from narrator.conversation.pump import EventPump
from narrator.conversation.subject import Subject
from narrator.conversation.timers.commands import SetTimer, timer_move
from narrator.conversation.timers.handler import TimerHandler
from narrator.conversation.timers.ringer import Ringer
from narrator.conversation.timers.running import Timers
from narrator.conversation.volume import Volume
from narrator.core.answers import ByPhone, ByVoice
from narrator.core.commands import No, Yes
from narrator.core.cues import Effect
from narrator.core.errors import Refusal
from narrator.core.lines import Line
from narrator.core.names import MAX_PLAYERS
from narrator.core.questions import YES_NO, Timer
from narrator.core.seats import Player
from narrator.language.wording.wording import Words
from narrator.storage.settings import SettingsStore
from narrator.storage.timers import TimerFile


class _TableIsBusy(Exception):
    """It has started a timer at an idle question, and does not want to be asked again."""


class Conversation:
    """The one owner of prompts, asides and timers. Others call it, and it calls none of them.

    A method that speaks blocks until it is over, and may raise `QuitRequested` or `UndoRequested`.
    """

    def __init__(
        self, devices: Devices, settings: SettingsStore, subject: Subject, timers: TimerFile | None
    ) -> None:
        self._devices = devices
        self._subject = subject
        self._setting = OpenPrompts((), Phrasebook(subject.sentences, devices.wording.shown))
        self._playback = Playback(devices)
        self._timers = Timers(devices.now, timers)
        ringer = Ringer(devices, self._timers)
        self._inputs = Inputs(devices, self._playback, self._timers, ringer, self._setting)
        volume = Volume(devices, settings)
        pump = EventPump(devices, self._playback, self._timers, ringer, self._inputs, volume)
        self._parts = Parts(devices, self._playback, self._timers, self._inputs, pump)
        timer_handler = TimerHandler(devices, self._timers, ringer)
        self._asides = AsideHandler(devices, volume, self._timers, timer_handler)
        self._exchange: Exchange | None = None
        self._passage: list[Item] = []  # what "repeat" says again
        self._explained: set[object] = set()  # the questions whose choices have been read
        self._explained_for = subject.sentences
        self._last_refusal: Line | None = None
        self._last_answer: Draft | None = None
        self._taken: deque[tuple[Draft, tuple[Player, ...]]] = deque(maxlen=MAX_PLAYERS)

    # How things stand

    @property
    def players(self) -> tuple[Player, ...]:
        return self._subject.players

    @property
    def eyes_closed(self) -> bool:
        return self._setting.dark

    @property
    def waiting_for(self) -> Prompt | None:
        """The prompt that has been asked to its last word, and is not yet answered."""
        exchange = self._exchange
        return exchange.prompts.first if exchange and exchange.waiting else None

    @property
    def last_refusal(self) -> Line | None:
        return self._last_refusal

    @contextmanager
    def about(self, subject: Subject) -> Iterator[None]:
        before = self._subject
        self._turn_to(subject)
        try:
            yield
        finally:
            self._turn_to(before)

    def set_eyes(self, *, closed: bool, listening: bool) -> None:
        self._setting = replace(self._setting, dark=closed, deaf=not listening)
        self._timers.end_turns()
        self.new_passage()
        self._inputs.offer(self._open((), early=True))
        self._devices.speaker.ambience(closed)
        self._devices.display.update(dark=closed, heard="")

    def use_phones(self, taps: TapInput | None) -> None:
        self._inputs.use_phones(taps)

    def newly_taken(self) -> list[tuple[Draft, tuple[Player, ...]]]:
        """The latest answers and asides, as first given, each with the players of its moment."""
        return [self._taken.popleft() for _ in range(len(self._taken))]

    def check_names(self, players: Sequence[Player]) -> None:
        """Names that turn out hard to hear are mentioned before a later question."""
        self._inputs.speech.check_names(players)

    def add_timer(self, countdown: Countdown) -> None:
        self._timers.add(countdown)

    def remove_timer(self, timer: Timer) -> None:
        """A game's clock, and with it any turns that were being taken."""
        self._timers.remove(timer)
        self._timers.end_turns()

    def ask_for_timer(self) -> bool:
        """Whether the table has a timer afterwards."""
        self._carry_out(Draft(timer_move(SetTimer)), self._open(()))
        return bool(self._timers.table)

    def drop_timers(self) -> None:
        for timer in self._timers.table:
            self._timers.remove(timer.timer)

    # Telling

    def words(self, *lines: Line) -> list[Item]:
        return [self._devices.wording.aloud(line) for line in lines]

    def say(self, *lines: Line) -> None:
        """A passing remark, which "repeat" leaves out."""
        self._narrate(self.words(*lines), ())

    def narrate(self, items: Iterable[Item | Line], *upcoming: Prompt, wait: bool = True) -> None:
        """An early answer to `upcoming` cuts this short, and is kept for it."""
        worded = [self._devices.wording.aloud(i) if isinstance(i, Line) else i for i in items]
        self._passage += [item for item in worded if isinstance(item, Words)]
        if wait:
            self._narrate(worded, upcoming)
        else:
            self._playback.speak(worded)

    def hush(self) -> None:
        self._playback.hush()

    def new_passage(self) -> None:
        """Nothing that was said before this can be repeated."""
        self._passage.clear()

    def refuse(self, reason: Line) -> None:
        """Starts saying why, and returns at once: a corrected answer need not wait."""
        self._last_refusal = reason
        self._playback.hush()
        self._playback.pay_tone(Effect.REFUSED)
        self._playback.speak(self.words(reason))

    # Asking

    def ask(self, *prompts: Prompt) -> list[Draft] | None:
        """A whole answer to one of these, or a poll's run of them. None if the first gives up."""
        last, self._last_answer = self._last_answer, None
        if early := follow_ups.given_ahead(last, prompts[0]):
            self._parts.pump.held.appendleft(Answered((early,)))
        if prompts[0].idle and prompts[0].chatty and self._timers.table:
            prompts = (replace(prompts[0], brief=UNSAID), *prompts[1:])
        while drafts := self._ask_once(prompts):
            self._taken += ((draft, self.players) for draft in drafts)
            self._last_answer = drafts[-1]
            asked = next(p for p in prompts if p.question == drafts[0].question)
            try:
                return [self._complete(draft, asked) for draft in drafts]
            except Cancelled:
                continue
            except TimeoutError:
                break
        return None

    def confirm(self, line: Line, *, patience: float | None = None) -> bool:
        return _is_yes(self.ask(Prompt(line, YES_NO, patience=patience)))

    def _ask_once(self, prompts: tuple[Prompt, ...]) -> list[Draft] | None:
        """The game's timer is held while anything but its own question is asked."""
        first, outer = prompts[0], self._exchange
        if not self.eyes_closed:
            self._narrate(self.words(*self._inputs.speech.take_warnings()), prompts)
        key = first.topic, choices(first), self._inputs.way
        exchange = Exchange(self._parts, self._open(prompts), familiar=key in self._explained)
        if first.explained and not first.brief:
            self._explained.add(key)
        self._exchange, drafts = exchange, None
        try:
            halted = first.nested or asides.RESUME in first.moves
            with self._timers.holding(None if first.timer else self._subject.timer, turns=halted):
                exchange.begin()
                self._anticipate(first)
                drafts = self._converse(exchange)
                return drafts
        except _TableIsBusy:
            return None
        finally:
            self._exchange = outer
            if not _others_are_listening(drafts, prompts):
                self._playback.hush()
            self._devices.display.update(question="", legend=(), entry="")

    def _anticipate(self, prompt: Prompt) -> None:
        public = prompt.question and not (prompt.nested or prompt.secret or self.eyes_closed)
        if public and (game := self._subject.game_copy()):
            wording = self._devices.wording.copy()
            self._devices.speaker.anticipate(first_sentences(prompt, game, wording))

    def _converse(self, exchange: Exchange) -> list[Draft] | None:
        while True:
            try:
                heard = exchange.wait()
            except Refusal as refusal:
                self.refuse(refusal.reason)
                exchange.put([])
                continue
            if isinstance(heard, Doubt):
                self._clear_up(heard, exchange)
            elif heard is None or not exchange.prompts.is_aside(heard[0]):
                return heard
            elif answer := self._step_aside(heard[0], exchange):
                return [answer]

    def _complete(self, draft: Draft, prompt: Prompt) -> Draft:
        """Raises `Cancelled` if the table backs out, and `TimeoutError` if it falls silent."""
        countdown = self._timers.get(prompt.timer)
        elapsed = round(countdown.ran(self._devices.now())) if countdown else 0
        draft = follow_ups.with_known_values(draft, prompt, elapsed)
        while blank := follow_ups.next_blank(draft, prompt):
            if not (filled := self._ask_once((blank,))):
                raise TimeoutError
            draft = replace(draft, values={**draft.values, **filled[0].values})
        check = follow_ups.read_back(draft, self.players)
        if check is None or _is_yes(reply := self._ask_once((check,))):
            return draft
        if reply and reply[0].move == draft.move:
            return self._complete(
                replace(draft, values={**draft.values, **reply[0].values}), prompt
            )
        raise Cancelled

    def _clear_up(self, doubt: Doubt, exchange: Exchange) -> None:
        """Ask rather than act; after two failures, offer the keypad."""
        unheard, prompts = self._playback.hush(), exchange.prompts
        if doubt.guess and doubt.question and not prompts.first.move_for(Yes):
            reply = self._ask_once((misses.check(doubt.question, doubt.guess[0]), *prompts.prompts))
            if reply is None:
                exchange.put(unheard)
                return
            if reply[0].move.command is not No:
                meant = doubt.guess if _is_yes(reply) else tuple(reply)
                self._parts.pump.held.appendleft(Answered(meant))
                exchange.put([])
                return
        exchange.doubts += 1
        if exchange.doubts % 2:
            examples = misses.examples(prompts.open_to(ByVoice()), self.players)
            exchange.put([*self.words(Line("heard.pardon", examples=examples)), *unheard])
        else:
            exchange.put([*self.words(Line("heard.use-keypad")), *exchange.hints(keys_only=True)])

    # Asides

    def _step_aside(self, aside: Draft, exchange: Exchange) -> Draft | None:
        """Returns an answer that the aside led to, such as a ruling. Otherwise asks again."""
        prompt, command = exchange.prompts.first, aside.move.command
        self._taken.append((aside, self.players))
        cut_short = bool(self._playback.hush())
        running = len(self._timers.running)
        exchange.interrupt()
        if command is asides.Repeat:
            hints = (hint for hint in exchange.hints() if hint not in self._passage)
            again = [*self._passage, *exchange.question(), *hints]
        elif command is asides.Help:
            again = [*exchange.question(in_full=True), *exchange.hints()]
            again += self.words(Line("aside.help-text"))
        elif prompt.nested and command in (asides.Cancel, asides.Undo, asides.Menu):
            raise Cancelled
        elif command in (asides.Cancel, asides.Resume):
            again = self.words(Line(f"aside.nothing-to-{command.verb}"))
            again += [] if prompt.chatty else exchange.question()
        elif answer := self._carry_out(aside, exchange.prompts):
            return answer
        elif prompt.idle and not prompt.chatty and len(self._timers.running) > running:
            raise _TableIsBusy
        else:
            again = [] if prompt.chatty and not cut_short else exchange.question()
        exchange.put(again)
        return None

    def _carry_out(self, draft: Draft, prompts: OpenPrompts) -> Draft | None:
        with suppress(Cancelled, TimeoutError):
            while issubclass(draft.move.command, Aside):
                aside = self._complete(draft, NOTHING_ASKED)
                match self._asides.reply(aside, self._subject, prompts):
                    case Draft() as step if not prompts.is_aside(step):
                        return step
                    case Draft() as step:
                        draft = step
                    case Prompt() as menu if chosen := self._ask_once((menu,)):
                        draft = chosen[0]
                    case list(lines):
                        self._narrate(self.words(*lines), prompts.prompts, until_time_up=True)
                        return None
                    case _:
                        return None
            return draft
        return None

    def _narrate(
        self, items: list[Item], upcoming: tuple[Prompt, ...], *, until_time_up: bool = False
    ) -> None:
        if not items:
            return
        # A pause or a menu is not answered ahead: its words are asides until it is asked again.
        ahead = tuple(p for p in upcoming if p.question and not p.nested)
        prompts = self._open(ahead, early=True)
        try:
            while aside := narrate(self._parts, items, prompts, until_time_up=until_time_up):
                items = self._playback.hush()
                if answer := self._carry_out(aside, self._open(upcoming, early=True)):
                    self._parts.pump.held.append(Answered((answer,)))
        finally:
            self._playback.hush()

    def _open(self, prompts: tuple[Prompt, ...], *, early: bool = False) -> OpenPrompts:
        players, timer = self._subject.players, self._subject.timer
        return replace(self._setting, prompts=prompts, players=players, timer=timer, early=early)

    def _turn_to(self, subject: Subject) -> None:
        self._subject = subject
        phrasebook = Phrasebook(subject.sentences, self._devices.wording.shown)
        self._setting = replace(self._setting, phrasebook=phrasebook)
        if subject.sentences not in (None, self._explained_for):  # the menu's pages share theirs
            self._explained_for, self._explained = subject.sentences, set()
        self.new_passage()


def _is_yes(drafts: list[Draft] | None) -> bool:
    return drafts is not None and drafts[0].move.command is Yes


def _others_are_listening(drafts: list[Draft] | None, prompts: tuple[Prompt, ...]) -> bool:
    """One phone's arrival, or its answer to a poll, does not cut the narrator short."""
    if not drafts:
        return prompts[0].until_event is not None
    first = drafts[0]
    polls = (p for p in prompts if p.question == first.question and len(p.polled) > 1)
    return isinstance(first.source, ByPhone) and any(polls)
