"""The public questions that both machines ask."""

from collections.abc import Iterable
from dataclasses import replace

from narrator.core.commands import Command, No, Yes
from narrator.core.lines import Line
from narrator.core.questions import DONE, YES_NO, Key, Move, Question, Timer, pick_seat
from narrator.core.seats import TABLE, Seat
from narrator.core.slots import ChoiceSlot, Option, SeatSlot, Slot
from narrator.games.hidden_roles.commands import (
    AddCard,
    BringBack,
    CallVote,
    KeepTalking,
    PutOut,
    RemoveCard,
    SaveDeck,
    Shoot,
    UseDeck,
)
from narrator.games.hidden_roles.deck import named_decks
from narrator.games.hidden_roles.ruleset import Ruleset
from narrator.games.hidden_roles.state import PublicState

OVERTIME_SECONDS = 60
_CARD_QUESTIONS = {"dawn": "dawn-card", "vote": "council-card"}
_SECONDS_TO_OBJECT = 2
_MOST_READ_OUT = 12  # roles; more are left to the printed sheet


def move(
    public: PublicState,
    command: type[Command],
    *slots: Slot,
    key: Key | int | None = None,
    read_back: bool = False,
) -> Move:
    return Move(
        command,
        slots,
        key=key,
        label=public.line(f"move.{command.verb}"),
        read_back=public.line(f"read-back.{command.verb}").key if read_back else None,
    )


def card_slot(public: PublicState, cards: Iterable[str], refusal: str) -> ChoiceSlot:
    options = tuple(Option(role.id, role.number, role.name) for role in map(public.role, cards))
    prompt = public.line("ask.card")
    return ChoiceSlot("card", options, read_out=False, prompt=prompt, refusal=public.line(refusal))


def plays_after_all(public: PublicState) -> Move:
    return Move(Yes, label=public.line("card.after-all"))


def by_day(
    public: PublicState,
    name: str,
    line: Line,
    moves: tuple[Move, ...],
    rulings: tuple[Move, ...] = (),
) -> Question:
    return Question(f"day-{public.day}/{name}", line, moves, to=TABLE, rulings=rulings)


def saving_card(public: PublicState, moment: str, rulings: tuple[Move, ...]) -> Question:
    """At "dawn" or at the "vote". Whoever has no card left gets only a moment to object."""
    seat, name = public.in_peril, _CARD_QUESTIONS[moment]
    line = public.line(f"{moment}.card", who=public.player(seat))
    asked = replace(by_day(public, f"{name}/seat-{seat}", line, YES_NO, rulings), whose=seat)
    if not has_no_card(public, seat):
        return asked
    return replace(
        asked,
        line=public.line("card.spent", who=public.player(seat)),
        moves=(Move(No, key=Key.ENTER, label=Line("move.done")),),
        rulings=(*rulings, plays_after_all(public)),
        silence=No(),
        goes_on_after=_SECONDS_TO_OBJECT,
    )


def has_no_card(public: PublicState, seat: Seat) -> bool:
    """As far as the table knows. With some roles in the deck, anybody may have been given one."""
    redealt = any(role.changes_action_cards for role in public.roles)
    return seat in public.played_card and not redealt


def who(public: PublicState, name: str, seats: tuple[Seat, ...]) -> Question:
    return by_day(public, name, public.line(f"host.{name}"), (pick_seat(seats, nobody=True),))


def deck(public: PublicState) -> Question:
    ruleset = public.ruleset
    cards = [card for card in ruleset.role if card != ruleset.plain]
    card = card_slot(public, cards, "refused.no-such-card")
    if len(cards) <= _MOST_READ_OUT:
        card = replace(card, read_out=True, prompt=public.line("ask.role"))
    names = named_decks(ruleset, len(public.players), public.saved_decks)
    decks = ChoiceSlot(
        "deck",
        tuple(_deck_option(ruleset, name, n) for n, name in enumerate(names, start=1)),
        prompt=public.line("ask.deck"),
        refusal=public.line("refused.no-such-deck"),
    )
    edits = (
        move(public, AddCard, card, key=1),
        move(public, RemoveCard, card, key=2),
        move(public, UseDeck, decks, key=3),
        move(public, SaveDeck, key=4),
    )
    return Question("deck", public.line("deck.ask"), (DONE, *edits), to=TABLE)


def council(public: PublicState, rulings: tuple[Move, ...]) -> Question:
    timer = Timer(f"council-{public.day}", int(public.rules["council-seconds"]))
    return _debate(public, timer, rulings)


def overtime(public: PublicState, rulings: tuple[Move, ...]) -> Question:
    return _debate(public, Timer(f"overtime-{public.overtimes}", OVERTIME_SECONDS), rulings)


def vote(public: PublicState, rulings: tuple[Move, ...], *, last: bool, checked: bool) -> Question:
    line = public.line("vote.last" if last else "vote.ask", n=public.majority)
    read_back = public.line("read-back.sentence").key if checked else None
    moves = (pick_seat(public.living, nobody=True, read_back=read_back),)
    more = (move(public, KeepTalking, key=Key.PLUS),) if last else ()
    return by_day(public, "last-vote" if last else "vote", line, moves + more, rulings)


def shot(public: PublicState, *, checked: bool) -> Question:
    seat = public.shooter
    line = public.line("shot.ask", who=public.player(seat))
    target = SeatSlot("seat", public.living, nobody=True)
    shoot = move(public, Shoot, target, read_back=checked)
    return replace(by_day(public, f"shot/seat-{seat}", line, (shoot,)), whose=seat)


def comings_and_goings(public: PublicState) -> tuple[Move, ...]:
    """The rulings that put a player out and bring one back."""
    prompt = public.line("ask.seat")
    living = SeatSlot("seat", public.living, prompt=prompt)
    out = SeatSlot(
        "seat", tuple(sorted(public.out)), prompt=prompt, refusal=public.line("refused.not-out")
    )
    put_out = move(public, PutOut, living, read_back=True)
    if not public.shows_cards:
        put_out = replace(put_out, read_back=public.line("read-back.put-out-unseen").key)
    rulings = (put_out, move(public, BringBack, out, read_back=True))
    return tuple(m for m, slot in zip(rulings, (living, out), strict=True) if slot.seats)


def _debate(public: PublicState, timer: Timer, rulings: tuple[Move, ...]) -> Question:
    moves = (move(public, CallVote, key=1),)
    line = public.line("council.debate")
    return Question(timer.id, line, moves, to=TABLE, rulings=rulings, timer=timer, chatty=True)


def _deck_option(ruleset: Ruleset, name: str, number: int) -> Option:
    if name in ruleset.decks:
        return Option(name, number, ruleset.line(f"deck.name.{name}"))
    return Option(name, number, ruleset.line("deck.name.ours", n=name.rpartition("-")[2]))
