"""Before a game: saying how to join, and waiting while phones take their seats."""

import re
from dataclasses import replace
from ipaddress import ip_address

from narrator.conversation.conversation import Conversation
from narrator.conversation.devices import Devices
from narrator.conversation.prompt import UNSAID, Prompt
from narrator.core.board import Board, Place
from narrator.core.commands import Done, Number
from narrator.core.game import GameSpec
from narrator.core.lines import Line
from narrator.core.names import fold
from narrator.core.phones import SeatsChanged
from narrator.core.questions import Key, Move
from narrator.core.seats import Player, only
from narrator.core.slots import NumberSlot
from narrator.core.view import Invitation
from narrator.language.wording import Wording, Words
from narrator.tables.phones.seats import PhoneSeats

_BEGIN = Move(Done, key=Key.ENTER, label=Line("phones.lobby.begin"))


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


class Lobby:
    """With no names given, players type their own. With no seats either, they also count them."""

    def __init__(
        self,
        conversation: Conversation,
        devices: Devices,
        seats: PhoneSeats,
        spec: GameSpec,
        given: tuple[Player, ...],
    ) -> None:
        self._conversation = conversation
        self._devices = devices
        self._seats = seats
        self._spec = spec
        self._given = given
        self._naming = not any(player.name for player in given)

    def fill(self) -> tuple[Player, ...]:
        seats, display = self._seats, self._devices.display
        if self._naming:
            seats.open(len(self._given) or self._spec.most)
        else:
            seats.fix(self._given)
        display.update(invitation=seats.invitation)
        try:
            with seats.lobby():
                return self._seated() if self._look_round() else self._wait()
        finally:
            display.update(invitation=None)

    def _wait(self) -> tuple[Player, ...]:
        conversation, spec = self._conversation, self._spec
        conversation.new_passage()
        conversation.narrate([invite(self._devices.wording, self._seats.invitation)], wait=False)
        counted = Move(Number, (NumberSlot("number", spec.fewest, spec.most),))
        line = Line("phones.lobby.named" if self._given else "phones.lobby.open")
        moves = (_BEGIN,) if self._given else (_BEGIN, counted)
        aloud = Prompt(
            line, moves, addressees=only(()), chatty=True, explained=False, until_event=SeatsChanged
        )
        on_phones = Prompt(Line("phones.page.lobby"), (_BEGIN,), chatty=True)
        while True:
            if drafts := conversation.ask(aloud, on_phones):
                players = self._seated(int(drafts[0].values.get("number", 0)))
                if len(players) >= spec.fewest:
                    return players
                conversation.refuse(Line("phones.lobby.too-few", fewest=spec.fewest))
            elif self._look_round():
                conversation.hush()
                return self._seated()
            else:
                aloud = replace(aloud, brief=UNSAID)

    def _seated(self, at_least: int = 0) -> tuple[Player, ...]:
        if not self._naming:
            return self._given
        names = {seat: holder.name for seat, holder in self._seats.holders.items()}
        count = len(self._given) or min(max([at_least, *names]), self._spec.most)
        return tuple(Player(seat, names.get(seat, "")) for seat in range(1, count + 1))

    def _look_round(self) -> bool:
        """Shows who is in. True once every seat that was given has its phone."""
        places = [Place(player) for player in self._seated()]
        # By name too: a holder from an earlier game may not have been unseated yet.
        here = {(seat, fold(h.name)) for seat, h in self._seats.holders.items() if h.present}
        missing = [p for p in places if (p.player.seat, fold(p.player.name)) not in here]
        no_phone = Line("phones.lobby.no-phone")
        shown = tuple(replace(p, note=no_phone) if p in missing else p for p in places)
        self._devices.display.board(Board(Line(f"{self._spec.id}.title"), shown))
        return bool(self._given) and not missing
