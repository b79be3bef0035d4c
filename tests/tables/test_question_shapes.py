"""Questions of shapes that no shipped game has, answered in every way that their players may."""

from dataclasses import dataclass, replace
from enum import Enum

import pytest

from narrator.core.board import Board, Place
from narrator.core.commands import Command, Done, No, Pick, Yes
from narrator.core.cues import Eyes
from narrator.core.lines import Line, verbatim
from narrator.core.questions import DONE, YES_NO, Key, Move, Question, pick_seat
from narrator.core.seats import TABLE, only
from narrator.core.slots import NumberSlot, SeatSlot
from narrator.games.machine import GameMachine, Row
from tests.support.virtual import VirtualNight, keys, say, typed, wait
from tests.support.virtual_phones import PhoneNight, tap

NAMES, SEATS = ["Ana", "Ben", "Cy"], (1, 2, 3)
WHO = SeatSlot("who", SEATS, actor=True)


@dataclass(frozen=True)
class Knock(Command):
    who: int


@dataclass(frozen=True)
class Fold(Command):
    who: int


@dataclass(frozen=True)
class Stake(Command):
    who: int
    number: int


@dataclass(frozen=True)
class Blame(Command):
    who: int
    seat: int


KNOCK = Move(Knock, (WHO,), key=Key.PLUS, label=verbatim("knock"))
FOLD = Move(Fold, (WHO,), key=Key.MINUS, label=verbatim("fold"))
STAKE = Move(Stake, (WHO, NumberSlot("number", 1, 9)), key=7, label=verbatim("stake"))
BLAME = Move(Blame, (WHO, SeatSlot("seat", (1, 2, 3), nobody=True)), label=verbatim("blame"))


class Phase(Enum):
    ASKING = 1


class Recorder(GameMachine):
    """Keeps its questions open, and their answers in `data`."""

    STATES = Phase
    ROWS = tuple(
        Row(Phase.ASKING, command, None, do="keep")
        for command in (Done, Yes, No, Pick, Knock, Fold, Stake, Blame)
    )
    winners = ()

    def __init__(self, setup, chance, asked):
        super().__init__(setup, chance, [])
        self._asked = asked

    @property
    def questions(self):
        done = {getattr(command, "who", 0) for command in self.data}
        return tuple(
            replace(q, polled=tuple(s for s in q.polled if s not in done)) for q in self._asked
        )

    @property
    def pending(self):
        return self.questions[0]

    def keep(self, command):
        self.data.append(command)

    def board(self):
        return Board(Line("menu.phase"), tuple(map(Place, self.players)))

    def status(self):
        return []


def question(*moves, to=TABLE, **options):
    return Question(moves[0].command.verb, verbatim("Well?"), moves, to=to, **options)


def answers(night, asked, moves):
    def start(setup, chance):
        return Recorder(setup, chance, asked)

    night.runner.games["ded"] = replace(night.runner.games["dead-grandma"], start=start)
    return night.play("ded", NAMES, moves).data


FIRST = question(DONE)
SECONDS = {
    "no slot": question(*YES_NO),
    "a seat": question(pick_seat(SEATS, nobody=False)),
    "for one player": question(*YES_NO, whose=2),
    "secret": question(*YES_NO, to=only(2)),
    "polled": question(KNOCK, polled=SEATS),
    "polled, with no slot": question(*YES_NO, polled=SEATS),
    "a secret poll": question(STAKE, to=only(SEATS), polled=SEATS),
    "a tallied poll": question(KNOCK, to=only(SEATS), polled=SEATS, tallied=True),
}
WAYS = [
    *(("no slot", way, Yes()) for way in (keys("+"), typed("yes"), say("narrator yes"))),
    *(("a seat", way, Pick(2)) for way in (keys("2\n"), say("narrator we choose Ben"))),
    ("a seat", typed("Ben"), Pick(2)),
    ("for one player", keys("-"), No()),
    ("secret", keys("+"), Yes()),
    ("secret", typed("no"), No()),
    ("polled", keys("+2\n"), Knock(2)),
    ("polled, with no slot", keys("+"), Yes()),
    ("a secret poll", keys("7\n2\n5\n"), Stake(2, 5)),
    ("a tallied poll", keys("+3\n"), Knock(3)),
]
TABLES = {"keypad": lambda: VirtualNight(saved=False), "phones": lambda: PhoneNight(NAMES)}


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize(("shape", "way", "command"), WAYS)
def test_a_second_question_takes_keys_and_words(table, shape, way, command):
    assert answers(TABLES[table](), [FIRST, SECONDS[shape]], [way, keys("\n")]) == [command, Done()]


