"""The phones table on the virtual clock: the real hub and room, with only the sockets left out."""

import json
from pathlib import Path

from narrator.core.names import seat_players
from narrator.core.view import Invitation
from narrator.devices.web.guards import Limits
from narrator.devices.web.hub import Hub
from narrator.devices.web.link import Link
from narrator.devices.web.messages import read_message
from narrator.devices.web.room import Room
from tests.support.virtual import THINKING_SECONDS, VirtualNight


class RecordedLink(Link):
    """`log` is every message, with the time that it was sent."""

    def __init__(self, hub, clock):
        super().__init__(None)
        self.log, self.state = [], {}
        self._hub, self._clock = hub, clock
        self.guest, _ = hub.enter()
        hub.attach(self.guest, self)

    def send(self, kind, body):
        self.state[kind] = json.loads(body)
        self.log.append((round(self._clock(), 3), kind, self.state[kind]))

    def say(self, **message):
        self._hub.receive(self.guest, self, read_message(json.dumps(message)))

    def drop(self):
        self._hub.detach(self.guest, self)

    def reload(self):
        self.drop()
        self._hub.attach(self.guest, self)

    @property
    def page(self):
        return self.state["own"]["page"]

    def button(self, name):
        return next((button for button in self.page["buttons"] if button["id"] == name), None)


class _UnsavedRoom(Room):
    def save(self):
        pass


class _Port:
    """`PhoneServer` without its thread."""

    invitation = Invitation("127.0.0.1", 8666, "12345")

    def __init__(self, hub):
        self._hub, self.admit, self.show = hub, hub.admit, hub.show

    @property
    def holders(self):
        return self._hub.holders

    def open_seats(self, count):
        self._hub.lay(seat_players([""] * count), True)

    def fix_seats(self, players):
        self._hub.lay(players, False)

    def close(self):
        pass


class PhoneNight(VirtualNight):
    """`phones` maps seats to their links, and `tv` is the table display."""

    def __init__(self, names, *, without=(), saved=False, **options):
        super().__init__(saved=saved, **options)
        self.names, self._delay = names, 0
        room = _UnsavedRoom(Path())
        room.code = _Port.invitation.code
        self.hub = Hub(room, _Port.invitation, self._post, Limits(), lambda _, send: send())
        self.tv = self.guest()
        self.hub.lay(seat_players(names), False)
        self.phones = {}
        for seat in range(1, len(names) + 1):
            if seat not in without:
                self.hub.admit(self.sit(seat).guest.id, seat)
        self.runner.tables.offer_phones(lambda resuming: _Port(self.hub))
        self.runner.tables.use("phones")

    def guest(self):
        return RecordedLink(self.hub, self.inbox.now)

    def sit(self, seat, name=""):
        self.phones[seat] = self.guest()
        self.phones[seat].say(type="sit", seat=seat, name=name)
        return self.phones[seat]

    def tap(self, who, button, /, final=True, turn=None, **values):
        self._delay = THINKING_SECONDS
        phone = self.phones[who]
        turn = phone.page["turn"] if turn is None else turn
        phone.say(type="tap", turn=turn, button=button, values=values, final=final)
        self._delay = 0

    def _post(self, event):
        self.inbox.post(event, self._delay)


def tap(who, button, /, **values):
    return lambda night: night.tap(who, button, **values)
