"""`narrator listen --at`: giving lines, recordings or the microphone to a moment of a game."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, TypeAlias

from narrator.core.errors import UserError
from narrator.core.events import Heard, LookedUp, Post, Typed, Unsure
from narrator.core.names import fold
from narrator.core.speech import WAKE_WORD, Grammar
from narrator.session.scenarios.moments import MOMENTS
from narrator.session.scenarios.visit import Input, Report, Visit

if TYPE_CHECKING:
    from narrator.devices.hearing.recordings import RecordingListener
    from narrator.devices.hearing.sound import Samples

Lexicon: TypeAlias = Callable[[Iterable[str]], set[str]]


class AtMoment:
    """Each method starts afresh."""

    def __init__(self, name: str, wake_word: str = WAKE_WORD) -> None:
        if fold(name) not in MOMENTS:
            raise UserError(f"There is no moment {name!r}. The moments are: {', '.join(MOMENTS)}.")
        self._moment = MOMENTS[fold(name)]
        self._wake_word = wake_word

    def typed(self, line: str) -> Report:
        return Visit(self._moment, self._wake_word).run(iter([Input([Typed(line)])]))

    def recording(self, listener: "RecordingListener", blocks: Iterable["Samples"]) -> Report:
        visit, ears = self._with_ears(listener.recogniser.known)
        steps = listener.steps(lambda: (ears.grammar, ears.serial), blocks)
        return visit.run((Input(events, at) for events, at in steps), ears)

    def grammar(self) -> Grammar:
        visit, ears = self._with_ears()
        visit.run(iter(()), ears)
        assert ears.grammar is not None
        return ears.grammar

    def heard(self, event: Heard | Unsure, at: float) -> Report:
        """For what a microphone has made of `grammar`."""
        visit, ears = self._with_ears()
        return visit.run((Input([replace(e, serial=ears.serial)], at) for e in [event]), ears)

    def _with_ears(self, known: Lexicon = set) -> tuple[Visit, "_NotingEars"]:
        visit = Visit(self._moment, self._wake_word)
        return visit, _NotingEars(visit.post, known)


class _NotingEars:
    """`Ears` that keep the latest grammar, so that none is prepared on the way to the moment."""

    def __init__(self, post: Post, known: Lexicon) -> None:
        self.grammar: Grammar | None = None
        self.serial = 0
        self._post = post
        self._known = known

    def expect(self, grammar: Grammar | None, serial: int) -> None:
        self.grammar, self.serial = grammar, serial

    def look_up(self, words: Collection[str]) -> None:
        self._post(LookedUp(frozenset(self._known(words))))
