from collections import Counter

import pytest

from narrator.core.chance import Chance
from narrator.core.commands import Done
from narrator.core.cues import Remember
from narrator.core.errors import UserError
from narrator.core.game import Setup
from narrator.games.ded import RULESET, SPEC
from narrator.games.ded.roles import ROLES
from narrator.games.hidden_roles.commands import AddCard, RemoveCard, SaveDeck, UseDeck
from narrator.games.hidden_roles.deck import named_decks, read_deck
from tests.support.inline_scenarios import begun, refusal_of
from tests.support.twins import NAMES
from tests.support.virtual import VirtualNight, keys, say

SEVEN = NAMES[:7]


@pytest.mark.parametrize(
    ("counts", "advice"),
    [
        ((5, 6, 7, 8), (1, 1, 1)),
        ((9, 10), (2, 1, 1)),
        ((11, 12), (2, 2, 1)),
        ((13,), (3, 2, 2)),
        ((14, 15, 16, 17), (3, 2, 1)),
        ((18, 19, 20, 21, 22, 23), (4, 3, 2)),
        ((24, 25), (5, 4, 2)),
        ((28,), (7, 4, 2)),
        ((40,), (10, 6, 3)),
    ],
)
def test_the_suggested_deck(counts, advice):
    for count in counts:
        deck = Counter(read_deck(RULESET, "", count, {}))
        assert (deck["reaper"], deck["reaper-hunter"], deck["archangel"]) == advice
        assert deck["jo-schmo"] == count - sum(advice)


def test_every_ready_made_deck_fits_every_table_that_it_is_offered_to():
    for count in range(5, 41):
        assert {len(deck) for deck in named_decks(RULESET, count, {}).values()} == {count}
    assert named_decks(RULESET, 40, {}).keys() == RULESET.decks.keys()


@pytest.mark.parametrize(
    "text",
    [
        "2 reaper, protege",
        "reaper=2,protege=1",
        " Protégé ; 2 Reapers ,",
        "reaper x2 + protege",
        "reaper, reaper, protege, 4 Jo Schmos",
        "{'reaper': 2, 'protege': 1}",
    ],
)
def test_a_deck_can_be_written_as_people_write_it(text):
    assert Counter(read_deck(RULESET, text, 7, {})) == {"reaper": 2, "protege": 1, "jo-schmo": 4}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("archangel", "no Reaper"),
        ("6 reaper, sole-survivor", "no Neighbor"),
        ("9999 reaper", "more cards than the 7 players"),
        ("reaper, 2 jo-schmo", "3 cards for 7 players"),
        ("reaper, wizard", "unknown role, 'wizard'"),
        ("reaper=-1", "unknown role"),
        ("masks", "at least 12 players"),
        ("ours", "No deck has been saved"),
    ],
)
def test_an_impossible_deck_is_refused(text, message):
    with pytest.raises(UserError, match=message):
        begun(SPEC, SEVEN, rules={"deck": text})


@pytest.mark.parametrize(
    ("deck", "edit", "reason"),
    [
        ("", RemoveCard("reaper"), "no-evil"),
        ("", RemoveCard("cherub"), "not-in-deck"),
        ("", UseDeck("bedlam"), "no-such-deck"),
        ("6 reaper", AddCard("reaper"), "no-good"),
        ("reaper, 6 punk", AddCard("cherub"), "deck-full"),
    ],
)
def test_an_impossible_edit_changes_nothing(deck, edit, reason):
    assert refusal_of(begun(SPEC, SEVEN, rules={"deck": deck}), edit) == reason


def test_the_deck_is_edited_by_voice_and_by_keys():
    night = VirtualNight()
    by_voice = [say("use the hearts deck"), say("add the cherub")]
    game = night.play("ded", NAMES[:9], [*by_voice, keys("2\n"), keys("21\n")])
    assert [text for text in night.texts if text.startswith("The deck is")][-1] == (
        "The deck is 2 Reapers, 1 Reaper Hunter, 1 Archangel, 1 Bodyguard, 1 Cherub, "
        "1 Matchmaker and 2 Jo Schmos."
    )
    assert len(game.data.deck) == 9


def test_a_saved_deck_is_offered_to_later_games_that_it_fits():
    game = begun(SPEC, SEVEN, *[AddCard("punk")] * 4)
    (saved,) = [cue for cue in game.handle(SaveDeck()) if isinstance(cue, Remember)]

    def later(count, deck=""):
        players, memory = game.players[:count], {saved.name: saved.value}
        again = SPEC.start(
            Setup(players, {**game.setup.rules, "deck": deck}, memory=memory), Chance()
        )
        again.begin()
        return again

    assert later(7, "ours").data.deck == game.data.deck
    again = later(7)
    again.handle(UseDeck("ours-7"))
    assert again.data.deck == game.data.deck
    assert refusal_of(later(6), UseDeck("ours-7")) == "no-such-deck"


def test_an_unannounced_rebel_does_not_show_in_the_set_up():
    def set_up(deck):
        game = begun(SPEC, SEVEN, rules={"deck": deck, "announce-rebel": False})
        return [(game.handle(Done()), game.pending, game.board(), game.status()) for _ in range(2)]

    assert set_up("reaper, rebel-reaper, punk") == set_up("2 reaper, punk")


def test_every_role_has_its_own_two_digit_number():
    numbers = {role.number for role in ROLES}
    assert len(numbers) == len(ROLES) == 24
    assert numbers <= set(range(10, 100))
