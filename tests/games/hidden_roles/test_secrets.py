"""The rule on secrets: the same public events give the same words, sounds, pauses and screens."""

import os
from dataclasses import replace
from unittest import mock

import pytest

from narrator.conversation.frames.fixed_length import FixedLength
from narrator.conversation.frames.narrate import Mention
from narrator.core.commands import Yes
from narrator.core.cues import Wait
from narrator.core.lines import verbatim
from narrator.core.seats import TABLE
from narrator.games.ded import RULESET
from narrator.games.ded.roles.rebel_reaper import ClaimRebel
from narrator.games.hidden_roles.claims import ClaimSeat
from narrator.games.hidden_roles.machine import HiddenRoles
from narrator.games.hidden_roles.steps import Choose, Turn
from narrator.session.loop import Loop
from narrator.session.subjects import MatchSubject
from narrator.tables.keypad import KeypadTable
from narrator.tables.light import PadLight
from tests.support.games import RULESETS
from tests.support.inline_scenarios import replay_keys
from tests.support.twins import NAMES, first_difference, observed, twins

SEEDS = range(int(os.environ.get("NARRATOR_TWINS", "6")))


@pytest.mark.parametrize("seed", SEEDS)
def test_twin_games_cannot_be_told_apart(seed):
    assert first_difference(seed) is None


OTHERS = [
    (seed, game, reveal)
    for seed in SEEDS[: len(SEEDS) // 6]
    for game in (ruleset.id for ruleset in RULESETS)
    for reveal in ("card", "side", "none")
    if (game, reveal) != ("ded", "card")
]
OTHERS = [(3 * seed + n, game, reveal) for n, (seed, game, reveal) in enumerate(OTHERS)]
HIDDEN = [which for which in OTHERS if which[2] != "card"]


@pytest.mark.parametrize("which", OTHERS, ids=str)
def test_nor_can_those_of_any_game_whatever_is_revealed(which):
    assert first_difference(*which) is None


def test_twin_games_cannot_be_told_apart_with_timers_running():
    timers = [f"{seconds} seconds" for seconds in (*range(100, 1000, 100), 9000)]
    one, other = (observed(*twin, timers) for twin in twins(0))
    assert one == other
    assert {"[alarm]", "[chime]"} <= {what for way, _, what in one if way == "heard"}


def test_the_twins_hold_every_role_and_really_differ():
    pairs = [twins(seed) for seed in SEEDS]
    assert {card for (plot, _), _ in pairs for card in plot.cards} == set(RULESET.role)
    assert {plot.screen for (plot, _), _ in pairs} == {True, False}
    assert sum(one.cards != other.cards for (one, _), (other, _) in pairs) >= len(pairs) / 2
    assert all(one != other for (_, one), (_, other) in pairs)


def a_pause_for_a_choice_of_nobody(answer, step, turn, command):
    return answer(step, turn, command) + [Wait(0.1, TABLE)] * (command.seat == 0)


def a_refusal_that_lists_the_legal_choices(pending, step, turn):
    question = pending(step, turn)
    (move,) = question.moves
    legal = turn.state.names(set(turn.state.living) - set(turn.wakers))
    slot = replace(move.slots[0], refusal=verbatim(legal))
    return replace(question, moves=(replace(move, slots=(slot,)),))


def a_status_in_seat_order(status, game):
    return [*status(game), *(RULESET.role[card.id].name for card in game.data.cards.values())]


def a_board_that_marks_who_is_awake(board, game):
    shown = board(game)
    awake = game.night_item.turn(game.data, game.chance).wakers if game.eyes_closed() else ()
    return replace(
        shown, places=tuple(replace(p, marked=p.player.seat in awake) for p in shown.places)
    )


def a_story_that_knows_whether_the_archangel_slept(wake, game):
    wake(game)
    if "archangel" not in game.data.round.picks:
        game.announce("ded.story.morning")


def a_screen_that_lights_only_when_a_choice_counts(note, turn, verdict):
    return note(turn, verdict) if verdict == "counts" else []


def an_undo_whose_refusal_depends_on_the_picks(obstacle, subject):
    rounds = subject.match.game.data.rounds
    refused = obstacle(subject)
    return refused and verbatim(tuple(seat for played in rounds for seat in played.picks.values()))


def a_resume_that_recalls_the_picks(pick_up, loop):
    answers = loop._match.game.data.round.answers
    yield from Mention(verbatim(tuple(answers.values())))
    return (yield from pick_up(loop))


def a_light_that_takes_longer_for_yes(signal, light, secret):
    return signal(light, secret) + 0.1 * secret.yes


def a_nod_that_depends_on_the_picks(tell, table, telling):
    helper, game = table._helper, table._conversation.subject.match.game
    with mock.patch.object(
        helper, "_helping", helper._helping and not len(game.data.round.picks) % 2
    ):
        return (yield from tell(table, telling))


def a_pause_for_a_claim_on_a_low_seat(answer, step, turn, command):
    return answer(step, turn, command) + [Wait(0.1, TABLE)] * (command.seat < 7)


def a_pause_for_the_hidden_rebel(answer, step, turn, command):
    return answer(step, turn, command) + [Wait(0.1, TABLE)] * (command == Yes())


LEAKS = [
    (ClaimSeat, "answer", a_pause_for_a_claim_on_a_low_seat),
    (ClaimRebel, "answer", a_pause_for_the_hidden_rebel),
    (PadLight, "_signal", a_light_that_takes_longer_for_yes),
    (KeypadTable, "tell", a_nod_that_depends_on_the_picks),
    (Choose, "answer", a_pause_for_a_choice_of_nobody),
    (Choose, "pending", a_refusal_that_lists_the_legal_choices),
    (HiddenRoles, "status", a_status_in_seat_order),
    (HiddenRoles, "board", a_board_that_marks_who_is_awake),
    (HiddenRoles, "_wake_town", a_story_that_knows_whether_the_archangel_slept),
    (Turn, "note", a_screen_that_lights_only_when_a_choice_counts),
    (MatchSubject, "undo_obstacle", an_undo_whose_refusal_depends_on_the_picks),
    (Loop, "pick_up", a_resume_that_recalls_the_picks),
]


@pytest.mark.parametrize(
    ("owner", "name", "leak"), LEAKS, ids=[leak.__name__ for *_, leak in LEAKS]
)
def test_a_planted_leak_is_caught(monkeypatch, owner, name, leak):
    for seed in SEEDS:
        twins(seed)  # found, and cached, before anything is planted
    sound = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: leak(sound, *arguments))
    assert any(first_difference(seed) for seed in SEEDS)


