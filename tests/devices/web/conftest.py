import pytest

from narrator.devices.web.guards import Limits
from narrator.devices.web.room import Room
from narrator.devices.web.server import PhoneServer
from tests.support.handset import Handset
from tests.support.saved import people

PLAYERS = people("Ana", "Ben", "Cy")


class Served:
    """The real server on loopback, with Ana, Ben and Cy's seats laid and no game behind it."""

    def __init__(self, path, limits):
        self.events = []
        self.handsets = []
        self.server = PhoneServer(
            Room(path, pytest.fail), self.events.append, "127.0.0.1", 0, limits
        )
        self.server.lay(PLAYERS)
        self.port, self.code = self.server.invitation.port, self.server.invitation.code

    def stranger(self, **options):
        self.handsets.append(Handset(self.port, **options))
        return self.handsets[-1]

    def guest(self, **options):
        return self.stranger(**options).join(self.code)

    def player(self, seat, **options):
        handset = self.guest(**options).sit(seat)
        self.admit_all()
        handset.until(lambda state: state["own"]["seat"] == seat)
        return handset

    def admit_all(self):
        for claim in self.server.claims:
            self.server.admit(claim.phone, claim.person)

    def close(self):
        for handset in self.handsets:
            handset.close()
        self.server.close()


@pytest.fixture
def serve(tmp_path):
    started = []

    def serve(**limits):
        started.append(Served(tmp_path / "room.json", Limits(**limits)))
        return started[-1]

    yield serve
    for served in started:
        served.close()
