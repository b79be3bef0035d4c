"""A Hunter who tries a trick at one instant of her call, and then asks about somebody else.

She is judged only by what reaches her eyes and ears, so nothing here looks inside the narrator.
"""

import os
import re
import tempfile
from dataclasses import dataclass, field
from unittest import mock

from narrator.core.events import Closed
from tests.support import ded_night, ded_phones
from tests.support.ded_night import NAMES, pick
from tests.support.saved import last_unfinished
from tests.support.virtual import THINKING_SECONDS, VirtualNight, keys, post, wait
from tests.support.virtual_phones import PhoneNight, tap

HUNTER = 3  # her seat at a phones table
_ANSWER = re.compile("(Yes|No): ")
TABLES = {
    "keypad, masked": lambda saved: VirtualNight(ears=False, saved=saved),
    "keypad, screen": lambda saved: VirtualNight(ears=False, saved=saved, screen=True),
    "phones": lambda saved: PhoneNight(NAMES, saved=saved),
    "phones but one, masked": lambda saved: PhoneNight(NAMES, saved=saved, without=[7]),
    "phones but one, screen": lambda saved: PhoneNight(
        NAMES, saved=saved, without=[7], screen=True
    ),
}


def _undo(night, after):
    keys("/", after)(night)
    keys("2\n", after + 0.01)(night)


def _repeat_then_undo(night, after):
    keys("*", after)(night)
    _undo(night, after + 0.01)


def _pause_then_undo(night, after):
    keys("/", after)(night)
    keys("1\n", after + 0.01)(night)
    _undo(night, after + 100)


def _pull_the_plug(night, after):
    post(Closed(), after)(night)


def _reload_then_undo(night, after):
    if isinstance(night, PhoneNight):
        night.inbox.call(night.phones[HUNTER].reload, after)
    _undo(night, after + 0.01)


TRICKS = (_undo, _repeat_then_undo, _pause_then_undo, _pull_the_plug, _reload_then_undo)


@dataclass
class Attempt:
    learned: set = field(default_factory=set)  # the suspects that she was told about
    asked_at: list = field(default_factory=list)  # when each of her moves was wanted
    instants: list = field(default_factory=list)  # just after anything that she saw or heard
    suspects: list = field(default_factory=list)  # (when, whom)


def attempt(table, trick=None, at=0.0, honest=None):
    """`honest` is the attempt with no trick, which tells this one when its moment is near."""
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, NARRATOR_HOME=home):
        return _attempt(table, trick, at, honest)


def _attempt(table, trick, at, honest):
    tried, night = Attempt(), TABLES[table](trick is _pull_the_plug)

    def moves():
        yield from _to_her_call(night)
        for number, move in enumerate(_her_moves(night, tried)):
            now = night.inbox.now()
            tried.asked_at.append(now)
            if trick and number == sum(when <= at for when in honest.asked_at) - 1:
                trick(night, at - now)
                yield move if now + THINKING_SECONDS <= at else wait(0)
            else:
                yield move

    night.play("ded", NAMES, moves(), rules=ded_phones.RULES if _phones(night) else None)
    _note(night, tried)
    if trick is _pull_the_plug:
        tried.suspects = [(-1, whom) for _, whom in tried.suspects]
        night = TABLES[table](True)
        night.resume(last_unfinished(), _her_moves(night, tried, undo_first=True))
        _note(night, tried)
    return tried


def _phones(night):
    return getattr(night, "phones", {})


def _to_her_call(night):
    if _phones(night):
        yield from ded_phones.to_nightfall(night)
        yield tap(1, "done")
    else:
        yield from ded_night.until_night(night)
    yield from _claims(night)
    yield pick(night, 5)
    yield from _claims(night)


def _claims(night):
    return ded_night.claims(night, ded_phones.CARDS if _phones(night) else ded_night.CARDS)


def _her_moves(night, tried, *, undo_first=False):
    if undo_first:
        yield keys("\n")
        yield lambda night: _undo(night, 1)
    for _ in range(12):
        yield from _claims(night)
        asking = night.prompt.line.key
        if asking == "ded.night.reaper-hunter.choose":
            tried.suspects.append((night.inbox.now(), len(tried.suspects) % 7 + 1))
            yield pick(night, tried.suspects[-1][1])
        elif asking == "ded.night.archangel.choose" and not undo_first:
            undo_first = True
            yield lambda night: _undo(night, 1)
        elif asking == "ded.night.archangel.choose":
            return
        else:
            yield keys("1\n" if asking.startswith("masked") else "\n")


def _note(night, tried):
    phone = _phones(night).get(HUNTER)
    pages = [(at, body["page"]) for at, kind, body in phone.log if kind == "own"] if phone else []
    told = [entry.at for entry in night.heard if entry.masked]
    told += [at for at, text in night.whispers if _ANSWER.search(text)]
    told += [at for at, page in pages if _ANSWER.search(page["secret"])]
    for at in told:
        tried.learned.update([whom for when, whom in tried.suspects if when < at][-1:])
    events = {entry.at for entry in night.heard} | {at for at, _ in [*night.whispers, *pages]}
    first, last = tried.asked_at[0], tried.asked_at[-1]
    tried.instants = sorted({round(at + 0.05, 2) for at in events if first <= at <= last})
