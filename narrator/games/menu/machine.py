"""The menu's main page and its settings. It ends with an errand for the evening."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from narrator.core.board import Board, Place
from narrator.core.chance import Chance
from narrator.core.commands import Command, No, Yes
from narrator.core.game import GameSpec, Setup
from narrator.core.lines import Line, verbatim
from narrator.core.questions import YES_NO, Key, Move, Question
from narrator.core.seats import TABLE, Player, Seat
from narrator.core.slots import ChoiceSlot, NumberSlot, Option, Slot
from narrator.games.machine import Row
from narrator.games.menu import commands as c
from narrator.games.menu.page import BACK, MenuPage, ask, entries, label, move, numbered
from narrator.games.menu.standings import standings_lines


@dataclass(frozen=True)
class UnfinishedGame:
    save: str  # its id
    game: str
    label: Line
    players: Line | None = None  # unless it cannot be opened


@dataclass(frozen=True)
class MenuChoices:
    """What there is to choose from, and how the evening stands."""

    games: tuple[GameSpec, ...]
    players: tuple[Player, ...] = ()
    unfinished: tuple[UnfinishedGame, ...] = ()  # newest first
    ask_to_resume: bool = False
    dozing: bool = False  # from the start
    played: int = 0
    wins: Mapping[Player, int] = field(default_factory=dict)
    table: str = "keypad"
    tables: tuple[str, ...] = ("keypad", "host")
    voices: tuple[str, ...] = ()
    speakers: tuple[str, ...] = ()
    microphones: tuple[str, ...] = ()
    can_shut_down: bool = False


class MenuState(Enum):
    OPENING = auto()
    UNFINISHED = auto()
    MAIN = auto()
    DOZING = auto()  # between games people talk and fetch drinks: no reminders
    SETTINGS = auto()
    CLOSED = auto()


@dataclass
class Outcome:
    errand: c.Errand | None = None
    declined: bool = False  # to resume


_GENTLE = "gentle"  # the voice pack for children
# The keys keep their meanings as games are added: the fourth game comes after the last page.
_FIRST_PAGE, _MORE_GAMES = 4, 10
_MAIN = (MenuState.MAIN, MenuState.DOZING)
_ERRANDS = (
    c.PlayGame,
    c.ResumeGame,
    c.Discard,
    c.OpenTimer,
    c.OpenPlayers,
    c.OpenRules,
    c.GoodNight,
    c.ShutDown,
)
_SETTINGS = (
    *(c.ChooseVolume, c.UseTable, c.UseVoice, c.UseSpeaker, c.UseMicrophone),
    *(c.KeyTwice, c.SayAddress, c.ClearStandings),
)


class MainMenu(MenuPage[Outcome]):
    STATES = MenuState
    ROWS = (
        Row(MenuState.OPENING, None, MenuState.UNFINISHED, when="should_offer_resume"),
        Row(MenuState.OPENING, None, MenuState.DOZING, when="should_doze"),
        Row(MenuState.OPENING, None, MenuState.MAIN),
        Row(MenuState.UNFINISHED, Yes, MenuState.CLOSED, do="carry_on"),
        Row(MenuState.UNFINISHED, No, MenuState.MAIN, do="decline"),
        Row(MenuState.UNFINISHED, c.GoBack, MenuState.DOZING),
        *(Row(_MAIN, errand, MenuState.CLOSED, do="hand_over") for errand in _ERRANDS),
        Row(_MAIN, c.KidsHere, MenuState.CLOSED, do="go_gently"),
        Row(_MAIN, c.LearnGame, MenuState.MAIN, do="teach"),
        Row(_MAIN, c.ReadStandings, MenuState.MAIN, do="read_standings"),
        Row(_MAIN, c.OpenSettings, MenuState.SETTINGS),
        Row(MenuState.MAIN, c.GoBack, MenuState.DOZING),
        Row(MenuState.DOZING, c.Wake, MenuState.MAIN),
        *(
            Row(MenuState.SETTINGS, errand, MenuState.CLOSED, do="hand_over")
            for errand in _SETTINGS
        ),
        Row(MenuState.SETTINGS, c.GoBack, MenuState.MAIN),
    )

    def __init__(self, offer: MenuChoices) -> None:
        super().__init__(Setup(offer.players, {}), Chance(), Outcome())
        self.offer = offer

    @property
    def pending(self) -> Question | None:
        match self.state:
            case MenuState.UNFINISHED:
                newest = self.offer.unfinished[0]
                game = _title(newest.game)
                named = (
                    Line("menu.save.with", game=game, who=newest.players)
                    if newest.players
                    else game
                )
                return ask(Line("menu.unfinished", game=named), *YES_NO)
            case MenuState.MAIN:
                line = Line("menu.main", games=self._titles)
                return replace(ask(line, *self._main_moves()), idle=True)
            case MenuState.DOZING:
                moves = (*self._main_moves(), move(c.Wake, Key.ENTER))
                line = Line("menu.dozing")
                return Question("dozing", line, moves, to=TABLE, chatty=True, idle=True)
            case MenuState.SETTINGS:
                return ask(Line("menu.settings"), *self._settings_moves(), BACK)
        return None

    def board(self) -> Board:
        wins = self.offer.wins
        best = max(wins.values(), default=0)
        places = tuple(
            Place(p, marked=wins.get(p) == best, score=wins.get(p, 0)) for p in self.players
        )
        return Board(Line("menu.phase"), places) if best else super().board()

    def fact(self, name: str, seat: Seat) -> list[Line]:
        return [Line("menu.fact.games", games=self._titles)] if name == "games" else []

    @property
    def _titles(self) -> tuple[Line, ...]:
        return tuple(_title(game.id) for game in self.offer.games)

    def should_offer_resume(self) -> bool:
        return self.offer.ask_to_resume and bool(self.offer.unfinished)

    def should_doze(self) -> bool:
        return self.offer.dozing

    def carry_on(self, _: Yes) -> None:
        self.data.errand = c.ResumeGame(self.offer.unfinished[0].save)

    def decline(self, _: No) -> None:
        self.data.declined = True

    def hand_over(self, errand: c.Errand) -> None:
        self.data.errand = errand

    def go_gently(self, _: c.KidsHere) -> None:
        self.data.errand = c.UseVoice(_GENTLE)

    def teach(self, lesson: c.LearnGame) -> None:
        self.announce(f"{lesson.game}.teach")

    def read_standings(self, _: c.ReadStandings) -> None:
        self.tell(*standings_lines(self.offer.played, self.offer.wins))

    def _main_moves(self) -> list[Move]:
        offer = self.offer
        keys = (*range(1, _FIRST_PAGE), *range(_MORE_GAMES, _MORE_GAMES + len(offer.games)))
        games = tuple(_game_option(g, key) for g, key in zip(offer.games, keys, strict=False))
        which = ChoiceSlot("game", games, prompt=Line("menu.which-game"))
        pages = entries(
            _FIRST_PAGE,
            {
                c.OpenTimer: (),
                c.OpenPlayers: (),
                c.LearnGame: (which,),
                c.OpenRules: (which,),
                c.ReadStandings: (),
                c.OpenSettings: (),
            },
        )
        # A box that merely quit would be started again, so there the last entry turns it off.
        leave = _checked(move(c.ShutDown if offer.can_shut_down else c.GoodNight, 0))
        return [
            Move(c.PlayGame, (which,), label=label(c.PlayGame)),
            *self._save_moves(),
            *pages,
            _checked(move(c.KidsHere, None)),
            leave,
        ]

    def _save_moves(self) -> list[Move]:
        games = self.offer.unfinished
        if not games:
            return []
        only_one = games[0].save if len(games) == 1 else None
        options = numbered((game.save, game.label) for game in games)
        which = (ChoiceSlot("save", options, prompt=Line("menu.which-game"), default=only_one),)
        resume, discard = move(c.ResumeGame, Key.PLUS), _checked(move(c.Discard, Key.MINUS))
        return [replace(resume, slots=which), replace(discard, slots=which)]

    def _settings_moves(self) -> list[Move]:
        offer = self.offer
        tables = _listed("table", *offer.tables)
        now = Line(f"menu.table.{offer.table}")
        voices = numbered((name, verbatim(name)) for name in offer.voices)
        slots: dict[type[Command], tuple[Slot, ...]] = {
            c.ChooseVolume: (NumberSlot("level", 1, 10, prompt=Line("menu.how-loud")),),
            c.UseTable: (ChoiceSlot("table", tables, prompt=Line("menu.which-table", now=now)),),
            c.UseVoice: (ChoiceSlot("voice", voices, prompt=Line("menu.which-voice")),),
        }
        if offer.speakers:
            slots[c.UseSpeaker] = (_devices(offer.speakers, "menu.which-speaker"),)
        if offer.microphones:
            slots[c.UseMicrophone] = (_devices(offer.microphones, "menu.which-microphone"),)
        if offer.table == "phones":
            slots[c.SayAddress] = ()
        slots[c.KeyTwice] = ()
        moves = entries(1, slots)
        if offer.played:
            moves.append(_checked(move(c.ClearStandings, len(moves) + 1)))
        return moves


def _game_option(game: GameSpec, key: int) -> Option:
    (option,) = numbered([(game.id, _title(game.id))])
    return replace(option, number=key, note=Line("menu.counts", fewest=game.fewest, most=game.most))


def _checked(entry: Move) -> Move:
    return replace(entry, read_back=f"menu.sure.{entry.command.verb}")


def _listed(kind: str, *values: str) -> tuple[Option, ...]:
    return numbered((value, Line(f"menu.{kind}.{value}")) for value in values)


def _devices(names: tuple[str, ...], prompt: str) -> ChoiceSlot:
    titles = [("", Line("menu.default-device")), *((name, verbatim(name)) for name in names)]
    return ChoiceSlot("device", numbered(titles), prompt=Line(prompt))


def _title(game: str) -> Line:
    return Line(f"{game}.title")
