"""The game with a person as its moderator. The narrator reads the calls, and keeps the books."""

from dataclasses import replace
from functools import cached_property

from narrator.core.chance import Chance
from narrator.core.commands import Command, Done, Leave, No, Pick, Yes
from narrator.core.cues import Effect
from narrator.core.game import Setup
from narrator.core.lines import seat_numbers
from narrator.core.questions import DONE, YES_NO, Key, Move, Pending, Question
from narrator.core.seats import HOST, NOBODY, TABLE, Seat
from narrator.core.slots import ChoiceSlot, Option
from narrator.games.hidden_roles import night, ordinary_pack, questions, victory
from narrator.games.hidden_roles.commands import BringBack, Declare, PutOut, Shoot, Show
from narrator.games.hidden_roles.dealing import legend
from narrator.games.hidden_roles.flow import HOSTED_ROWS
from narrator.games.hidden_roles.hosted_state import HostedState
from narrator.games.hidden_roles.moderator import Moderator, opening_state
from narrator.games.hidden_roles.phases import RULING, Phase
from narrator.games.hidden_roles.ruleset import Ruleset
from narrator.games.hidden_roles.state import (
    Ending,
)
from narrator.games.hidden_roles.steps import NightStep, Pointing, Remark

_WHO_IS_OUT = {Phase.OTHERS: "others", Phase.CURFEW: "curfew"}


