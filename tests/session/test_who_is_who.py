"""A person keeps their secrets, answers and wins through new seats, names, phones and restarts."""

import os

import pytest

from narrator.core.names import seat_players
from narrator.session.saves.folder import find
from tests.support.evening import VirtualEvening, pressing
from tests.support.phone_evening import (
    FIVE,
    cards,
    claim_button,
    deal_ded,
    evening,
    names,
    offered,
    wins_grandma,
)
from tests.support.virtual import keys, say, typed, wait
from tests.support.virtual_phones import tap


def standings(night):
    rows = night.tv.state["display"]["standings"]
    return {row["name"]: (row["tonight"], row["wins"]) for row in rows if row["wins"]}


def to_the_bids(night):
    yield tap("Ana", "play", game="dead-grandma")
    yield from (tap("Ana", "pick", seat=1), tap("Ana", "prize", color="red"))


@pytest.mark.parametrize("between", ["nothing", "a restart", "another game"])
@pytest.mark.parametrize(("victim", "by"), [("Di", "seat"), ("Di", "name"), ("Ana", "seat")])
def test_a_phone_that_took_a_seat_in_the_lobby_sees_no_card_until_the_table_agrees(
    between, victim, by
):
    dealt = {}

    def take_the_seat(night):
        yield from deal_ded(night)
        dealt.update(cards(night))
        yield tap("Ana", "quit-now")
        night.phones[victim].drop()
        night.phones[victim] = night.guest()
        seat, name = (FIVE.index(victim) + 1, "") if by == "seat" else (0, victim)
        night.phones[victim].say(type="sit", seat=seat, name=name)
        yield wait(5)
        if between == "another game":
            yield from (tap("Ana", "play", game="dead-grandma"), tap("Ana", "quit-now"))
        if between != "a restart":
            yield from resume(night)

    def resume(night):
        save = {"save": "1"} if between == "another game" else {}
        yield tap("Ben", "yes") if between == "a restart" else tap("Ben", "resume", **save)
        yield wait(20)
        log = night.phones[victim].log
        assert not any(body["page"]["hand"] for _, kind, body in log if kind == "own")
        assert claim_button(night.phones[victim]) is None
        judge = "Ben" if victim == "Ana" else "Ana"
        yield tap(judge, claim_button(night.phones[judge]), answer="agree")
        assert (cards(night), offered(night, "quit-now")) == (dealt, ["Ana"])

    night = evening(take_the_seat, FIVE)
    if between == "a restart":
        evening(resume, (), night=night.restarted())


def test_on_a_new_address_the_narrator_asks_aloud_and_the_first_phone_answers_for_the_next():
    def moves(night):
        yield keys("+")
        night.join("Ben"), night.join("Cy")
        yield wait(1)
        assert (night.prompt.line.key, cards(night)) == ("phones.claim.ask", {})
        yield say("yes")
        yield tap("Ben", claim_button(night.phones["Ben"]), answer="agree")
        assert cards(night) == {name: dealt[name] for name in ("Ben", "Cy")}

    dealt = {}

    def deal(night):
        yield from deal_ded(night)
        dealt.update(cards(night))

    evening(moves, (), night=evening(deal, FIVE).restarted(back=False))


def test_bids_that_are_said_in_seat_order_go_in_seat_order_whoever_has_locked_their_phone():
    def moves(night):
        night.phones["Cy"].drop()
        yield from to_the_bids(night)
        yield typed("five six seven eight")
        assert [seat.score for seat in night.view.seats] == [5, 6, 7, 8]

    evening(moves, FIVE[:4])


def test_a_sealed_bid_that_is_corrected_stays_sealed():
    def moves(night):
        yield from to_the_bids(night)
        yield from (tap("Ben", "bid", number=5), tap("Ana", "correct-bid", target=2, number=9))
        assert "9" not in night.phones["Cy"].button("undo")["label"]
        yield from (tap("Ana", "undo"), tap("Ana", "correct-bid", target=2, number=9))
        assert not any("9" in text for text in night.tv.state["display"]["captions"])
        yield from (tap(name, "bid", number=6) for name in ("Ana", "Cy"))
        assert [seat.score for seat in night.view.seats] == [6, 9, 6]

    evening(moves)


def test_a_leaver_is_said_to_have_left_and_their_page_says_so_and_does_nothing():
    def moves(night):
        yield from to_the_bids(night)
        yield from (tap(name, "bid", number=5 + n) for n, name in enumerate(night.phones))
        turn = night.phones["Ben"].page["turn"]
        yield from (tap("Ana", "leave", seat=2), tap("Ben", "done", turn=turn))
        page = night.phones["Ben"].page
        assert (page["note"], page["buttons"], page["menu"]) == ("You have left this game.", [], [])
        assert offered(night, "done") == ["Ana", "Cy"]
        yield say("narrator what does Ben have")

    assert evening(moves).facts("company.has-left") == [{"who": "Ben"}]


