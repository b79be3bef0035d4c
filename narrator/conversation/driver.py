"""The driver: the only code that waits for an event, or changes the stack."""

from collections.abc import Sequence

from narrator.conversation.aside_handler import AsideHandler
from narrator.conversation.background import Background
from narrator.conversation.conversation import Conversation
from narrator.conversation.focus import Focus
from narrator.conversation.frames.frame import Bind, Keep, Outcome, Pop, Push, Result, Steps, Stop
from narrator.conversation.frames.question import QuestionFrame
from narrator.conversation.frames.routine import Routine
from narrator.conversation.prompt import Draft
from narrator.conversation.stack import Stack
from narrator.conversation.timers.shortcuts import with_shortcuts
from narrator.conversation.volume import Volume
from narrator.core.events import Closed, Event, Typed


class Driver:
    """Takes an event, finds the frame that expects it, and applies that frame's outcome."""

    def __init__(self, conversation: Conversation, volume: Volume) -> None:
        self.asides = AsideHandler(conversation, volume)
        self._conversation = conversation
        self._background = Background(conversation, volume)
        self._stack = Stack()
        self._offered: object = None  # the frame that was on top when the inputs were last told

    @property
    def waiting_for(self) -> Focus | None:
        """The question that has been asked to its last word, and is not yet answered."""
        top = self._stack.top if self._stack else None
        waiting = isinstance(top, QuestionFrame) and top.wants_answer
        return self._conversation.inputs.focus if waiting else None

    def run(self, steps: Steps[Result]) -> Result | Stop:
        """Runs a routine to its end, or to a stop that nothing in it has dealt with."""
        stack, results = self._stack, list[Result | Stop]()
        try:
            self._apply(Push(Routine(steps, until=tuple(Stop)), results.append))
            while stack:
                self._apply(stack.top.settle() or self._next_outcome())
        finally:
            while stack:
                stack.pop()
            self._conversation.devices.display.draw(self._conversation.table)
        return results[0]

    def _apply(self, outcome: Outcome) -> None:
        """One outcome leads to the next, until a frame stays."""
        stack = self._stack
        while outcome:
            match outcome:
                case Push(frame):
                    frame.conversation = self._conversation
                    stack.push(outcome)
                    outcome = frame.begin()
                case Pop(result):
                    outcome = stack.pop().then(result)
                case Bind(drafts):
                    outcome = self._bind(drafts)
                case Keep(event):
                    self._conversation.held.add(event)
                    outcome = None
                case Stop():
                    self._conversation.playback.hush()
                    while not stack.top.ends_at(outcome):
                        stack.pop()
                    outcome = Pop(outcome)

    def _bind(self, drafts: Sequence[Draft]) -> Outcome:
        """To the top frame first, then to those below, and last to the asides."""
        stack, focus = self._stack, self._focus()
        drafts = focus.accept(drafts)
        if not drafts:
            return None
        frame = stack.expecting(drafts[0])
        if frame is None:
            return stack.top.step_aside(drafts[0], self.asides.handling(drafts[0], focus))
        while stack.top is not frame:
            self._conversation.playback.hush()
            stack.pop()
        return frame.take(drafts)

    def _next_outcome(self) -> Outcome:
        conversation, top = self._conversation, self._stack.top
        focus = self._offer()
        if event := conversation.held.take(focus, speaking=conversation.playback.speaking):
            return Stop.CLOSE if isinstance(event, Closed) else self._read(event)
        deadline, time_out = top.next_timeout() or (None, lambda: None)
        match self._wait(deadline):
            case None:
                return time_out()
            case Closed() if not conversation.devices.brisk:
                return Stop.CLOSE
            case Typed() | Closed() as event:  # the last piped line still gets its whole reply
                return Keep(event)
            case event:
                return self._read(event)

    def _read(self, event: Event) -> Outcome:
        reading, top = self._conversation.inputs.read(event), self._stack.top
        if isinstance(reading, list):
            return Bind(reading) if reading else top.notice(event)
        return top.miss(reading)

    def _wait(self, deadline: float | None) -> Event | None:
        """The next event that a frame may care about; None at the deadline."""
        background, inbox = self._background, self._conversation.devices.inbox
        self._conversation.playback.pay_tone()
        while True:
            event: Event | None = self._conversation.timers.poll()
            if event is None:
                background.ring()
                self._offer()
                background.publish()
                event = inbox.next(background.next_due(deadline)) or background.ended_silence()
            if event is None and deadline is not None and deadline <= inbox.now():
                return None
            if event and (event := background.handle(event)):
                return event

    def _focus(self) -> Focus:
        conversation = self._conversation
        return with_shortcuts(self._stack.focus(), conversation.timers, conversation.ringer)

    def _offer(self) -> Focus:
        """Brings the grammar, the keys, the buttons and the legend up to date with the stack."""
        focus, top = self._focus(), self._stack.top
        self._conversation.inputs.offer(focus, new_question=top is not self._offered)
        self._offered = top
        return focus
