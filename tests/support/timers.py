"""Timers in the real loop: at the menu, and at a Town Council."""

from narrator.core.names import seat_players
from tests.support.ded_night import NAMES, until_council
from tests.support.evening import VirtualEvening
from tests.support.virtual import VirtualNight, say


def orders(*sentences):
    return [say(f"narrator {sentence}") for sentence in sentences]


def at_menu(*moves, names=(), saved=False):
    night = VirtualEvening(saved=saved)
    night.roster.seat(seat_players(names))
    night.menu(moves)
    return night


def at_council(*moves, saved=False):
    """Di is out. What was heard before the council is forgotten, and `asked` is the last prompt."""
    night = VirtualNight(saved=saved)

    def script():
        yield from until_council(night)
        night.heard.clear()
        night.began = night.inbox.now()
        yield from moves
        night.asked = night.focus

    night.play("ded", NAMES, script(), rules={"council-seconds": 210})
    return night


def times(night, key):
    """When each line with this key, or each sound in brackets, began."""
    sources = night.devices.wording.sources
    return [e.at for e in night.heard if getattr(sources.get(e.text), "key", e.text) == key]


def left(night):
    """Minutes on each of the table's timers, to the nearest."""
    return {timer.name: round(timer.seconds / 60) for timer in night.view.timers}
