import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from narrator.core.errors import UserError
from narrator.core.phones import Holder, Page, SharedPage
from narrator.devices.web.addresses import likeliest_host, listen, local_name
from narrator.devices.web.room import Room
from narrator.devices.web.server import PhoneServer
from narrator.migrations.people import EARLIER_GAME
from tests.support.handset import Handset, eventually
from tests.support.saved import people
from tests.support.virtual import VirtualNight

SAMPLE = Path(__file__).parents[2] / "samples" / "room-1.json"


def test_a_phone_comes_back_to_its_seat_after_a_restart(serve, tmp_path):
    before = serve()
    token = before.player(2).state["token"]
    before.server.close()
    after = serve()
    after.server.show(SharedPage(), {2: Page(prompt="Who?")})
    assert after.stranger().come_back(token).page["prompt"] == "Who?"
    assert after.code == before.code
    assert (tmp_path / "room.json").stat().st_mode & 0o077 == 0


def test_a_seat_moves_only_once_its_phone_has_gone_and_only_by_day(serve):
    served = serve()
    old, new = served.player(1), served.guest()
    assert "another phone" in new.sit(1).state["refused"]
    old.close()
    eventually(lambda: not served.server.holders["ana"].present)
    served.server.show(SharedPage(dark=True), {})
    assert "eyes are closed" in new.sit(1).state["refused"]
    served.server.show(SharedPage(), {})
    new.sit(1)
    assert served.server.holders == {"ana": Holder(1, present=False)}
    served.admit_all()
    new.catch_up()
    assert (served.server.holders, served.server.host) == ({"ana": Holder(2, True)}, "ana")
    assert served.stranger().come_back(old.state["token"]).state["own"]["seat"] == 0


def test_a_seat_outlasts_a_game_unless_it_is_somebody_elses(serve):
    served = serve()
    ana, ben = served.player(1), served.player(2)
    served.server.lay(people("Cy", "Di", "ana"))
    assert [handset.catch_up().state["own"]["seat"] for handset in (ana, ben)] == [3, 0]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        (" ANA ", "Two players"),
        (" ", "Type your name"),
        ("x" * 41, "at most 40"),
        ("\x1b[2J", "control character"),
        ("Seat 1", "Type your name"),
    ],
)
def test_a_bad_name_is_refused_with_its_reason(tmp_path, name, reason):
    room = Room(tmp_path / "room.json", pytest.fail)
    room.lay(people("", "", ""))
    (ana, _), (other, _) = room.enter(9, ()), room.enter(9, ())
    room.ask(ana, 1, "Ana", ())
    with pytest.raises(UserError, match=reason):
        room.ask(other, 0, name, [ana.id])
    assert room.claim(other) is None


def test_an_old_room_is_kept_only_to_resume(tmp_path):
    path = Path(shutil.copy(SAMPLE, tmp_path))
    os.utime(path, (0, 0))
    assert Room(path, pytest.fail).guests == []
    room = Room(path, pytest.fail, resuming=True)
    assert (room.code, room.bearer("sample").name) == ("40271", "Ana")


@pytest.mark.parametrize(
    ("sample", "host", "guests"),
    [
        ("room-1.json", "ana", [(1, "Ana", None)]),
        ("room-1-unadmitted.json", "zoë", [(0, "Ana", None), (2, "Zoë", None), (0, "", None)]),
        (
            "room-1-host.json",
            "zoë",
            [(1, "Ana", None), (2, "Zoë", None), (0, "Cy", 0), (0, "", None)],
        ),
    ],
)
def test_the_rooms_of_earlier_releases_open_whole_and_are_saved_whole(
    tmp_path, sample, host, guests
):
    path = Path(shutil.copy(SAMPLE.with_name(sample), tmp_path))
    for _ in ("as it was released", "as it is saved today"):
        room = Room(path, pytest.fail, resuming=True)
        assert (room.code, room.last_bound, room.host) == ("40271", ("127.0.0.1", 8666), host)
        room.lay(people("Ana", "Zoë"), EARLIER_GAME)
        assert [(room.seat(g), g.name, room.claim(g)) for g in room.guests] == guests
        assert room.bearer("sample") is room.guests[0]
        room.save()


@pytest.mark.parametrize(
    ("old", "new", "fault", "copies"),
    [
        ('"version": 1', '"version": 3', "newer", 0),
        ("}", "", "bad-line", 1),
        ('"40271"', "[]", "damaged", 1),
        ("true", "7", "left-out", 0),
    ],
)
def test_a_fault_in_the_file_is_named_once_and_costs_only_joining_again(
    tmp_path, old, new, fault, copies
):
    path, faults = tmp_path / "room.json", []
    path.write_text(SAMPLE.read_text().replace(old, new))
    room = Room(path, faults.append)
    room.save()
    assert (room.guests, [each.line.key for each in faults]) == ([], [f"phones.file.{fault}"])
    assert len([*tmp_path.glob("room-damaged-*.json")]) == copies


def test_the_server_runs_only_while_phones_are_the_table(tmp_path):
    tables, ports = VirtualNight(saved=False).runner.tables, []

    def start(resuming):
        server = PhoneServer(
            Room(tmp_path / "room.json", pytest.fail), lambda event: None, "127.0.0.1", 0
        )
        ports.append(server.invitation.port)
        return server

    tables.offer_phones(start)
    assert ports == []
    tables.use("phones")
    Handset(*ports).close()
    tables.use("keypad")
    listen("127.0.0.1", *ports).close()  # refused if it were still in use


@pytest.mark.parametrize(
    ("machine", "host", "name"),
    [
        ("Party-Pi.home", "10.0.0.7", "party-pi.local"),
        ("pi", "127.0.0.1", ""),
        ("a b", "10.0.0.7", ""),
    ],
)
def test_a_local_name_is_offered_where_phones_could_use_it(monkeypatch, machine, host, name):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("socket.gethostname", lambda: machine)
    assert local_name(host) == name


def test_a_mac_is_offered_by_its_bonjour_name(monkeypatch):
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("socket.gethostname", lambda: "dhcp-17.home")
    monkeypatch.setattr("subprocess.run", lambda *_, **__: SimpleNamespace(stdout="Anas-Air\n"))
    assert local_name("10.0.0.7") == "anas-air.local"


def test_the_wifi_address_is_preferred():
    interfaces = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth0", "169.254.3.4")]
    assert likeliest_host([*interfaces, ("wlan0", "10.0.0.7")]) == "10.0.0.7"


def test_a_bad_address_or_a_busy_port_is_named(serve):
    with pytest.raises(UserError, match="--bind takes"):
        listen("kitchen", 0)
    with pytest.raises(UserError, match="--port takes"):
        listen("127.0.0.1", 70000)
    with pytest.raises(UserError, match="in use"):
        listen("127.0.0.1", serve().port)
