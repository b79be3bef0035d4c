"""Who is playing, and where they sit."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from narrator.core.chance import Chance
from narrator.core.commands import Command, Done, Leave, No, Number, Yes
from narrator.core.errors import Refusal, UserError
from narrator.core.game import GameSpec, Setup
from narrator.core.lines import Line, verbatim
from narrator.core.names import MAX_PLAYERS, with_entry
from narrator.core.questions import DONE, YES_NO, Key, Move, Question
from narrator.core.seats import Person, Player, Seat, in_seats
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


@dataclass
class Circle:
    players: tuple[Player, ...]
    out: set[Person] = field(default_factory=set)  # sitting out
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
        Row(SeatingState.CHANGES, c.SitOut, None, do="sit_out"),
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

    def __init__(
        self,
        players: Sequence[Player],
        game: GameSpec | None,
        *,
        hosted: bool,
        sitting_out: Sequence[Person] = (),
    ) -> None:
        circle = Circle(tuple(players), set(sitting_out))
        super().__init__(Setup(tuple(players), {}, hosted), Chance(), circle)
        self.game = game
        self.fewest, self.most = (game.fewest, game.most) if game else (2, MAX_PLAYERS)

    @property
    def players(self) -> tuple[Player, ...]:
        """A newcomer has no `person` yet."""
        return self.data.players

    @property
    def ready(self) -> bool:
        return self.state is SeatingState.SEATED

    @property
    def sitting_out(self) -> tuple[Person, ...]:
        return tuple(player.person for player in self.players if player.person in self.data.out)

    def status(self) -> list[Line]:
        out = tuple(player for player in self.players if player.person in self.data.out)
        return [*super().status(), *([Line("menu.seating.sitting-out", who=out)] if out else [])]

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
        if known := tuple(player.seat for player in self.players if player.person):
            new, who = Line("menu.seating.just-come"), Line("menu.seating.who-sits-out")
            slots[c.SitOut] = (SeatSlot("seat", known, prompt=who, refusal=new),)
        return entries(1, slots)

    def _count(self, name: str) -> NumberSlot:
        prompt = Line("menu.seating.how-many")
        return NumberSlot(name, self.fewest, self.most, prompt=prompt, refusal=self._limits())

    def _limits(self) -> Line:
        game = Line(f"{self.game.id}.title" if self.game else "menu.seating.a-game")
        return Line("menu.seating.limits", game=game, fewest=self.fewest, most=self.most)

    def _fits(self) -> bool:
        return self.fewest <= len(self.players) - len(self.sitting_out) <= self.most

    def is_empty(self) -> bool:
        return not self.players

    def wants_no_names(self, *_: Command) -> bool:
        """A game with a host starts at once. The page of players takes names at any table."""
        return self.setup.hosted and self.game is not None

    def fits_the_game(self) -> bool:
        return self.game is not None and self._fits()

    def needs_only_a_count(self, *_: Command) -> bool:
        return self.game is not None and not any(player.name for player in self.players)

    def all_named(self) -> bool:
        return not self.data.to_name

    def named_a_change(self) -> bool:
        return self.all_named() and self.data.changing

    def check_count(self, _: Done) -> None:
        if not self._fits():
            raise Refusal(self._limits())

    def check_room(self, _: c.TakeSeat) -> None:
        if (
            len(self.players) - len(self.sitting_out) >= self.most
            or len(self.players) == MAX_PLAYERS
        ):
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
        kept = () if any(player.name for player in self.players) else self.players
        self.data = Circle(_padded(kept, count.number), to_name=list(range(1, count.number + 1)))

    def name(self, given: c.Name) -> None:
        self.data.players = self._with_names(given)
        del self.data.to_name[: len(_split(given))]

    def skip(self, _: Done) -> None:
        del self.data.to_name[0]

    def skip_the_rest(self, _: No) -> None:
        self.data.to_name.clear()

    def join(self, join: c.TakeSeat) -> None:
        before, after = self.players[: join.place - 1], self.players[join.place - 1 :]
        self.data.players = in_seats([*before, Player(0), *after])
        self.data.to_name = [join.place]

    def leave(self, leave: Leave) -> None:
        self.announce("menu.seating.left", who=self.player(leave.seat))
        self.data.players = in_seats(p for p in self.players if p.seat != leave.seat)

    def sit_out(self, sit: c.SitOut) -> None:
        who = self.player(sit.seat)
        self.data.out ^= {who.person}
        if who.person in self.data.out:
            self.announce("menu.seating.sitting-out", who=(who,))
        else:
            self.announce("menu.seating.back-in", who=who)

    def change_seats(self, change: c.ChangeSeats) -> None:
        players, one, other = list(self.players), change.seat - 1, change.other - 1
        players[one], players[other] = players[other], players[one]
        self.data.players = in_seats(players)
        self.read_roster()

    def rename(self, rename: c.Rename) -> None:
        self.data.to_name = [rename.seat]

    def resize(self, resize: c.Resize) -> None:
        self.data.players = _padded(self.players, resize.count)
        self.read_roster()

    def _with_names(self, given: c.Name) -> tuple[Player, ...]:
        names = _split(given)
        if len(names) > len(self.data.to_name):
            raise Refusal(Line("menu.seating.too-many-names", n=len(self.data.to_name)))
        players = self.players
        try:
            for seat, name in zip(self.data.to_name, names, strict=False):
                players = with_entry(players, seat, name)
        except UserError as error:
            raise Refusal(verbatim(str(error))) from None
        return players


def _padded(players: Sequence[Player], count: int) -> tuple[Player, ...]:
    return in_seats([*players[:count], *[Player(0)] * (count - len(players))])


def _split(given: c.Name) -> list[str]:
    return given.name.strip(", ").split(",")
