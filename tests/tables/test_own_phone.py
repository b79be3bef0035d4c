"""Each phone is somebody: it shows what its owner can do now, and nothing else."""

import pytest

from narrator.language.wording.pack import load_pack
from tests.support.ded_phones import NAMES, ded, to_nightfall, to_the_vote
from tests.support.virtual import keys, wait
from tests.support.virtual_phones import PhoneNight, tap, together


def played(game, names, moves, rules=None, **options):
    night, finished = PhoneNight(names, **options), []

    def all_moves():
        yield from moves(night)
        finished.append(True)

    night.play(game, names, all_moves(), rules=rules)
    assert finished, night.texts[-5:]
    return night


def offered(night, button):
    return [seat for seat, phone in night.phones.items() if phone.button(button)]


def verbs(night):
    return [step.verb for step in night.runner.match.history.steps]


def claim_button(phone):
    return next((b["id"] for b in phone.page["menu"] if b["group"] == "claim"), None)


# Seats


@pytest.mark.parametrize(("answer", "card"), [("agree", ["Jo Schmo"]), ("refuse", [])])
def test_a_phoneless_seat_moves_to_a_new_phone_only_if_the_table_agrees(answer, card):
    def moves(night):
        yield from to_the_vote(night)
        stranger = night.sit(7)
        yield wait(20)
        assert (stranger.state["own"]["seat"], stranger.page["hand"]) == (0, [])
        assert [seat for seat, phone in night.phones.items() if claim_button(phone)] == [1]
        yield tap(2, claim_button(night.phones[1]), turn=0, answer="agree")
        assert stranger.page["hand"] == []
        yield tap(1, claim_button(night.phones[1]), answer=answer)
        assert stranger.page["hand"][:1] == card

    assert ded(moves, without=[7], screen=True).facts("phones.claim.ask") == [{"who": "Gus"}]


def test_a_lost_seat_is_offered_back_and_any_player_can_vouch_for_the_host():
    def moves(night):
        yield from to_nightfall(night)
        night.phones[1].drop()
        assert [seat["phone"] for seat in night.tv.state["seating"][:2]] == ["away", "here"]
        night.sit(1)
        yield wait(20)
        yield tap(3, claim_button(night.phones[3]), answer="agree")
        assert night.phones[1].page["hand"][0] == "Reaper"
        assert offered(night, "quit-now") == [1]

    assert ded(moves).facts("phones.moved") == [{"who": "Ana"}]


def test_with_no_phone_to_vouch_for_a_new_one_the_keypad_does():
    def moves(night):
        yield from to_the_vote(night)
        for phone in night.phones.values():
            phone.drop()
        night.sit(3)
        yield from (keys("0\n"), wait(1))
        while night.prompt.line.key != "phones.claim.ask":
            yield keys("+")
        assert night.phones[3].page["hand"] == []
        yield keys("+")
        assert night.phones[3].page["hand"][0] == "Reaper Hunter"

    ded(moves)


def test_a_phone_that_wakes_in_the_night_is_shown_to_nobody():
    def moves(night):
        yield from to_nightfall(night)
        yield tap(1, "done")
        before = [len(link.log) for link in (night.tv, night.phones[5])]
        night.phones[1].drop()
        yield wait(1)
        night.phones[1].reload()
        yield wait(1)
        assert [len(link.log) for link in (night.tv, night.phones[5])] == before

    ded(moves)


# Who is asked


def test_only_the_victims_phone_is_asked_for_a_card_and_the_dead_have_no_buttons():
    def moves(night):
        yield from to_nightfall(night)
        yield from (tap(1, "done"), tap(1, "pick", seat=6), tap(3, "pick", seat=1))
        assert "Ana is a Reaper." not in night.phones[3].page["hand"]
        yield from (tap(3, "done"), tap(4, "pick", seat=4))
        assert night.phones[3].page["hand"][-1] == "Ana is a Reaper."
        assert offered(night, "no") == [6]
        yield tap(5, "no")
        assert not night.view.seats[5].out
        yield tap(6, "no")
        assert offered(night, "call-vote") == offered(night, "end-now") == [1, 2, 3, 4, 5, 7]

    ded(moves)


def test_two_taps_on_done_together_are_one_step_and_the_second_is_told_so():
    def moves(night):
        yield together(tap(1, "done"), tap(2, "done"))
        assert verbs(night) == ["done"]
        assert night.phones[2].page["alert"] == "Ana got there first."

    ded(moves)


