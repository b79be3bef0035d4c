"""Earlier formats of room.json."""

from narrator.core.seats import NOBODY


def migrate_room(data: object) -> object:
    """The JSON data of a room in today's format. Anything unknown is left for its reader to refuse.

    In version 1 a guest's seat counted only with `admitted`, and there might be no `host`.
    """
    match data:
        case {"version": 1, "guests": [*guests], **rest}:
            return {"host": 0, **rest, "version": 2, "guests": list(map(_guest, guests))}
    return data


def _guest(entry: object) -> object:
    match entry:
        case {"admitted": bool(admitted), **rest}:
            return rest if admitted else {**rest, "seat": NOBODY}
    return None
