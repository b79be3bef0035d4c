"""Saying how to join."""

import re
from ipaddress import ip_address

from narrator.core.lines import Line
from narrator.core.view import Invitation
from narrator.language.wording.wording import Wording, Words


def invite(wording: Wording, invitation: Invitation) -> Words:
    """Written as it is typed, and spoken a digit at a time."""
    shown = wording.shown
    marks = {".": shown(Line("phones.word.dot")), ":": shown(Line("phones.word.colon"))}

    def spelled(text: str) -> str:
        return re.sub(
            ".", lambda c: f"{marks[c[0]]}, " if c[0] in marks else f"{c[0]} ", text
        ).strip()

    address, code = invitation.address, invitation.code
    bare = address.removeprefix("http://")
    key = "phones.no-network" if ip_address(invitation.host).is_loopback else "phones.invitation"
    advice = "".join(f"{shown(line)} " for line in invitation.advice)
    return Words(
        advice + shown(Line(key, address=address, code=code)),
        advice + shown(Line(key, address=spelled(bare), code=spelled(code))),
    )
