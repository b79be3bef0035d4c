"""Who is playing, and where they sit."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from narrator.core.chance import Chance
from narrator.core.commands import Command, Done, Leave, No, Number, Yes
from narrator.core.errors import Refusal, UserError
from narrator.core.game import GameSpec, Setup
from narrator.core.lines import Line, verbatim
from narrator.core.names import MAX_PLAYERS, seat_players
from narrator.core.questions import DONE, YES_NO, Key, Move, Question
from narrator.core.seats import Player, Seat
from narrator.core.slots import NameSlot, NumberSlot, SeatSlot, Slot
from narrator.games.machine import Row
from narrator.games.menu import commands as c
from narrator.games.menu.page import BACK, MenuPage, ask, entries, label


class SeatingState(Enum):
    OPENING = auto()
    SAME = auto()  # the same players as last time?
    COUNT = auto()
    WANT_NAMES = auto()
    NAMING = auto()
    CHANGES = auto()
    SEATED = auto()
    ABANDONED = auto()


@dataclass(frozen=True)
class Sitter:
    entry: str = ""  # as in `Player.entry`
    was: str = ""  # their label when seating began, so that their wins can follow them


@dataclass
class Circle:
    sitters: list[Sitter]
    to_name: list[Seat] = field(default_factory=list)
    changing: bool = False  # naming leads back to the list of changes


class Seating(MenuPage[Circle]):
    """Seats players for `game`, or with None for the evening at large."""

    STATES = SeatingState
    ROWS = (
        Row(SeatingState.OPENING, None, SeatingState.COUNT, when="is_empty"),
        Row(SeatingState.OPENING, None, SeatingState.SAME, when="fits_the_game", do="read_roster"),
        Row(SeatingState.OPENING, None, SeatingState.COUNT, when="needs_only_a_count"),
        Row(SeatingState.OPENING, None, SeatingState.CHANGES, do="open_changes"),
        Row(SeatingState.SAME, Yes, SeatingState.SEATED),
        Row(SeatingState.SAME, No, SeatingState.COUNT, when="needs_only_a_count"),
        Row(SeatingState.SAME, No, SeatingState.CHANGES, do="begin_changing"),
        Row(SeatingState.COUNT, Number, SeatingState.SEATED, when="wants_no_names", do="lay_seats"),
        Row(SeatingState.COUNT, Number, SeatingState.WANT_NAMES, do="lay_seats"),
        Row(SeatingState.WANT_NAMES, Yes, SeatingState.NAMING),
        Row(SeatingState.WANT_NAMES, No, SeatingState.SEATED),
        Row(SeatingState.NAMING, c.Name, None, check="check_names", do="name"),
        Row(SeatingState.NAMING, Done, None, do="skip"),
        Row(SeatingState.NAMING, No, None, do="skip_the_rest"),
        Row(
            SeatingState.NAMING, None, SeatingState.CHANGES, when="named_a_change", do="read_roster"
        ),
        Row(SeatingState.NAMING, None, SeatingState.SEATED, when="all_named"),
        Row(SeatingState.CHANGES, c.TakeSeat, SeatingState.NAMING, check="check_room", do="join"),
        Row(SeatingState.CHANGES, Leave, None, do="leave"),
        Row(SeatingState.CHANGES, c.ChangeSeats, None, check="check_two", do="change_seats"),
        Row(SeatingState.CHANGES, c.Rename, SeatingState.NAMING, do="rename"),
        Row(SeatingState.CHANGES, c.Resize, None, do="resize"),
        Row(SeatingState.CHANGES, c.StartAfresh, SeatingState.COUNT),
        Row(SeatingState.CHANGES, None, SeatingState.COUNT, when="is_empty"),
        Row(SeatingState.CHANGES, Done, SeatingState.SEATED, check="check_count"),
        Row(
            (
                SeatingState.SAME,
                SeatingState.COUNT,
                SeatingState.WANT_NAMES,
                SeatingState.NAMING,
                SeatingState.CHANGES,
            ),
            c.GoBack,
            SeatingState.ABANDONED,
        ),
    )

    def __init__(self, players: Sequence[Player], game: GameSpec | None, *, hosted: bool) -> None:
        circle = Circle([Sitter(player.entry, player.label) for player in players])
        super().__init__(Setup(tuple(players), {}, hosted), Chance(), circle)
        self.game = game
        self.fewest, self.most = (game.fewest, game.most) if game else (2, MAX_PLAYERS)

    @property
    def players(self) -> tuple[Player, ...]:
        return _seated(self.data.sitters)

    @property
    def ready(self) -> bool:
        return self.state is SeatingState.SEATED

    @property
    def relabelled(self) -> dict[str, str]:
        """The labels, then and now, of those who have kept a seat."""
        pairs = zip(self.data.sitters, self.players, strict=True)
        return {sitter.was: player.label for sitter, player in pairs if sitter.was}

    @property
    def pending(self) -> Question | None:
        match self.state:
            case SeatingState.SAME:
                return ask(Line("menu.seating.same"), *YES_NO, BACK)
            case SeatingState.COUNT:
                return ask(
                    Line("menu.seating.how-many"), Move(Number, (self._count("number"),)), BACK
                )
            case SeatingState.WANT_NAMES:
                return ask(Line("menu.seating.want-names"), *YES_NO)
            case SeatingState.NAMING:
                return ask(
                    Line("menu.seating.name", seat=self.data.to_name[0]),
                    Move(
                        c.Name, (NameSlot("name"),), label=label(c.Name), read_back="menu.sure.name"
                    ),
                    Move(Done, key=Key.ENTER, label=Line("menu.move.skip")),
                    Move(No, label=Line("menu.move.skip-the-rest")),
                )
            case SeatingState.CHANGES:
                back = [BACK] if self.game else []
                return ask(Line("menu.seating.changes"), *self._changes(), DONE, *back)
        return None

    def _changes(self) -> list[Move]:
        seats = tuple(range(1, len(self.players) + 1))
        place = Line("menu.seating.which-place", last=len(seats) + 1)
        slots: dict[type[Command], tuple[Slot, ...]] = {
            c.TakeSeat: (NumberSlot("place", 1, len(seats) + 1, prompt=place),),
            Leave: (SeatSlot("seat", seats, prompt=Line("menu.seating.who-leaves")),),
            c.ChangeSeats: (
                SeatSlot("seat", seats, prompt=Line("menu.seating.who-moves")),
                SeatSlot("other", seats, prompt=Line("menu.seating.with-whom")),
            ),
            c.Rename: (SeatSlot("seat", seats, prompt=Line("menu.seating.whose-name")),),
            c.Resize: (self._count("count"),),
            c.StartAfresh: (),
        }
        return entries(1, slots)

    def _count(self, name: str) -> NumberSlot:
        prompt = Line("menu.seating.how-many")
        return NumberSlot(name, self.fewest, self.most, prompt=prompt, refusal=self._limits())

    def _limits(self) -> Line:
        game = Line(f"{self.game.id}.title" if self.game else "menu.seating.a-game")
        return Line("menu.seating.limits", game=game, fewest=self.fewest, most=self.most)

    def _fits(self) -> bool:
        return self.fewest <= len(self.data.sitters) <= self.most

    def is_empty(self) -> bool:
        return not self.data.sitters

    def wants_no_names(self, *_: Command) -> bool:
        """A game with a host starts at once. The page of players takes names at any table."""
        return self.setup.hosted and self.game is not None

    def fits_the_game(self) -> bool:
        return self.game is not None and self._fits()

    def needs_only_a_count(self, *_: Command) -> bool:
        return self.game is not None and not any(sitter.entry for sitter in self.data.sitters)

    def all_named(self) -> bool:
        return not self.data.to_name

    def named_a_change(self) -> bool:
        return self.all_named() and self.data.changing

    def check_count(self, _: Done) -> None:
        if not self._fits():
            raise Refusal(self._limits())

    def check_room(self, _: c.TakeSeat) -> None:
        if len(self.data.sitters) >= self.most:
            raise Refusal(self._limits())

    def check_two(self, change: c.ChangeSeats) -> None:
        if change.seat == change.other:
            raise Refusal(Line("menu.seating.takes-two"))

    def check_names(self, given: c.Name) -> None:
        self._with_names(given)

    def read_roster(self) -> None:
        self.tell(*self.status())

    def open_changes(self) -> None:
        self.read_roster()
        if self.game:
            self.tell(self._limits())
        self.begin_changing()

    def begin_changing(self, *_: No) -> None:
        self.data.changing = True

    def lay_seats(self, count: Number) -> None:
        """Bare seats keep their wins, as long as nobody at the table had a name."""
        kept = [] if any(sitter.entry for sitter in self.data.sitters) else self.data.sitters
        self.data = Circle(_padded(kept, count.number), list(range(1, count.number + 1)))

    def name(self, given: c.Name) -> None:
        self.data.sitters = self._with_names(given)
        del self.data.to_name[: len(_split(given))]

    def skip(self, _: Done) -> None:
        del self.data.to_name[0]

    def skip_the_rest(self, _: No) -> None:
        self.data.to_name.clear()

    def join(self, join: c.TakeSeat) -> None:
        self.data.sitters.insert(join.place - 1, Sitter())
        self.data.to_name = [join.place]

    def leave(self, leave: Leave) -> None:
        self.announce("menu.seating.left", who=self.player(leave.seat))
        del self.data.sitters[leave.seat - 1]

    def change_seats(self, change: c.ChangeSeats) -> None:
        sitters, one, other = self.data.sitters, change.seat - 1, change.other - 1
        sitters[one], sitters[other] = sitters[other], sitters[one]
        self.read_roster()

    def rename(self, rename: c.Rename) -> None:
        self.data.to_name = [rename.seat]

    def resize(self, resize: c.Resize) -> None:
        self.data.sitters = _padded(self.data.sitters, resize.count)
        self.read_roster()

    def _with_names(self, given: c.Name) -> list[Sitter]:
        names, sitters = _split(given), list(self.data.sitters)
        if len(names) > len(self.data.to_name):
            raise Refusal(Line("menu.seating.too-many-names", n=len(self.data.to_name)))
        for seat, name in zip(self.data.to_name, names, strict=False):
            sitters[seat - 1] = replace(sitters[seat - 1], entry=name)
        try:
            players = _seated(sitters)
        except UserError as error:
            raise Refusal(verbatim(str(error))) from None
        return [Sitter(p.entry, s.was) for p, s in zip(players, sitters, strict=True)]


def _seated(sitters: Sequence[Sitter]) -> tuple[Player, ...]:
    return seat_players([sitter.entry for sitter in sitters])


def _padded(sitters: Sequence[Sitter], count: int) -> list[Sitter]:
    return [*sitters[:count], *[Sitter()] * (count - len(sitters))]


def _split(given: c.Name) -> list[str]:
    return given.name.strip(", ").split(",")
