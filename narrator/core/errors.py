"""The two ways of saying no."""

from narrator.core.lines import Line


class UserError(Exception):
    """Bad arguments or a bad file. The message names the cause and is shown as it stands."""


class Refusal(Exception):
    """A rejected command, which changed nothing. It is said aloud, so it holds no secret."""

    def __init__(self, reason: Line) -> None:
        super().__init__(reason.key)
        self.reason = reason
