"""Werewolf and Mafia, own roles and the house rules, through the real loop at each table."""

import json
import shutil
from pathlib import Path

import pytest

from narrator.core.commands import Done, Leave, No, Pick, TimeUp, Yes
from narrator.core.roles import Power, RoleDefinition
from narrator.games import ded, mafia, werewolf
from narrator.games.hidden_roles.commands import PutOut, Shoot, Show
from narrator.games.hidden_roles.phases import Phase
from narrator.games.hidden_roles.script import true_claim
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from narrator.session.saves.folder import new_save
from tests.support.evening import VirtualEvening, pressing
from tests.support.inline_scenarios import begun
from tests.support.saved import last_unfinished
from tests.support.virtual import VirtualNight, keys, say, typed, wait
from tests.support.virtual_phones import PhoneNight, tap

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]
SHERIFF = RoleDefinition("sheriff", "Sheriff", 61, about="Shoots.", night=Power.KILL, uses=1)
CARDS = ["werewolf", "seer", "doctor", *["villager"] * 4]
SAMPLE = Path(__file__).parents[2] / "samples/journal-3-werewolf-own-roles.jsonl"
HIDDEN = {"reveal": "none", "deck": "werewolf, seer, doctor"}


@pytest.mark.parametrize(("entry", "game"), [("1", "ded"), ("10", "werewolf"), ("11", "mafia")])
def test_the_menus_keys(entry, game):
    evening = VirtualEvening(ears=False)
    evening.menu(pressing(f"{entry}|7|-"))
    assert f"{game}.deck.is" in evening.said


@pytest.mark.parametrize("game", ["werewolf", "mafia"])
def test_each_is_started_by_its_name(game):
    evening = VirtualEvening()
    evening.menu(map(say, [f"let's play {game}", "seven", "no"]))
    assert f"{game}.deck.is" in evening.said


@pytest.mark.parametrize(
    ("count", "deck"), [(5, (1, 1, 0)), (7, (2, 1, 1)), (12, (3, 1, 1)), (40, (10, 1, 1))]
)
def test_the_suggested_deck_and_the_cards_that_stand_for_it(count, deck):
    game, shown = begun(mafia.SPEC, [""] * count, Done()), Wording(load_pack(), 0).shown
    assert tuple(map(game.data.deck.count, ("mafia", "detective", "doctor"))) == deck
    _, *entries = map(shown, game.fact("pack", 0))
    counts, ranks = zip(*(entry.split()[:2] for entry in entries), strict=True)
    assert sum(map(int, counts)) == count
    assert len(set(ranks)) == len(ranks)
    assert max(map(int, counts[:-1])) <= 4


@pytest.mark.parametrize(
    "moves", [[say("add the sheriff")], [keys("1\n"), keys("61\n")], [typed("put a Sheriff in")]]
)
def test_an_own_role_is_added_and_explained(moves):
    night = VirtualNight(own=(SHERIFF,))
    game = night.play("ded", NAMES, [*moves, say("narrator what does the sheriff do")])
    assert "sheriff" in game.data.deck
    assert "Shoots." in night.texts


def test_an_own_role_is_added_and_read_about_on_a_phone():
    night = PhoneNight(NAMES, own=(SHERIFF,))
    game = night.play("mafia", NAMES, [tap(1, "add-card", card="sheriff")])
    assert "sheriff" in game.data.deck
    (rules,) = (each for each in night.tv.state["book"]["rules"] if each["game"] == "mafia")
    assert {"text": "Shoots.", "art": "mafia.role.sheriff", "title": "Sheriff"} in rules["pages"]


def test_a_name_may_be_typed_without_its_accent():
    night = VirtualNight(own=(RoleDefinition("a", "Chamán", 61),))
    game = night.play(
        "mafia", ["Zoë", *NAMES], map(typed, ["add the chaman", "zoe is leaving", "yes"])
    )
    assert ("a" in game.data.deck, len(game.players)) == (True, 7)


def test_a_name_that_the_recogniser_lacks_gets_a_spelling_or_its_number():
    own = (RoleDefinition("a", "Pyrate", 61), RoleDefinition("b", "Xqzt", 62))
    night = VirtualNight(own=own)
    night.inbox.knows = lambda word: word not in ("pyrate", "xqzt") and not word.startswith("cks")
    game = night.play("mafia", NAMES, [say("add the pirate"), say("add the sixty two")])
    assert {"a", "b"} <= set(game.data.deck)
    assert night.facts("hearing.role.guessed")[0] == {"name": "Pyrate", "n": 61}


