import http.client
import json
import random
import time

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from narrator.core.phones import Page, SharedPage, Tapped
from narrator.devices.web.guards import Limits, Rates, own_origin
from narrator.devices.web.link import Goodbye
from tests.support.handset import eventually

TOO_BIG = 1009


def taps(served):
    return [event for event in served.events if isinstance(event, Tapped)]


def get(served, path):
    connection = http.client.HTTPConnection("127.0.0.1", served.port)
    connection.request("GET", path)
    response = connection.getresponse()
    response.read()
    connection.close()
    return response


@pytest.mark.parametrize(
    ("kind", "fields", "goodbye"),
    [
        ("join", {"code": "wrong"}, Goodbye.WRONG_CODE),
        ("return", {"token": ""}, Goodbye.UNKNOWN_TOKEN),
        ("sit", {"seat": 1, "name": "Ana"}, Goodbye.MISBEHAVED),
    ],
)
def test_nothing_is_sent_without_the_code_or_a_token(serve, kind, fields, goodbye):
    stranger = serve().stranger()
    stranger.send(kind, **fields)
    assert (stranger.goodbye(), stranger.log) == (goodbye, [])


def test_after_five_wrong_codes_even_the_right_one_must_wait_but_tokens_work(serve):
    served = serve()
    token = served.guest().state["token"]
    goodbyes = []
    for code in ["wrong"] * 5 + [served.code]:
        stranger = served.stranger()
        stranger.send("join", code=code)
        goodbyes.append(stranger.goodbye())
    assert goodbyes == [Goodbye.WRONG_CODE] * 5 + [Goodbye.TOO_MANY_GUESSES]
    assert "display" in served.stranger().come_back(token).state


def test_a_bar_is_on_one_address_and_wears_off(monkeypatch):
    rates = Rates(Limits())
    for _ in range(5):
        rates.count_wrong_guess("one")
    assert (rates.allows_guess("one"), rates.allows_guess("another")) == (False, True)
    later = time.time() + 61
    monkeypatch.setattr(time, "time", lambda: later)
    assert rates.allows_guess("one")


def test_guesses_from_many_addresses_add_up():
    rates = Rates(Limits())
    for address in range(30):
        rates.count_wrong_guess(str(address))
    assert not rates.allows_guess("another")


def test_tokens_are_long_and_differ_and_are_not_stored(serve, tmp_path):
    served = serve()
    tokens = {served.guest().state["token"] for _ in range(3)}
    assert [len(token) for token in tokens] == [32] * 3
    assert not any(token in (tmp_path / "room.json").read_text() for token in tokens)


def test_a_page_goes_only_to_its_own_seat_once_that_is_admitted(serve):
    served = serve()
    ana, unadmitted, display = served.player(1), served.guest().sit(2), served.guest()
    served.server.show(SharedPage(), {1: Page(secret="for Ana"), 2: Page(secret="for Ben")})
    logs = [json.dumps(handset.catch_up().log) for handset in (ana, unadmitted, display)]
    assert ["for Ana" in log for log in logs] == [True, False, False]
    assert not any("for Ben" in log for log in logs)


def test_only_an_admitted_seat_can_tap_and_only_as_itself(serve):
    served = serve()
    ana = served.player(1)
    for handset in (served.guest(), served.guest().sit(2), ana):
        handset.tap("go", seat=3)
        handset.catch_up()
    assert taps(served) == [Tapped(1, 0, "go")]


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.example", "http://127.0.0.1:1"])
def test_a_socket_from_another_origin_is_refused(serve, origin):
    with pytest.raises(InvalidStatus, match="403"):
        serve().stranger(origin=origin)


@pytest.mark.parametrize(
    ("host", "ours"),
    [("192.168.1.5:80", True), ("[fd00::1]:80", True), ("Pi.local", True), ("a.example:80", False)],
)
def test_a_public_name_is_never_our_origin(host, ours):
    assert own_origin(f"http://{host}", host) is ours


def test_a_large_message_closes_the_socket(serve):
    ana = serve().player(1)
    ana.tap("x" * 3000)
    assert ana.goodbye() == TOO_BIG


def test_a_flood_is_cut_off(serve):
    served = serve(messages="5 per hour")
    ana = served.player(1)
    for _ in range(4):
        ana.tap("go")
    assert ana.goodbye() == Goodbye.MISBEHAVED
    assert len(taps(served)) == 3  # sitting down took two


def test_silent_sockets_are_limited(serve):
    served = serve(strangers_each=2)
    served.stranger(), served.stranger()
    with pytest.raises(InvalidStatus):
        served.stranger()


def test_a_silent_socket_is_dropped(serve):
    assert serve(greeting_seconds=0.05).stranger().goodbye() == Goodbye.MISBEHAVED


def test_a_phones_oldest_tab_gives_way(serve):
    served = serve()
    first = served.player(1)
    for _ in range(2):
        served.stranger().come_back(first.state["token"])
    assert first.goodbye() == Goodbye.REPLACED
    assert served.server.holders["ana"].present


def test_a_full_room_refuses(serve):
    served = serve(phones=2)
    served.player(1), served.guest()
    late = served.stranger()
    late.send("join", code=served.code)
    assert late.goodbye() == Goodbye.FULL


def test_connections_are_limited(serve):
    served = serve(connections=3)
    assert get(served, "/").status == 200
    served.guest(), served.guest(), served.guest()
    assert get(served, "/").status == 503


def test_only_the_packages_own_assets_are_served_and_run(serve):
    served = serve()
    assert "default-src 'self'" in get(served, "/table").headers["content-security-policy"]
    assert [get(served, path).status for path in ("/phone.js", "/../room.py")] == [200, 404]


def test_a_phone_that_has_stopped_reading_holds_up_nobody_and_then_skips_ahead(serve):
    served = serve()
    stalled, ben = served.player(1, max_queue=1), served.player(2)
    turns = 60
    for turn in range(1, turns + 1):  # far more than the sockets' buffers hold
        served.server.show(SharedPage(), {1: Page(turn, "x" * 900_000), 2: Page(turn)})
        ben.until(lambda state, turn=turn: state["own"]["page"]["turn"] == turn)
        ben.log.clear()
    stalled.until(lambda state: state["own"]["page"]["turn"] == turns)
    assert len(stalled.log) < turns


def test_no_message_breaks_the_server(serve, caplog):
    served = serve(messages="10000 per hour")
    ana = served.player(1)
    token = ana.state["token"]
    chance = random.Random(6)
    junk = [None, True, -1, 0, 2, 10**30, 1.5, "", "\ud800", "\0", "<b>", [], {}, {"a": []}]
    tap = {"turn": 1, "button": "0", "final": True}
    good = [{"type": "tap", "values": {"seat": 1}} | tap, {"type": "sit", "seat": 1, "name": "A"}]
    raw = ["", "{", "[" * 1000, "9" * 1000, "NaN", b"\xff"]
    for _ in range(150):
        message = dict(chance.choice(good))
        message[chance.choice(list(message))] = chance.choice(junk)
        try:
            ana.socket.send(chance.choice(raw) if chance.random() < 0.1 else json.dumps(message))
            ana.catch_up()
        except ConnectionClosed:
            assert ana.goodbye() == Goodbye.MISBEHAVED
            ana = served.stranger().come_back(token)
        served.admit_all()
    assert eventually(lambda: taps(served))
    assert all(type(t.turn) is int and type(t.button) is str for t in taps(served))
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
