"""People go home and turn up, and the table rules on things, at any moment when eyes are open."""

import pytest

from narrator.core.commands import Done, Join, Leave, No, Pick, TimeUp
from narrator.core.errors import UserError
from narrator.games import dead_grandma, ded, dying_message
from narrator.games.dead_grandma import commands as grandma
from narrator.games.dying_message import commands as message
from narrator.games.hidden_roles.commands import AddCard, BringBack, Claim, PutOut, UseDeck
from narrator.games.hidden_roles.phases import Phase
from tests.support.evening import VirtualEvening
from tests.support.inline_scenarios import begun, refusal_of
from tests.support.virtual import say

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]
TO_DUSK = [Done(), Done()]
NIGHT = [Claim(1), Pick(4), Claim(2), Pick(0), Done(), Claim(3), Pick(0)]
TO_DAWN = [*TO_DUSK, Done(), *NIGHT]  # Di is asked for a card
TO_SENTENCE = [*TO_DAWN, No(), TimeUp(), Pick(5)]
JOINT = {"mode": "joint"}
ROUND = [*[Done()] * 5, message.Accuse("A"), Done()]
BIDS = [grandma.Bid(seat, number) for seat, number in enumerate((7, 9, 5), start=1)]
TO_PLAYS = [Pick(1), grandma.Prize("red"), *BIDS]


def names(players):
    return [player.label for player in players]


@pytest.mark.parametrize("ruling", [PutOut, Leave])
@pytest.mark.parametrize(("before", "asked"), [(TO_DAWN, 4), (TO_SENTENCE, 5)])
def test_a_ruling_works_while_somebody_is_asked_for_a_card(ruling, before, asked):
    game = begun(ded.SPEC, NAMES, *before, ruling(7))
    assert (game.pending.whose, game.data.out[-1]) == (asked, 7)
    game.handle(ruling(asked))
    assert game.state in (Phase.COUNCIL, Phase.DUSK)
    assert game.data.out.count(asked) == 1


def test_a_latecomer_to_ded_is_put_down_for_the_next_and_a_leaver_is_not():
    game = begun(ded.SPEC, NAMES, *TO_DAWN, Join("Hal"), Leave(7))
    assert names(game.players) == NAMES
    assert names(game.next_players) == [*NAMES[:6], "Hal"]


def test_a_leaver_who_is_brought_back_by_a_ruling_is_in_the_rematch():
    game = begun(ded.SPEC, NAMES, *TO_DAWN, No(), Leave(7), BringBack(7))
    assert names(game.next_players) == NAMES


def test_the_deck_that_the_table_built_is_kept_for_the_rematch():
    game = begun(ded.SPEC, NAMES, AddCard("cherub"))
    assert begun(ded.SPEC, NAMES, rules=game.next_rules).data.deck == game.data.deck
    assert (plain := begun(ded.SPEC, NAMES, Join("Hal"))).next_rules == plain.setup.rules


def test_a_leaver_is_never_next_to_die():
    game = begun(dying_message.SPEC, NAMES[:4], Pick(1), Done(), Leave(2), rules=JOINT)
    assert dict(game.fact("next-victim", 0)[0].facts)["who"].name == "Cy"
    assert game.fact("about", 2)[0].key == "company.has-left"


def test_a_newcomer_who_waits_for_the_next_round_is_not_drawn_as_out():
    place = begun(dead_grandma.SPEC, NAMES[:3], *TO_PLAYS, Join("Di")).board().places[3]
    assert (place.out, place.note.key) == (False, "dead-grandma.board.waiting")


def test_before_the_first_night_the_seats_close_up_and_the_deal_starts_again():
    game = begun(ded.SPEC, NAMES, AddCard("cherub"), Done(), Leave(2), Join("Hal"), Join(""))
    assert names(game.players) == ["Ana", *NAMES[2:], "Hal", "Seat 8"]
    assert (game.state, len(game.data.deck), "cherub" in game.data.deck) == (Phase.DECK, 8, True)
    assert refusal_of(begun(ded.SPEC, NAMES[:5]), Leave(1)) == "too-few"


def test_a_deck_that_has_already_won_is_refused():
    with pytest.raises(UserError, match="won already"):
        begun(ded.SPEC, NAMES[:5], rules={"deck": "3 reaper", "parity-win": True})
    game = begun(ded.SPEC, NAMES[:5], rules={"deck": "2 reaper", "parity-win": True})
    assert refusal_of(game, AddCard("reaper")) == "won-already"
    game.handle(UseDeck("classic"))


def test_a_victim_who_goes_home_is_followed_by_the_next():
    game = begun(dying_message.SPEC, NAMES[:4], Pick(1), Done(), Done(), Leave(1), rules=JOINT)
    for command in ROUND * 3:
        game.handle(command)
    assert [scene.victim for scene in game.data.revealed] == [2, 3, 4]
    assert game.pending.polled == (2, 3, 4)


def test_a_newcomer_to_dying_message_gets_a_turn_at_dying():
    game = begun(dying_message.SPEC, NAMES[:3], Pick(2), *ROUND, Done(), Join("Di"), rules=JOINT)
    for command in [*ROUND[1:], *ROUND * 2]:
        game.handle(command)
    assert [scene.victim for scene in game.data.revealed] == [2, 3, 4, 1]


def test_the_leader_of_a_round_of_dead_grandma_goes_home():
    game = begun(dead_grandma.SPEC, NAMES[:3], *TO_PLAYS, Leave(2), Join("Di"), Done())
    assert game.summary()["possessions"] == {"Ana": ["red"], "Cy": [], "Di": []}
    game.handle(grandma.Prize("blue"))
    assert game.pending.polled == (1, 3, 4)


def test_a_name_that_is_taken_cannot_join():
    assert refusal_of(begun(dead_grandma.SPEC, NAMES[:3]), Join("ana")) == "verbatim"


def test_by_voice_and_on_into_the_rematch():
    night = VirtualEvening()
    said = ["narrator Priya is joining", "narrator Ben has to leave", "yes"]
    said += ["narrator Cy is going home", "yes", "narrator Ana is leaving", "yes", "no"]
    night.play_one("dead-grandma", begun(dead_grandma.SPEC, NAMES[:3]).players, {}, map(say, said))
    assert night.facts("company.joined") == [{"who": "Priya", "seat": 4}]
    assert names(night.roster.players) == ["Priya"]
