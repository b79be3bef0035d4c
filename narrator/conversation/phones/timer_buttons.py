"""The table's own timers, in each phone's menu."""

from collections.abc import Callable, Sequence

from narrator.conversation.phones.buttons import filled_in
from narrator.conversation.prompt import Draft
from narrator.conversation.timers import commands as c
from narrator.core.answers import ByPhone
from narrator.core.lines import Line
from narrator.core.names import clean_name
from narrator.core.phones import Button, Choice, Field, Tapped
from narrator.core.view import NamedTimerView
from narrator.storage.timers import LONGEST

_ORDERS = {
    order.verb: order
    for order in (c.SetTimer, c.PauseTimer, c.ResumeTimer, c.CancelTimer, c.StopRinging)
}


def timer_buttons(shown: Callable[[Line], str], timers: Sequence[NamedTimerView]) -> list[Button]:
    def button(order: type[c.TimerAside], *fields: Field, group: str = "timers") -> Button:
        return Button(order.verb, shown(c.timer_move(order).title), fields, group=group)

    name = Field("label", "", typed=True, value="")
    length = Field("length", "", bounds=(1, LONGEST))
    buttons = [button(c.SetTimer, name, length)]
    waiting = [timer for timer in timers if not timer.ringing]
    for order, meant in (
        (c.PauseTimer, [timer for timer in waiting if not timer.paused]),
        (c.ResumeTimer, [timer for timer in waiting if timer.paused]),
        (c.CancelTimer, waiting),
    ):
        if choices := tuple(Choice(timer.id, timer.name) for timer in meant):
            buttons.append(button(order, Field("which", shown(Line("timer.which")), choices)))
    return [*buttons, *([button(c.StopRinging, group="ringing")] if waiting != [*timers] else [])]


def timer_order(buttons: Sequence[Button], tap: Tapped) -> Draft | None:
    """Raises `UserError` for a bad name."""
    given = filled_in(buttons, tap)
    if given is None:
        return None
    if "label" in given:
        given["label"] = clean_name(str(given["label"]))
    return Draft(c.timer_move(_ORDERS[tap.button]), given, source=ByPhone(tap.seat))
