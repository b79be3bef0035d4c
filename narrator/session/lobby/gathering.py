"""Before a game that was asked for by name: waiting while phones join."""

from collections.abc import Sequence
from dataclasses import dataclass

from narrator.conversation.conversation import Conversation
from narrator.conversation.frames.ask import Debate
from narrator.conversation.frames.frame import Outcome, Pop, Steps
from narrator.conversation.frames.phrasing import Manner
from narrator.conversation.prompt import UNSAID, Prompt
from narrator.core.commands import Done, Number
from narrator.core.events import Event
from narrator.core.game import GameSpec
from narrator.core.lines import Line
from narrator.core.phones import SeatsChanged
from narrator.core.questions import Key, Move
from narrator.core.seats import Person, Player, only
from narrator.core.slots import NumberSlot
from narrator.core.view import Standing
from narrator.language.wording.wording import Words
from narrator.session.lobby.lobby import Lobby
from narrator.session.roster import Roster

_BEGIN = Move(Done, key=Key.ENTER, label=Line("phones.lobby.begin"))


@dataclass
class GuestList:
    """A `SeatingPlan` for one game."""

    roster: Roster
    players: tuple[Player, ...]
    sitting_out: tuple[Person, ...] = ()

    def table(self) -> tuple[Standing, ...]:
        return self.roster.table()

    def seat(self, players: Sequence[Player], sitting_out: Sequence[Person] | None = None) -> None:
        self.players = self.roster.identified(players)


class _AwaitPhones(Debate):
    """The wait for "all in", which also ends whenever a phone comes or goes."""

    def notice(self, event: Event) -> Outcome:
        return Pop(None) if isinstance(event, SeatsChanged) else None


def gather(
    conversation: Conversation, lobby: Lobby, spec: GameSpec, invitation: Words
) -> Steps[tuple[Player, ...]]:
    """Until the table says that all are in, or until every seat of a fixed list has its phone."""
    lobby.look_round()
    if lobby.complete:
        return lobby.players
    conversation.new_passage()
    conversation.start_narrating(invitation)
    counted = Move(Number, (NumberSlot("number", spec.fewest, spec.most),))
    line = Line("phones.keys.lobby-fixed" if lobby.fixed else "phones.keys.lobby-open")
    moves = (_BEGIN,) if lobby.fixed else (_BEGIN, counted)
    aloud, manner = Prompt(line, moves, addressees=only(()), chatty=True), Manner(explained=False)
    on_phones = Prompt(Line("phones.page.lobby"), (_BEGIN,))
    while True:
        drafts = yield from _AwaitPhones(aloud, on_phones, manner=manner)
        lobby.look_round()
        if drafts:
            count = int(drafts[0].values.get("number", 0))
            bare = (Player(seat) for seat in range(len(lobby.players) + 1, count + 1))
            if len(players := (*lobby.players, *bare)) >= spec.fewest:
                return players
            conversation.refuse(Line("phones.lobby.too-few", fewest=spec.fewest))
        elif lobby.complete:
            conversation.playback.hush()
            return lobby.players
        else:
            manner = Manner(brief=UNSAID)
