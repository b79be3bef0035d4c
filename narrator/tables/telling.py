"""A secret on its way to the players who may know it."""

from dataclasses import replace
from typing import Protocol

from narrator.core.lines import Line
from narrator.core.questions import Secret, YesOrNo
from narrator.core.seats import Audience


class SecretLog(Protocol):
    """The journal, as far as it decides what can still be undone."""

    def begin_telling(self, question: str) -> None: ...

    def close(self, call: str) -> None: ...


class Telling:
    """A table gets the secret only from `begin`, so it cannot show one and leave undo open."""

    def __init__(
        self, question: str, topic: Line, to: Audience, secret: Secret, log: SecretLog
    ) -> None:
        self.question = question
        self.topic = topic
        self.to = to
        self._secret = secret
        self._log = log

    @property
    def form(self) -> Secret:
        """A secret of the same kind that gives nothing away, for asking and rendering ahead."""
        secret = self._secret
        return YesOrNo(False) if isinstance(secret, YesOrNo) else replace(secret, index=0)

    def begin(self) -> Secret:
        self._log.begin_telling(self.question)
        return self._secret


def secret_line(secret: Secret) -> Line:
    if isinstance(secret, YesOrNo):
        return Line("private.yes" if secret.yes else "private.no")
    return secret.places[secret.index]
