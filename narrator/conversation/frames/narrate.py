"""The frames that say a passage to its end, unless the table cuts in."""

from collections.abc import Iterable, Sequence
from typing import Any

from narrator.conversation.asides import Undo
from narrator.conversation.frames.frame import Bind, Frame, Keep, Outcome, Pop, Push
from narrator.conversation.inputs.readings import EarlyKey, Miss
from narrator.conversation.playback import Item
from narrator.conversation.prompt import Answered, Draft, Prompt
from narrator.conversation.timers.running import TimerEnded
from narrator.core.answers import ByPad
from narrator.core.cues import Effect
from narrator.core.events import Event
from narrator.core.lines import Line


class Mention(Frame[None]):
    """A passing remark, which "repeat" leaves out.

    An early answer to an `upcoming` question is kept for it, and the rest is then only shown.
    """

    def __init__(self, *items: Item | Line, upcoming: Iterable[Prompt] = ()) -> None:
        self.prompts = tuple(prompt for prompt in upcoming if prompt.question)
        self._items = items
        self._unsaid: list[Item] | None = None  # until they are handed to the speaker

    def begin(self) -> Outcome:
        self._unsaid = self.conversation.words(*self._items)
        return None if self._items else Pop(None)

    def settle(self) -> Outcome:
        playback, unsaid, self._unsaid = self.conversation.playback, self._unsaid, None
        if self.conversation.held.hurries(self.prompts):
            playback.caption(playback.hush()[1:] if unsaid is None else unsaid)
            return Pop(None)
        if unsaid is not None:
            playback.speak(unsaid)
        return None if playback.speaking else Pop(None)

    def take(self, drafts: Sequence[Draft]) -> Outcome:
        return Keep(Answered(tuple(drafts)))

    def step_aside(self, aside: Draft, handling: Frame[Any]) -> Outcome:
        """Afterwards it goes on from the start of the line that was cut short."""
        if aside.move.command is Undo and self.conversation.held.has_answer:
            return self.take([aside])  # it is meant for that answer, so it waits behind it
        if not isinstance(aside.source, ByPad):
            self.conversation.playback.owe_tone()
        self._unsaid = self.conversation.playback.hush()
        return Push(handling, lambda step: Bind([step]) if isinstance(step, Draft) else None)

    def miss(self, miss: Miss) -> Outcome:
        if isinstance(miss, EarlyKey):
            return Keep(miss.pressed)
        self.conversation.playback.pay_tone(Effect.REFUSED)  # words would cut the story short
        return None

    def end(self) -> None:
        if self._items:
            self.conversation.playback.hush()


class Narrate(Mention):
    """Part of the passage that "repeat" says again."""

    def begin(self) -> Outcome:
        outcome = super().begin()
        self.conversation.memory.add_to_passage(self._unsaid or ())
        return outcome


class AsideReply(Mention):
    """The reply to an aside, which does not outlast the game's clock."""

    def notice(self, event: Event) -> Outcome:
        ended = isinstance(event, TimerEnded) and any(p.timer == event.timer for p in self.prompts)
        return Pop(None) if ended else None