def to_the_cards():
    yield from (tap(1, "pick", seat=1), tap(1, "prize", color="red"))
    yield together(*(tap(seat, "bid", number=seat + 4) for seat in (1, 2, 3)))


def totals(night):
    return [seat.score for seat in night.view.seats]


def test_two_cards_at_once_both_count_but_two_blocks_are_one():
    def moves(night):
        yield from to_the_cards()
        assert offered(night, "block") == []
        yield together(tap(1, "plus-two", target=1), tap(2, "plus-two", target=1))
        assert totals(night) == [9, 6, 7]
        yield together(tap(2, "block"), tap(3, "block"))
        assert totals(night) == [7, 6, 7]
        yield tap(1, "block")
        assert totals(night) == [9, 6, 7]

    played("dead-grandma", NAMES[:3], moves)


def test_a_block_of_a_block_counts_however_soon_it_comes(monkeypatch):
    def moves(night):
        yield from (*to_the_cards(), tap(1, "plus-two", target=1))
        monkeypatch.setattr("tests.support.virtual_phones.THINKING_SECONDS", 0.1)
        night.inbox.call(lambda: night.tap(1, "block"), 0.5)
        yield from (tap(2, "block"), wait(5))
        assert verbs(night)[-2:] == ["block", "block"]

    played("dead-grandma", NAMES[:3], moves)


def test_the_host_answers_for_a_phone_that_is_away_and_nobody_else_does():
    def moves(night):
        night.phones[3].drop()
        yield from (tap(1, "pick", seat=1), tap(1, "prize", color="red"))
        yield from (tap(2, "bid", number=6), tap(1, "bid", number=5))
        assert "The phone of Cy is away" in night.phones[1].page["note"]
        assert not night.phones[2].button("bid")
        yield from (tap(1, "bid", number=9), tap(1, "done"))
        assert totals(night) == [None, None, 9]  # the winner's stays

    played("dead-grandma", NAMES[:3], moves)


def test_a_latecomer_is_seated_by_name_and_their_phone_with_them():
    def moves(night):
        yield from to_the_cards()
        priya = night.sit(0, "Priya")
        yield wait(5)
        assert offered(night, "seat-Priya") == [1]
        assert night.phones[1].button("join")["fields"][0]["typed"]
        yield tap(1, "seat-Priya")
        assert (priya.state["own"]["seat"], offered(night, "seat-Priya")) == (4, [])

    assert "phones.claim.ask" not in played("dead-grandma", NAMES[:3], moves).said


def test_the_pages_say_when_the_keypad_is_waited_for_and_never_caption_their_own_question():
    def moves(night):
        display = night.tv.state["display"]
        assert (bool(display["question"]), display["caption"]) == (True, "")
        yield keys("/")
        assert (display["at_keypad"], night.tv.state["display"]["at_keypad"]) == (False, True)

    played("dead-grandma", NAMES[:3], moves)


def test_the_cards_stay_on_a_phone_while_anothers_play_is_told():
    def moves(night):
        yield from to_the_cards()
        seen = len(night.phones[2].log)
        yield tap(1, "minus-two", target=2)
        pages = [body["page"] for _, kind, body in night.phones[2].log[seen:] if kind == "own"]
        assert pages
        assert all(page["buttons"] and page["turn"] == pages[0]["turn"] for page in pages)

    played("dead-grandma", NAMES[:3], moves)


def test_only_answers_that_can_be_right_are_offered():
    def moves(night):
        yield from to_the_cards()
        assert offered(night, "shame") == []
        yield from (tap(1, "plus-two", target=1), tap(1, "done"))
        assert night.phones[1].offers("bid") == [0, 5, 6, 7, 8, 9, 10]
        yield from (tap(1, "bid", number=9), tap(3, "bid", number=5), tap(1, "prize", color="blue"))
        yield together(*(tap(seat, "bid", number=5) for seat in (1, 2, 3)))
        assert offered(night, "shame") == [2, 3]
        assert [night.phones[2].offers("shame", field) for field in (0, 1)] == [[1], ["red"]]

    played("dead-grandma", NAMES[:3], moves)


