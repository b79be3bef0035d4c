"""Before a game that was asked for by name: waiting while phones join."""

from dataclasses import dataclass, replace

from narrator.conversation.conversation import Conversation
from narrator.conversation.prompt import UNSAID, Prompt
from narrator.core.commands import Done, Number
from narrator.core.game import GameSpec
from narrator.core.lines import Line
from narrator.core.phones import SeatsChanged
from narrator.core.questions import Key, Move
from narrator.core.seats import Player, only
from narrator.core.slots import NumberSlot
from narrator.language.wording.wording import Words
from narrator.tables.phones.lobby import Lobby

_BEGIN = Move(Done, key=Key.ENTER, label=Line("phones.lobby.begin"))


@dataclass
class GuestList:
    """A `SeatingPlan` for one game."""

    players: tuple[Player, ...]

    def seat(self, players: tuple[Player, ...]) -> None:
        self.players = players


def gather(
    conversation: Conversation, lobby: Lobby, spec: GameSpec, invitation: Words
) -> tuple[Player, ...]:
    """Until the table says that all are in, or until every seat of a fixed list has its phone."""
    lobby.look_round()
    if lobby.complete:
        return lobby.players
    conversation.new_passage()
    conversation.narrate([invitation], wait=False)
    counted = Move(Number, (NumberSlot("number", spec.fewest, spec.most),))
    line = Line("phones.keys.lobby-fixed" if lobby.fixed else "phones.keys.lobby-open")
    moves = (_BEGIN,) if lobby.fixed else (_BEGIN, counted)
    aloud = Prompt(
        line, moves, addressees=only(()), chatty=True, explained=False, until_event=SeatsChanged
    )
    on_phones = Prompt(Line("phones.page.lobby"), (_BEGIN,))
    while True:
        drafts = conversation.ask(aloud, on_phones)
        lobby.look_round()
        if drafts:
            count = int(drafts[0].values.get("number", 0))
            bare = (Player(seat) for seat in range(len(lobby.players) + 1, count + 1))
            if len(players := (*lobby.players, *bare)) >= spec.fewest:
                return players
            conversation.refuse(Line("phones.lobby.too-few", fewest=spec.fewest))
        elif lobby.complete:
            conversation.hush()
            return lobby.players
        else:
            aloud = replace(aloud, brief=UNSAID)
