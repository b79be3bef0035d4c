"""Each phone's own menu. It opens on that phone alone, and only a whole choice is sent."""

from dataclasses import replace

from narrator.conversation import asides
from narrator.conversation.open_prompts import OpenPrompts
from narrator.conversation.prompt import Draft
from narrator.core.answers import ByPhone
from narrator.core.lines import Line
from narrator.core.phones import Button, Tapped
from narrator.core.questions import Move
from narrator.tables.phones.buttons import Buttons, Setting
from narrator.tables.phones.pages import Viewer

_REPEAT = asides.FIXED_KEYS[0]
_UNDO = Move(asides.Undo, label=Line("aside.undo"))
_QUIT = Move(asides.QuitNow, label=Line("phones.menu.quit"))


class OwnMenu:
    """Rulings, the volume and quitting are the host's."""

    def __init__(self, prompts: OpenPrompts, setting: Setting, *, in_game: bool) -> None:
        paused = asides.RESUME in prompts.first.moves
        open_to_rulings = (p for p in prompts.prompts if p.rulings and not (p.nested or p.secret))
        ruled = None if prompts.early else next(open_to_rulings, None)
        self._question = ruled.question if ruled else ""
        self._everyones = [
            Buttons(setting, [_REPEAT, *([asides.PAUSE] if in_game and not paused else [])]),
            Buttons(setting, [_UNDO], careful=True),
        ]
        self._hosts = [Buttons(setting, [asides.VOLUME, *[_QUIT] * in_game], careful=True)]
        self._rulings = Buttons(setting, ruled.rulings if ruled else (), group="rulings")

    def at(self, viewer: Viewer) -> tuple[Button, ...]:
        return tuple(button for each in self._sets(viewer) for button in each.at(viewer.seat))

    def take(self, tap: Tapped, viewer: Viewer) -> Draft | None:
        for buttons in self._sets(viewer):
            if draft := buttons.read(tap):
                ruling = replace(draft, source=ByPhone(tap.seat, True), question=self._question)
                return ruling if buttons is self._rulings else draft
        return None

    def _sets(self, viewer: Viewer) -> list[Buttons]:
        return [*self._everyones, *([*self._hosts, self._rulings] if viewer.host else [])]