def a_tone_for_an_answer(take, frame, drafts):
    frame.conversation.playback.owe_tone()
    return take(frame, drafts)


def a_status_of_the_living_roles(status, game):
    held = sorted(game.data.cards[seat].id for seat in game.data.living if game.data.cards)
    return [*status(game), verbatim(tuple(held))]


def a_mask_that_is_not_spoken_to_nobody(tell, table, telling):
    return None if telling.to.seats == (0,) else (yield from tell(table, telling))


HIDDEN_LEAKS = [
    (FixedLength, "take", a_tone_for_an_answer),
    (HiddenRoles, "status", a_status_of_the_living_roles),
    (KeypadTable, "tell", a_mask_that_is_not_spoken_to_nobody),
]


@pytest.mark.parametrize(
    ("owner", "name", "leak"), HIDDEN_LEAKS, ids=[leak.__name__ for *_, leak in HIDDEN_LEAKS]
)
def test_a_planted_sign_that_a_role_is_out_is_caught(monkeypatch, owner, name, leak):
    sound = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: leak(sound, *arguments))
    assert any(first_difference(*which) for which in reversed(HIDDEN))


CAST = (
    "reaper reaper archangel bodyguard holy-saint nosey-neighbor do-gooder matchmaker punk cherub"
)
ROLES = dict(zip(NAMES, CAST.split(), strict=False))  # Kim and Lu are Jo Schmos


@pytest.mark.parametrize(
    ("nights", "cards"),
    [
        pytest.param(
            [
                {"reaper": "Kim", "archangel": "Kim"},
                {"reaper": "Kim", "bodyguard": "Kim"},
                {"reaper": "Kim", "archangel": "Ed"},
            ],
            [],
            id="who protected the victim",
        ),
        pytest.param(
            [{}, {"nosey-guess": "Kim", "reaper": "Lu"}, {"cherub": "Cy", "archangel": "Cy"}],
            [],
            id="why there was no victim",
        ),
        pytest.param(
            [{"nosey-guess": "Flo"}, {"reaper": "Flo"}],
            ["Flo"],
            id="whether they were caught peeking",
        ),
        pytest.param(
            [
                {"reaper": "Di", "bodyguard": "Ana"},
                {"reaper": "Di", "do-gooder": "Ana"},
                {"reaper": "Di", "matchmaker": ["Ana", "Di"]},
            ],
            [],
            id="why a second player died",
        ),
        pytest.param(
            [
                {"do-gooder": "Ana", "matchmaker": ["Ana", "Ben"]},
                {"do-gooder": "Ben", "matchmaker": ["Ana", "Ben"]},
            ],
            [],
            id="which death followed from which",
        ),
    ],
)
def test_death_never_says(nights, cards):
    def overheard(night):
        rounds = [{"night": night, "dawn-cards": cards}, {}]
        roles = ROLES | {"Lu": "reaper"}
        result = replay_keys(game="ded", players=NAMES, roles=roles, round=rounds)
        return [(entry["at"], entry["masked"] or entry["text"]) for entry in result["public"]]

    first, *others = map(overheard, nights)
    assert all(other == first for other in others)
