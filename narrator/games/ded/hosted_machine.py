"""ded. with a person as Death. The narrator reads the calls and is told only what all can see."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from narrator.core.chance import Chance
from narrator.core.commands import Done, Leave, No, Pick, Yes
from narrator.core.cues import Effect
from narrator.core.game import Setup
from narrator.core.lines import Line, seat_numbers
from narrator.core.questions import DONE, YES_NO, Key, Move, Pending, Question
from narrator.core.seats import NOBODY, TABLE, Seat
from narrator.core.slots import ChoiceSlot, Option
from narrator.games.ded import night, questions, victory
from narrator.games.ded.commands import BringBack, Declare, PutOut, Show
from narrator.games.ded.dealing import legend
from narrator.games.ded.flow import HOSTED_ROWS
from narrator.games.ded.moderator import Moderator, opening_state
from narrator.games.ded.phases import RULING, Phase
from narrator.games.ded.roles import ROLE, roles_in
from narrator.games.ded.roles.cursed_soul import LAST_COUNCIL, CursedSoul
from narrator.games.ded.roles.protege import Protege
from narrator.games.ded.state import REBEL, Ending, PublicState, Side
from narrator.games.ded.steps import NightStep, Pointing, Remark

_ACTION_CARD = Move(Yes, key=Key.PLUS, label=Line("ded.host.action-card"))
_WHO_IS_OUT = {Phase.OTHERS: "others", Phase.CURFEW: "curfew"}


@dataclass
class HostedState(PublicState):
    """What the table knows, and what the host has reported."""

    council_opened: int = 0  # the last day on which it was
    curse_done: bool = False
    reported: Seat = NOBODY  # the Reapers' victim, which is no news until eyes open
    ruled_out: Seat = NOBODY  # in the middle of another question, and yet to show their card
    winners: list[Seat] = field(default_factory=list)


class HostedDed(Moderator[HostedState]):
    """The game in which a person keeps the secrets."""

    ROWS = HOSTED_ROWS

    def __init__(self, setup: Setup, chance: Chance) -> None:
        super().__init__(setup, chance, opening_state(HostedState, setup))

    @cached_property
    def pending(self) -> Pending | None:
        public = self.data
        if public.ruled_out and self.state in RULING:
            return _which_card(public, public.ruled_out)
        match self.state:
            case Phase.NIGHT:
                return _call(public, self._step)
            case Phase.OTHERS | Phase.CURFEW:
                return questions.who(public, _WHO_IS_OUT[self.state], public.living)
            case Phase.SHOWING:
                return _which_card(public, public.in_peril)
            case Phase.VICTIM_REPORT:
                return questions.who(public, "victim", public.living)
            case Phase.PROTECTION_REPORT:
                return questions.by_day(public, "saved", Line("ded.host.saved"), YES_NO)
            case Phase.VERDICT:
                result = Line(f"ded.phase.over.{_ending_by_cards(self.data)}")
                line = Line("ded.host.verdict", result=result)
                return questions.by_day(public, "verdict", line, YES_NO)
            case Phase.NAMING:
                return questions.who(public, "winner", public.seats)
        return self.with_comings_and_goings(self._open_question())

    @property
    def winners(self) -> tuple[Seat, ...]:
        return tuple(sorted(set(self.data.winners))) if self.state is Phase.OVER else ()

    def _saving_card(self, moment: str) -> Question:
        """One question: the role that they show, or else an action card."""
        public = self.data
        asked = _which_card(public, public.in_peril)
        line = Line(f"ded.host.shows.{moment}", who=self.player(public.in_peril))
        if questions.has_no_card(public, public.in_peril):
            return replace(asked, rulings=(*self._rulings(), questions.PLAYS_AFTER_ALL))
        return replace(
            asked, line=line, moves=(*asked.moves, _ACTION_CARD), rulings=self._rulings()
        )

    def _get_ready(self) -> None:
        self._say(Line("ded.host.needs"), seat_numbers(self.players))

    def _hand_out_cards(self, _: Done) -> None:
        self.announce("ded.host.deal")

    # The Reaping

    @property
    def _step(self) -> NightStep:
        return night.hosted_agenda(self.data.night_facts)[self.data.step]

    def _next_call(self, _: Done) -> None:
        self.data.step += 1

    def _night_is_over(self) -> bool:
        return self.data.step == len(night.hosted_agenda(self.data.night_facts))

    def _at_aside(self) -> bool:
        return isinstance(self._step, Remark)

    def _take_aside(self) -> None:
        assert isinstance(self._step, Remark)
        self._say_aside(self._step)

    # What the host reports

    def _note_victim(self, pick: Pick) -> None:
        self.data.reported = pick.seat

    def _had_victim(self, _: No) -> bool:
        return self.data.reported != NOBODY

    def _wake_to_murder(self, _: No) -> None:
        self._wake_town()
        self._tell_murder(self.data.reported)

    def _wake_to_no_murder(self, _: Yes | No) -> None:
        self._wake_town()
        if victim := self.data.reported:
            self._tell_rescue(victim)
        else:
            self.announce("ded.story.no-victim")

    def _cheat_death(self, _: Yes) -> None:
        self._spare("ded.story.cheated-death")

    def _reprieve(self, _: Yes) -> None:
        self._spare("ded.story.reprieve")

    def _spare(self, story: str) -> None:
        self.data.played_card.add(self.data.in_peril)
        self._tell_escape(story, self.data.in_peril)
        self.data.in_peril = NOBODY

    def _is_their_own(self, _: Show) -> bool:
        """And not the card of somebody whom a ruling has put out meanwhile."""
        return not self.data.ruled_out

    def _show_as_victim(self, show: Show) -> None:
        self.sound(Effect.TOLL)
        self._show(show)

    def _sentence(self, pick: Pick) -> None:
        """It is said back, and needs no yes: nothing here is revealed that undo cannot hide."""
        super()._sentence(pick)
        self.announce("ded.host.sentenced", who=self.player(pick.seat))

    def _carry_out_sentence(self, show: Show) -> None:
        seat = self.data.in_peril
        self._tell_sentence(seat)
        self._show_as_victim(show)
        self._note_sentenced(seat)

    def _another(self, pick: Pick) -> None:
        self.announce("ded.story.another", who=self.player(pick.seat))
        self._rule_out(pick)

    def _curse(self, pick: Pick) -> None:
        self.announce("ded.story.curse", who=self.player(pick.seat))
        self._rule_out(pick)

    def _rule_out(self, ruling: Pick | PutOut | Leave) -> None:
        self.data.in_peril = ruling.seat
        self._ask_to_show(ruling.seat)

    def _send_home(self, leave: Leave) -> None:
        self.see_off(leave)
        self._rule_out(leave)

    def _rule_out_meanwhile(self, ruling: PutOut | Leave) -> None:
        self.data.ruled_out = ruling.seat
        self._ask_to_show(ruling.seat)

    def _send_home_meanwhile(self, leave: Leave) -> None:
        self.see_off(leave)
        self._rule_out_meanwhile(leave)

    def _showing_ends_it(self, show: Show) -> bool:
        """Whether the question that a ruling cut into has lost its point."""
        public = self.data
        after = replace(public, out=[*public.out], shown={**public.shown})
        after.put_out(public.ruled_out, show.card)
        return public.ruled_out == public.in_peril or _ending_by_cards(after) is not None

    def _show_and_drop_question(self, show: Show) -> None:
        self._drop_peril()
        self._show_meanwhile(show)

    def _show_meanwhile(self, show: Show) -> None:
        seat, self.data.ruled_out = self.data.ruled_out, NOBODY
        self._note_card(seat, show.card)

    def _ask_to_show(self, seat: Seat) -> None:
        self.sound(Effect.TOLL)
        self.announce("ded.out.show", who=self.player(seat))

    def _show(self, show: Show) -> None:
        seat, self.data.in_peril = self.data.in_peril, NOBODY
        self._note_card(seat, show.card)

    def _note_card(self, seat: Seat, card: str) -> None:
        public, fell = self.data, self.data.reaper_fell
        public.put_out(seat, card)
        self._tell_card(seat, card)
        if public.reaper_fell and not fell and Protege.id in public.living_cards:
            self.announce("ded.out.protege")

    def _nobody_else_can_die(self) -> bool:
        return not any(role.causes_deaths for role in roles_in(self.data.deck))

    def _council_is_over(self) -> bool:
        return self.data.council_over

    def _to_council(self) -> None:
        if self.data.council_opened < self.data.day:
            self.data.council_opened = self.data.day
            for role in roles_in(self.data.night_facts.living_cards):
                if role.reminds_host:
                    self.announce(f"ded.host.morning.{role.id}")
            self._open_council()

    def _curse_is_due(self) -> bool:
        public = self.data
        cursed = CursedSoul.id in public.living_cards
        return cursed and public.day == LAST_COUNCIL and not public.curse_done

    def _recall_curse(self) -> None:
        self.data.curse_done = True

    def _rulings(self) -> tuple[Move, ...]:
        if self.data.day == 0:
            return ()
        options = tuple(
            Option(ending.value, n, Line(f"ded.phase.over.{ending}"))
            for n, ending in enumerate(Ending, start=1)
        )
        ending = ChoiceSlot("ending", options, prompt=Line("ded.ask.ending"))
        declare = questions.move(Declare, ending, read_back=True)
        return (*questions.comings_and_goings(self.data), declare)

    def _bring_back(self, ruling: BringBack) -> None:
        self.data.out.remove(ruling.seat)
        self.data.gone.discard(ruling.seat)
        self.announce("ded.story.return", who=self.player(ruling.seat))

    # The end

    def _seems_won(self) -> bool:
        return _ending_by_cards(self.data) is not None

    def _confirm(self, _: Yes) -> None:
        ending = _ending_by_cards(self.data)
        assert ending is not None
        self._end(ending)

    def _declare(self, declare: Declare) -> None:
        self._end(Ending(declare.ending))

    def _end(self, ending: Ending) -> None:
        self._tell_ending(ending)

    def _winners_are_plain(self) -> bool:
        """True when the shown cards settle it: all the living have won, with their side's dead."""
        public = self.data
        sides = set(_living_sides(public)) - {Side.NEITHER}
        one_side_left = [side.value for side in sides] == [public.ending]
        return one_side_left and not any(r.wins_unseen for r in roles_in(public.possible_cards))

    def _nobody_can_have_won(self) -> bool:
        """No side has, and no card in the game wins alone."""
        public = self.data
        roles = roles_in(public.possible_cards)
        loners = any(role.wins_unseen or role.side is Side.NEITHER for role in roles)
        return public.ending in (Ending.DRAW, Ending.NOBODY) and not loners

    def _credit_side(self) -> None:
        public = self.data
        fallen = [s for s in public.out if ROLE[public.shown[s]].side.value == public.ending]
        public.winners = [*public.living, *fallen]
        self._remember_winners(public.winners)

    def _credit(self, pick: Pick) -> None:
        self.data.winners.append(pick.seat)

    def _close_naming(self, _: Pick) -> None:
        self._remember_winners(self.data.winners)