def test_when_an_unnamed_seat_leaves_the_win_is_still_the_winners():
    night, bids = VirtualEvening(), "1|5|9|"
    moves = [keys("1\n"), say("narrator seat one has to leave"), say("yes")]
    moves += [*pressing("|".join([bids] * 3)), keys("-")]
    night.play_one("dead-grandma", seat_players([""] * 3), {}, moves)
    assert night.game.winners == (3,)
    assert [(row.name, row.tonight) for row in night.roster.table()] == [
        ("Seat 2", 1),
        ("Seat 1", 0),
    ]


def test_a_player_who_is_renamed_on_a_phone_keeps_their_phone_and_all_their_wins():
    def moves(night):
        yield tap("Ana", "play", game="dead-grandma")
        yield from wins_grandma(night, "Ben")
        yield from (tap("Ana", "no"), tap("Ana", "rename-player", seat=2, name="Benedict"))
        assert (names(night), standings(night)) == (["Ana", "Benedict", "Cy"], {"Benedict": (1, 1)})
        yield tap("Ana", "play", game="dead-grandma")
        yield from wins_grandma(night, "Ben")
        assert standings(night) == {"Benedict": (2, 2)}

    evening(moves)


def test_a_resumed_game_leaves_tonights_table_and_its_host_as_they_were():
    def moves(night):
        yield from (tap("Ana", "sit-out", seat=1), tap("Ben", "play", game="dead-grandma"))
        assert (names(night), offered(night, "quit-now")) == (["Ben", "Cy"], [])
        yield from pressing("/|9|+")
        night.join("Di")
        yield from (wait(1), tap("Ana", "move-seat", seat=3, to=1), tap("Ben", "resume"))
        yield from wins_grandma(night, "Cy")
        yield tap("Ben", "no")
        assert (names(night), standings(night)) == (["Cy", "Ana", "Ben", "Di"], {"Cy": (1, 1)})
        assert offered(night, "good-night") == ["Ana"]

    assert "phones.new-host" not in evening(moves).said


def test_the_host_is_the_host_on_a_new_phone():
    def moves(night):
        night.phones["Ana"].say(type="stand")
        yield wait(1)
        night.join("Ana")
        yield wait(1)
        assert offered(night, "good-night") == ["Ana"]

    evening(moves)


def test_somebody_sits_a_game_out_and_is_back_in_their_place_with_their_wins():
    def moves(night):
        yield tap("Ana", "play", game="dead-grandma")
        yield from wins_grandma(night, "Ben")
        yield from (tap("Ana", "no"), tap("Ana", "sit-out", seat=2))
        yield tap("Ana", "play", game="dead-grandma")
        assert night.seats == {"Ana": 1, "Ben": 0, "Cy": 2}
        yield from wins_grandma(night, "Cy")
        yield from (tap("Ana", "yes"), wait(1))
        assert night.seats == {"Ana": 1, "Ben": 2, "Cy": 3}
        assert standings(night) == {"Ben": (1, 1), "Cy": (1, 1)}

    evening(moves)


@pytest.mark.parametrize(("same", "count"), [("yes", 5), ("no", 2)])
def test_a_group_that_joins_days_later_is_asked_about_the_last_one(home, same, count):
    last = evening(lambda night: [])
    last.runner.settings.update(seated_at=last.settings.seated_at - 3 * 24 * 3600)
    os.utime(home / "room.json", (0, 0))

    def moves(night):
        assert offered(night, "good-night") == ["Xu"]
        yield from (tap("Xu", "play", game="dead-grandma"), tap("Yan", same))
        assert len(night.runner.match.game.players) == count

    evening(moves, ("Xu", "Yan"))


def test_a_name_that_crosses_with_the_start_of_a_game_has_its_seat_unasked():
    def moves(night):
        yield from (tap("Ana", "add-player", name="Di"), tap("Ana", "play", game="dead-grandma"))
        night.join("Di")
        yield from (wait(1), wait(1))
        assert night.seats["Di"] == 4

    assert "phones.claim.ask" not in evening(moves).said


def test_resuming_from_the_command_line_shows_the_standings():
    def moves(night):
        yield tap("Ana", "play", game="dead-grandma")
        yield from wins_grandma(night)
        yield tap("Ana", "yes")

    def resumed(night):
        assert standings(night) == {"Ana": (1, 1)}
        yield from ()

    def resume(night, steps):
        return night.run(lambda: night.evening.resume(find(None)), steps)

    evening(resumed, (), resume, evening(moves).restarted())


def test_kids_are_offered_the_gentle_voice():
    night = VirtualEvening()
    night.menu([say("there are kids here"), say("yes")])
    assert night.settings.voice == "gentle"
