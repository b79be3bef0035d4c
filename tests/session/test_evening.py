import pytest

from narrator.conversation.countdown import MORE_SECONDS
from narrator.core.names import seat_players
from narrator.games.registry import GAMES
from narrator.session.saves import last_unfinished
from narrator.storage.folders import packs_folder
from tests.support.evening import VirtualEvening, pad, pressing
from tests.support.virtual import say, wait

ROUND = "1|10|5|"  # Dead Grandma for two: a red prize, the bids, and all passed
GRANDMA = f"1|{ROUND}|{ROUND}|{ROUND}"


def evening(names=("Ana", "Ben"), **options):
    night = VirtualEvening(**options)
    night.evening.roster.seat(seat_players(names))
    return night


def test_a_first_time_host_is_playing_after_three_answers():
    night = VirtualEvening(screen=True)
    night.menu(pressing("1|7|-"))
    assert "The deck is" in night.said
    assert len(night.game.players) == 7


def test_play_with_no_players_at_the_host_table_needs_one_answer():
    night = VirtualEvening(table="host")
    night.run(lambda: night.evening.play(GAMES["ded"]), pressing("9"))
    assert "The deck is" in night.said
    assert len(night.game.players) == 9


def test_typed_names_are_not_read_back_and_are_there_next_evening():
    VirtualEvening().menu(pressing("5|4|+|Ana|ana|Zoë, Jean-Luc|skip"))
    night = VirtualEvening()
    night.menu(pressing("3"))
    assert "Clockwise: Ana, Zoë, Jean-Luc and Seat 4. The same players?" in night.said


def test_names_given_so_far_survive_a_quit():
    VirtualEvening().menu(pressing("5|3|+|Ana"))
    assert VirtualEvening().settings.players == seat_players(["Ana", "", ""])


def test_hard_names_are_respelled_or_flagged_once():
    night = evening(["Zoë", "Xq", "Ben"])
    night.inbox.knows = lambda spelling: spelling.lower() in ("zoe", "ben")
    night.menu(pressing("5||5|"))
    assert night.said.count("cannot pick out the name") == 1
    assert "Say seat 2 instead" in night.said
    assert night.settings.players[0].sounds_like == "zoe"


def test_a_rematch_counts_in_the_standings_which_outlast_the_process():
    evening().menu(pressing(f"3|+|{GRANDMA}|+|{GRANDMA}"))
    night = VirtualEvening()
    assert night.menu(pressing("0|+"))
    assert "after 2 games. Ana: 2 wins." in night.said
    assert VirtualEvening().evening.roster.standings.games == 0


def test_an_unfinished_game_is_offered_and_played_to_its_end():
    evening().menu(pressing(f"3|+|1|{ROUND}"))
    night = VirtualEvening()
    night.menu(pressing(f"+|{ROUND}|{ROUND}|-|8"))
    assert "Dead Grandma is unfinished" in night.said
    assert "after 1 game. Ana: 1 win." in night.said
    assert last_unfinished() is None


def test_a_game_once_declined_waits_quietly_on_the_menu():
    evening().menu(pressing("3|+|1"))
    VirtualEvening().menu(pressing("-"))
    night = VirtualEvening()
    night.menu(pressing("+"))
    assert "unfinished" not in night.said
    assert "Welcome back" in night.said


def test_a_ruined_save_does_not_end_the_evening():
    evening().menu(pressing("3|+|1"))
    last_unfinished().path.write_text("rubbish\n")
    night = VirtualEvening()
    assert night.menu(pressing("+|0|+"))
    assert "damaged beyond recovery" in night.said


def test_house_rules_are_saved_announced_and_outranked_by_the_command_line():
    evening().menu(map(say, ["house rules for dying message", "mode", "speedy"]))
    night = VirtualEvening()
    night.menu(pressing("2|+"))
    assert "house rules. For the mode: Speedy Death Showdown." in night.said
    assert night.game.setup.rules["mode"] == "speedy"
    night = VirtualEvening()
    spec, players = GAMES["dying-message"], seat_players("ABC")
    night.run(lambda: night.evening.play(spec, players, {"Mode": "joint"}), [])
    assert night.game.setup.rules["mode"] == "joint"
    assert "house rules" not in night.said


def test_a_saved_rule_that_the_game_lacks_is_dropped_aloud():
    night = evening()
    night.host.settings.update(rules={"dead-grandma": {"jokers": 1, "shame-own": True}})
    night.menu(pressing("3|+"))
    assert "dropped" in night.said
    assert night.settings.rules == {"dead-grandma": {"shame-own": True}}


def test_a_game_that_cannot_start_says_why_and_the_menu_comes_back():
    night = evening("ABCDE")
    night.host.settings.update(rules={"ded": {"deck": "dragon"}})
    assert night.menu(pressing("1|+|0|+"))
    assert "dragon" in night.said.partition("That will not work.")[2]


def test_what_a_game_remembers_reaches_the_next():
    evening("ABCDE", screen=True).menu(pressing("1|+|4"))
    night = VirtualEvening(screen=True)
    night.menu(pressing("-|1|+|3"))
    assert "our deck for 5" in night.said


@pytest.mark.parametrize(("words", "warned"), [("timer", True), ("hidden timer", False)])
def test_a_timer_is_set_paused_and_stretched_hands_free(words, warned):
    night = evening()
    moves = [wait(200), say(f"narrator {words} three minutes"), say("narrator pause")]
    night.menu([*moves, say("narrator resume", 500), say("narrator more time"), wait(400)])
    at = {entry.text: entry.at for entry in night.heard}
    assert 500 + 180 + MORE_SECONDS < at["[alarm]"] - at["[start]"] < 500 + 180 + MORE_SECONDS + 15
    assert ("left." in night.said) == warned
    assert any(view.timer for _, view in night.views) == warned


def test_a_timer_is_set_and_cancelled_by_keypad():
    night = evening(ears=False)
    assert night.menu(pressing("4|+|45|0|0|+"))
    assert "You have 45 seconds" in night.said
    assert "[alarm]" not in night.texts


def test_settings_are_changed_by_keypad_and_kept():
    night = evening()
    night.menu(pressing("9|1|3|9|2|2|9|3|2|9|4|2|+|9|5|2"))
    kept = VirtualEvening().settings
    assert (kept.volume, kept.table, kept.voice) == (3, "host", "gentle")
    assert night.equipment.opened == [("Kitchen", ""), ("Kitchen", "Headset")]
    assert (night.host.table_name, night.stage.wording.pack.name) == ("host", "gentle")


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
    assert "lines.toml, menu.mian" in night.said
    assert night.settings.voice == "death"


@pytest.mark.parametrize(("answer", "works"), [("-", True), ("+", True), ("+", False)])
def test_the_box_is_switched_off_only_after_a_yes_and_its_last_word(answer, works):
    last_words = []
    night = evening(shut_down=lambda: last_words.append(night.texts[-1]) or works)
    night.menu([pad("0"), pad(answer)])
    assert ["Shutting down" in words for words in last_words] == [True] * (answer == "+")
    assert ("could not switch myself off" in night.said) == (not works)
