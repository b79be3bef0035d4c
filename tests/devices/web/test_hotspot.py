from contextlib import closing

import pytest

from narrator.core.lines import Line
from narrator.core.seats import Player
from narrator.devices.web import server
from narrator.devices.web.addresses import likeliest_host
from narrator.devices.web.room import Room


@pytest.mark.parametrize(
    ("other", "wanted"),
    [
        (("eth0", "192.168.1.20"), ("wlan0", "192.168.4.1")),
        (("wlan1", "192.168.1.20"), ("wlan0", "192.168.4.1")),
        (("vboxnet0", "192.168.56.1"), ("wlp3s0", "10.0.0.7")),
        (("vnic0", "192.168.64.1"), ("en0", "172.20.10.2")),
        (("VMware Network Adapter VMnet8", "192.168.9.1"), ("Realtek PCIe GbE", "10.0.0.7")),
        (("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1"), ("Wi-Fi 6", "10.0.0.7")),
    ],
)
def test_phones_are_sent_to_the_wifi(other, wanted):
    assert likeliest_host([other, wanted]) == wanted[1]


def test_advice_is_for_a_hotspot_that_is_up(monkeypatch, tmp_path):
    joining, full = Line("box.hotspot.no-internet"), Line("box.hotspot.full", n=19)
    monkeypatch.setattr(server, "reachable_host", lambda _: "192.168.4.1")
    room = Room(tmp_path / "room.json", pytest.fail)
    with closing(server.PhoneServer(room, lambda _: None, "127.0.0.1", 0)) as phones:
        assert phones.invitation.advice == ()
        monkeypatch.setenv("NARRATOR_HOTSPOT_PHONES", "19")
        phones.lay([Player(seat) for seat in range(1, 21)])
        assert phones.invitation.advice == (full, joining)
        phones.lay([Player(seat) for seat in range(1, 20)])
        assert phones.invitation.advice == (joining,)
        monkeypatch.setattr(server, "reachable_host", lambda _: "192.168.1.20")
        assert phones.invitation.advice == ()
