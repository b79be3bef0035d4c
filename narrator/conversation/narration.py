"""Saying a passage to its end, unless the table cuts in."""

from narrator.conversation.exchange import Parts
from narrator.conversation.open_prompts import EarlyKey, OpenPrompts
from narrator.conversation.playback import Item
from narrator.conversation.prompt import TIME_UP, Answered, Draft
from narrator.core.answers import ByPhone
from narrator.core.events import Event, Pressed, Typed


def narrate(
    parts: Parts, items: list[Item], upcoming: OpenPrompts, *, until_time_up: bool = False
) -> Draft | None:
    """Returns an aside that has cut in. What is unsaid is then still in the playback.

    An early answer to `upcoming` is held for it, and the rest of the passage is only shown.
    """
    playback, pump = parts.playback, parts.pump
    if any(_hurries(event, upcoming) for event in pump.held):
        playback.caption(items)
        return None
    playback.speak(items)
    parts.inputs.offer(upcoming)
    while playback.speaking:
        event = pump.next()
        assert event is not None  # there is no deadline
        match [] if isinstance(event, Typed) else parts.inputs.read(event):
            case EarlyKey():
                pump.held.append(event)
            case [Draft() as draft, *_] if upcoming.is_aside(draft):
                if not isinstance(event, Pressed):
                    playback.owe_tone()
                return draft
            case [Draft() as draft, *_] if draft.move is TIME_UP:
                if until_time_up:
                    playback.hush()
            case [_, *_] as drafts:
                pump.held.append(Answered(tuple(drafts)))
        if any(_hurries(event, upcoming) for event in pump.held):
            playback.caption(playback.hush()[1:])
    return None


def _hurries(held: Event, upcoming: OpenPrompts) -> bool:
    """Whoever answers has heard enough, but one phone in a poll does not speak for the rest."""
    if isinstance(held, Answered):
        polling = any(prompt.polled for prompt in upcoming.prompts)
        return not (polling and isinstance(held.drafts[0].source, ByPhone))
    return isinstance(held, Pressed)
