"""With real cards and no phones, each role keys its own seats on the first night."""

import pytest

from narrator.core.commands import Done, No, Pick, TimeUp, Yes
from narrator.core.cues import Say
from narrator.core.questions import Question
from narrator.games.ded import RULESET, SPEC
from narrator.games.hidden_roles.commands import Claim, CorrectCard, CorrectRoles
from narrator.games.hidden_roles.deck import write_deck
from narrator.games.hidden_roles.phases import Phase
from narrator.games.hidden_roles.script import true_claim
from tests.support.ded_night import NAMES, until_council
from tests.support.inline_scenarios import begun
from tests.support.virtual import VirtualNight, keys, say, wait

BASE = {1: "reaper", 2: "reaper-hunter", 3: "archangel"}


def at_dusk(cards, **rules):
    rules = {"deck": write_deck(RULESET, cards.values()), **rules}
    return begun(SPEC, NAMES, Done(), Done(), rules=rules)


def night(game, cards, **picks):
    """The roles claim these seats. Returns the keys of all that is said and asked."""
    said, everybody = keys_of(game.handle(Done())), dict.fromkeys(range(1, 8), "jo-schmo") | cards
    while game.state is Phase.NIGHT:
        pending, topic = game.pending, game.night_item.step.topic.replace("-", "_")
        silence = pending.silence if isinstance(pending, Question) else Done()
        chosen = picks.get(topic)
        chosen = chosen[game.night_item.step.part] if isinstance(chosen, tuple) else chosen
        command = Pick(chosen) if chosen and isinstance(silence, Pick) else silence
        said += [pending.line.key, *keys_of(game.handle(true_claim(game, everybody) or command))]
    return said


def keys_of(cues):
    return [cue.line.key for cue in cues if isinstance(cue, Say) and cue.to.public]


def held(game):
    return {seat: card.id for seat, card in game.data.cards.items() if card.id != "jo-schmo"}


def test_every_card_but_jo_schmo_is_claimed_and_roles_with_no_call_go_first():
    cards = {7: "reaper", 5: "reaper", 1: "reaper-hunter", 2: "trick-or-treater"}
    game = at_dusk(cards)
    said = night(game, cards, reaper_hunter=2)
    claims = [key.removeprefix("ded.claim.") for key in said if key.startswith("ded.claim.")]
    assert claims == ["one", "first", "next", "one"]
    assert (held(game), game.data.round.found) == (cards, {"reaper-hunter": True})


def test_claims_describe_the_cards_as_they_lie_after_a_swap():
    cards = {**BASE, 4: "voodoo-master"}
    game = at_dusk(cards)
    night(game, cards, voodoo_master=(1, 7), reaper=5)
    assert held(game) == {7: "reaper", 2: "reaper-hunter", 3: "archangel", 4: "voodoo-master"}
    assert game.data.round.picks == {}  # the new Reaper's choice does not count that night


@pytest.mark.parametrize("rebel", [1, 6, None])
def test_each_reaper_wakes_alone_whether_or_not_there_is_a_hidden_rebel(rebel):
    cards = {seat: "rebel-reaper" if seat == rebel else "reaper" for seat in (1, 6)}
    game = at_dusk(cards, **{"announce-rebel": False})
    assert night(game, cards).count("ded.claim.rebel") == 2
    assert held(game) == cards


def claiming_twice(game):
    """The Archangel keys the Reaper's seat."""
    game.handle(Done())
    said = []
    while game.state is Phase.NIGHT:
        pending = game.pending
        claim = true_claim(game, BASE)
        command = claim or (pending.silence if isinstance(pending, Question) else Done())
        said += [
            pending.line.key,
            *keys_of(game.handle(Claim(1) if claim == Claim(3) else command)),
        ]
    return said


def test_a_seat_claimed_twice_is_not_refused_and_all_is_dealt_again_at_the_nights_end():
    game = at_dusk(BASE)
    said = claiming_twice(game)
    assert (
        said[: said.index("ded.dawn.wake")]
        == night(at_dusk(BASE), BASE)[4:][: said.index("ded.dawn.wake")]
    )
    assert "ded.claim.mismatch" in said
    assert "ded.claim.other-tables" not in said
    assert (game.state, game.data.day, game.eyes_closed()) == (Phase.DECK, 0, False)
    assert keys_of(game.handle(Done())) == ["ded.deal.again"]
    again = {4: "reaper", 5: "reaper-hunter", 6: "archangel"}
    night(game, again)
    assert (held(game), game.state) == (again, Phase.COUNCIL)


