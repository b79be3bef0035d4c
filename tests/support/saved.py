"""Finding saves."""

from dataclasses import replace

from narrator.core.names import seat_players
from narrator.session.saves.folder import unfinished


def last_unfinished():
    return next(iter(unfinished()), None)


def people(*names):
    """Players whose ids are their names in lower case, as a new roster would give."""
    return tuple(replace(p, person=p.label.lower()) for p in seat_players(names))
