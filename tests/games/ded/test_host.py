"""The host table: a person keeps the secrets, and reports what everybody can see."""

import pytest

from narrator.core.chance import Chance
from narrator.core.commands import Done, Leave, No, Pick, TimeUp, Yes
from narrator.core.cues import Eyes
from narrator.core.game import Setup
from narrator.core.house_rules import read_rules
from narrator.core.names import seat_players
from narrator.core.seats import TABLE
from narrator.games.ded import RULESET, SPEC
from narrator.games.hidden_roles.commands import Declare, PutOut, Show
from narrator.games.hidden_roles.phases import Phase
from tests.support.virtual import VirtualNight, keys, say, wait


def hosted(deck, count=7):
    rules = read_rules(SPEC.house_rules, {"deck": deck})
    game = SPEC.start(Setup(seat_players([""] * count), rules, hosted=True), Chance())
    game.begin()
    game.handle(Done())
    return game


def night(game):
    """From dusk until the host reports. Returns what was asked."""
    asked = []
    game.handle(Done())
    while game.state is Phase.NIGHT:
        assert game.pending.to.public
        asked.append(game.pending.line.key.removeprefix("ded.host.").removeprefix("call."))
        game.handle(Done())
    return asked


def play(game, *commands):
    for command in commands:
        game.handle(command)


def quiet_day(game):
    while game.state not in (Phase.DUSK, Phase.CURFEW):
        picking = game.pending.moves[0].command is Pick
        game.handle(TimeUp() if game.pending.timer else Pick(0) if picking else No())


def test_a_whole_game_by_voice_with_no_names():
    words = (
        "done, done, done, done, done, seat four, no, jo schmo, narrator let's vote, "
        "seat one, it was a reaper, yes"
    )
    table = VirtualNight(table="host")
    game = table.play("ded", [""] * 7, map(say, words.split(", ")))
    assert game.winners == (2, 3, 4, 5, 6, 7)
    assert "ded.end.good" in table.said
    assert "ded.recap.opening" not in table.said


def test_every_role_is_called_in_order_and_the_one_time_calls_only_once():
    game = hosted(", ".join(RULESET.role), 24)
    nightly = [
        "nosey-guess",
        "reaper",
        "reaper-hunter",
        "archangel",
        "cherub",
        "bodyguard",
        "do-gooder",
        "tattletale",
        "pickpocket",
        "granny",
        "hellion",
    ]
    voodoo, last = ["voodoo-master", "ded.night.voodoo-master.check"], ["last-call.archangel"]
    assert night(game) == [
        *["meet"] * 4,  # before any investigation, whose answer may depend on one of them
        *voodoo,
        "matchmaker",
        "bitter-ex",
        "punk",
        *nightly,
        *last,
    ]
    quiet_day(game)
    assert night(game) == [*voodoo, *nightly, *last]


def test_a_card_that_was_not_announced_takes_a_jo_schmos_place():
    game = hosted("")
    night(game)
    play(game, Pick(2), No(), Show("cherub"))
    assert game.data.cards_in_play == ("reaper", "reaper-hunter", "archangel", *["jo-schmo"] * 3)


def test_a_role_whose_card_was_shown_is_no_longer_called():
    game = hosted("")
    night(game)
    play(game, Pick(2), No(), Show("archangel"))
    quiet_day(game)
    assert night(game) == ["reaper", "reaper-hunter"]


def test_the_host_is_asked_for_further_deaths_and_the_protege_keeps_the_game_going():
    game = hosted("reaper, protege, matchmaker")
    night(game)
    play(game, Pick(2), No(), Show("jo-schmo"), Pick(1), Show("reaper"), Pick(0))
    assert (game.state, game.data.out) == (Phase.COUNCIL, [2, 1])


def test_the_host_is_reminded_of_the_curse():
    game = hosted("reaper, cursed-soul")
    for _ in range(3):
        night(game)
        quiet_day(game)
    play(game, Pick(3), Show("cursed-soul"))
    assert (game.state, game.data.out) == (Phase.DUSK, [3])


def test_the_host_has_the_last_word_on_the_result_and_names_any_secret_winners():
    game = hosted("reaper, bitter-ex")
    night(game)
    play(game, Pick(0), No(), PutOut(1), Show("reaper"), No())
    assert game.state is Phase.COUNCIL
    play(game, Declare("evil"), Pick(5), Pick(1), Pick(0))
    assert (game.pending, game.winners) == (None, (1, 5))


@pytest.mark.parametrize(
    ("deck", "after"),
    [
        ("reaper", Phase.OVER),
        ("reaper, sole-survivor", Phase.NAMING),
        ("reaper, bitter-ex", Phase.NAMING),
    ],
)
def test_a_declared_draw_asks_for_winners_only_if_there_can_be_any(deck, after):
    game = hosted(deck)
    night(game)
    quiet_day(game)
    game.handle(Declare("draw"))
    assert (game.state, game.winners) == (after, ())


def test_a_draw_needs_no_list_of_winners():
    game = hosted("")
    for _ in range(2):
        night(game)
        quiet_day(game)
    night(game)
    play(game, Pick(0), No(), TimeUp(), Pick(0), TimeUp(), Pick(0), Yes())
    assert (game.pending, game.winners) == (None, ())


@pytest.mark.parametrize("report", [(Pick(2), No()), (Pick(2), Yes()), (Pick(0), No())])
def test_the_nights_result_is_given_before_eyes_open_and_is_not_let_slip(report):
    game = hosted("")
    night(game)
    board = game.board()
    assert game.handle(report[0]) == []
    assert (game.eyes_closed(), game.board(), game.pending.line.facts) == (True, board, ())
    assert Eyes(closed=False, to=TABLE) in game.handle(report[1])


@pytest.mark.parametrize("ruling", [PutOut, Leave])
def test_a_ruling_at_dawn_is_followed_by_the_question_that_it_cut_into(ruling):
    game = hosted("")
    night(game)
    play(game, Pick(2), No(), ruling(5), Show("jo-schmo"))
    assert (game.state, game.data.in_peril, game.data.out) == (Phase.CHEAT_DEATH, 2, [5])
    play(game, ruling(2), Show("jo-schmo"))
    assert (game.state, game.data.out) == (Phase.COUNCIL, [5, 2])


def test_a_ruling_in_the_vote_can_end_the_game():
    game = hosted("")
    night(game)
    play(game, Pick(0), No(), TimeUp(), PutOut(1), Show("reaper"), Yes())
    assert game.winners == (2, 3, 4, 5, 6, 7)


def test_the_calls_go_on_by_themselves_and_a_round_takes_seven_inputs():
    table = VirtualNight(table="host", ears=False, saved=False)
    the_round = ["\n", "4\n", "-", "16\n", "1\n", "5\n", "16\n"]

    def moves():
        yield keys("\n")
        for entry in the_round:
            while table.game.pending.goes_on_after:
                yield wait(1)
            yield keys(entry)

    game = table.play("ded", [""] * 7, moves())
    assert (game.state, game.data.out) == (Phase.DUSK, [4, 5])
    assert table.texts.count("[tone]") == 1 + len(the_round)
    assert table.facts("ded.host.sentenced") == [{"who": "Seat 5"}]


def test_an_action_card_is_an_answer_to_what_the_victim_shows_but_only_once():
    game = hosted("")
    night(game)
    play(game, Pick(2), No(), Yes())
    assert game.data.out == []
    quiet_day(game)
    night(game)
    play(game, Pick(2), No())
    assert [move.command for move in game.pending.moves] == [Show]
