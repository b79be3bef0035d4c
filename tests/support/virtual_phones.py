"""The phones table on the virtual clock: the real hub and room, with only the sockets left out."""

import json
from pathlib import Path

import msgspec
import pytest

from narrator.core.names import seat_players
from narrator.core.phones import MENU_TURN
from narrator.core.view import Invitation
from narrator.devices.web.guards import Limits
from narrator.devices.web.hub import Hub
from narrator.devices.web.link import Link
from narrator.devices.web.messages import read_message
from narrator.devices.web.room import Room
from narrator.session.saves.reading import read
from narrator.storage.folders import settings_folder
from tests.support.evening import VirtualEvening
from tests.support.virtual import THINKING_SECONDS, VirtualNight


class RecordedLink(Link):
    """`log` is every message, with the time that it was sent."""

    def __init__(self, hub, clock, token=None):
        super().__init__(None)
        self.log, self.state = [], {}
        self._hub, self._clock = hub, clock
        self.guest, self.token = (hub.room.bearer(token), token) if token else hub.enter()
        self.away = False
        hub.attach(self.guest, self)

    def send(self, kind, body):
        self.state[kind] = msgspec.json.decode(body)
        self.log.append((round(self._clock(), 3), kind, self.state[kind]))

    def say(self, **message):
        self._hub.receive(self.guest, self, read_message(json.dumps(message)))

    def drop(self):
        self.away = True
        self._hub.detach(self.guest, self)

    def reload(self):
        self.drop()
        self.away = False
        self._hub.attach(self.guest, self)

    @property
    def page(self):
        return self.state["own"]["page"]

    def button(self, name):
        buttons = (*self.page["buttons"], *self.page["menu"])
        return next((button for button in buttons if button["id"] == name), None)

    def offers(self, name, field=0):
        return [choice["value"] for choice in self.button(name)["fields"][field]["choices"]]


class _UnsavedRoom(Room):
    def save(self):
        pass


class _Port:
    """`PhoneServer` without its thread."""

    invitation = Invitation("127.0.0.1", 8666, "12345")

    def __init__(self, hub):
        self._hub, self.close = hub, hub.say_goodbye

    def __getattr__(self, name):
        return getattr(self._hub, name)


class PhoneNight(VirtualNight):
    """`phones` maps seats to their links, and `tv` is the table display."""

    def __init__(self, names, *, without=(), saved=False, room=None, **options):
        super().__init__(saved=saved, **options)
        self.names, self._delay = names, 0
        room = room or _UnsavedRoom(Path("no-room.json"), self._post)
        room.code = _Port.invitation.code
        self.hub = Hub(room, _Port.invitation, self._post, Limits(), lambda _, send: send())
        self.tv = self.guest()
        self.runner.tables.offer_phones(lambda resuming: _Port(self.hub))
        self.runner.tables.use("phones")
        players = self.runner.roster.identified(seat_players(names))
        self.conversation.inputs.taps.seats.lay(players)
        self.phones = {}
        for player in players:
            if player.seat not in without:
                self.hub.admit(self.sit(player.seat).guest.id, player.person)

    def resume(self, save, moves, **options):
        """With these phones as the ones that the game was played on."""
        for phone in self.phones.values():
            phone.guest.games = [read(save).header.id]
        return super().resume(save, moves, **options)

    def guest(self, token=None):
        return RecordedLink(self.hub, self.inbox.now, token)

    def sit(self, seat, name=""):
        self.phones[seat] = self.guest()
        self.phones[seat].say(type="sit", seat=seat, name=name)
        return self.phones[seat]

    def tap(self, who, button, /, final=True, turn=None, **values):
        self._delay = THINKING_SECONDS
        phone = self.phones[who]
        if turn is None:
            in_menu = phone.button(button) in phone.page["menu"]
            turn = MENU_TURN if in_menu else phone.page["turn"]
        mark = (phone.button(button) or {}).get("mark", 0)
        phone.say(type="tap", turn=turn, button=button, mark=mark, values=values, final=final)
        self._delay = 0

    def _post(self, event):
        self.inbox.post(event, self._delay)


class PhoneEvening(PhoneNight, VirtualEvening):
    """From a cold start: nobody has joined. `phones` is by name."""

    def __init__(self, **options):
        super().__init__(
            [], saved=True, room=Room(settings_folder() / "room.json", pytest.fail), **options
        )

    def restarted(self, *, back=True):
        """Another narrator on the same files. With `back`, the phones that were here return."""
        after = PhoneEvening(ears=self.devices.ears is not None)
        for name, phone in self.phones.items() if back else ():
            after.phones[name] = after.guest(phone.token)
            if phone.away:
                after.phones[name].drop()
        return after

    def join(self, name):
        self.phones[name] = self.guest()
        self.phones[name].say(type="sit", seat=0, name=name)

    @property
    def seats(self):
        """By name, of each phone."""
        return {name: phone.state["own"]["seat"] for name, phone in self.phones.items()}


def together(*moves):
    """At the same instant, each from the page that its phone had."""
    return lambda night: [move(night) for move in moves]


def tap(who, button, /, **values):
    return lambda night: night.tap(who, button, **values)
