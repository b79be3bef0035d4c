"""What a scenario cannot say: set-up, corrections, and what each seat is told in private."""

import pytest

from narrator.core.chance import Chance
from narrator.core.commands import Done, No, Pick, TimeUp, Yes
from narrator.core.cues import Say
from narrator.core.game import Setup
from narrator.core.house_rules import read_rules
from narrator.core.lines import Line
from narrator.core.names import seat_players
from narrator.core.questions import Question
from narrator.core.seats import only
from narrator.games.ded import RULESET, SPEC
from narrator.games.hidden_roles.commands import CallVote, CorrectRoles, Hold, KeepTalking, PutOut
from narrator.games.hidden_roles.deck import write_deck
from narrator.games.hidden_roles.phases import Phase
from tests.support.inline_scenarios import begun, refusal_of
from tests.support.twins import NAMES

BASE = "reaper reaper-hunter archangel"


def cards_of(roles):
    return (roles.split() + ["jo-schmo"] * 7)[:7]


def key_in(game, cards):
    return [game.handle(Hold(seat, card)) for seat, card in enumerate(cards, start=1)]


def learning(roles):
    """On phones, where each player gives their own card at set-up."""
    rules = {"deck": write_deck(RULESET, roles.split())}
    return begun(SPEC, NAMES[:7], Done(), Done(), rules=rules, cards_at_set_up=True)


def at_nightfall(roles):
    game = learning(roles)
    key_in(game, cards_of(roles))
    game.handle(Done())
    return game


def idle(game):
    pending = game.pending
    game.handle((pending.silence or No()) if isinstance(pending, Question) else Done())


def until(game, key):
    while game.pending.line.key != f"ded.{key}":
        idle(game)
    return game.pending


def said(cues):
    return [cue.line.key for cue in cues if isinstance(cue, Say)]


def test_the_total_is_checked_only_when_all_have_given_their_cards():
    game = learning(BASE)
    *early, last = key_in(game, ["reaper"] * 7)
    assert early == [[]] * 6
    assert "ded.learn.mismatch" in said(last)
    assert game.hand(1) == ()
    game.handle(Done())
    assert game.pending.polled == (1, 2, 3, 4, 5, 6, 7)
    assert "ded.learn.match" in said(key_in(game, cards_of(BASE))[-1])


def test_a_seat_keys_its_card_once_and_in_any_order():
    game = learning(BASE)
    game.handle(Hold(4, "jo-schmo"))
    assert game.pending.to == only((1, 2, 3, 5, 6, 7))
    assert refusal_of(game, Hold(4, "reaper")) == "keyed-already"


def test_after_two_mismatches_the_narrator_offers_to_deal():
    game = learning(BASE)
    for _ in range(2):
        key_in(game, ["reaper"] * 7)
        game.handle(Done())
    assert game.state is Phase.WHO_DEALS


def dealt(deck, seed):
    rules = read_rules(SPEC.house_rules, {"deck": deck})
    game = SPEC.start(Setup(seat_players(NAMES[:7]), rules, can_deal=True), Chance(seed))
    game.begin()
    game.handle(Done())
    game.handle(Yes())
    return game


def told(roll_call):
    return [secret.places[secret.index] for _, secret in roll_call.secrets]


def test_the_narrator_deals_the_deck_and_a_hand_shows_what_was_told():
    reapers = set()
    for seed in range(40):
        game = dealt("", seed)
        cards = told(game.pending)
        game.handle(Done())
        assert [game.hand(seat)[0] for seat in range(1, 8)] == cards
        reapers.add(cards.index(RULESET.role["reaper"].name))
    assert reapers == set(range(7))


def test_with_no_real_cards_a_swap_is_told_by_roll_call():
    game = dealt("reaper, voodoo-master", 1)
    before = told(game.pending)
    for _ in range(3):
        game.handle(Done())
    reaper, schmo = (before.index(RULESET.role[card].name) for card in ("reaper", "jo-schmo"))
    game.handle(Pick(reaper + 1))
    game.handle(Pick(schmo + 1))
    after = told(game.pending)
    assert (after[reaper], after[schmo]) == (before[schmo], before[reaper])