class HostedHiddenRoles(Moderator[HostedState]):
    """The game in which a person keeps the secrets."""

    ROWS = HOSTED_ROWS

    def __init__(self, ruleset: Ruleset, setup: Setup, chance: Chance) -> None:
        super().__init__(setup, chance, opening_state(HostedState, ruleset, setup))

    @cached_property
    def pending(self) -> Pending | None:
        public = self.data
        if public.ruled_out and self.state in RULING:
            return _which_card(public, public.ruled_out)
        if self.is_interrupted():
            return questions.shot(public, checked=False)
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
                return questions.by_day(public, "saved", public.line("host.saved"), YES_NO)
            case Phase.VERDICT:
                result = public.line(f"phase.over.{self.data.ending_by_cards()}")
                line = public.line("host.verdict", result=result)
                return questions.by_day(public, "verdict", line, YES_NO)
            case Phase.NAMING:
                return questions.who(public, "winner", public.seats)
        return self.with_comings_and_goings(self._open_question())

    def is_interrupted(self) -> bool:
        """A shot waits until the host has named all who went out together."""
        shooting = self.data.shooter and self.state not in (Phase.OTHERS, Phase.SHOWING)
        return bool(shooting or self.data.ruled_out)

    @property
    def winners(self) -> tuple[Seat, ...]:
        return tuple(sorted(set(self.data.winners))) if self.state is Phase.OVER else ()

    def _saving_card(self, moment: str) -> Question:
        """One question: the role that they show, or else an action card."""
        public = self.data
        asked = _which_card(public, public.in_peril)
        if questions.has_no_card(public, public.in_peril):
            return replace(asked, rulings=(*self._rulings(), questions.plays_after_all(public)))
        key = f"host.{'shows' if public.shows_cards else 'hands-over'}.{moment}"
        line = public.line(key, who=self.player(public.in_peril))
        plays = Move(Yes, key=Key.PLUS, label=public.line("host.action-card"))
        return replace(asked, line=line, moves=(*asked.moves, plays), rulings=self._rulings())

    def _get_ready(self) -> None:
        self._say(self.data.line("host.needs"), seat_numbers(self.players))

    def _hand_out_cards(self, _: Done) -> None:
        self._say(*ordinary_pack.directions(self.data))
        self._tell_dealing("host.deal")

    # The night

    @property
    def _step(self) -> NightStep:
        return night.hosted_agenda(self.data.night_facts)[self.data.step]

    def _next_call(self, _: Done) -> None:
        self.data.step += 1

    def _night_is_over(self) -> bool:
        return self.data.step == len(night.hosted_agenda(self.data.night_facts))

    def _ends_in_peace(self) -> bool:
        return self._night_is_over() and not self.data.night_facts.has_kills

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

    def _wake_to_no_murder(self, *_: Command) -> None:
        self._wake_town()
        if victim := self.data.reported:
            self._tell_rescue(victim)
        else:
            self._tell_no_victim()

    def _cheat_death(self, _: Yes) -> None:
        self._spare("story.cheated-death")

    def _reprieve(self, _: Yes) -> None:
        self._spare("story.reprieve")

    def _spare(self, story: str) -> None:
        self.data.played_card.add(self.data.in_peril)
        self._tell_escape(story, self.data.in_peril)
        self.data.in_peril = self.data.sentenced = NOBODY

    def _let_die(self) -> None:
        self._ask_to_show(self.data.in_peril)

    def _let_be_sentenced(self) -> None:
        self._tell_sentence(self.data.in_peril)
        self._let_die()

    def _is_their_own(self, _: Show) -> bool:
        """And not the card of somebody whom a ruling has put out meanwhile."""
        return not self.data.ruled_out

    def _show_as_victim(self, show: Show) -> None:
        self.sound(Effect.TOLL)
        self._show(show)

    def _sentence(self, pick: Pick) -> None:
        """It is said back, and needs no yes: nothing here is revealed that undo cannot hide."""
        super()._sentence(pick)
        self.data.sentenced = pick.seat
        self.tell("host.sentenced", who=self.player(pick.seat))

    def _carry_out_sentence(self, show: Show) -> None:
        self._tell_sentence(self.data.in_peril)
        self._show_as_victim(show)

    def _shoot(self, shot: Shoot) -> None:
        self._take_shot(shot)
        self._rule_out(shot)

    def _shoot_meanwhile(self, shot: Shoot) -> None:
        self._take_shot(shot)
        if shot.seat != NOBODY:
            self._rule_out_meanwhile(shot)

    def _another(self, pick: Pick) -> None:
        self.tell("story.another", who=self.player(pick.seat))
        self._rule_out(pick)

    def _curse(self, pick: Pick) -> None:
        self.tell("story.curse", who=self.player(pick.seat))
        self._rule_out(pick)

    def _rule_out(self, ruling: Pick | PutOut | Leave | Shoot) -> None:
        self.data.in_peril = ruling.seat
        self._ask_to_show(ruling.seat)

    def _send_home(self, leave: Leave) -> None:
        self.see_off(leave)
        self._rule_out(leave)

    def _rule_out_meanwhile(self, ruling: PutOut | Leave | Shoot) -> None:
        self.data.ruled_out = ruling.seat
        if ruling.seat == self.data.sentenced:
            self.data.sentenced = NOBODY
        self._ask_to_show(ruling.seat)

    def _send_home_meanwhile(self, leave: Leave) -> None:
        self.see_off(leave)
        self._rule_out_meanwhile(leave)

    def _question_is_moot(self) -> bool:
        """Whether the question that a ruling cut into has lost its point."""
        return self.data.recount and (self._peril_is_past() or self._seems_won())

    def _drop_question(self) -> None:
        self.data.recount, self.data.sentenced = False, NOBODY
        self._drop_peril()

    def _show_meanwhile(self, show: Show) -> None:
        seat, self.data.ruled_out, self.data.recount = self.data.ruled_out, NOBODY, True
        self._note_card(seat, show.card)

    def _ask_to_show(self, seat: Seat) -> None:
        self.sound(Effect.TOLL)
        self.tell("out.show" if self.data.shows_cards else "out.unseen", who=self.player(seat))

    def _show(self, show: Show) -> None:
        seat, self.data.in_peril, self.data.recount = self.data.in_peril, NOBODY, False
        self._note_card(seat, show.card)

    def _note_card(self, seat: Seat, card: str) -> None:
        public = self.data
        public.put_out(seat, card, public.side_of(card))
        public.note_going(seat, sentenced=seat == public.sentenced)
        self._tell_fallen(seat)
        if seat == public.sentenced:
            public.sentenced = NOBODY
            self._note_sentenced(seat)
        public.new_cards = True

    def _has_new_cards(self) -> bool:
        return self.data.new_cards

    def _follow_up(self) -> None:
        public, self.data.new_cards = self.data, False
        self._say(*(line for role in public.living_roles for line in role.after_report(public)))

    def _nobody_else_can_die(self) -> bool:
        return not any(role.causes_deaths for role in self.data.roles)

    def _council_is_over(self) -> bool:
        return self.data.council_over

    def _to_council(self) -> None:
        if self.data.council_opened < self.data.day:
            self.data.council_opened = self.data.day
            for role in self.data.ruleset.roles_in(self.data.night_facts.cards_in_play):
                if role.reminds_host:
                    self.tell(f"host.morning.{role.id}")
            self._open_council()

    def _curse_is_due(self) -> bool:
        public = self.data
        cursed = any(role.last_council == public.day for role in public.living_roles)
        return cursed and not public.curse_done

    def _recall_curse(self) -> None:
        self.data.curse_done = True

    def _rulings(self) -> tuple[Move, ...]:
        if self.data.day == 0:
            return ()
        options = tuple(
            Option(ending, n, self.data.line(f"phase.over.{ending}"))
            for n, ending in enumerate(victory.possible_endings(self.data.ruleset), start=1)
        )
        ending = ChoiceSlot("ending", options, prompt=self.data.line("ask.ending"))
        declare = questions.move(self.data, Declare, ending, read_back=True)
        return (*questions.comings_and_goings(self.data), declare)

    def _bring_back(self, ruling: BringBack) -> None:
        self.data.bring_back(ruling.seat)
        self.tell("story.return", who=self.player(ruling.seat))

    # The end

    def _seems_won(self) -> bool:
        return self.data.ending_by_cards() is not None

    def _confirm(self, _: Yes) -> None:
        ending = self.data.ending_by_cards()
        assert ending is not None
        self._end(ending)

    def _overrule(self, _: No) -> None:
        self.data.won_by_sentence = NOBODY

    def _declare(self, declare: Declare) -> None:
        self._end(declare.ending)

    def _end(self, ending: Ending) -> None:
        self._tell_ending(ending)

    def _winners_are_plain(self) -> bool:
        return bool(self.data.plain_winners())

    def _nobody_can_have_won(self) -> bool:
        return self.data.nobody_can_have_won()

    def _credit_side(self) -> None:
        self.data.winners = self.data.plain_winners()
        self._remember_winners(self.data.winners)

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
    cards = questions.card_slot(public, public.ruleset.role, "refused.no-such-card")
    show = questions.move(public, Show, cards)
    key = "host.which-card" if public.shows_cards else "host.key-card"
    line = public.line(key, who=public.player(seat))
    asked = questions.by_day(public, f"show/seat-{seat}", line, (show,))
    return replace(asked, reference=legend(public), to=TABLE if public.shows_cards else HOST)
