"""The secret ballot belongs to the game, so it is saved, undone and ruled on like any move."""

from tests.support.ded_phones import NAMES, ded, to_the_vote
from tests.support.saved import last_unfinished
from tests.support.virtual import keys, say, wait
from tests.support.virtual_phones import PhoneNight, tap


def voting(*seats, first=1):
    return (tap(voter, "vote", seat=seat) for voter, seat in enumerate(seats, start=first))


def waiting(night):
    return sorted(night.tv.state["display"]["waiting"])


def test_a_ballot_is_counted_aloud_and_a_majority_sentences():
    def moves(night):
        yield from to_the_vote(night)
        yield from voting(5, 5, 1, 1, 1, 0)
        yield keys("1\n")
        yield tap(1, "no")

    night = ded(moves, without=[7], screen=True)
    assert night.facts("phones.ballot.blanks") == [{"n": 1}]
    assert night.facts("phones.ballot.votes") == [{"n": 2, "who": "Ed"}, {"n": 4, "who": "Ana"}]
    assert night.view.seats[0].out


def test_a_vote_that_is_keyed_while_others_tap_is_secret_too():
    def moves(night):
        yield from to_the_vote(night)
        yield from voting(1)
        yield keys("5\n")
        assert waiting(night) == [2, 3, 4, 5, 6]

    night = ded(moves, without=[7], screen=True)
    assert night.game.data.votes == {1: 1, 7: 5}
    assert "ded.read-back.sentence" not in night.said
    assert not any(view.entry == "5" for _, view in night.views)


def test_a_voter_who_never_votes_abstains_and_half_is_no_majority():
    def moves(night):
        yield from to_the_vote(night)
        yield from voting(1, 1, 1, 2, 2, 2)
        yield wait(120)
        assert night.phones[1].button("call-vote")

    assert "Gus" in [facts["who"] for facts in ded(moves).facts("phones.ballot.turn")]


def test_a_show_of_hands_can_still_settle_the_vote():
    def moves(night):
        yield from to_the_vote(night)
        yield from voting(1, 1)
        yield from (keys("3\n"), keys("+"), keys("-"))

    night = ded(moves)
    assert [seat.name for seat in night.view.seats if seat.out] == ["Cy"]
    assert "phones.ballot.votes" not in night.said


def test_votes_survive_a_restart():
    def moves(night):
        yield from to_the_vote(night)
        yield from voting(1, 1, 1, 1, 2, 2)

    ded(moves, saved=True)
    night = PhoneNight(NAMES, saved=True)

    def last_vote():
        assert waiting(night) == [7]
        yield from voting(2, first=7)

    night.resume(last_unfinished(), last_vote())
    assert night.facts("phones.ballot.votes") == [{"n": 3, "who": "Ben"}, {"n": 4, "who": "Ana"}]


def test_a_ruling_that_changes_the_voters_starts_the_ballot_again_and_says_so():
    def moves(night):
        yield from to_the_vote(night)
        yield from voting(1, 1, 7)
        yield from (keys("/"), keys("5\n"), keys("1\n"), keys("7\n"), keys("+"))
        assert waiting(night) == [1, 2, 3, 4, 5, 6]

    assert "ded.ballot.again" in ded(moves).said


def test_an_undo_takes_back_one_vote_before_the_count_and_all_of_them_after():
    def moves(night):
        yield from to_the_vote(night)
        yield from voting(1, 1)
        yield say("narrator undo")
        assert waiting(night) == [2, 3, 4, 5, 6, 7]
        yield from voting(1, 1, 1, 1, 1, 1, first=2)
        yield tap(2, "undo")
        assert waiting(night) == list(night.phones)

    ded(moves)


def votes_after(moves, **options):
    def voting(night):
        yield from to_the_vote(night)
        yield from moves(night)

    night = ded(voting, **options)
    return night, night.game.data.votes


def test_the_keypad_stays_secret_for_a_voter_whose_phone_comes_back():
    def moves(night):
        night.phones[7].drop()
        yield tap(1, "vote", seat=2)
        night.phones[7].reload()
        yield from (tap(2, "vote", seat=2), keys("5\n"))

    night, votes = votes_after(moves)
    assert votes == {1: 2, 2: 2, 7: 5}
    assert "ded.read-back.sentence" not in night.said


def test_another_players_tap_leaves_a_half_keyed_vote_alone():
    def moves(night):
        keys("5")(night)
        yield from (tap(1, "vote", seat=2), keys("\n"))

    assert votes_after(moves, without=[7])[1] == {1: 2, 7: 5}


def test_a_vote_that_is_keyed_during_a_read_back_is_never_shown():
    def moves(night):
        night.views.clear()
        yield from (say("Ben"), keys("5"))

    night, _ = votes_after(moves, without=[7])
    assert "ded.read-back.sentence" in night.said
    assert not any(view.entry for _, view in night.views)


def test_an_undo_is_for_a_vote_that_was_cast_while_the_narrator_talked():
    def vote_and_undo(night):
        say("narrator status", 0.1)(night)
        night.inbox.call(lambda: night.tap(2, "vote", seat=3), 0.2)
        say("narrator undo", 2.5)(night)

    _, votes = votes_after(lambda night: [tap(1, "vote", seat=2), vote_and_undo])
    assert votes == {1: 2}


def test_backing_out_of_a_read_back_asks_for_the_vote_again():
    night, _ = votes_after(lambda night: [say("Ben"), say("no")])
    assert "phones.ballot.reminder" in night.said[night.said.index("ded.read-back.sentence") :]