def test_a_save_keeps_its_own_copy_of_the_roles():
    VirtualNight(own=(SHERIFF,)).play("werewolf", NAMES, [say("add the sheriff")])
    night = VirtualNight(own=(RoleDefinition("sheriff", "Deputy", 61),))
    game = night.resume(last_unfinished(), [say("narrator what does the sheriff do")])
    assert game.data.role("sheriff").uses == 1
    assert "Shoots." in night.texts


def test_the_sample_journal_with_own_roles(home):
    (home / "saves").mkdir()
    shutil.copy(SAMPLE, new_save("werewolf").path)
    state = VirtualNight().resume(last_unfinished(), []).data
    assert state.ruleset.own == (SHERIFF,)
    assert (state.day, state.out, state.cards[3].id) == (1, [4, 5], "sheriff")


def to_the_seer(night):
    yield from (keys("\n"), keys("\n"))
    while "investigate" not in str(night.prompt.line):
        claim = true_claim(night.game, dict(enumerate(CARDS, start=1)))
        yield keys(f"{claim.seat if claim else 0}\n" * 2)


def test_a_question_of_fixed_length_takes_the_last_good_entry_in_silence():
    def moves(night):
        yield from to_the_seer(night)
        night.asked = len(night.heard)
        yield lambda night: [keys(f"{n}\n", at)(night) for at, n in enumerate((4, 1, 99), start=1)]

    night = VirtualNight(ears=False)
    game = night.play("werewolf", NAMES, moves(night), rules=HIDDEN | {"call-seconds": 20})
    last, following = night.heard[night.asked - 1 : night.asked + 1]
    assert game.data.round.found == {"seer": True}
    assert following.text == "Is that a Werewolf?"
    assert 20 < following.at - last.at < 24


def second_night_on_phones(victim):
    """The Seer is seat 2 or seat 4, and seat 2 goes out. A living Seer then picks and looks."""
    cards = CARDS if victim == "seer" else [CARDS[n] for n in (0, 3, 2, 1, 4, 5, 6)]
    night = PhoneNight(NAMES)

    def moves():
        yield from (tap(1, "done"), tap(1, "no"))
        yield from (tap(seat, "hold", card=card) for seat, card in enumerate(cards, start=1))
        for target in (2, 0):
            yield tap(1, "done")
            night.dusk = night.inbox.now()
            yield tap(1, "pick", seat=target)
            while night.view.dark:
                awake = [seat for seat, phone in night.phones.items() if phone.page["turn"]]
                if awake and night.phones[awake[0]].button("pick"):
                    night.tap(awake[0], "pick", seat=1)
                    night.chose = night.phones[awake[0]]
                yield wait(12.1 if night.prompt.direct or not night.prompt.moves[0].label else 5.1)
            if target:
                yield from map(keys, ["-", "0\n", "+", "-", "0\n", "+"])

    night.play("werewolf", NAMES, moves(), rules=HIDDEN)
    return night


def test_neither_the_tv_nor_a_sleepers_phone_shows_whether_a_role_is_out():
    def sent(link, since):
        log = json.loads(json.dumps([entry for entry in link.log if entry[0] >= since]))
        for _, kind, body in log:
            if kind == "own":
                body["page"]["turn"] = bool(body["page"]["turn"])
        return log

    gone, alive = second_night_on_phones("seer"), second_night_on_phones("villager")
    assert (gone.game.data.round.found, alive.game.data.round.found) == ({}, {"seer": True})
    assert gone.heard == alive.heard
    assert "phones.keypad-tonight" not in gone.said
    assert sent(gone.tv, 0) == sent(alive.tv, 0)
    assert sent(gone.phones[6], gone.dusk) == sent(alive.phones[6], alive.dusk)
    assert any(body["page"]["decoy"] for _, kind, body in gone.phones[6].log if kind == "own")
    assert any("You chose: Ana" in str(body) for *_, body in alive.phones[4].log)


