"""What must hold in any hidden-role game, worked out afresh from the printed cards."""

from collections import Counter
from collections.abc import Iterator

from narrator.core.cues import Cue, Say
from narrator.core.lines import Fact, Line
from narrator.core.questions import Question, Tell
from narrator.core.roles import Side
from narrator.core.seats import NOBODY, Player
from narrator.core.slots import SeatSlot
from narrator.games.hidden_roles.machine import HiddenRoles
from narrator.games.hidden_roles.secret_state import SecretState
from narrator.games.hidden_roles.state import KnownState


def check_told(state: KnownState, cues: list[Cue]) -> None:
    """At any table, a house rule holds for all that is said before the end."""
    said = [cue.line for cue in cues if isinstance(cue, Say)] if not state.ending else []
    kinds = {line.key.partition(".")[2] for line in said}
    assert state.rules["reveal"] == "side" or not (state.sides or "out.side" in kinds)
    assert state.has_action_cards or not state.played_card, "a card was played"
    if not state.shows_cards:
        assert Counter(state.cards_in_play) == Counter(state.announced_deck)
        for line in said:
            if line.key.endswith(".out.card"):
                who = dict(line.facts)["who"]
                assert isinstance(who, Player)
                assert who.seat in state.shown, "a hidden card was named"


def check_night(game: HiddenRoles, cues: list[Cue]) -> None:
    pending, state = game.pending, game.data
    assert pending is not None
    said = (pending.line, *(cue.line for cue in cues if isinstance(cue, Say) and cue.to.public))
    named = {fact.seat for fact in _facts(said) if isinstance(fact, Player)}
    assert named <= ({state.victim} if "witch" in pending.id else set()), "a name is said at night"
    claim, killers = "/claim" in pending.id, pending.id.split("/")[1] == state.ruleset.killer
    if isinstance(pending, Question | Tell) and pending.call:
        woken = set(pending.to.seats or ()) - {NOBODY}
        assert claim or woken <= set(state.living), "a player who is out is woken"
        assert woken or pending.lasts or state.claiming, "nobody can answer a call"
        assert bool(pending.lasts) != (state.shows_cards or killers or claim), "a call could tell"
    if isinstance(pending, Question):
        assert pending.silence, "silence would hang the night"
        every_seat = SeatSlot("seat", state.claimants if claim else state.living, nobody=not claim)
        slots = (slot for move in pending.moves for slot in move.slots)
        assert all(slot == every_seat for slot in slots), "a refusal could tell on a seat"


def check_day(state: SecretState, dealt: list[str], overruled: bool) -> None:
    if not state.day or state.shooter:
        return
    # A correction may turn a Reaper into the Rebel whom nobody announced, or the other way.
    alike = state.disguises if overruled else {}
    held = Counter(alike.get(card.id, card.id) for card in state.cards.values())
    assert held == Counter(alike.get(card, card) for card in dealt), "a card was lost"
    assert len(set(state.out)) == len(state.out), "a player went out twice"
    assert state.fallen == {seat: state.cards[seat].id for seat in state.out}
    if state.shows_cards:
        assert all(state.shown[seat] == state.cards[seat].id for seat in state.out)
        assert len(state.cards_in_play) == len(state.living)
    assert state.claiming or all(state.seen[seat] == state.cards[seat].id for seat in state.living)
    evil, good = _sides(state)
    assert min(evil, good), "a side is gone, and the game goes on"
    assert not (state.rules["parity-win"] and evil >= good)
    assert state.rules["first-night-kill"] or not state.rounds[0].night_out
    for card in state.cards.values():
        uses = state.role(card.id).uses
        own = (n for topic, n in card.used.items() if topic.startswith(card.id))
        assert overruled or not uses or max(own, default=0) <= uses, "a power was used too often"
    if not overruled:
        assert len({seat in state.out for seat in state.marks.get("link", ())}) < 2, "a link broke"
        assert state.day <= 3 or not state.holders("cursed-soul"), "the curse was forgotten"


def check_end(game: HiddenRoles) -> None:
    state, (evil, good) = game.data, _sides(game.data)
    assert game.board().timeline
    if state.ending == "sentenced":
        (winner,) = game.winners
        assert winner in state.out
        assert state.role(state.cards[winner].id).wins_if_sentenced
        return
    if state.ending != "draw":
        assert (state.ending in ("evil", "rebel")) == (evil > 0)
        assert (state.ending == "nobody") == (evil + good == 0)
    for seat, card in state.cards.items():
        role = state.role(card.id)
        if role.wins_if_sentenced:
            expected = False
        elif card.id == "rebel-reaper":
            expected = seat in state.living and state.ending == "rebel"
        elif role.side is Side.ALONE:
            expected = seat in state.living
        else:
            expected = state.ending == (card.side if card.id == "protege" else role.side)
        assert (seat in game.winners) == (expected or seat in state.marks.get("avenged", ()))


def _facts(fact: Fact) -> Iterator[Fact]:
    yield fact
    inner = [value for _, value in fact.facts] if isinstance(fact, Line) else fact
    for each in inner if isinstance(inner, list | tuple) else ():
        yield from _facts(each)


def _sides(state: SecretState) -> tuple[int, int]:
    """How many of the evil side live, and how many of the good."""
    cards = (state.cards[seat].id for seat in state.living)
    sides = Counter(
        Side.EVIL if card == "protege" and state.killer_fell else state.role(card).side
        for card in cards
    )
    return sides[Side.EVIL], sides[Side.GOOD]
