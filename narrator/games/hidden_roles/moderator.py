"""What the narrator does in the open, whoever keeps the secrets: deck, council and stories."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Final, TypeVar

from narrator.core.board import Board
from narrator.core.commands import Command, Done, Join, Leave, No, Pick, TimeUp, Yes
from narrator.core.cues import Effect, Eyes, Remember, Say
from narrator.core.errors import Refusal
from narrator.core.game import Setup
from narrator.core.house_rules import RuleValue
from narrator.core.lines import Duration, Fact, Line, seat_numbers
from narrator.core.questions import DONE, YES_NO, Move, Question
from narrator.core.roles import Side
from narrator.core.seats import NOBODY, TABLE, Seat
from narrator.games.company import PartyGame
from narrator.games.hidden_roles import deck, facts, questions, victory, view
from narrator.games.hidden_roles.commands import (
    AddCard,
    CallVote,
    KeepTalking,
    RemoveCard,
    SaveDeck,
    Shoot,
    UseDeck,
)
from narrator.games.hidden_roles.phases import DARK, RULING, SETTING_UP, Phase
from narrator.games.hidden_roles.ruleset import Ruleset
from narrator.games.hidden_roles.state import DRAW, Deck, Ending, KnownState
from narrator.games.hidden_roles.steps import Remark
from narrator.games.machine import Row

S = TypeVar("S", bound=KnownState)

FEWEST: Final = 5
MOST: Final = 40
BEST_FROM: Final = 7
QUIET_ROUNDS: Final = 3
_MEMORY: Final = "{game}.deck."
_WINNERS: Final = "{game}.winners"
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


def opening_state(kind: type[S], ruleset: Ruleset, setup: Setup) -> S:
    prefix = _MEMORY.format(game=ruleset.id)
    saved = {k.removeprefix(prefix): v for k, v in setup.memory.items() if k.startswith(prefix)}
    cards = deck.read_deck(ruleset, str(setup.rules["deck"]), len(setup.players), saved)
    deck.check_rules(ruleset, setup.rules, cards)
    return kind(setup.players, ruleset, setup.rules, cards, saved)


class Moderator(PartyGame[S]):
    STATES = Phase

    def board(self) -> Board:
        return view.board(self.data, self.state)

    def status(self) -> list[Line]:
        return view.status(self.data, self.state)

    @property
    def next_rules(self) -> Mapping[str, RuleValue]:
        """With the deck, if the table has built its own."""
        cards, rules, ruleset = self.data.deck, self.setup.rules, self.data.ruleset
        first = opening_state(KnownState, ruleset, self.setup).deck
        built = cards != deck.refitted(ruleset, first, len(cards))
        return {**rules, "deck": deck.write_deck(ruleset, cards)} if built else rules

    def fact_of_game(self, name: str, seat: Seat) -> list[Line]:
        return facts.fact(self.data, name, seat)

    def summary(self) -> dict[str, object]:
        return view.summary(self.data)

    def eyes_closed(self) -> bool:
        return self.state in DARK

    def tell(self, key: str, /, **facts: Fact) -> None:
        """Say one of this game's lines to the whole table."""
        self._say(self.data.line(key, **facts))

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
                line = public.line("dusk.ask")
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
                    public, "draw", public.line("dusk.draw"), YES_NO, self._rulings()
                )
        return None

    def _saving_card(self, moment: str) -> Question:
        return questions.saving_card(self.data, moment, self._rulings())

    def _say(self, *lines: Line) -> None:
        self.cue(*(Say(line, TABLE) for line in lines))

    # The deck

    def _welcome(self) -> None:
        self.tell("story.welcome")
        self._recall_winners()
        self._say(*facts.house_rules(self.data))
        if left_out := self.data.ruleset.left_out:
            self.tell("deck.left-out", names=tuple(role.name for role in left_out))
        self._get_ready()
        if len(self.players) < BEST_FROM:
            self.tell("deck.few", n=BEST_FROM)
        self._announce_deck()

    def _recall_winners(self) -> None:
        names = self.setup.memory.get(_WINNERS.format(game=self.data.ruleset.id), "").splitlines()
        here = tuple(player for player in self.players if player.name in names)
        if 0 < len(here) <= _MOST_RECALLED:
            self.tell("callback.last-winners", who=here)

    def _announce_deck(self) -> None:
        self.tell("deck.is", cards=deck.spoken(self.data.ruleset, self.data.announced_deck))

    def _tell_dealing(self, key: str) -> None:
        self.tell(key if self.data.has_action_cards else f"{key}-no-cards")

    def _edited(self, edit: AddCard | RemoveCard) -> Deck:
        public, ruleset, cards = self.data, self.data.ruleset, list(self.data.deck)
        if isinstance(edit, AddCard):
            if ruleset.plain not in cards:
                raise Refusal(public.line("refused.deck-full"))
            cards.append(edit.card)
        elif edit.card not in public.possible_cards:
            raise Refusal(public.line("refused.not-in-deck"))
        else:  # that card, or else one that was announced as it
            alike = (card for card, told in public.disguises.items() if told == edit.card)
            if found := next((card for card in (edit.card, *alike) if card in cards), None):
                cards.remove(found)
        edited = ruleset.filled(cards, len(self.players))
        if side := deck.missing_side(ruleset, edited):
            raise Refusal(public.line(f"refused.no-{side}"))
        return self._playable(edited)

    def _check_deck(self, use: UseDeck) -> Deck:
        named = deck.named_decks(self.data.ruleset, len(self.players), self.data.saved_decks)
        return self._playable(named[use.deck])

    def _playable(self, cards: Deck) -> Deck:
        public = self.data
        if victory.is_won_already(public.ruleset, public.rules, cards):
            raise Refusal(public.line("refused.won-already"))
        if role := deck.lacking_cards(public.ruleset, public.rules, cards):
            raise Refusal(public.line("refused.no-action-cards", card=role.name))
        return cards

    def _edit_deck(self, edit: AddCard | RemoveCard) -> None:
        self.data.deck = self._edited(edit)
        self._announce_deck()

    def _use_deck(self, use: UseDeck) -> None:
        self.data.deck = self._check_deck(use)
        self._announce_deck()

    def _save_deck(self, _: SaveDeck) -> None:
        ruleset, name = self.data.ruleset, f"{deck.OURS}-{len(self.players)}"
        text = deck.write_deck(ruleset, self.data.deck)
        self.data.saved_decks[name] = text
        self.cue(Remember(_MEMORY.format(game=ruleset.id) + name, text, TABLE))
        self.tell("deck.saved", n=len(self.players))

    # Comings and goings. Before the first night the seats close up, and the deal starts again.

    def _is_undealt(self, _: Command) -> bool:
        return self.data.day == 0

    def _is_out(self, leave: Leave) -> bool:
        return leave.seat in self.data.out

    def _check_enough(self, _: Leave) -> None:
        if self.data.day == 0 and len(self.players) == FEWEST:
            raise Refusal(self.data.line("refused.too-few", n=FEWEST))

    def _unseat(self, leave: Leave) -> None:
        self.see_off(leave)
        self._reseat()

    def _seat(self, join: Join) -> None:
        self.seat_newcomer(join)
        self._reseat()

    def _reseat(self) -> None:
        public = self.data
        public.players, public.gone = public.next_players(), set()
        public.deck = deck.refitted(public.ruleset, public.deck, len(public.players))
        if victory.is_won_already(public.ruleset, public.rules, public.deck):
            public.deck = deck.suggested(public.ruleset, len(public.players))
        self.cue(Say(seat_numbers(public.players), TABLE))
        self._announce_deck()

    def _peril_is_past(self) -> bool:
        """A ruling has put out the very player who was being asked for a card."""
        return self.data.in_peril in self.data.out

    def _has_no_action_cards(self) -> bool:
        return not self.data.has_action_cards

    def _drop_peril(self) -> None:
        self.data.in_peril = NOBODY

    # Night and dawn

    def _nightfall(self, _: Done) -> None:
        self.data.begin_night()
        self.sound(Effect.TOLL)
        self.tell("story.nightfall")
        self.tell("night.begin")
        self.cue(Eyes(closed=True, to=TABLE))
        self.tell("story.scene")

    def _say_aside(self, aside: Remark) -> None:
        self._say(aside.line)
        if aside.seconds:
            self.wait(aside.seconds)
        self.data.step += 1

    def _wake_town(self) -> None:
        self.cue(Eyes(closed=False, to=TABLE))
        self.sound(Effect.DAWN)
        self.tell("dawn.wake")
        in_play = self.data.ruleset.roles_in(self.data.night_facts.cards_in_play)
        if any(role.moves_action_cards for role in in_play):
            self.tell("dawn.check-cards")
            self.wait(3)
        self.tell("story.morning")

    def _tell_no_victim(self) -> None:
        self.tell("story.no-victim" if self.data.night_facts.has_kills else "story.peace")

    def _tell_murder(self, seat: Seat) -> None:
        self.data.in_peril = seat
        self._tell_dawn_story("story.murder", seat)

    def _tell_rescue(self, seat: Seat) -> None:
        self._tell_dawn_story("story.rescue", seat)
        may_yet_die = any(role.causes_deaths for role in self.data.roles)
        key = "dawn.protected-so-far" if may_yet_die else "dawn.protected"
        self.tell(key, who=self.player(seat))
        self._note_escape(seat)

    def _tell_dawn_story(self, story: str, seat: Seat) -> None:
        """The name is held to the end."""
        self.tell(story, who=self.data.line("suspense.somebody"))
        self.wait(1)
        self.tell("suspense.it-was", who=self.player(seat))

    def _tell_escape(self, story: str, seat: Seat) -> None:
        self.tell(story, who=self.player(seat))
        self._note_escape(seat)

    def _note_escape(self, seat: Seat) -> None:
        self.data.escapes.append(seat)
        if (times := self.data.escapes.count(seat)) > 1:
            self.tell("callback.escapes-again", who=self.player(seat), n=times)

    def _tell_sentence(self, seat: Seat) -> None:
        self.tell("suspense.last-words", who=self.player(seat))
        self.wait(_LAST_WORDS_SECONDS)
        self.tell("story.sentence", who=self.player(seat))

    def _note_sentenced(self, seat: Seat) -> None:
        """Once the table has been told what it may know of them."""
        self.data.wronged = seat if self._epitaph(seat) == Side.GOOD else NOBODY

    def _epitaph(self, seat: Seat) -> str:
        """A card may not say which side its holder was on, and a side may not be told at all."""
        public = self.data
        card = public.shown.get(seat)
        return public.role(card).epitaph if card else public.sides.get(seat, "")

    def _tell_known(self, seat: Seat) -> None:
        """As much as the table may know of a player."""
        public, who = self.data, self.player(seat)
        if seat in public.shown:
            role = public.role(public.shown[seat])
            self.tell("out.card", who=who, **{"card": role.name, "a-card": role.with_article})
        elif side := view.known_of(public, seat):
            self.tell("out.side", who=who, side=side)

    def _tell_fallen(self, seat: Seat) -> None:
        self._tell_known(seat)
        if epitaph := self._epitaph(seat):
            self.tell(f"story.epitaph.{epitaph}")

    def _take_shot(self, shot: Shoot) -> Seat:
        """Returns who fired it."""
        shooter = self.data.shooters.pop(0)
        if shot.seat == NOBODY:
            self.tell("shot.nobody", who=self.player(shooter))
        else:
            self.tell("story.shot", by=self.player(shooter), who=self.player(shot.seat))
        return shooter

    # The council

    def _open_council(self) -> None:
        wronged, self.data.wronged = self.data.wronged, NOBODY
        if wronged in self.data.out:
            self.tell("callback.wronged", who=self.player(wronged))
        self.tell("council.open", time=Duration(int(self.data.rules["council-seconds"])))

    def _is_somebody(self, pick: Pick | Shoot) -> bool:
        return pick.seat != NOBODY

    def _end_vote(self) -> None:
        """However a vote is settled, this is called first."""

    def _debate_on(self, _: Command) -> None:
        self._end_vote()
        self.data.overtimes += 1
        self.tell("vote.no-majority")

    def _sentence(self, pick: Pick) -> None:
        self._end_vote()
        self.data.in_peril = pick.seat
        self.data.council_over = True

    def _sentence_nobody(self, _: Pick) -> None:
        self._end_vote()
        self.data.council_over = True
        self.tell("story.no-sentence")

    def _is_stalemate(self) -> bool:
        return self.data.day - self.data.quiet_since >= QUIET_ROUNDS

    def _decline_draw(self, _: No) -> None:
        self.data.quiet_since = self.data.day

    def _agree_draw(self, _: Yes) -> None:
        self._end(DRAW)

    def _remember_winners(self, winners: Iterable[Seat]) -> None:
        names = (player.name for player in self.data.names(winners))
        self.cue(
            Remember(
                _WINNERS.format(game=self.data.ruleset.id), "\n".join(filter(None, names)), TABLE
            )
        )

    def _tell_ending(self, ending: Ending) -> None:
        self.data.ending = ending
        self.wait(1)
        self.tell(f"story.ending.{ending}")
        self.sound(Effect.FANFARE)
        self.tell(f"end.{ending}")
