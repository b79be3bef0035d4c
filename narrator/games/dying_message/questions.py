"""What the game asks in each phase."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from narrator.core.commands import Done, DrawLots, Pick
from narrator.core.lines import Fact, Line
from narrator.core.questions import (
    YES_NO,
    Call,
    Key,
    Move,
    OneOf,
    Pending,
    Question,
    Tell,
    Timer,
)
from narrator.core.seats import TABLE, Seat, only
from narrator.core.slots import ChoiceSlot, ElapsedSlot, NameSlot, Option, SeatSlot
from narrator.games.dying_message import commands as do
from narrator.games.dying_message.rules import Mode, modes_for
from narrator.games.dying_message.state import Case, Phase
from narrator.games.dying_message.suspects import LETTERS, suspect_slot


def _ask(name: str, **facts: Fact) -> Line:
    return Line(f"dying-message.ask.{name}", **facts)


def _label(name: str) -> Line:
    return Line(f"dying-message.move.{name}")


def _done(label: str) -> Move:
    return Move(Done, key=Key.ENTER, label=_label(label))


_ASK_AGAIN = Move(do.AskAgain, label=_label("ask-again"))
_FRIENDS = Move(do.UseFriends, label=_label("use-friends"))
_PHOTOGRAPH_SECONDS = 10
_VOID = Move(do.VoidScene, label=_label("void-scene"), read_back="dying-message.read-back.void")


def _timer(case: Case, name: str, seconds: int) -> Timer | None:
    rules = case.rules
    return Timer(f"{case.take}/{name}", seconds, rules.timer_shown) if rules.timed else None


def _victims_call(case: Case) -> Call:
    return Call(
        f"{case.take}/die-{case.scene.tellings}",
        opening=Line("dying-message.die.look-away", victim=case.victim),
        closing=Line("dying-message.die.look-back"),
    )


def _owing(name: str, seats: Sequence[Seat], answered: Collection[Seat], rule: str) -> SeatSlot:
    owing = tuple(seat for seat in seats if seat not in answered)
    refusal = Line(f"dying-message.refused.{rule}")
    return SeatSlot(name, owing, actor=True, prompt=_ask("who"), refusal=refusal)


def _mode(case: Case) -> Question:
    """Speedy is understood at any table, so that one that is too big can be told why not."""
    options = tuple(
        Option(mode.value, number, Line(f"dying-message.choice.{mode}"))
        for number, mode in enumerate(Mode, start=1)
    )
    move = Move(do.ChooseMode, (ChoiceSlot("mode", options),), label=_label("mode"))
    line = _ask("mode-of-three" if Mode.SPEEDY in modes_for(len(case.seats)) else "mode")
    return Question("mode", line, (move,), to=TABLE)


def _which_die(case: Case) -> Question:
    return Question("which-die", _ask("which-die"), YES_NO, to=TABLE)


def _first_victim(case: Case) -> Question:
    pick = Move(Pick, (SeatSlot("seat", case.seats),), label=_label("first-victim"))
    lots = Move(DrawLots, key=Key.ENTER, label=_label("draw-lots"))
    return Question(
        "first-victim", _ask("first-victim"), (pick, lots), to=TABLE, rulings=(_FRIENDS,)
    )


def _friend(case: Case) -> Question:
    name = Move(do.NameFriend, (NameSlot("name"),), label=_label("name-friend"))
    line = _ask("friend", number=len(case.named) + 1)
    return Question(f"friend-{len(case.named) + 1}", line, (name, _done("keep-cards")), to=TABLE)


def _die(case: Case) -> Tell:
    places = tuple(case.suspect(letter) for letter in LETTERS)
    secret = OneOf(LETTERS.index(case.scene.murderer), places, "die")
    line = Line("dying-message.die.topic")
    call = _victims_call(case)
    return Tell(call.id, line, secret, to=only(case.scene.victim), call=call)


def _wooden_die(case: Case) -> Question:
    slot = suspect_slot(case.friends, optional=False)
    move = Move(do.KeyDie, (slot,), label=_label("murderer"))
    victim = only(case.scene.victim)
    return Question(
        f"{case.take}/wooden-die", _ask("wooden-die"), (move,), to=victim, call=_victims_call(case)
    )


def _lock_in(case: Case) -> Question:
    who = _owing("seat", case.seats, case.scene.picks, "locked-in")
    slots = (who, suspect_slot(case.friends, optional=False))
    move = Move(do.LockIn, slots, label=_label("murderer"))
    return Question(
        f"{case.take}/lock-in", _ask("lock-in"), (move,), to=only(who.seats), polled=who.seats
    )


def _ready(case: Case) -> Question:
    if case.speedy:
        return Question(f"{case.take}/ready", _ask("ready-to-race"), (_done("ready"),), to=TABLE)
    moves = (_done("ready"), replace(_ASK_AGAIN, key=Key.PLUS))
    line = _ask("ready", victim=case.victim)
    return Question(f"{case.take}/ready", line, moves, to=TABLE, whose=case.scene.victim)


def _crime_scene(case: Case) -> Question:
    return Question(
        f"{case.take}/scene",
        _ask("scene", victim=case.victim),
        (_done("done"),),
        to=TABLE,
        rulings=(_ASK_AGAIN, _VOID),
        timer=_timer(case, "scene", case.rules.scene_seconds),
        whose=case.scene.victim,
        chatty=True,
    )


def _race(case: Case) -> Question:
    who = SeatSlot("seat", case.seats, actor=True, prompt=_ask("who-grabbed"))
    grab = Move(do.GrabFelt, (who, ElapsedSlot("seconds")), label=_label("grab-felt"))
    stopwatch = Timer(f"{case.take}/race", None, case.rules.timer_shown)
    return Question(stopwatch.id, _ask("race"), (grab,), to=TABLE, timer=stopwatch, chatty=True)


def _returning(case: Case) -> Question:
    return Question(
        f"{case.take}/returning",
        _ask("take-photograph"),
        (_done("ready"),),
        to=TABLE,
        rulings=(_VOID,),
        silence=Done(),
        goes_on_after=_PHOTOGRAPH_SECONDS,
    )


def _deduction(case: Case) -> Question:
    together = "deduce" if len(case.detectives) > 1 else "deduce-one"
    return Question(
        f"{case.take}/deduction",
        _ask("deduce-alone" if case.competitive else together),
        (_done("ready"),),
        to=TABLE,
        rulings=(_VOID,),
        timer=_timer(case, "deduction", case.rules.deduction_seconds),
        chatty=True,
    )


def _overtime(case: Case) -> Question:
    return Question(
        f"{case.take}/overtime",
        _ask("overtime"),
        (_done("ready"),),
        to=TABLE,
        rulings=(_VOID,),
        chatty=True,
    )


def _accusation(case: Case) -> Question:
    slots = (suspect_slot(case.friends, optional=True),)
    move = Move(
        do.Accuse, slots, label=_label("accuse"), read_back="dying-message.read-back.accuse"
    )
    return Question(
        f"{case.take}/accusation", _ask("accusation"), (move,), to=TABLE, rulings=(_VOID,)
    )


def _guesses(case: Case) -> Question:
    who = _owing("seat", case.detectives, case.scene.guesses, "one-guess")
    move = Move(
        do.MakeGuess, (who, suspect_slot(case.friends, optional=True)), label=_label("accuse")
    )
    return Question(
        f"{case.take}/guesses",
        _ask("guesses"),
        (move,),
        to=TABLE,
        rulings=(_VOID,),
        polled=who.seats,
    )


def _checking_guesses(case: Case) -> Question:
    guesses = tuple(
        Line("dying-message.guess", who=case.player(seat), suspect=case.suspect(letter))
        for seat, letter in sorted(case.scene.guesses.items())
    )
    return Question(
        f"{case.take}/check-guesses",
        _ask("check-guesses", guesses=guesses),
        YES_NO,
        to=TABLE,
        rulings=(_VOID,),
    )


def _explanation(case: Case) -> Question:
    line = _ask("explain", victim=case.victim)
    return Question(
        f"round-{len(case.revealed)}/explanation",
        line,
        (_done("done"),),
        to=TABLE,
        rulings=(_VOID,),
        chatty=True,
    )


def _award(case: Case, name: str, given: Collection[Seat], *, optional: bool) -> Question:
    giver = _owing("giver", case.seats, given, "one-award")
    author = SeatSlot(
        "author",
        case.authors,
        nobody=optional,
        others=not case.speedy,
        prompt=_ask("author"),
        refusal=Line("dying-message.refused.never-victim"),
    )
    move = Move(do.Award, (giver, author), label=_label("award"))
    return Question(f"award/{name}", _ask(name), (move,), to=TABLE, polled=giver.seats)


QUESTIONS: dict[Phase, Callable[[Case], Pending]] = {
    Phase.MODE: _mode,
    Phase.WHICH_DIE: _which_die,
    Phase.FIRST_VICTIM: _first_victim,
    Phase.NAMING_FRIENDS: _friend,
    Phase.TELLING_DIE: _die,
    Phase.WOODEN_DIE: _wooden_die,
    Phase.LOCKING_IN: _lock_in,
    Phase.READY: _ready,
    Phase.CRIME_SCENE: _crime_scene,
    Phase.TELLING_AGAIN: _die,
    Phase.RACE: _race,
    Phase.RETURNING: _returning,
    Phase.DEDUCTION: _deduction,
    Phase.OVERTIME: _overtime,
    Phase.ACCUSATION: _accusation,
    Phase.GUESSES: _guesses,
    Phase.CHECKING_GUESSES: _checking_guesses,
    Phase.EXPLANATION: _explanation,
    Phase.BEST_AWARD: lambda case: _award(case, "best", case.best, optional=False),
    Phase.FAVOURITE_AWARD: lambda case: _award(
        case, "favourite", case.favourite, optional=case.speedy
    ),
}