@pytest.mark.parametrize(
    ("shape", "button", "values", "command", "offered_to"),
    [
        ("no slot", "yes", {}, Yes(), SEATS),
        ("a seat", "pick", {"seat": 3}, Pick(3), SEATS),
        ("for one player", "no", {}, No(), (2,)),
        ("secret", "yes", {}, Yes(), (2,)),
        ("polled", "knock", {}, Knock(2), SEATS),
        ("polled, with no slot", "yes", {}, Yes(), SEATS),
        ("a secret poll", "stake", {"number": 5}, Stake(2, 5), SEATS),
        ("a tallied poll", "knock", {}, Knock(2), SEATS),
    ],
)
def test_a_second_question_has_buttons_for_its_addressees(
    shape, button, values, command, offered_to
):
    night = PhoneNight(NAMES)

    def moves():
        assert tuple(seat for seat in SEATS if night.phones[seat].button(button)) == offered_to
        yield tap(2, button, **values)
        yield tap(3, "done")

    assert answers(night, [FIRST, SECONDS[shape]], moves()) == [command, Done()]


@pytest.mark.parametrize(
    ("shape", "words"), [("secret", "narrator no"), ("no slot", "yes"), ("a seat", "Ben")]
)
def test_a_second_question_hears_no_secret_and_no_table_talk(shape, words):
    night = VirtualNight(saved=False)
    assert answers(night, [FIRST, SECONDS[shape]], [say(words), keys("\n")]) == [Done()]


def test_in_the_dark_a_sleeper_s_decoy_has_the_second_question_s_buttons_too(monkeypatch):
    monkeypatch.setattr(Recorder, "begin", lambda _: [Eyes(True, TABLE)])
    night, first = PhoneNight(NAMES), question(pick_seat(SEATS, nobody=False), to=only(2))

    def moves():
        awake, asleep = night.phones[2].page, night.phones[3].page
        assert (asleep["decoy"], asleep["buttons"]) == (True, awake["buttons"])
        yield tap(2, "yes")

    assert answers(night, [first, SECONDS["secret"]], moves()) == [Yes()]


def test_a_phone_cannot_answer_a_second_question_that_is_for_another():
    moves = [tap(3, "yes"), keys("\n")]
    assert answers(PhoneNight(NAMES), [FIRST, SECONDS["secret"]], moves) == [Done()]


def test_a_host_who_stands_in_for_a_player_gets_none_of_their_second_question():
    night = PhoneNight(NAMES)

    def moves():
        night.phones[2].drop()
        yield wait(1)
        assert [button["id"] for button in night.phones[1].page["buttons"]] == ["done"]
        yield tap(1, "yes")
        yield tap(1, "done")

    assert answers(night, [question(DONE, whose=2), SECONDS["secret"]], moves()) == [Done()]


@pytest.mark.parametrize("to", [TABLE, only(SEATS)], ids=["open", "secret"])
def test_a_poll_needs_no_value_and_may_have_a_second_question(to):
    asked = [question(KNOCK, FOLD, to=to, polled=SEATS), question(DONE)]
    at_keypad = answers(VirtualNight(saved=False), asked, [keys("+"), keys("\n"), keys("-")])
    assert at_keypad == [Knock(1), Done(), Fold(2)]
    taps = [tap(3, "knock"), tap(3, "done"), tap(2, "fold")]
    assert answers(PhoneNight(NAMES), asked, taps) == [Knock(3), Done(), Fold(2)]


def test_no_phone_takes_back_another_s_secret_answer_whichever_move_it_was():
    night = PhoneNight(NAMES)

    def moves():
        yield tap(2, "fold")
        assert [seat for seat in SEATS if night.phones[seat].button("undo")] == [2]

    answers(night, [question(KNOCK, FOLD, to=only(SEATS), polled=SEATS)], moves())


def test_a_ballot_may_have_any_line_and_fewer_voters_than_candidates():
    ballot = question(BLAME, to=only((1, 2)), polled=(1, 2), tallied=True)
    asked = [FIRST, ballot, SECONDS["no slot"]]
    moves = [wait(200), tap(3, "yes"), tap(2, "blame", seat=3)]
    assert answers(PhoneNight(NAMES), asked, moves) == [Yes(), Blame(2, 3)]
