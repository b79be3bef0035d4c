"""The pad's Num Lock light, as a private screen of one bit."""

from narrator.conversation.frames.ask import confirm
from narrator.conversation.frames.frame import Steps
from narrator.conversation.frames.narrate import Narrate
from narrator.core.devices import COUNT_SECONDS, SIGNAL_SECONDS, Lights
from narrator.core.lines import Line
from narrator.core.questions import Secret, YesOrNo
from narrator.storage.settings import SettingsStore
from narrator.tables.table import pad_prompt, pad_step
from narrator.tables.telling import Telling

_MEMORY = "pads"
_LIT, _DARK = "lit", "dark"
_CHECK_FLASHES = 5
_CHECK_PATIENCE = 30


class PadLight:
    """The lights of all pads. Each that works shows the same, for as long whatever the secret.

    So nothing says which pad was looked at, or what it showed.
    """

    def __init__(self, lights: Lights | None, settings: SettingsStore) -> None:
        self._lights = lights
        self._settings = settings

    @property
    def works(self) -> bool:
        return bool(self._pads(_LIT))

    @property
    def may_work(self) -> bool:
        return self.works or bool(self._pads(None))

    def check(self) -> Steps[None]:
        """Some pads ignore the computer, so the table is asked once about each new one."""
        for number, pad in enumerate(self._pads(None)):
            assert self._lights
            yield from Narrate(Line("light.watch-next" if number else "light.watch"))
            self._lights.count(pad, _CHECK_FLASHES)
            yield from Narrate(_CHECK_FLASHES * COUNT_SECONDS)
            lit = yield from confirm(Line("light.seen"), patience=_CHECK_PATIENCE)
            self._settings.remember(_MEMORY, pad, _LIT if lit else _DARK)

    def can_tell(self, telling: Telling) -> bool:
        """A seat or a card would take too many flashes to count."""
        form = telling.form
        return self.works and (isinstance(form, YesOrNo) or form.kind == "die")

    def tell(self, telling: Telling) -> Steps[None]:
        if isinstance(telling.form, YesOrNo):
            yield from Narrate(Line("light.yes-no"))
        elif not (yield from pad_step(pad_prompt(Line("light.die"), telling.to))):
            return
        assert self._lights
        try:
            yield from Narrate(self._signal(telling.begin()))
        finally:
            self._lights.off()

    def _signal(self, secret: Secret) -> float:
        """Returns how long the longest of its kind takes."""
        assert self._lights
        for pad in self._pads(_LIT):
            if isinstance(secret, YesOrNo):
                self._lights.show(pad, steady=secret.yes)
            else:
                self._lights.count(pad, secret.index + 1)
        return SIGNAL_SECONDS if isinstance(secret, YesOrNo) else len(secret.places) * COUNT_SECONDS

    def _pads(self, found: str | None) -> list[str]:
        """Those that are plugged in, and were found lit, found dark, or never checked."""
        checked = self._settings.current.memory.get(_MEMORY, {})
        pads = self._lights.pads() if self._lights else ()
        return sorted(pad for pad in pads if checked.get(pad) == found)