@pytest.mark.parametrize(("reveal", "told"), [("none", []), ("side", ["werewolf.out.side"])])
def test_a_host_keys_a_hidden_card_unsaid_and_can_undo_it(reveal, told):
    def moves(night):
        while night.prompt.topic != "werewolf.host.victim":
            yield keys("\n")
        yield from (keys("2\n"), keys("-"), say("it was the doctor"), keys("44\n"))
        yield from (keys("/"), keys("2\n"), keys("43\n"), say("narrator status"))

    night = VirtualNight(table="host", screen=True)
    game = night.play("werewolf", NAMES, moves(night), rules=HIDDEN | {"reveal": reveal})
    assert game.data.fallen == {2: "seer"}
    after = night.said[night.said.index("werewolf.out.unseen") :]
    assert [key for key in after if key.endswith((".out.card", ".out.side"))] == told * 2
    assert not any(
        "43" in view.entry or "Seer" in view.seats[1].note for _, view in night.views if view.seats
    )
    assert "1 Seer" in night.texts[-1] + night.texts[-2]


def hosted(deck, *commands, **rules):
    """To the first council, after a night with no victim."""
    game = begun(werewolf.SPEC, NAMES, Done(), Done(), rules={"deck": deck, **rules}, hosted=True)
    while game.state is Phase.NIGHT:
        game.handle(Done())
    for command in (*([Pick(0), No()] if game.state is Phase.VICTIM_REPORT else []), *commands):
        game.handle(command)
    return game


def test_a_host_reports_a_shot_before_the_cards_are_counted():
    game = hosted("werewolf, hunter", TimeUp(), Pick(2), Show("hunter"), Shoot(1), Show("werewolf"))
    game.handle(Yes())
    assert game.winners == (2, 3, 4, 5, 6, 7)


def test_a_shot_cuts_into_a_hosts_vote_which_then_goes_on():
    game = hosted(
        "werewolf, hunter", TimeUp(), PutOut(2), Show("hunter"), Shoot(3), Show("villager")
    )
    assert (game.state, game.data.out) == (Phase.VOTE, [2, 3])


def test_a_hunter_who_goes_home_does_not_shoot():
    game = hosted("werewolf, hunter", Leave(2), Show("hunter"))
    assert (game.state, game.data.shooter) == (Phase.COUNCIL, 0)


def test_a_sentenced_tanner_wins_at_the_host_table_and_one_who_is_ruled_out_does_not():
    assert hosted("werewolf, tanner", TimeUp(), Pick(2), Show("tanner"), Yes()).winners == (2,)
    assert hosted("werewolf, tanner", PutOut(2), Show("tanner")).state is Phase.COUNCIL


def test_a_host_is_asked_for_no_victim_on_a_first_night_without_one():
    game = begun(
        werewolf.SPEC, NAMES, Done(), Done(), rules={"first-night-kill": False}, hosted=True
    )
    asked = []
    while game.state is Phase.NIGHT:
        asked.append(game.pending.id)
        game.handle(Done())
    assert (asked, game.state) == (
        ["night-1/seer/call.seer", "night-1/doctor/call.doctor"],
        Phase.COUNCIL,
    )


def test_a_blocked_player_is_not_told_so():
    cards = dict(enumerate(["mafia", "roleblocker", "detective", *["citizen"] * 4], start=1))
    game = begun(mafia.SPEC, NAMES, Done(), Done(), rules={"deck": "mafia, roleblocker, detective"})
    for pick in (3, 0, 1):
        game.handle(true_claim(game, cards))
        cues = game.handle(Pick(pick))
    assert [cue.line.key for cue in cues] == ["mafia.note.counts"]
    assert game.pending.secret.yes is False


def test_a_wrongly_claimed_hunter_is_corrected_before_the_shot():
    night = VirtualNight()
    moves = [*pressing("||5|1|5|5"), *map(say, ["narrator no that's a villager", "yes"])]
    game = night.play("werewolf", NAMES, moves, rules={"deck": "werewolf, hunter"})
    assert (game.state, game.data.shown) == (Phase.COUNCIL, {5: "villager"})


def test_a_protege_who_goes_out_with_a_reaper_at_the_host_table_was_a_neighbor():
    rules = {"deck": "2 reapers, protege, do-gooder", "reveal": "side"}
    game = begun(ded.SPEC, NAMES, Done(), Done(), rules=rules, hosted=True)
    while game.state is Phase.NIGHT:
        game.handle(Done())
    for command in (Pick(1), No(), Show("reaper"), Pick(2), Show("protege"), Pick(0)):
        game.handle(command)
    assert (game.data.sides, game.data.turned) == ({1: "evil", 2: "good"}, set())


def test_a_deck_may_name_its_roles_in_the_plural():
    game = begun(werewolf.SPEC, NAMES, rules={"deck": "2 Werewolves, 2 witches"})
    assert game.data.deck[:4] == ("werewolf", "werewolf", "witch", "witch")
