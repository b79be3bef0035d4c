"""Earlier formats of room.json."""

from collections.abc import Mapping
from typing import Any

from narrator.migrations.people import EARLIER_GAME, person_of


def migrate_room(data: dict[str, Any]) -> dict[str, Any]:
    """The JSON data of a room in today's format. Anything unknown is left for its reader to refuse.

    In version 1 a guest had a seat, which counted only with `admitted`, and the host was a phone.
    """
    match data:
        case {"guests": [*entries]}:
            guests = list(map(_guest, entries))
            seated = [guest for guest in guests if guest.get("person")]
            hosts = [guest for guest in seated if guest.get("id") == data.get("host")] or seated
            host = hosts[0]["person"] if hosts else ""
            return {**data, "guests": guests, "host": host}
    return data


def _guest(entry: object) -> Mapping[str, object]:
    match entry:
        case {"admitted": bool(admitted), "seat": int(seat), "name": str(name), **rest}:
            guest = {"id": rest.get("id"), "digest": rest.get("digest"), "name": name}
            if admitted and seat:
                return {**guest, "person": person_of(name, seat), "games": [EARLIER_GAME]}
            return {**guest, "wants": "" if name and rest.get("claim") is not None else None}
    return {}
