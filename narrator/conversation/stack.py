"""The stack of frames, and what can be read off it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from narrator.conversation.focus import Focus, Stage
from narrator.conversation.frames.frame import Frame, Push
from narrator.conversation.prompt import Draft


class Stack:
    """Each entry is the `Push` that put its frame there. Only the driver changes it."""

    def __init__(self) -> None:
        self._entries: list[Push] = []

    def __bool__(self) -> bool:
        return bool(self._entries)

    @property
    def top(self) -> Frame[Any]:
        return self._entries[-1].frame

    def push(self, entry: Push) -> None:
        self._entries.append(entry)

    def pop(self) -> Push:
        entry = self._entries.pop()
        entry.frame.end()
        return entry

    def focus(self) -> Focus:
        """All that the top frame expects, and what can still be said to those below it."""
        top, *lower = self._reachable()
        below = (prompt.from_above() for frame in lower for prompt in frame.prompts)
        return replace(top.focus(), below=tuple(below))

    def expecting(self, draft: Draft) -> Frame[Any] | None:
        """The highest frame that takes this draft."""
        return next((frame for frame in self._reachable() if frame.expects(draft)), None)

    def _reachable(self) -> Iterator[Frame[Any]]:
        """From the top, through stories and nested questions, to the question that they are in."""
        for entry in reversed(self._entries):
            yield entry.frame
            if entry.frame.stage not in (Stage.LEADING_UP, Stage.NESTED):
                return
