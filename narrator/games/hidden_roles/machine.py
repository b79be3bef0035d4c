"""The game with the narrator as its moderator. `flow.py` is its flow; these are its steps."""

from dataclasses import replace
from functools import cached_property

from narrator.core.board import Board
from narrator.core.chance import Chance
from narrator.core.commands import Command, Done, Leave, No, Yes
from narrator.core.cues import Effect
from narrator.core.game import Setup
from narrator.core.lines import Line
from narrator.core.questions import DONE, YES_NO, Move, Pending
from narrator.core.seats import NOBODY, Seat
from narrator.core.slots import SeatSlot
from narrator.games.hidden_roles import (
    correcting,
    dawn,
    dealing,
    flow,
    night,
    questions,
    recap,
    victory,
    view,
)
from narrator.games.hidden_roles.ballot import BallotKeeper
from narrator.games.hidden_roles.commands import (
    BringBack,
    CorrectCard,
    CorrectRoles,
    PutOut,
    Reveal,
    Shoot,
)
from narrator.games.hidden_roles.moderator import opening_state
from narrator.games.hidden_roles.phases import Phase
from narrator.games.hidden_roles.ruleset import Ruleset
from narrator.games.hidden_roles.secret_state import (
    RULED,
    SENTENCED,
    Cause,
    Deaths,
    Round,
    SecretState,
)
from narrator.games.hidden_roles.state import Ending
from narrator.games.hidden_roles.steps import Remark

_CHECKING_CARDS = (Phase.CORRECTING, Phase.CONFIRMING, Phase.MISTAKEN)


