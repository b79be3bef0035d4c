import pytest

from narrator.core.lines import Line
from narrator.core.seats import Player
from narrator.language.wording.names import plural
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording

SAID = {
    "Sam B.": "Sam B",
    "J.R. Hall": "J R Hall",
    "Henry III": "Henry the Third",
    "Tom Jr.": "Tom Junior",
    "Dr. Ng": "Doctor Ng",
    "ANA LUCÍA": "Ana Lucía",
    "AJ": "AJ",
    "JFK": "JFK",
    "McKay": "McKay",
    "Iv": "Iv",
}


@pytest.mark.parametrize(("name", "said"), SAID.items())
def test_a_name_is_shown_as_it_was_typed_and_said_as_a_person_would(name, said):
    words = Wording(load_pack(), 0).aloud(Line("company.has-left", who=Player(1, name)))
    assert (words.text, words.speech) == (
        f"{name} has left the game.",
        f"{said} has left the game.",
    )


def test_a_roles_plural():
    names = "Sheriff, Witch, Spy, Monkey, Wolf, Wife, Hitman, Shaman, Eye of Night, 狼"
    many = "Sheriffs, Witches, Spies, Monkeys, Wolves, Wives, Hitmen, Shamans, Eyes of Night, 狼"
    assert ", ".join(map(plural, names.split(", "))) == many