def test_after_two_such_deals_it_offers_the_other_tables_and_to_deal():
    game = at_dusk(BASE)
    claiming_twice(game)
    game.handle(Done())
    assert "ded.claim.other-tables" in claiming_twice(game)
    game.handle(Done())
    assert game.state is Phase.WHO_DEALS


def test_a_role_that_keys_nothing_is_called_once_more():
    game = at_dusk(BASE)
    game.handle(Done())
    game.handle(game.pending.silence)
    assert game.pending.line.key == "ded.claim.again"
    late = game.copy()
    late.handle(Claim(1))
    assert late.pending.line.key == "ded.night.reaper.choose"
    assert "ded.claim.mismatch" in keys_of(game.handle(game.pending.silence))


def test_a_wrong_seat_found_at_a_reveal_is_resolved_again_and_the_roles_claim_again():
    slipped = {1: "reaper", 2: "reaper", 4: "bodyguard"}  # the Bodyguard really sits in seat 5
    game = at_dusk(slipped)
    night(game, slipped, reaper=4, bodyguard=6)
    game.handle(No())
    assert game.data.out == [4, 6]
    said = keys_of(game.handle(CorrectCard(4, "jo-schmo")))
    assert {"ded.story.return", "ded.correct.claim-again"} <= set(said)
    assert (game.data.out, game.data.shown, game.data.round.night_out) == (
        [4],
        {4: "jo-schmo"},
        [4],
    )
    for command in (TimeUp(), Pick(0), TimeUp(), Pick(0)):
        game.handle(command)
    real = {1: "reaper", 2: "reaper", 5: "bodyguard"}
    assert "ded.claim.one" in night(game, real)
    assert held(game) == real
    for command in (TimeUp(), Pick(0), TimeUp(), Pick(0)):
        game.handle(command)
    assert "ded.claim.one" not in night(game, real)


def sentencing(seat):
    game = at_dusk(BASE)
    night(game, BASE)
    for command in (TimeUp(), Pick(seat), No()):
        game.handle(command)
    return game


def test_a_claimed_card_is_confirmed_before_it_ends_the_game():
    game = sentencing(1)
    assert (game.state, game.winners) == (Phase.CONFIRMING, ())
    right = game.copy()
    right.handle(Yes())
    assert right.winners == (2, 3, 4, 5, 6, 7)
    game.handle(No())
    game.handle(CorrectCard(1, "jo-schmo"))
    assert (game.state, game.data.ending, game.data.claiming) == (Phase.DUSK, None, True)


def test_the_real_last_reaper_ends_the_game_whoever_was_keyed():
    game = sentencing(5)
    game.handle(CorrectCard(5, "reaper"))
    assert (game.state, game.winners) == (Phase.OVER, (1, 2, 3, 4, 6, 7))


def test_before_any_card_is_shown_a_correction_has_the_roles_claim_again():
    game = at_dusk(BASE)
    night(game, BASE)
    assert keys_of(game.handle(CorrectRoles())) == ["ded.correct.claim-again"]


def test_no_thats_a_reaper_by_voice():
    table = VirtualNight(saved=False)

    def moves():
        yield from until_council(table)
        yield from (say("narrator no that's a reaper"), say("yes"))

    assert table.play("ded", NAMES, moves()).winners == (1, 2, 3, 5, 6, 7)


@pytest.mark.parametrize(("reply", "out"), [([], [4]), ([say("narrator I play a card", 1)], [])])
def test_a_spent_action_card_is_not_offered_again_but_counts_if_it_is_played(reply, out):
    table = VirtualNight(saved=False)
    day = ["+", "-", "0\n", "+", "-", "0\n", "+", "\n"]

    def moves():
        for move in until_council(table):
            if table.prompt.topic == "ded.dawn.card":
                break
            yield move
        yield from map(keys, [*day, "4\n4\n", "0\n", "1\n", "0\n"])
        yield from reply or [wait(5)]

    game = table.play("ded", NAMES, moves())
    assert (table.said.count("ded.dawn.card"), table.said.count("ded.card.spent")) == (1, 1)
    assert game.data.out == out
    assert ("ded.callback.escapes-again" in table.said) == (not out)
