"""What Death does in the open, whoever keeps the secrets: the deck, the council, the stories."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Final, TypeVar

from narrator.core.board import Board
from narrator.core.commands import Command, Done, Join, Leave, No, Pick, TimeUp, Yes
from narrator.core.cues import Effect, Eyes, Remember, Say
from narrator.core.errors import Refusal, UserError
from narrator.core.game import Setup
from narrator.core.house_rules import RuleValue
from narrator.core.lines import Duration, Line, seat_numbers
from narrator.core.questions import DONE, YES_NO, Move, Question
from narrator.core.seats import NOBODY, TABLE, Seat
from narrator.games.company import PartyGame
from narrator.games.ded import deck, facts, questions, victory, view
from narrator.games.ded.commands import (
    AddCard,
    CallVote,
    KeepTalking,
    RemoveCard,
    SaveDeck,
    UseDeck,
)
from narrator.games.ded.phases import DARK, RULING, SETTING_UP, Phase
from narrator.games.ded.roles import ROLE
from narrator.games.ded.state import (
    REAPER,
    REBEL,
    SCHMO,
    Deck,
    Ending,
    PublicState,
    Side,
    a_card,
    card_name,
)
from narrator.games.ded.steps import Remark
from narrator.games.machine import Row

S = TypeVar("S", bound=PublicState)

FEWEST: Final = 5
BEST_FROM: Final = 7
QUIET_ROUNDS: Final = 3
_MEMORY: Final = "ded.deck."
_WINNERS: Final = "ded.winners"
_MOST_RECALLED: Final = 3
_LAST_WORDS_SECONDS: Final = 4
_SEATING: Final = (*SETTING_UP, Phase.DUSK)

OPEN_ROWS: Final = (
    Row(Phase.WELCOME, None, Phase.DECK, do="_welcome"),
    Row(Phase.DECK, AddCard, None, check="_edited", do="_edit_deck"),
    Row(Phase.DECK, RemoveCard, None, check="_edited", do="_edit_deck"),
    Row(Phase.DECK, UseDeck, None, check="_check_deck", do="_use_deck"),
    Row(Phase.DECK, SaveDeck, None, do="_save_deck"),
    Row(_SEATING, Leave, Phase.DECK, check="_check_enough", when="_is_undealt", do="_unseat"),
    Row(_SEATING, Join, Phase.DECK, check="check_newcomer", when="_is_undealt", do="_seat"),
    Row(RULING, Leave, None, when="_is_out", do="see_off"),
    Row(RULING, Join, None, check="check_newcomer", do="put_down_for_next"),
    Row(Phase.DUSK, Done, Phase.NIGHT, do="_nightfall"),
    Row(Phase.COUNCIL, TimeUp, Phase.VOTE),
    Row(Phase.COUNCIL, CallVote, Phase.VOTE),
    Row((Phase.VOTE, Phase.LAST_VOTE), Pick, Phase.REPRIEVE, when="_is_somebody", do="_sentence"),
    Row(Phase.VOTE, Pick, Phase.OVERTIME, do="_debate_on"),
    Row(Phase.OVERTIME, TimeUp, Phase.LAST_VOTE),
    Row(Phase.OVERTIME, CallVote, Phase.LAST_VOTE),
    Row(Phase.LAST_VOTE, KeepTalking, Phase.OVERTIME, do="_debate_on"),
    Row(Phase.LAST_VOTE, Pick, Phase.EVENING, do="_sentence_nobody"),
    Row(Phase.STALEMATE, Yes, Phase.OVER, do="_agree_draw"),
    Row(Phase.STALEMATE, No, Phase.DUSK, do="_decline_draw"),
)


def opening_state(kind: type[S], setup: Setup) -> S:
    saved = {
        name.removeprefix(_MEMORY): text
        for name, text in setup.memory.items()
        if name.startswith(_MEMORY)
    }
    cards = deck.read_deck(str(setup.rules["deck"]), len(setup.players), saved)
    if victory.is_won_already(setup.rules, cards):
        raise UserError("With parity-win, this deck's Reapers have won already. Add a Neighbor.")
    return kind(setup.players, setup.rules, cards, saved)


class Moderator(PartyGame[S]):
    STATES = Phase

    def board(self) -> Board:
        return view.board(self.data, self.state)

    def status(self) -> list[Line]:
        return view.status(self.data, self.state)

    @property
    def next_rules(self) -> Mapping[str, RuleValue]:
        """With the deck, if the table has built its own."""
        cards, rules = self.data.deck, self.setup.rules
        first = opening_state(PublicState, self.setup).deck
        built = cards != deck.refitted(first, len(cards))
        return {**rules, "deck": deck.write_deck(cards)} if built else rules

    def fact_of_game(self, name: str, seat: Seat) -> list[Line]:
        return facts.fact(self.data, name, seat)

    def summary(self) -> dict[str, object]:
        return view.summary(self.data)

    def eyes_closed(self) -> bool:
        return self.state in DARK

    @abstractmethod
    def _rulings(self) -> tuple[Move, ...]: ...

    @abstractmethod
    def _get_ready(self) -> None: ...

    @abstractmethod
    def _end(self, ending: Ending) -> None: ...

    def _open_question(self) -> Question | None:
        public = self.data
        match self.state:
            case Phase.DECK:
                return questions.deck(public)
            case Phase.DUSK:
                line = Line("ded.dusk.ask")
                asked = questions.by_day(public, "dusk", line, (DONE,), self._rulings())
                return replace(asked, dusk=True)
            case Phase.CHEAT_DEATH:
                return self._saving_card("dawn")
            case Phase.COUNCIL:
                return questions.council(public, self._rulings())
            case Phase.OVERTIME:
                return questions.overtime(public, self._rulings())
            case Phase.VOTE | Phase.LAST_VOTE:
                last, checked = self.state is Phase.LAST_VOTE, not self.setup.hosted
                return questions.vote(public, self._rulings(), last=last, checked=checked)
            case Phase.REPRIEVE:
                return self._saving_card("vote")
            case Phase.STALEMATE:
                return questions.by_day(
                    public, "draw", Line("ded.dusk.draw"), YES_NO, self._rulings()
                )
        return None

    def _saving_card(self, moment: str) -> Question:
        return questions.saving_card(self.data, moment, self._rulings())

    def _say(self, *lines: Line) -> None:
        self.cue(*(Say(line, TABLE) for line in lines))

    # The deck

    def _welcome(self) -> None:
        self.announce("ded.story.welcome")
        self._recall_winners()
        self._get_ready()
        if len(self.players) < BEST_FROM:
            self.announce("ded.deck.few", n=BEST_FROM)
        self._announce_deck()

    def _recall_winners(self) -> None:
        names = self.setup.memory.get(_WINNERS, "").splitlines()
        here = tuple(player for player in self.players if player.name in names)
        if 0 < len(here) <= _MOST_RECALLED:
            self.announce("ded.callback.last-winners", who=here)

    def _announce_deck(self) -> None:
        self.announce("ded.deck.is", cards=deck.spoken(self.data.announced_deck))

    def _edited(self, edit: AddCard | RemoveCard) -> Deck:
        cards = list(self.data.deck)
        if isinstance(edit, AddCard):
            if SCHMO not in cards:
                raise Refusal(Line("ded.refused.deck-full"))
            cards.append(edit.card)
        elif edit.card not in self.data.possible_cards:
            raise Refusal(Line("ded.refused.not-in-deck"))
        elif edit.card in cards:
            cards.remove(edit.card)
        elif edit.card == REAPER:
            cards.remove(REBEL)  # who was announced as a Reaper
        edited = deck.filled(cards, len(self.players))
        if side := deck.missing_side(edited):
            raise Refusal(Line(f"ded.refused.no-{side}"))
        return self._playable(edited)

    def _check_deck(self, use: UseDeck) -> Deck:
        return self._playable(deck.named_decks(len(self.players), self.data.saved_decks)[use.deck])

    def _playable(self, cards: Deck) -> Deck:
        if victory.is_won_already(self.data.rules, cards):
            raise Refusal(Line("ded.refused.won-already"))
        return cards

    def _edit_deck(self, edit: AddCard | RemoveCard) -> None:
        self.data.deck = self._edited(edit)
        self._announce_deck()

    def _use_deck(self, use: UseDeck) -> None:
        self.data.deck = self._check_deck(use)
        self._announce_deck()

    def _save_deck(self, _: SaveDeck) -> None:
        name, text = f"{deck.OURS}-{len(self.players)}", deck.write_deck(self.data.deck)
        self.data.saved_decks[name] = text
        self.cue(Remember(_MEMORY + name, text, TABLE))
        self.announce("ded.deck.saved", n=len(self.players))

    # Comings and goings. Before the first night the seats close up, and the deal starts again.

    def _is_undealt(self, _: Command) -> bool:
        return self.data.day == 0

    def _is_out(self, leave: Leave) -> bool:
        return leave.seat in self.data.out

    def _check_enough(self, _: Leave) -> None:
        if self.data.day == 0 and len(self.players) == FEWEST:
            raise Refusal(Line("ded.refused.too-few", n=FEWEST))

    def _unseat(self, leave: Leave) -> None:
        self.see_off(leave)
        self._reseat()

    def _seat(self, join: Join) -> None:
        self.seat_newcomer(join)
        self._reseat()

    def _reseat(self) -> None:
        public = self.data
        public.players, public.gone = public.next_players(), set()
        public.deck = deck.refitted(public.deck, len(public.players))
        if victory.is_won_already(public.rules, public.deck):
            public.deck = deck.read_deck(deck.SUGGESTED, len(public.players), {})
        self.cue(Say(seat_numbers(public.players), TABLE))
        self._announce_deck()

    def _peril_is_past(self) -> bool:
        """A ruling has put out the very player who was being asked for a card."""
        return self.data.in_peril in self.data.out

    def _drop_peril(self) -> None:
        self.data.in_peril = NOBODY

    # Night and dawn

    def _nightfall(self, _: Done) -> None:
        self.data.begin_night()
        self.sound(Effect.TOLL)
        self.announce("ded.story.nightfall")
        self.announce("ded.night.begin")
        self.cue(Eyes(closed=True, to=TABLE))
        self.announce("ded.story.scene")

    def _say_aside(self, aside: Remark) -> None:
        self._say(aside.line)
        if aside.seconds:
            self.wait(aside.seconds)
        self.data.step += 1

    def _wake_town(self) -> None:
        self.cue(Eyes(closed=False, to=TABLE))
        self.sound(Effect.DAWN)
        self.announce("ded.dawn.wake")
        if any(ROLE[card].moves_action_cards for card in self.data.night_facts.living_cards):
            self.announce("ded.dawn.check-cards")
            self.wait(3)
        self.announce("ded.story.morning")

    def _tell_murder(self, seat: Seat) -> None:
        self.data.in_peril = seat
        self._tell_dawn_story("ded.story.murder", seat)

    def _tell_rescue(self, seat: Seat) -> None:
        self._tell_dawn_story("ded.story.rescue", seat)
        self.announce("ded.dawn.protected", who=self.player(seat))
        self._note_escape(seat)

    def _tell_dawn_story(self, story: str, seat: Seat) -> None:
        """The name is held to the end."""
        self.announce(story, who=Line("ded.suspense.somebody"))
        self.wait(1)
        self.announce("ded.suspense.it-was", who=self.player(seat))

    def _tell_escape(self, story: str, seat: Seat) -> None:
        self.announce(story, who=self.player(seat))
        self._note_escape(seat)

    def _note_escape(self, seat: Seat) -> None:
        self.data.escapes.append(seat)
        if (times := self.data.escapes.count(seat)) > 1:
            self.announce("ded.callback.escapes-again", who=self.player(seat), n=times)

    def _tell_sentence(self, seat: Seat) -> None:
        self.announce("ded.suspense.last-words", who=self.player(seat))
        self.wait(_LAST_WORDS_SECONDS)
        self.announce("ded.story.sentence", who=self.player(seat))

    def _note_sentenced(self, seat: Seat) -> None:
        """Once their card is shown. The Protégé's does not say which side they were on."""
        innocent = ROLE[self.data.shown[seat]].epitaph == Side.NEIGHBORS
        self.data.wronged = seat if innocent else NOBODY

    def _name_card(self, seat: Seat, card: str) -> None:
        named = {"card": card_name(card), "a-card": a_card(card)}
        self.announce("ded.out.card", who=self.player(seat), **named)

    def _tell_card(self, seat: Seat, card: str) -> None:
        self._name_card(seat, card)
        self.announce(f"ded.story.epitaph.{ROLE[card].epitaph}")

    # The council

    def _open_council(self) -> None:
        wronged, self.data.wronged = self.data.wronged, NOBODY
        if wronged in self.data.out:
            self.announce("ded.callback.wronged", who=self.player(wronged))
        self.announce("ded.council.open", time=Duration(int(self.data.rules["council-seconds"])))

    def _is_somebody(self, pick: Pick) -> bool:
        return pick.seat != NOBODY

    def _end_vote(self) -> None:
        """However a vote is settled, this is called first."""

    def _debate_on(self, _: Command) -> None:
        self._end_vote()
        self.data.overtimes += 1
        self.announce("ded.vote.no-majority")

    def _sentence(self, pick: Pick) -> None:
        self._end_vote()
        self.data.in_peril = pick.seat
        self.data.council_over = True

    def _sentence_nobody(self, _: Pick) -> None:
        self._end_vote()
        self.data.council_over = True
        self.announce("ded.story.no-sentence")

    def _is_stalemate(self) -> bool:
        return self.data.day - self.data.quiet_since >= QUIET_ROUNDS

    def _decline_draw(self, _: No) -> None:
        self.data.quiet_since = self.data.day

    def _agree_draw(self, _: Yes) -> None:
        self._end(Ending.DRAW)

    def _remember_winners(self, winners: Iterable[Seat]) -> None:
        names = (player.name for player in self.data.names(winners))
        self.cue(Remember(_WINNERS, "\n".join(filter(None, names)), TABLE))

    def _tell_ending(self, ending: Ending) -> None:
        self.data.ending = ending
        self.wait(1)
        self.announce(f"ded.story.ending.{ending}")
        self.sound(Effect.FANFARE)
        self.announce(f"ded.end.{ending}")
