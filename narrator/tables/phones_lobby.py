"""Before a game: saying how to join, and waiting while phones take their seats."""

import re
from dataclasses import replace
from ipaddress import ip_address

from narrator.conversation.dialogue import Dialogue
from narrator.conversation.prompt import Draft, Prompt
from narrator.core.board import Board, Place
from narrator.core.commands import Done, Number
from narrator.core.game import GameSpec
from narrator.core.lines import Line
from narrator.core.names import fold
from narrator.core.questions import Key, Move
from narrator.core.seats import Player
from narrator.core.slots import NumberSlot
from narrator.core.view import Invitation
from narrator.language.wording import Words
from narrator.tables.phones_offers import Offer
from narrator.tables.phones_relay import Relay

_BEGIN = Move(Done, key=Key.ENTER, label=Line("phones.lobby.begin"))


def invite(dialogue: Dialogue, invitation: Invitation) -> Words:
    """Written as it is typed, and spoken a digit at a time."""
    shown = dialogue.stage.wording.shown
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
        self, dialogue: Dialogue, relay: Relay, spec: GameSpec, given: tuple[Player, ...]
    ) -> None:
        self._dialogue = dialogue
        self._relay = relay
        self._spec = spec
        self._given = given
        self._naming = not any(player.name for player in given)

    def fill(self) -> tuple[Player, ...]:
        relay, display = self._relay, self._dialogue.stage.display
        if self._naming:
            count = len(self._given) or self._spec.most
            relay.players = tuple(Player(seat) for seat in range(1, count + 1))
            relay.phones.open_seats(count)
        else:
            relay.seat(self._given)
        relay.in_lobby = self._look_round
        display.update(invitation=relay.phones.invitation)
        try:
            return self._wait()
        finally:
            relay.in_lobby = None
            display.update(invitation=None)

    def _wait(self) -> tuple[Player, ...]:
        dialogue, relay, spec = self._dialogue, self._relay, self._spec
        if self._look_round():
            return self._seated()
        dialogue.recent.clear()
        dialogue.recent.append(invitation := invite(dialogue, relay.phones.invitation))
        dialogue.stage.speak([invitation])
        counted = Move(Number, (NumberSlot("number", spec.fewest, spec.most),))
        line = Line("phones.lobby.named" if self._given else "phones.lobby.open")
        moves = (_BEGIN,) if self._given else (_BEGIN, counted)
        prompt = Prompt(line, moves, chatty=True, explained=False)
        text = dialogue.stage.wording.shown(Line("phones.page.lobby"))
        with relay.offering(prompt, Offer(text, relay.buttons([_BEGIN], careful=True))):
            while True:
                (answer,) = dialogue.ask(prompt) or [Draft(_BEGIN)]
                players = self._seated(int(answer.values.get("number", 0)))
                if len(players) >= spec.fewest:
                    return players
                dialogue.refuse(Line("phones.lobby.too-few", fewest=spec.fewest))

    def _seated(self, at_least: int = 0) -> tuple[Player, ...]:
        if not self._naming:
            return self._given
        names = {seat: holder.name for seat, holder in self._relay.phones.holders.items()}
        count = len(self._given) or min(max([at_least, *names]), self._spec.most)
        return tuple(Player(seat, names.get(seat, "")) for seat in range(1, count + 1))

    def _look_round(self) -> list[Draft] | None:
        """Shows who is in, and begins unasked once every seat that was given has its phone."""
        places = [Place(player) for player in self._seated()]
        # By name too: a holder from an earlier game may not have been unseated yet.
        here = {(seat, fold(h.name)) for seat, h in self._relay.phones.holders.items() if h.present}
        missing = [p for p in places if (p.player.seat, fold(p.player.name)) not in here]
        no_phone = Line("phones.lobby.no-phone")
        shown = tuple(replace(p, note=no_phone) if p in missing else p for p in places)
        self._dialogue.stage.display.board(Board(Line(f"{self._spec.id}.title"), shown))
        return [Draft(_BEGIN)] if self._given and not missing else None
