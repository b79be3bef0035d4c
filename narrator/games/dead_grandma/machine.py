"""What happens at each transition of Dead Grandma."""

from dataclasses import replace
from functools import cached_property

from narrator.core.board import Board
from narrator.core.chance import Chance
from narrator.core.commands import DrawLots, Join, Leave, No, Pick, Yes
from narrator.core.cues import Effect, Say
from narrator.core.game import Setup
from narrator.core.lines import Fact, Line
from narrator.core.questions import Pending
from narrator.core.seats import NOBODY, TABLE, Seat
from narrator.games.company import PartyGame
from narrator.games.dead_grandma import cards, facts, flow, mending, view
from narrator.games.dead_grandma import commands as do
from narrator.games.dead_grandma.estate import Estate, best
from narrator.games.dead_grandma.questions import QUESTIONS, corrections
from narrator.games.dead_grandma.rules import GREEN, LOWEST, MOST_PLAYERS, NO_CARD, WILD, Rules
from narrator.games.dead_grandma.state import Chain, Family, Phase, Result, Round, Tableau


class DeadGrandma(PartyGame[Family]):
    STATES = Phase
    ROWS = flow.ROWS

    state: Phase

    def __init__(self, setup: Setup, chance: Chance) -> None:
        super().__init__(setup, chance, Family.gather(setup.players, Rules.read(setup.rules)))

    @cached_property
    def pending(self) -> Pending | None:
        if self.state not in QUESTIONS:
            return None
        asked = QUESTIONS[self.state](self.data)
        rulings = (*asked.rulings, *corrections(self.data, self.state))
        return self.with_comings_and_goings(replace(asked, rulings=rulings))

    @property
    def winners(self) -> tuple[Seat, ...]:
        return self.data.winners

    def board(self) -> Board:
        return view.board(self.data, self.state)

    def status(self) -> list[Line]:
        return view.status(self.data, self.state)

    def fact_of_game(self, name: str, seat: Seat) -> list[Line]:
        return facts.fact(self.data, name, seat)

    def summary(self) -> dict[str, object]:
        return view.summary(self.data)

    # Conditions

    def all_bid(self) -> bool:
        return len(self.data.round.bids) == len(self.data.round.seats)

    def all_passed(self) -> bool:
        return len(self.data.round.passed) == len(self.data.round.seats)

    def is_tied(self) -> bool:
        return len(self.data.tableau.leaders) > 1

    def all_shown(self) -> bool:
        return len(self.data.round.tiebreaker) == len(self.data.tableau.leaders)

    def has_champion(self) -> bool:
        return len(self.data.contenders()) == 1

    def has_contenders(self) -> bool:
        return bool(self.data.contenders())

    def may_be_the_wild(self, prize: do.Prize) -> bool:
        return prize.color == GREEN and not self.data.green_explained

    def is_tied_leader(self, leave: Leave) -> bool:
        return leave.seat in self.data.tableau.leaders

    def one_is_left(self) -> bool:
        return len(self.data.round.seats if self.data.round.sudden_death else self.data.seats) == 1

    def nobody_bid(self) -> bool:
        """All who did have left, and only newcomers remain."""
        return not self.data.round.seats

    def has_room(self, _: Join) -> bool:
        family = self.data
        return (
            self.has_a_seat() and len(family.seats) < MOST_PLAYERS and not family.round.sudden_death
        )

    # The prize and the bids

    def welcome(self) -> None:
        self._say("story.welcome")
        self._say("set-up")

    def choose_starter(self, pick: Pick) -> None:
        self.data.starter = pick.seat
        self._say("story.most-spoiled", who=self.player(pick.seat))

    def draw_starter(self, _: DrawLots) -> None:
        self.choose_starter(Pick(self.chance.pick("most-spoiled", self.data.seats)))

    def add_prize(self, prize: do.Prize) -> None:
        pile = self.data.pile = (*self.data.pile, prize.color)
        self._say("prize", prizes=view.prizes(pile))
        self._say("bid")

    def add_wild(self, _: Yes) -> None:
        self.data.green_explained = True
        self.add_prize(do.Prize(WILD))

    def add_green(self, _: No) -> None:
        self.data.green_explained = True
        self._say("call-it-wild")
        self.add_prize(do.Prize(GREEN))

    def note_bid(self, bid: do.Bid) -> None:
        self.data.round.bids[bid.seat] = bid.number

    def turn_bids(self) -> None:
        family, round_ = self.data, self.data.round
        family.tableau = replace(
            family.tableau,
            totals=dict(sorted(round_.bids.items())),
            bid_with={seat: seat for seat in round_.bids},
        )
        self._say("bids", bids=tuple(family.tableau.totals.values()))
        first = round_.next_after(family.starter - 1)
        if family.rules.call_turns:
            round_.turn = first
            self._tell(view.lead(family))
        else:
            self._say("starts", who=self.player(first))

    # Turns

    def check_turn(self, play: do.Play) -> None:
        cards.check_turn(self.data, play)

    def play_card(self, card: do.Play) -> None:
        family = self.data
        before, family.tableau = family.tableau, cards.after(card, family.tableau)
        self._end_turn(Chain(card, before))
        self._report(cards.heard(family, card), *cards.changes(family, card))

    def steal(self, steal: do.Steal) -> None:
        self._end_turn(None)
        self._say("steals", who=self.player(steal.target))

    def note_pass(self, play: do.Pass) -> None:
        self.data.round.passed.add(play.by)
        self._end_turn(None)
        self._say("passes", who=self.player(play.by))

    def check_block(self, _: do.Block) -> None:
        if self.data.round.chain is None:
            raise cards.refusal("nothing-to-block")

    def block(self, _: do.Play) -> None:
        family, chain = self.data, self.data.round.chain
        assert chain is not None
        family.round.chain = Chain(chain.card, family.tableau, not chain.blocked)
        family.tableau = chain.otherwise
        card = cards.name(family, chain.card)
        self._say("block.blocked" if chain.blocked else "block.cancels", card=card)
        self._report(*cards.changes(family, chain.card))

    def block_draw(self, block: do.BlockDraw) -> None:
        round_ = self.data.round
        if not round_.chain or round_.chain.blocked or not isinstance(round_.chain.card, do.Draw):
            self._end_turn(Chain(do.Draw(round_.turn), self.data.tableau))
        self.block(block)

    def set_total(self, ruling: do.SetTotal) -> None:
        family = self.data
        totals = {**family.tableau.totals, ruling.target: ruling.total}
        family.tableau = replace(family.tableau, totals=totals)
        family.round.chain = None  # a Block would bring the wrong total back
        self._report(*cards.unless_leading(family, ruling.target))

    # Corrections, comings and goings

    def correct_bid(self, ruling: do.CorrectBid) -> None:
        mending.correct_bid(self.data, ruling)
        if self.data.tableau.totals:
            self._say("corrected.bid", who=self.player(ruling.target), number=ruling.number)
        else:
            self._say("corrected.sealed-bid", who=self.player(ruling.target))

    def check_owned(self, ruling: do.TakePossession | do.Recolor) -> None:
        if ruling.color not in self.data.estate.possessions[ruling.target]:
            raise cards.refusal("has-none", who=self.player(ruling.target), color=ruling.color)

    def give_possession(self, ruling: do.GivePossession) -> None:
        self._repossess(ruling.target, self.data.estate.winning(ruling.target, [ruling.color]))

    def take_possession(self, ruling: do.TakePossession) -> None:
        self._repossess(ruling.target, self.data.estate.changing(ruling.target, ruling.color, []))

    def recolor(self, ruling: do.Recolor) -> None:
        estate = self.data.estate.changing(ruling.target, ruling.color, [ruling.really])
        self._repossess(ruling.target, estate)

    def lose_player(self, leave: Leave) -> None:
        self.see_off(leave)
        mending.remove_player(self.data, leave.seat)

    def add_player(self, join: Join) -> None:
        seat = self.seat_newcomer(join)
        mending.add_player(self.data, seat)
        self._say("deal-in" if seat in self.data.round.seats else "deal-in-next")

    def crown_last(self) -> None:
        self._crown(self.data.round.seats if self.data.round.sudden_death else self.data.seats)

    def _repossess(self, seat: Seat, estate: Estate) -> None:
        mending.set_estate(self.data, estate)
        colors = estate.possessions[seat]
        self._say(
            "status.owns" if colors else "corrected.nothing", who=self.player(seat), colors=colors
        )

    # Who takes the prize

    def open_tiebreaker(self) -> None:
        tableau = self.data.tableau
        tied = self.data.names(tableau.leaders)
        self._say("tie", who=tied, total=tableau.totals[tied[0].seat])
        self._tell(cards.direction(self.data))

    def check_tiebreaker(self, card: do.Bid) -> None:
        if NO_CARD < card.number < LOWEST:
            raise cards.refusal("tiebreak")

    def note_tiebreaker(self, card: do.Bid) -> None:
        self.data.round.tiebreaker[card.seat] = card.number

    def settle_by_total(self) -> None:
        tableau = self.data.tableau
        self._award(tableau.leaders[0], "lowest" if tableau.inverted else "highest")

    def settle_by_tiebreaker(self) -> None:
        family = self.data
        shown = {seat: n for seat, n in family.round.tiebreaker.items() if n != NO_CARD}
        match best(shown, lowest=family.tableau.inverted):
            case (winner,):
                self._award(winner, "tiebreaker", card=shown[winner])
            case _:
                family.results.append(Result(family.tableau.totals, NOBODY, ()))
                self._say("result.tied-again" if shown else "result.no-cards")
                self._say("result.nobody" if family.round.sudden_death else "result.carried")

    # Who wins the game

    def next_round(self) -> None:
        self._tell(*view.one_away(self.data))
        self._say("draw-up")
        self._deal(Round(self.data.seats))

    def open_sudden_death(self) -> None:
        family, contenders = self.data, self.data.contenders()
        self.sound(Effect.TOLL)
        if not family.round.sudden_death:
            self._say("story.sudden-death")
        self._say("sudden-death", who=family.names(contenders))
        self._deal(Round(contenders, sudden_death=True))

    def crown_champion(self) -> None:
        family, (winner,) = self.data, self.data.contenders()
        if not family.round.sudden_death:
            colors = tuple(family.estate.uncovered(winner))
            self._say("win.set", who=self.player(winner), colors=colors)
            if sum(map(family.estate.has_set, family.seats)) > 1:
                self._say("win.more-possessions", who=self.player(winner))
        self._crown((winner,))

    def crown_richest(self, _: do.EndGame) -> None:
        richest = self.data.estate.richest()
        self._say("win.deck-out", count=len(self.data.estate.uncovered(richest[0])))
        self._crown(richest)

    def _crown(self, winners: tuple[Seat, ...]) -> None:
        self.data.winners = winners
        self.sound(Effect.FANFARE)
        self._say("win.game", who=self.data.names(winners))
        self._say("story.ending")

    def _award(self, winner: Seat, why: str, **facts: Fact) -> None:
        family, tableau = self.data, self.data.tableau
        result = Result(tableau.totals, winner, () if family.round.sudden_death else family.pile)
        family.results.append(result)
        family.tableau = replace(tableau, estate=tableau.estate.winning(winner, result.prizes))
        family.pile = family.pile[len(result.prizes) :]
        who, total = self.player(winner), tableau.totals[winner]
        self._say(f"result.{why}", who=who, prizes=view.stake(result), total=total, **facts)
        if not family.contenders():
            self._say("story.possession")

    def _deal(self, round_: Round) -> None:
        family = self.data
        family.round, family.tableau = round_, Tableau(family.estate)
        if not family.rules.spoiled_first:
            family.starter = round_.next_after(family.starter)

    def _end_turn(self, chain: Chain | None) -> None:
        round_ = self.data.round
        round_.chain = chain
        if self.data.rules.call_turns:
            round_.turn = round_.next_after(round_.turn)

    def _report(self, *changes: Line) -> None:
        """What changed and who leads. Unless turns are called, the question says who leads."""
        self._tell(*changes)
        if self.data.rules.call_turns:
            self._tell(view.lead(self.data))

    def _say(self, key: str, **facts: Fact) -> None:
        self.announce(f"dead-grandma.{key}", **facts)

    def _tell(self, *lines: Line) -> None:
        self.cue(*(Say(line, TABLE) for line in lines))
