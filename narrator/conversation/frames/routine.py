"""The frame that runs a generator of frames, so that a routine reads from top to bottom."""

from collections.abc import Collection

from narrator.conversation.frames.frame import Frame, Outcome, Pop, Push, Result, Steps, Stop


class Routine(Frame[Result | Stop]):
    """Its result is what the generator returns, or else one of the stops in `until`."""

    def __init__(self, steps: Steps[Result], *, until: Collection[Stop]) -> None:
        self._steps = steps
        self._until = until

    def begin(self) -> Outcome:
        return self._resume(None)

    def ends_at(self, stop: Stop) -> bool:
        return stop in self._until

    def end(self) -> None:
        self._steps.close()  # which runs its `finally` blocks

    def _resume(self, result: object) -> Outcome:
        try:
            step = self._steps.send(result)
        except StopIteration as finished:
            return Pop(finished.value)
        return step if isinstance(step, Stop) else Push(step, self._resume)
