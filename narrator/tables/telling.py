"""A secret on its way to the players who may know it."""

from dataclasses import replace
from typing import Protocol

from narrator.core.lines import Line
from narrator.core.questions import Question, Secret, YesOrNo
from narrator.core.seats import Audience, Seat

GLANCE_SECONDS = 5  # for which a telling of fixed length is shown


class SecretLog(Protocol):
    """The journal, as far as a table has a use for it."""

    def begin_telling(self, question: str) -> None: ...

    def close(self, call: str) -> None: ...


class Telling:
    """A table gets the secret only from `begin`, so it cannot show one and leave undo open."""

    def __init__(
        self,
        question: str,
        topic: Line,
        to: Audience,
        secret: Secret,
        log: SecretLog,
        choice: Question | None = None,
        lasts: int | None = None,
    ) -> None:
        self.question = question
        self.topic = topic
        self.to = to
        self.choice = choice  # what led to it, and can be changed until it begins
        self.lasts = lasts  # with this, it is told in the same way whether or not anybody is there
        self._secret = secret
        self._log = log

    @property
    def seat(self) -> Seat:
        """Whose it is, in a roll call."""
        (seat,) = self.to.seats or ()
        return seat

    @property
    def form(self) -> Secret:
        """A secret of the same kind that gives nothing away, for asking and rendering ahead."""
        secret = self._secret
        return (
            YesOrNo(False, secret.wording)
            if isinstance(secret, YesOrNo)
            else replace(secret, index=0)
        )

    def begin(self) -> Secret:
        self.choice = None
        self._log.begin_telling(self.question)
        return self._secret


def secret_line(secret: Secret) -> Line:
    if isinstance(secret, YesOrNo):
        who = secret.about or Line("private.that")
        return Line(f"{secret.wording}.{'yes' if secret.yes else 'no'}", who=who)
    return secret.places[secret.index]
