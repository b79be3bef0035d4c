"""Reading a group's role file."""

import sys
from pathlib import Path

import pytest

from narrator.cli.main import main
from narrator.cli.own_roles import load_roles
from narrator.core.errors import UserError
from narrator.core.roles import Power, RoleDefinition, Side
from narrator.games import werewolf
from narrator.games.registry import games_with
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from tests.support.virtual import VirtualNight

SAMPLE = Path(__file__).parents[2] / "samples/roles/version-1.toml"
COP = '[cop]\nname = "Cop"\n'


def read(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "mine.toml").write_bytes(text.encode(encoding))
    return load_roles(path)


def test_the_sample_of_version_1():
    assert load_roles(SAMPLE) == (
        RoleDefinition(
            "sheriff",
            "Sheriff",
            62,
            about="Once a game, shoots a player at night.",
            night=Power.KILL,
            uses=1,
        ),
        RoleDefinition("chaman", "Chamán", 61, "shaman", side=Side.EVIL, night=Power.PROTECT),
        RoleDefinition(
            "town-fool", "Town Fool", 63, side=Side.ALONE, shoots=True, wins_if_sentenced=True
        ),
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_save_and_type_it_reads_like_a_clean_one(tmp_path, encoding):
    text = SAMPLE.read_text("utf-8").replace("\n", "  \r\n")
    for clean, typed in {
        "[town-fool]": '["Town Fool"]',
        'when-out = "shoot"': 'When_Out = " Shoot "',
        '"if-sentenced"': '"If Sentenced"',
        "uses = 1": 'uses = "1"',
        '"Sheriff"': '" The Sheriff "',
    }.items():
        text = text.replace(clean, typed)
    assert read(tmp_path, text, encoding) == load_roles(SAMPLE)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            COP + 'night = "spy"',
            "cop, night: unknown value 'spy'. Known: protect, investigate, kill",
        ),
        (COP + "night = true", "cop, night: unknown value 'True'. Known: protect"),
        (COP + 'looks = "alone"', "cop, looks: unknown value 'alone'. Known: good, evil."),
        (COP + 'when-out = "cry"', "cop, when-out: unknown value 'cry'. Known: shoot."),
        (COP + "uses = 0", "cop, uses: expected a whole number from 1 to 99."),
        (COP + "number = 12", "cop, number: expected a whole number from 61 to 99."),
        (COP + 'power = "kill"', "cop: unknown key 'power'. Known: name, about, side"),
        (COP + f'about = "{"so " * 200}"', "cop, about: expected up to 300 characters"),
        (COP + 'about = "\\u001b[2J"', "cop, about: expected up to 300 characters of plain text"),
        (COP + '[cop2]\nname = "COP"', "cop2: another role has the same name."),
        (COP + '[Cop]\nname = "Other"', "Cop: another role has the same id."),
        ('[cop]\nside = "good"', "cop: the key name is missing."),
        ('[cop]\nname = " "', "cop, name: expected a name of 1 to 40 characters."),
        (f'[cop]\nname = "{"x" * 41}"', "cop, name: A name can have at most 40 characters"),
        ('["a, b"]\nname = "Cop"', "'a, b' cannot be a role's id."),
        ('name = "Cop"', "name: a role starts with its id in brackets"),
        ("version = 2", "reads version 1 of role files"),
        ("".join(f'[r{n}]\nname = "R{n}"\n' for n in range(31)), "at most 30 roles"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_file_is_refused_by_its_role_and_key(tmp_path, text, message):
    with pytest.raises(UserError) as refused:
        read(tmp_path, text)
    assert message in str(refused.value)
    assert "mine.toml" in str(refused.value)


@pytest.mark.parametrize(
    "text", ['[seer]\nname = "Oracle"', '[witch-heal]\nname = "Healer"', '[oracle]\nname = "seer"']
)
def test_a_role_that_one_game_has_already_is_left_out_of_that_game_alone(tmp_path, text):
    own = read(tmp_path, COP + text)
    night = VirtualNight(own=own)
    game = night.play("werewolf", [""] * 7, [])
    assert [role.id for role in game.data.ruleset.own] == ["cop"]
    assert night.facts("werewolf.deck.left-out") == [{"names": (own[1].name,)}]
    games_with(own)["mafia"].check_own_roles()
    with pytest.raises(UserError, match="werewolf has a role with this id or name"):
        games_with(own)["werewolf"].check_own_roles()


def test_a_role_with_no_about_is_worded_from_its_keys():
    shown = Wording(load_pack(), 0).shown
    *_, chaman, sheriff, fool = (
        shown(c.rule) for c in werewolf.SPEC.role_cards(load_roles(SAMPLE))
    )
    assert sheriff == "Once a game, shoots a player at night."
    for part in ("kills with the Werewolves", "protects one player", "for an innocent"):
        assert part in chaman
    assert "one last shot" in fool
    assert "wants to be sentenced" in fool


def test_the_file_beside_the_settings_is_on_the_sheet_and_a_bad_one_stops_a_game(
    home, tmp_path, monkeypatch, capsys
):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["narrator", *arguments])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code

    (home / "roles.toml").write_text('[imp]\nname = "<b>Imp"\n')
    assert run("sheet", "--out", str(tmp_path / "sheet.html")) == 0
    sheet = (tmp_path / "sheet.html").read_text("utf-8")
    assert "<kbd>61</kbd>&lt;b&gt;Imp" in sheet
    assert "<kbd>50</kbd>Witch" in sheet
    (home / "roles.toml").write_text(COP + 'side = "blue"')
    assert run("play", "mafia", "--players", "7", "--text") == 2
    assert "cop, side: unknown value 'blue'. Known: good, evil, alone." in capsys.readouterr().err