def _call(public: HostedState, step: NightStep) -> Question:
    """It goes on by itself, but the whole table's look at its cards is waited for."""
    asked = Question(f"night-{public.day}/{step.topic}", step.line, (DONE,), to=TABLE)
    seconds = step.seconds if isinstance(step, Pointing) else None
    return replace(asked, silence=Done(), goes_on_after=seconds) if seconds else asked


def _which_card(public: HostedState, seat: Seat) -> Question:
    """Any card at all: the real deck may not be the one that was announced."""
    show = questions.move(Show, questions.card_slot(ROLE, "ded.refused.no-such-card"))
    line = Line("ded.host.which-card", who=public.player(seat))
    asked = questions.by_day(public, f"show/seat-{seat}", line, (show,))
    return replace(asked, reference=legend(public))


def _living_sides(public: PublicState) -> list[Side]:
    return [
        Side.REAPERS if card == Protege.id and public.reaper_fell else ROLE[card].side
        for card in public.living_cards
    ]


def _ending_by_cards(public: PublicState) -> Ending | None:
    sides = _living_sides(public)
    ending = victory.ending_by_count(public.rules, sides if public.living else ())
    alone = REBEL in public.living_cards and sides.count(Side.REAPERS) == 1
    return Ending.REBEL if ending is Ending.REAPERS and alone else ending
