"""A frame is one thing that is going on. An outcome is what it asks the driver to do next."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeAlias, TypeVar

from narrator.conversation.conversation import Conversation
from narrator.conversation.focus import Focus, Stage
from narrator.conversation.inputs.readings import Miss
from narrator.conversation.prompt import Draft, Prompt
from narrator.core.events import Event

Result = TypeVar("Result")


class Stop(Enum):
    """A result that pops every frame down to the first that `ends_at` it."""

    CANCEL = auto()  # backing out of a menu, or of a move that is half given
    UNDO = auto()
    LEAVE = auto()  # the table has quit, so there is still somebody to talk to
    CLOSE = auto()  # input has ended


@dataclass(frozen=True)
class Push:
    """Put a frame on top. When it pops, `then` gets its result."""

    frame: "Frame[Any]"
    then: Callable[[Any], "Outcome"]


@dataclass(frozen=True)
class Pop:
    """Take the top frame off, with this result."""

    result: object


@dataclass(frozen=True)
class Bind:
    """Treat these drafts as input that has just come."""

    drafts: Sequence[Draft]


@dataclass(frozen=True)
class Keep:
    """Hold this input until its question has been asked."""

    event: Event


Outcome: TypeAlias = Push | Pop | Bind | Keep | Stop | None  # None stays as it is

# A routine's body. `answer = yield from frame` runs a frame, and `yield stop` never returns.
Steps: TypeAlias = Generator["Frame[Any] | Stop", Any, Result]


class Frame(Generic[Result]):
    """The base of all frames. No method waits, or changes the stack."""

    conversation: Conversation  # set when it is pushed
    prompts: tuple[Prompt, ...] = ()
    stage = Stage.LEADING_UP

    def __iter__(self) -> Steps[Result]:
        result: Result = yield self
        return result

    def focus(self) -> Focus:
        """What it expects, leaving aside the frames below."""
        conversation = self.conversation
        return Focus(conversation.table, conversation.phrasebook, self.prompts, self.stage)

    def begin(self) -> Outcome:
        """It has been pushed."""
        return None

    def settle(self) -> Outcome:
        """It is on top, and the driver is about to wait."""
        return None

    def expects(self, draft: Draft) -> bool:
        return any(prompt.takes(draft) for prompt in self.prompts)

    def take(self, drafts: Sequence[Draft]) -> Outcome:
        """An answer that it `expects`, or several that came in one breath."""
        return None

    def step_aside(self, aside: Draft, handling: "Frame[Any]") -> Outcome:
        """An aside that no frame expects. Pushing `handling` carries it out."""
        return None

    def miss(self, miss: Miss) -> Outcome:
        """Input that was meant for the narrator, and is no answer."""
        return None

    def notice(self, event: Event) -> Outcome:
        """An event that is no input, such as a timer's end."""
        return None

    def next_timeout(self) -> tuple[float, Callable[[], Outcome]] | None:
        """When it next does something unprompted, and what."""
        return None

    def ends_at(self, stop: Stop) -> bool:
        return False

    def end(self) -> None:
        """It has been popped, with a result or without."""
