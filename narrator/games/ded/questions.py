"""The public questions that both machines ask."""

from collections.abc import Iterable
from dataclasses import replace

from narrator.core.commands import Command, No, Yes
from narrator.core.lines import Line
from narrator.core.questions import DONE, YES_NO, Key, Move, Question, Timer, pick_seat
from narrator.core.seats import TABLE, Seat
from narrator.core.slots import ChoiceSlot, Option, SeatSlot, Slot
from narrator.games.ded.commands import (
    AddCard,
    BringBack,
    CallVote,
    KeepTalking,
    PutOut,
    RemoveCard,
    SaveDeck,
    UseDeck,
)
from narrator.games.ded.deck import READY_MADE, named_decks
from narrator.games.ded.roles import ROLE
from narrator.games.ded.state import SCHMO, PublicState, card_name

OVERTIME_SECONDS = 60
PLAYS_AFTER_ALL = Move(Yes, label=Line("ded.card.after-all"))
_CARD_QUESTIONS = {"dawn": "dawn-card", "vote": "council-card"}
_SECONDS_TO_OBJECT = 2


def move(
    command: type[Command], *slots: Slot, key: Key | int | None = None, read_back: bool = False
) -> Move:
    return Move(
        command,
        slots,
        key=key,
        label=Line(f"ded.move.{command.verb}"),
        read_back=f"ded.read-back.{command.verb}" if read_back else None,
    )


def card_slot(cards: Iterable[str], refusal: str) -> ChoiceSlot:
    options = tuple(Option(card, ROLE[card].number, card_name(card)) for card in cards)
    prompt = Line("ded.ask.card")
    return ChoiceSlot("card", options, read_out=False, prompt=prompt, refusal=Line(refusal))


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
    line = Line(f"ded.{moment}.card", who=public.player(seat))
    asked = replace(by_day(public, f"{name}/seat-{seat}", line, YES_NO, rulings), whose=seat)
    if not has_no_card(public, seat):
        return asked
    return replace(
        asked,
        line=Line("ded.card.spent", who=public.player(seat)),
        moves=(Move(No, key=Key.ENTER, label=Line("move.done")),),
        rulings=(*rulings, PLAYS_AFTER_ALL),
        silence=No(),
        goes_on_after=_SECONDS_TO_OBJECT,
    )


def has_no_card(public: PublicState, seat: Seat) -> bool:
    """As far as the table knows. With some roles in the deck, anybody may have been given one."""
    redealt = any(ROLE[card].changes_action_cards for card in public.deck)
    return seat in public.played_card and not redealt


def who(public: PublicState, name: str, seats: tuple[Seat, ...]) -> Question:
    return by_day(public, name, Line(f"ded.host.{name}"), (pick_seat(seats, nobody=True),))


def deck(public: PublicState) -> Question:
    card = card_slot((card for card in ROLE if card != SCHMO), "ded.refused.no-such-card")
    names = named_decks(len(public.players), public.saved_decks)
    decks = ChoiceSlot(
        "deck",
        tuple(_deck_option(name, n) for n, name in enumerate(names, start=1)),
        prompt=Line("ded.ask.deck"),
        refusal=Line("ded.refused.no-such-deck"),
    )
    edits = (
        move(AddCard, card, key=1),
        move(RemoveCard, card, key=2),
        move(UseDeck, decks, key=3),
        move(SaveDeck, key=4),
    )
    return Question("deck", Line("ded.deck.ask"), (DONE, *edits), to=TABLE)


def council(public: PublicState, rulings: tuple[Move, ...]) -> Question:
    timer = Timer(f"council-{public.day}", int(public.rules["council-seconds"]))
    return _debate(timer, rulings)


def overtime(public: PublicState, rulings: tuple[Move, ...]) -> Question:
    return _debate(Timer(f"overtime-{public.overtimes}", OVERTIME_SECONDS), rulings)


def vote(public: PublicState, rulings: tuple[Move, ...], *, last: bool, checked: bool) -> Question:
    line = Line("ded.vote.last" if last else "ded.vote.ask", n=public.majority)
    moves = (
        pick_seat(
            public.living, nobody=True, read_back="ded.read-back.sentence" if checked else None
        ),
    )
    more = (move(KeepTalking, key=Key.PLUS),) if last else ()
    return by_day(public, "last-vote" if last else "vote", line, moves + more, rulings)


def comings_and_goings(public: PublicState) -> tuple[Move, ...]:
    """The rulings that put a player out and bring one back."""
    prompt = Line("ded.ask.seat")
    living = SeatSlot("seat", public.living, prompt=prompt)
    out = SeatSlot(
        "seat", tuple(sorted(public.out)), prompt=prompt, refusal=Line("ded.refused.not-out")
    )
    rulings = (move(PutOut, living, read_back=True), move(BringBack, out, read_back=True))
    return tuple(m for m, slot in zip(rulings, (living, out), strict=True) if slot.seats)


def _debate(timer: Timer, rulings: tuple[Move, ...]) -> Question:
    moves = (move(CallVote, key=1),)
    line = Line("ded.council.debate")
    return Question(timer.id, line, moves, to=TABLE, rulings=rulings, timer=timer, chatty=True)


def _deck_option(name: str, number: int) -> Option:
    if name in READY_MADE:
        return Option(name, number, Line(f"ded.deck.name.{name}"))
    return Option(name, number, Line("ded.deck.name.ours", n=name.rpartition("-")[2]))
