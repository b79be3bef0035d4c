"""Finding saves."""

from narrator.session.saves.folder import unfinished


def last_unfinished():
    return next(iter(unfinished()), None)
