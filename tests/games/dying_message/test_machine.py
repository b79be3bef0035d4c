"""What scenarios cannot say: chance, private hands, and moves that a script never makes."""

from collections import Counter

import pytest

from narrator.core.chance import Chance
from narrator.core.commands import Done, DrawLots, Pick, Yes
from narrator.games.dying_message import SPEC
from narrator.games.dying_message import commands as do
from tests.support.inline_scenarios import begun as begun_with
from tests.support.inline_scenarios import refusal_of

NAMES = ["Ana", "Ben", "Cy", "Di"]
TO_POINTING = [Done()] * 5
JOINT_ROUND = [*TO_POINTING, do.Accuse("A"), Done()]
SPEEDY = {"mode": "speedy", "speedy-rounds": 2}


def begun(spec, names, *commands, rules=None, **options):
    return begun_with(spec, names, *commands, rules=rules or {"mode": "joint"}, **options)


def chi_square(counts, kinds):
    expected = counts.total() / kinds
    return sum(n * n for n in counts.values()) / expected - counts.total()


@pytest.mark.parametrize("seed", [None, 7])
def test_the_die_is_fair_and_each_roll_is_new(seed):
    game = begun(SPEC, NAMES, Pick(1), chance=Chance(seed))
    rolls = []
    for _ in range(1800):
        rolls.append(game.data.scene.murderer)
        for command in (Done(), Done(), do.VoidScene()):
            game.handle(command)
    # A fair die passes each bound more than 999,999 times in a million.
    assert chi_square(Counter(rolls), 6) < 36
    assert chi_square(Counter(zip(rolls[::2], rolls[1::2], strict=True)), 36) < 90


def test_a_change_of_first_victim_does_not_pass_the_letter_on():
    def letters(chance):
        return {
            begun(SPEC, NAMES, Pick(seat), chance=chance).data.scene.murderer for seat in (1, 2)
        }

    assert any(len(letters(Chance(seed))) == 2 for seed in range(5))


def test_the_lot_can_fall_on_anyone():
    games = [begun(SPEC, NAMES, DrawLots(), chance=Chance(seed)) for seed in range(24)]
    assert {game.data.scene.victim for game in games} == {1, 2, 3, 4}


def test_only_the_victim_is_told_and_holds_the_murderer():
    game = begun(SPEC, NAMES, Pick(2))
    assert game.pending.to.seats == (2,)
    assert [bool(game.hand(seat)) for seat in (1, 2, 3, 4)] == [False, True, False, False]


def test_a_speedy_pick_is_private_and_cannot_change():
    game = begun(SPEC, NAMES[:2], do.LockIn(2, "C"), rules=SPEEDY)
    assert [bool(game.hand(seat)) for seat in (1, 2)] == [False, True]
    assert refusal_of(game, do.LockIn(2, "D")) == "locked-in"


def test_a_scene_voided_after_its_reveal_loses_its_points():
    guesses = [do.MakeGuess(2, "C"), do.MakeGuess(3, "A"), do.MakeGuess(4, "A"), Yes()]
    rules = {"mode": "competitive", "die": "wooden"}
    game = begun(SPEC, NAMES, Pick(1), do.KeyDie("C"), *TO_POINTING[1:], *guesses, rules=rules)
    assert game.data.scores() == {1: 1, 2: 2, 3: 0, 4: 0}
    game.handle(do.VoidScene())
    assert not any(game.data.scores().values())
    assert game.pending.to.seats == (1,)


def test_the_victim_has_no_guess():
    game = begun(SPEC, NAMES, Pick(1), *TO_POINTING, rules={"mode": "competitive"})
    assert refusal_of(game, do.MakeGuess(1, "A")) == "one-guess"


def test_awards_go_to_two_other_people_and_stay_hidden_until_all_are_in():
    best = [do.Award(1, 2), do.Award(2, 1), do.Award(3, 1), do.Award(4, 1)]
    game = begun(SPEC, NAMES, Pick(1), *JOINT_ROUND * 4)
    before = game.board(), game.status()
    for award in best:
        game.handle(award)
    assert (game.board(), game.status()) == before
    assert refusal_of(game, do.Award(1, 1)) == "own-award"
    assert refusal_of(game, do.Award(1, 2)) == "same-author"
    assert refusal_of(game, do.Award(1, 0)) == "needs-somebody"


def test_speedy_awards_go_only_to_victims():
    def race(victim):
        picks = [do.LockIn(seat, "A") for seat in (1, 2, 3)]
        return [*picks, Done(), do.GrabFelt(victim, 9), Done(), Done(), do.Accuse("A"), Done()]

    game = begun(SPEC, NAMES[:3], *race(1), *race(2), rules=SPEEDY)
    assert refusal_of(game, do.Award(1, 3)) == "never-victim"


@pytest.mark.parametrize("name", [" ", "x" * 41, "bell\a", "D", "4"])
def test_a_friend_needs_a_usable_name(name):
    assert refusal_of(begun(SPEC, NAMES, do.UseFriends()), do.NameFriend(name)) == "friend"


def test_leaving_the_naming_early_keeps_the_letters():
    game = begun(SPEC, NAMES, do.UseFriends(), do.NameFriend("Priya"), Done(), Pick(1))
    assert game.pending.secret.places[0].key == "dying-message.suspect.a"


def test_several_friends_can_be_named_at_once():
    game = begun(SPEC, NAMES, do.UseFriends(), do.NameFriend("Uma, Vic,Wes, Xi,"))
    assert refusal_of(game, do.NameFriend("Yan, Zoe, Abe")) == "too-many-friends"
    assert refusal_of(game, do.NameFriend("Yan, vic")) == "friend"
    game.handle(do.NameFriend("Yan, Zoe"))
    assert game.data.friends == ("Uma", "Vic", "Wes", "Xi", "Yan", "Zoe")
