import pytest

from narrator.core.names import seat_players
from narrator.storage.folders import packs_folder
from tests.support.evening import VirtualEvening, pad, pressing
from tests.support.saved import last_unfinished
from tests.support.virtual import say, wait

ROUND = "1|10|5|"  # Dead Grandma for two: a red prize, the bids, and all passed
GRANDMA = f"1|{ROUND}|{ROUND}|{ROUND}"


def evening(names=("Ana", "Ben"), **options):
    night = VirtualEvening(**options)
    night.roster.seat(seat_players(names))
    return night


def test_a_first_time_host_is_playing_after_three_answers():
    night = VirtualEvening(screen=True)
    night.menu(pressing("1|7|-"))
    assert "ded.deck.is" in night.said
    assert len(night.game.players) == 7


def test_play_with_no_players_at_the_host_table_needs_one_answer():
    night = VirtualEvening(table="host")
    night.play_one("ded", (), {}, pressing("9"))
    assert "ded.deck.is" in night.said
    assert len(night.game.players) == 9


def test_typed_names_are_not_read_back_and_are_there_next_evening():
    VirtualEvening().menu(pressing("5|4|+|Ana|ana|Zoë, Jean-Luc|skip"))
    night = VirtualEvening()
    night.menu(pressing("3"))
    (roster,) = night.facts("menu.seating.roster")
    assert [player.name for player in roster["players"]] == ["Ana", "Zoë", "Jean-Luc", ""]
    assert "menu.sure.name" not in night.said


def test_names_given_so_far_survive_a_quit():
    VirtualEvening().menu(pressing("5|3|+|Ana"))
    assert [player.name for player in VirtualEvening().settings.players] == ["Ana", "", ""]


def test_hard_names_are_respelled_or_flagged_once():
    night = evening(["Zoë", "Xq", "Ben"])
    night.inbox.knows = lambda spelling: spelling.lower() in ("zoe", "ben")
    night.menu(pressing("5||5|"))
    assert night.facts("hearing.name.unknown") == [{"who": "Xq", "seat": 2}]
    night.menu([say("players"), say("narrator repeat"), say("zoe leaves")])
    assert night.facts("menu.seating.left") == [{"who": "Zoë"}]


def test_a_rematch_counts_in_the_standings_which_outlast_the_process():
    evening().menu(pressing(f"3|+|{GRANDMA}|+|{GRANDMA}"))
    night = VirtualEvening()
    assert night.roster.standings.wins == {"ana": 2}
    assert night.menu(pressing("0|+"))
    assert night.facts("menu.standings.games") == [{"n": 2}]
    assert VirtualEvening().roster.standings.games == 0


def test_an_unfinished_game_is_offered_and_played_to_its_end():
    evening().menu(pressing(f"3|+|1|{ROUND}"))
    night = VirtualEvening()
    night.menu(pressing(f"+|{ROUND}|{ROUND}|-|8"))
    assert "Dead Grandma with Ana and Ben is unfinished" in " ".join(night.texts)
    assert night.roster.standings.wins == {"ana": 1}
    assert last_unfinished() is None


def test_a_game_once_declined_waits_quietly_on_the_menu():
    evening().menu(pressing("3|+|1"))
    VirtualEvening().menu(pressing("-"))
    night = VirtualEvening()
    night.menu(pressing("+"))
    assert "menu.unfinished" not in night.said
    assert "save.resumed" in night.said


def test_a_ruined_save_does_not_end_the_evening():
    evening().menu(pressing("3|+|1"))
    last_unfinished().path.write_text("rubbish\n")
    night = VirtualEvening()
    assert night.menu(pressing("+|0|+"))
    assert "damaged beyond recovery" in night.facts("evening.cannot")[0]["why"]


def test_house_rules_are_saved_announced_and_outranked_by_the_command_line():
    evening().menu(map(say, ["house rules for dying message", "mode", "speedy"]))
    night = VirtualEvening()
    night.menu(pressing("2|+"))
    assert {"evening.house-rules", "dying-message.choice.speedy"} <= set(night.said)
    assert night.game.setup.rules["mode"] == "speedy"
    night = VirtualEvening()
    night.play_one("dying-message", seat_players("ABC"), {"Mode": "joint"}, [])
    assert night.game.setup.rules["mode"] == "joint"
    assert "evening.house-rules" not in night.said


def test_a_saved_rule_that_the_game_lacks_is_dropped_aloud():
    night = evening()
    night.runner.settings.update(rules={"dead-grandma": {"jokers": 1, "shame-own": True}})
    night.menu(pressing("3|+"))
    assert "evening.rules-dropped" in night.said
    assert night.settings.rules == {"dead-grandma": {"shame-own": True}}


def test_a_game_that_cannot_start_says_why_and_the_menu_comes_back():
    night = evening("ABCDE")
    night.runner.settings.update(rules={"ded": {"deck": "dragon"}})
    assert night.menu(pressing("1|+|0|+"))
    assert "dragon" in night.facts("evening.cannot")[0]["why"]


def test_what_a_game_remembers_reaches_the_next():
    evening("ABCDE", screen=True).menu(pressing("1|+|4"))
    night = VirtualEvening(screen=True)
    night.menu(pressing("-|1|+|3"))
    assert "our deck for 5" in " ".join(night.texts)


def test_settings_are_changed_by_keypad_and_kept():
    night = evening()
    night.menu(pressing("9|1|3|9|2|2|9|3|2|9|4|2|+|9|5|2"))
    kept = VirtualEvening().settings
    assert (kept.volume, kept.table, kept.voice) == (3, "host", "gentle")
    assert night.equipment.opened == [("Kitchen", ""), ("Kitchen", "Headset")]
    assert (night.runner.tables.name, night.devices.wording.pack.name) == ("host", "gentle")


def test_a_speaker_that_nobody_hears_is_given_up():
    night = evening()
    night.menu([*pressing("9|4|2"), wait(60)])
    assert night.equipment.opened == [("Kitchen", ""), ("", "")]
    assert night.settings.speaker == ""


def test_a_broken_pack_is_named_and_not_kept():
    (packs_folder() / "pirate").mkdir(parents=True)
    (packs_folder() / "pirate/lines.toml").write_text('menu.mian = "Arr?"')
    night = evening()
    night.menu(map(say, ["settings", "pirate voice"]))
    assert "lines.toml, menu.mian" in night.facts("evening.cannot")[0]["why"]
    assert night.settings.voice == "death"


@pytest.mark.parametrize(("answer", "works"), [("-", True), ("+", True), ("+", False)])
def test_the_box_is_switched_off_only_after_a_yes_and_its_last_word(answer, works):
    last_words = []
    night = evening(shut_down=lambda: last_words.append(night.said[-1]) or works)
    night.menu([pad("0"), pad(answer)])
    assert last_words == ["evening.shutting-down"] * (answer == "+")
    assert ("evening.cannot-shut-down" in night.said) == (not works)
