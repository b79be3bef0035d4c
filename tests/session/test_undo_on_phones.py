"""A phone's undo names what it takes back, and takes back just that, once."""

from narrator.session.saves.folder import find
from tests.support.ded_phones import NAMES, ded, to_the_vote
from tests.support.evening import pressing
from tests.support.phone_evening import evening, names, offered, wins_grandma
from tests.support.virtual import wait
from tests.support.virtual_phones import PhoneNight, tap, together

SEALED = "Your answer is sealed."


def label(night, who):
    return night.phones[who].button("undo")["label"]


def sealed(night):
    return [seat for seat, phone in night.phones.items() if phone.page["note"] == SEALED]


def test_two_phones_that_undo_the_same_move_undo_it_once():
    def moves(night):
        yield from (tap("Ana", "play", game="dead-grandma"), tap("Ana", "pick", seat=2))
        yield tap("Ana", "prize", color="red")
        assert "red" in label(night, "Ben")
        yield from (together(tap("Ben", "undo"), tap("Cy", "undo")), wait(5))
        assert [step.verb for step in night.runner.match.history.steps] == ["pick"]

    evening(moves)


def test_in_a_ballot_a_phone_undoes_only_its_own_vote_and_each_page_outlasts_that_and_a_restart():
    def moves(night):
        yield from to_the_vote(night)
        yield from (tap(voter, "vote", seat=voter + 1) for voter in (1, 2, 3))
        assert (offered(night, "undo"), label(night, 2)) == ([1, 2, 3], "undo the vote from Ben")
        yield from (tap(5, "undo", turn=0), tap(2, "undo"))
        assert (night.runner.match.game.data.votes, sealed(night)) == ({1: 2, 3: 4}, [1, 3])

    def resumed():
        night.phones[4].reload()
        yield wait(1)
        assert (sealed(night), offered(night, "vote")) == ([1, 3], [2, 4, 5, 6, 7])

    ded(moves, saved=True)
    night = PhoneNight(NAMES, saved=True)
    night.phones[4].drop()  # it is the last to find the narrator again
    assert night.resume(find(None), resumed()).data.votes == {1: 2, 3: 4}
    assert "phones.ballot.turn" not in night.said


def test_only_the_host_reopens_a_game_and_in_the_lobby_an_undo_is_for_the_lobbys_change():
    def moves(night):
        yield tap("Ana", "play", game="dead-grandma")
        yield from wins_grandma(night)
        assert offered(night, "undo") == ["Ana"]
        yield tap("Ben", "no")
        assert (offered(night, "undo"), label(night, "Ana")) == (
            ["Ana"],
            "undo: the end of the last game",
        )
        yield tap("Ana", "dying-message/beginners", value="on")
        yield tap("Ana", "remove-player", seat=2)
        assert label(night, "Ana") == "undo: removing Ben"
        yield tap("Ana", "undo")
        assert (names(night), night.seats["Ben"]) == (["Ana", "Ben", "Cy"], 2)
        yield from pressing("/|2|/|2")

    night = evening(moves)
    assert (night.settings.rules, night.roster.standings.wins) == ({}, {"ana": 1})
    assert night.said.count("undo.nothing") == 1


def test_the_menus_buttons_say_what_they_will_do():
    def moves(night):
        yield from (tap("Ana", "play", game="dead-grandma"), tap("Ana", "quit-now"))
        ana = night.phones["Ana"]
        for button in ("resume", "discard"):
            assert ana.button(button)["note"] == "Dead Grandma in round 1, with Ana, Ben and Cy"
        assert ana.button("play")["fields"][0]["choices"][0]["note"].startswith("5 to ")
        yield tap("Ana", "open-settings")
        assert "cuts off every phone" in ana.button("use-table")["fields"][0]["prompt"]
        night.heard.clear()
        yield tap("Ana", "use-table", table="phones")
        assert any("The room code is" in text for text in night.texts)

    evening(moves)


def test_the_last_games_story_is_there_for_a_page_that_is_loaded_later():
    def moves(night):
        yield tap("Ana", "play", game="dead-grandma")
        yield from wins_grandma(night)
        yield tap("Ben", "no")
        assert night.guest().state["recap"]["title"] == "Ana wins!"

    evening(moves)