def test_the_ending_names_the_winner_and_shows_no_totals():
    def moves(night):
        yield tap(1, "pick", seat=1)
        for _ in range(3):
            yield tap(1, "prize", color="red")
            yield from (tap(1, "bid", number=5), tap(2, "bid", number=10), tap(1, "invert"))
            yield tap(2, "done")

    night = PhoneNight(NAMES[:2])
    night.play("dead-grandma", NAMES[:2], moves(night))
    assert totals(night) == [None, None]
    assert [(prop.kind, prop.seats) for prop in night.view.props] == [("winners", (1,))]


# Menus


def test_a_menu_is_ones_own_and_the_timers_buttons_outlast_it():
    def moves(night):
        yield from to_the_vote(night)
        yield from (tap(seat, "vote", seat=0) for seat in night.phones)
        assert offered(night, "set-volume") == offered(night, "put-out") == [1]
        yield tap(2, "put-out", turn=0, seat=7)
        yield tap(1, "set-volume", level=3)
        yield keys("/")
        assert offered(night, "set-volume") == [1]
        assert [phone.page["buttons"] for phone in night.phones.values()] == [[]] * 7
        yield keys("\n")
        assert offered(night, "more-time") == offered(night, "end-now") == list(night.phones)
        yield tap(1, "put-out", seat=6)
        assert [seat.name for seat in night.view.seats if seat.out] == ["Flo"]

    assert ded(moves).facts("aside.volume-is") == [{"level": 3}]


COMPETING = {"mode": "competitive"}


def to_the_guesses(night):
    yield tap(1, "pick", seat=1)
    while not offered(night, "guess"):
        yield tap(offered(night, "done")[0], "done")


def test_an_undo_says_whose_sealed_guess_it_took_back_but_not_what_it_was():
    def moves(night):
        yield from to_the_guesses(night)
        yield from (tap(3, "guess", suspect="E"), tap(2, "undo"))
        assert offered(night, "guess") == [2, 3, 4]

    night = played("dying-message", NAMES[:4], moves, COMPETING)
    assert "That was the guess from Cy." in night.texts
    assert "dying-message.suspect.e" not in night.said


def test_the_host_can_rule_on_a_question_that_is_for_others():
    def moves(night):
        yield from to_the_guesses(night)
        yield tap(1, "void-scene")

    assert "dying-message.voided" in played("dying-message", NAMES[:4], moves, COMPETING).said


def test_the_first_victim_can_be_undone_until_they_look_and_may_then_take_their_time():
    def moves(night):
        yield from (tap(1, "pick", seat=3), tap(2, "undo"), tap(1, "pick", seat=2))
        assert not any(phone.page["secret"] for phone in night.phones.values())
        yield from (tap(2, "done"), wait(600))
        assert night.phones[2].page["secret"]
        assert offered(night, "done") == [2]

    night = played("dying-message", NAMES[:3], moves, COMPETING)
    assert not any(key.startswith("masked.") for key in night.said)


def test_a_vote_that_is_keyed_for_a_dead_phone_is_secret():
    def moves(night):
        yield from to_the_vote(night)
        night.phones[4].drop()
        yield from (tap(1, "vote", seat=2), keys("5\n"))

    night = ded(moves)
    assert night.game.data.votes == {1: 2, 4: 5}
    assert "ded.read-back.sentence" not in night.said


def test_each_question_that_is_reworded_for_the_pages_exists_and_has_those_blanks():
    pack, prefix = load_pack(), "phones.ask."
    reworded = [key for key in pack.entries if key.startswith(prefix)]
    assert reworded
    assert [k for k in reworded if not pack.facts(k) <= pack.facts(k.removeprefix(prefix))] == []


def test_the_matchmaker_cannot_pick_one_player_twice_and_can_go_back():
    night = PhoneNight(NAMES)

    def moves():
        while not night.prompt.topic.endswith("matchmaker.choose"):
            yield tap(*next((s, v) for v in ("yes", "done") for s in offered(night, v)))
        (awake,) = (seat for seat, phone in night.phones.items() if phone.page["turn"])
        yield from (tap(awake, "pick", seat=2), tap(awake, "pick", seat=2))
        assert [bool(phone.page["alert"]) for phone in night.phones.values()].count(True) == 1
        assert offered(night, "go-back") == list(night.phones)
        yield tap(awake, "go-back")
        yield from (tap(awake, "pick", seat=3), tap(awake, "pick", seat=2))

    game = night.play("ded", NAMES, moves(), rules={"deck": "reaper,matchmaker"})
    assert (3, 2) in game.data.marks.values()