class HiddenRoles(BallotKeeper):
    """The game in which the narrator keeps the secrets."""

    ROWS = flow.ROWS

    def __init__(self, ruleset: Ruleset, setup: Setup, chance: Chance) -> None:
        super().__init__(setup, chance, opening_state(SecretState, ruleset, setup))

    @cached_property
    def pending(self) -> Pending | None:
        if self.is_interrupted():
            return correcting.shot(self.data)
        asked = self._question()
        return asked if self.state in _CHECKING_CARDS else self.with_comings_and_goings(asked)

    def is_interrupted(self) -> bool:
        return self.data.shooter != NOBODY

    def _question(self) -> Pending | None:
        match self.state:
            case Phase.NIGHT:
                item = self.night_item
                return item.step.pending(item.turn(self.data, self.chance))
            case Phase.WHO_DEALS:
                return questions.by_day(self.data, "who-deals", self.data.line("deal.ask"), YES_NO)
            case Phase.DEALING:
                return dealing.roll_call(self.data)
            case Phase.LEARNING | Phase.CORRECTING:
                return dealing.poll(self.data)
            case Phase.CONFIRMING:
                return correcting.is_it_right(self.data)
            case Phase.MISTAKEN:
                return correcting.which_card(self.data)
            case Phase.PERSONALITIES:
                line = self.data.line("deal.personalities")
                return questions.by_day(self.data, "personalities", line, (DONE,))
            case Phase.CHORE if chore := dawn.morning_chore(self.data):
                return questions.by_day(self.data, "chore", chore, (DONE,), self._rulings())
        return self._open_question()

    @property
    def night_item(self) -> night.Item:
        return night.agenda(self.data.night_facts)[self.data.step]

    @property
    def winners(self) -> tuple[Seat, ...]:
        return victory.winners_of(self.data)

    def board(self) -> Board:
        board, state, winners = super().board(), self.data, self.winners
        if state.ending is None:
            return board
        cards = {seat: card.id for seat, card in state.cards.items()}
        return view.ending(state, board, winners, cards, recap.timeline(state))

    def hand(self, seat: Seat) -> tuple[Line, ...]:
        card = self.data.seen.get(seat)
        if card is None:
            return ()
        role = self.data.role(card)
        face = role.name, self.data.line(f"side.{role.side}"), role.rule
        return (*face, *self.data.memos.get(seat, {}).values())

    # The night

    def _nightfall(self, done: Done) -> None:
        self.data.rounds.append(Round())
        self.data.toll, self.data.claims = None, []
        super()._nightfall(done)
        for role in self.data.roles:
            role.draw(self.data, self.chance)
        if self.data.day == 1:
            self.tell("night.how")
            if seconds := self.data.night_facts.call_seconds:
                self.tell("night.timed", n=seconds)
        elif self.data.claiming and not self.data.shows_cards:
            self.tell("claim.in-or-out")

    def _take_step(self, command: Command) -> None:
        item = self.night_item
        self.cue(*item.step.answer(item.turn(self.data, self.chance), command))
        self.data.step += not self.data.called_again

    def _at_aside(self) -> bool:
        return not self.night_item.step.is_asked(self.data)

    def _take_aside(self) -> None:
        item = self.night_item
        if isinstance(item.step, Remark):
            item.step.answer(item.turn(self.data, self.chance), Done())
            self._say_aside(item.step)
        else:
            self.data.step += 1

    def _night_is_over(self) -> bool:
        return self.data.step == len(night.agenda(self.data.night_facts))

    # Dawn

    def _break_dawn(self) -> None:
        self._wake_town()
        self._settle_claims()
        for role in self.data.roles:
            role.look_back(self.data)
        rescued = dawn.weigh_attack(self.data)
        if rescued != NOBODY:
            self._tell_rescue(rescued)
        elif not self.data.round.to_ask:
            self._tell_no_victim()

    def _somebody_attacked(self) -> bool:
        return bool(self.data.round.to_ask)

    def _name_victim(self) -> None:
        self._tell_murder(self.data.round.to_ask.pop(0))

    def _answer_attack(self, answer: Yes | No) -> None:
        seat = self.data.in_peril
        if not self._escapes(answer, "story.cheated-death"):
            self.data.round.killed.append(seat)

    def _let_die(self) -> None:
        self._answer_attack(No())

    def _count_the_dead(self) -> None:
        self._resolve(dawn.night_deaths(self.data), self.data.round.night_out)

    def _has_chore(self) -> bool:
        return dawn.morning_chore(self.data) is not None

    def _finish_chore(self, _: Done) -> None:
        self._open_council()

    # Going out

    def _answer_sentence(self, answer: Yes | No) -> None:
        seat = self.data.in_peril
        if not self._escapes(answer, "story.reprieve"):
            self._tell_sentence(seat)
            self._resolve({seat: SENTENCED}, self.data.round.day_out)

    def _carry_out_sentence(self) -> None:
        self._answer_sentence(No())

    def _shoot(self, shot: Shoot) -> None:
        shooter = self._take_shot(shot)
        if shot.seat != NOBODY:
            cause = Cause("shot", is_public=True, by=self.player(shooter))
            self._put_out_meanwhile(shot.seat, cause, self.data.round.toll_of(shooter))
        else:
            self._say(*dawn.aftermath(self.data, {}))

    def _collect_the_cursed(self) -> None:
        self._resolve(dawn.evening_deaths(self.data), self.data.round.day_out)

    def _escapes(self, answer: Yes | No, story: str) -> bool:
        seat, self.data.in_peril = self.data.in_peril, NOBODY
        if isinstance(answer, No):
            return False
        self.data.played_card.add(seat)
        if works := dawn.card_works(self.data, seat):
            self._tell_escape(story, seat)
        else:
            self.tell("story.card-fails", who=self.player(seat))
        return works

    def _resolve(self, direct: Deaths, toll: list[Seat]) -> None:
        """Any cause that the table did not witness is kept back, and so is the order of events."""
        if direct and self.data.claimed and self.data.shows_cards:
            correcting.note_toll(self.data, direct)
        deaths = dawn.put_out(self.data, direct)
        toll += deaths
        for seat in sorted(deaths, key=lambda seat: (not deaths[seat].is_public, seat)):
            self.sound(Effect.TOLL)
            if story := (deaths[seat].story if deaths[seat].is_public else "story.another"):
                self.tell(story, who=self.player(seat))
            self.tell(f"out.{self._way_out()}", who=self.player(seat))
            self.wait(2)
            self._tell_fallen(seat)
            if deaths[seat] == SENTENCED:
                self._note_sentenced(seat)
        self._say(*dawn.aftermath(self.data, deaths))

    def _way_out(self) -> str:
        if not self.data.shows_cards:
            return "unseen"
        return "dealt" if self.data.dealt else "show"

    def _put_out_meanwhile(self, seat: Seat, cause: Cause, toll: list[Seat]) -> None:
        """In the middle of whatever else the table is doing."""
        played = self.data.round
        self._resolve({seat: cause}, toll)
        played.to_ask = [each for each in played.to_ask if each not in self.data.out]
        self._restart_ballot()

    # Rulings

    def _rulings(self) -> tuple[Move, ...]:
        state = self.data
        living = SeatSlot("seat", state.living, prompt=self.data.line("ask.seat"))
        reveal = questions.move(state, Reveal, living, read_back=True)
        rulings = [*questions.comings_and_goings(state), reveal] if state.day else []
        if self.state in flow.BETWEEN_VOTES and not state.dealt:
            rulings += self._corrections()
        return tuple(rulings)

    def _corrections(self) -> list[Move]:
        state = self.data
        if not state.claimed:
            return [questions.move(state, CorrectRoles, read_back=True)]
        if state.shown:
            return [correcting.correction(state, correcting.last_shown(state))]
        again = replace(
            questions.move(state, CorrectRoles), read_back=state.line("read-back.claim-again").key
        )
        return [] if state.claiming else [again]

    def _is_claimed(self, _: CorrectRoles) -> bool:
        return self.data.claimed

    def _claim_again(self, _: Command) -> None:
        self.data.claiming = True
        self.tell("correct.claim-again")

    def _correct_card(self, ruling: CorrectCard) -> None:
        """If that card was turned over by the last deaths, they are resolved again."""
        state, toll, were_out = self.data, self.data.toll, set(self.data.out)
        self.tell("correct.sorry")
        if toll and ruling.seat in state.out and ruling.seat not in toll.before["out"]:
            went = state.round.toll_of(ruling.seat)
            correcting.take_back_toll(state, toll)
            correcting.give_card(state, ruling.seat, ruling.card)
            self._resolve(toll.direct, went)
        else:
            correcting.give_card(state, ruling.seat, ruling.card)
            state.correct_notes(ruling.seat)
            state.toll = None
            state.shooters = [s for s in state.shooters if state.role(state.fallen[s]).shoots]
            self._tell_known(ruling.seat)
            self._say(*dawn.aftermath(state, {}))
        for seat in sorted(were_out - set(state.out)):
            self.tell("story.return", who=self.player(seat))
        state.confirmed = set(state.out) <= were_out
        if not self._is_won():
            self._claim_again(ruling)

    def _rule_out(self, ruling: PutOut | Leave) -> None:
        self._put_out_meanwhile(ruling.seat, RULED, self.data.round.day_out)

    def _send_home(self, leave: Leave) -> None:
        self.see_off(leave)
        self._rule_out(leave)

    def _bring_back(self, ruling: BringBack) -> None:
        self.data.toll = None
        self.data.bring_back(ruling.seat)
        self.data.record("brought-back", who=self.player(ruling.seat))
        self.tell("story.return", who=self.player(ruling.seat))
        self._say(*dawn.aftermath(self.data, {}))
        self._restart_ballot()

    def _reveal(self, ruling: Reveal) -> None:
        self.data.toll = None
        card = self.data.shown[ruling.seat] = self.data.cards[ruling.seat].id
        self.tell("ruling.revealed", who=self.player(ruling.seat), card=self.data.role(card).name)

    # The end

    def _is_won(self) -> bool:
        return victory.ending_of(self.data) is not None

    def _rests_on_claims(self) -> bool:
        """The game would end on a card that the table has not vouched for."""
        return self._is_won() and not self.data.confirmed

    def _confirm_cards(self, _: Yes) -> None:
        self.data.confirmed = True

    def _is_sentence_pending(self) -> bool:
        return self.data.in_peril != NOBODY

    def _is_evening(self) -> bool:
        return self.data.council_over

    def _crown(self) -> None:
        ending = victory.ending_of(self.data)
        assert ending is not None
        self._end(ending)

    def _end(self, ending: Ending) -> None:
        self._tell_ending(ending)
        if self.winners:
            self.tell("end.winners", who=self.data.names(self.winners))
        self._remember_winners(self.winners)
        self.wait(2)
        self._say(*recap.told_aloud(self.data))