def test_a_hand_does_not_change_until_its_holder_has_looked():
    game = at_nightfall(f"{BASE} voodoo-master")
    before = game.hand(1), game.hand(5)
    for command in (Pick(1), Pick(5), Done()):
        game.handle(command)
        assert (game.hand(1), game.hand(5)) == before
    game.handle(Done())
    assert (game.hand(5), game.hand(1)) == before
    assert game.pending.to == only(5)


def test_the_cherub_and_the_archangel_who_was_found_each_learn_it():
    game = at_nightfall(f"{BASE} cherub archangel")
    until(game, "night.cherub.choose")
    asleep = game.hand(5)
    game.handle(Pick(5))
    assert game.hand(5) == asleep
    answers = []
    for _ in range(3):
        answers.append((game.pending.to, game.pending.secret.yes))
        game.handle(Done())
    assert answers == [(only(4), True), (only(3), True), (only(5), False)]
    assert game.hand(5) == (*asleep, Line("ded.hand.no-wings"))


def test_the_linked_pair_learn_of_each_other():
    game = at_nightfall(f"{BASE} matchmaker")
    game.handle(Pick(2))
    game.handle(Pick(6))
    assert [seat for seat, secret in game.pending.secrets if secret.yes] == [2, 6]
    game.handle(Done())
    assert game.hand(2)[-1] == Line("ded.hand.linked", who=game.player(6))


def test_the_bitter_ex_is_told_any_other_player_and_the_draw_is_made_at_nightfall():
    targets = set()
    for seed in range(60):
        game = learning("reaper bitter-ex")
        game.chance = Chance(seed)
        key_in(game, cards_of("reaper bitter-ex"))
        game.handle(Done())
        saved = dict(game.chance.outcomes)
        targets.add(game.pending.secret.index + 1)
        assert game.chance.outcomes == saved
    assert targets == {1, 3, 4, 5, 6, 7}


@pytest.mark.parametrize(("seat", "note"), [(0, "nobody"), (4, "void"), (5, "counts")])
def test_a_secretly_illegal_choice_is_accepted_and_only_its_chooser_is_told(seat, note):
    game = at_nightfall(f"{BASE} bodyguard granny")
    until(game, "night.bodyguard.choose")
    assert game.handle(Pick(seat)) == [Say(Line(f"ded.note.{note}"), only(4))]


def test_only_a_publicly_invalid_choice_is_refused():
    game = at_nightfall(BASE)
    assert refusal_of(game, Pick(8)) == "no-such-seat"
    assert refusal_of(game, PutOut(2)) == "not-now"
    game.handle(Pick(4))
    until(game, "council.debate")
    game.handle(TimeUp())
    assert refusal_of(game, Pick(4)) == "player-is-out"


def test_the_table_may_keep_talking_instead_of_sentencing_nobody():
    game = at_nightfall(BASE)
    timers = [until(game, "council.debate").timer]
    for command in (Pick(0), KeepTalking()):
        game.handle(CallVote())
        game.handle(command)
        timers.append(game.pending.timer)
    assert [timer.seconds for timer in timers] == [210, 60, 60]
    assert len({timer.id for timer in timers}) == 3


def test_a_correction_is_keyed_in_secret_and_then_resolves():
    game = at_nightfall(BASE)
    game.handle(Pick(4))
    until(game, "council.debate")
    game.handle(CorrectRoles())
    assert not game.pending.to.public
    assert "ded.ruling.mismatch" in said(key_in(game, ["reaper"] * 7)[-1])
    assert game.state is Phase.COUNCIL
    game.handle(CorrectRoles())
    key_in(game, cards_of("jo-schmo reaper-hunter archangel reaper"))
    assert game.winners == (1, 2, 3, 5, 6, 7)


def test_the_timeline_and_every_card_are_shown_only_at_the_end():
    game = at_nightfall(BASE)
    until(game, "council.debate")
    board = game.board()
    assert (board.timeline, {place.note for place in board.places}) == ((), {None})
    game.handle(PutOut(1))
    board = game.board()
    assert [chapter.title.key for chapter in board.timeline] == [
        "ded.recap.cast-title",
        "ded.recap.title",
    ]
    assert [place.note for place in board.places] == [RULESET.role[c].name for c in cards_of(BASE)]
