from contextlib import closing

import pytest

from narrator.core.names import seat_players
from narrator.devices.hearing.recogniser import VoskProcess
from narrator.language.understanding.names import FIRST_NAMES, check_names, words_to_look_up
from narrator.language.understanding.words import words
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording


@pytest.fixture(scope="module")
def knows(vosk_model):
    with closing(VoskProcess(vosk_model)) as vosk:
        yield lambda name: bool(said := set(words(name))) and vosk.known(said) == said


def flags(names, knows):
    players, lines = check_names(seat_players(names), knows)
    assert all(Wording(load_pack(), 0).shown(line) for line in lines)
    return [p.sounds_like for p in players], [line.key.rpartition(".")[2] for line in lines]


def test_every_first_name_on_offer_can_be_heard(knows):
    assert len(FIRST_NAMES) >= 100
    assert [name for name in FIRST_NAMES if not knows(name)] == []


@pytest.mark.parametrize(
    ("names", "spellings", "flagged"),
    [
        (["Ana", "Tim", "Tom", "Maria", "Mario", ""], [""] * 6, []),
        (["Zoë", "Sam 2", "Ben 🎲"], ["zoe", "sam two", "ben"], []),
        (["Jaxon"], ["jackson"], ["guessed"]),
        (["प्रिया", "???"], ["", ""], ["unknown", "unknown"]),
        (["प्रिया=priya"], ["priya"], []),
        (["Ana", "Anna", "Jon", "John", "Sara", "Sarah"], [""] * 6, ["alike"] * 3),
        (["Catherine", "Kathryn", "Erin", "Aaron"], [""] * 4, ["alike"] * 2),
        (["Juan", "Seven", "Narrator"], [""] * 3, ["like-word"] * 3),
        (["Forty Two", "No One", "Pause", "Seat Three", "Me"], [""] * 5, ["like-word"] * 5),
    ],
)
def test_a_name_works_or_is_flagged(knows, names, spellings, flagged):
    assert flags(names, knows) == (spellings, flagged)


@pytest.mark.parametrize("known", [(), ("zoe", "sam", "two", "jackson")])
def test_every_word_that_is_looked_up_was_listed_ahead(known):
    players = seat_players(["Zoë", "Sam 2", "Jaxon Oluwaseun", "प्रिया=priya", "🎲", "O'Neil", ""])
    asked = set()

    def knows(spelling):
        asked.update(words(spelling))
        return set(words(spelling)) <= set(known)

    check_names(players, knows)
    assert {"zoë", "priya"} < asked <= words_to_look_up(players)
