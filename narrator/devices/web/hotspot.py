"""What a table must be told about the party box's own Wi-Fi."""

import os

from narrator.core.lines import Line
from narrator.devices.web.addresses import HOTSPOT_HOST


def hotspot_advice(host: str, seats: int) -> tuple[Line, ...]:
    """What to tell phones about the box's hotspot, if they are being sent to it."""
    limit = os.environ.get("NARRATOR_HOTSPOT_PHONES", "")  # set by scripts/install-pi
    if host != HOTSPOT_HOST or not limit.isdecimal():
        return ()
    too_many = (Line("box.hotspot.full", n=int(limit)),) if seats > int(limit) else ()
    return (*too_many, Line("box.hotspot.no-internet"))
