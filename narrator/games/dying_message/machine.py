"""What happens at each transition of Dying Message."""

from dataclasses import replace
from functools import cached_property

from narrator.core.board import Board
from narrator.core.chance import Chance
from narrator.core.commands import Command, Done, DrawLots, Join, Leave, Pick, Yes
from narrator.core.cues import Effect, GetReady, Say
from narrator.core.errors import Refusal, UserError
from narrator.core.game import Setup
from narrator.core.lines import Duration, Fact, Line
from narrator.core.names import clean_name
from narrator.core.questions import Pending
from narrator.core.seats import NOBODY, TABLE, Seat
from narrator.games.company import PartyGame
from narrator.games.dying_message import commands as do
from narrator.games.dying_message import facts, flow, view
from narrator.games.dying_message.questions import QUESTIONS
from narrator.games.dying_message.rules import ASK, Mode, Rules, modes_for
from narrator.games.dying_message.state import Case, Phase, Scene, die_label
from narrator.games.dying_message.suspects import LETTERS, is_taken


class DyingMessage(PartyGame[Case]):
    STATES = Phase
    ROWS = flow.ROWS

    state: Phase

    def __init__(self, setup: Setup, chance: Chance) -> None:
        rules = Rules.read(setup.rules, len(setup.players))
        super().__init__(setup, chance, Case(setup.players, rules, rules.friends))

    @cached_property
    def pending(self) -> Pending | None:
        ask = QUESTIONS.get(self.state)
        return self.with_comings_and_goings(ask(self.data)) if ask else None

    @property
    def winners(self) -> tuple[Seat, ...]:
        played_out = self.state is Phase.OVER and len(self.data.seats) > 1
        return self.data.leaders() if played_out else ()

    def board(self) -> Board:
        return view.board(self.data, self.state)

    def status(self) -> list[Line]:
        return view.status(self.data, self.state)

    def fact_of_game(self, name: str, seat: Seat) -> list[Line]:
        return facts.fact(self.data, name, seat)

    def summary(self) -> dict[str, object]:
        return view.summary(self.data, self.state)

    def hand(self, seat: Seat) -> tuple[Line, ...]:
        scene = self.data.scene
        letter = scene.murderer if seat == scene.victim else scene.picks.get(seat)
        return (Line("dying-message.hand", suspect=self.data.suspect(letter)),) if letter else ()

    # Conditions

    def is_speedy(self, *_: Command) -> bool:
        return self.data.speedy

    def is_competitive(self, *_: Command) -> bool:
        return self.data.competitive

    def has_wooden_die(self) -> bool:
        return self.data.rules.wooden_die

    def six_named(self) -> bool:
        return len(self.data.named) == len(LETTERS)

    def all_locked_in(self) -> bool:
        return self.data.scene.picks.keys() >= set(self.data.seats)

    def all_guessed(self) -> bool:
        return self.data.scene.guesses.keys() >= set(self.data.detectives)

    def rounds_remain(self) -> bool:
        return not self.data.closed

    def all_gave_best(self) -> bool:
        return len(self.data.best) == len(self.data.seats)

    def all_gave_favourite(self) -> bool:
        return len(self.data.favourite) == len(self.data.seats)

    def mode_is_open(self) -> bool:
        return self.setup.rules["mode"] == ASK and len(modes_for(len(self.players))) > 1

    def die_is_open(self) -> bool:
        return self.setup.rules["die"] == ASK and self.setup.masked

    def leaves_one(self, _: Leave) -> bool:
        return len(self.data.seats) == 2

    def is_victim(self, leave: Leave) -> bool:
        return leave.seat == self.data.scene.victim

    def victim_has_gone(self, _: do.VoidScene) -> bool:
        return self.data.scene.victim in self.data.gone

    def has_room(self, _: Join) -> bool:
        return self.has_a_seat() and not self.data.speedy

    # Comings and goings

    def end_for_lack_of_players(self, leave: Leave) -> None:
        self.see_off(leave)
        self._say("too-few")

    def lose_victim(self, leave: Leave) -> None:
        self.see_off(leave)
        self._say("victim-left")

    def lose_detective(self, leave: Leave) -> None:
        self.see_off(leave)
        self.data.scene.guesses.pop(leave.seat, None)

    def restart_awards(self, leave: Leave) -> None:
        self.see_off(leave)
        self.data.best, self.data.favourite = {}, {}

    # Set-up

    def greet(self) -> None:
        self._say("greeting")
        if self.setup.rules["mode"] == ASK and self.data.speedy:
            self._say("two-players")

    def check_mode(self, choice: do.ChooseMode) -> None:
        if Mode(choice.mode) not in modes_for(len(self.data.seats)):
            raise Refusal(
                Line(f"dying-message.refused.too-{'many' if choice.mode == Mode.SPEEDY else 'few'}")
            )

    def choose_mode(self, choice: do.ChooseMode) -> None:
        self.data.rules = Rules.read(
            {**self.setup.rules, "mode": choice.mode}, len(self.data.seats)
        )

    def use_wooden_die(self, _: Yes) -> None:
        self.data.rules = replace(self.data.rules, wooden_die=True)

    def get_ready(self, *_: Command) -> None:
        if not self.data.rules.wooden_die:
            self.cue(GetReady("die", TABLE))

    def welcome_and_get_ready(self) -> None:
        self.welcome()
        self.get_ready()

    def welcome(self) -> None:
        self._say(f"story.welcome.{self.data.rules.mode}")
        if self.data.friends:
            self._tell(view.line_up(self.data))

    def start_naming(self, _: do.UseFriends) -> None:
        self.data.named = ()

    def check_friend(self, friend: do.NameFriend) -> None:
        self._with_friends(friend)

    def name_friend(self, friend: do.NameFriend) -> None:
        self.data.named = self._with_friends(friend)

    def _with_friends(self, friend: do.NameFriend) -> tuple[str, ...]:
        """Commas part several names."""
        named = self.data.named
        given = friend.name.strip(", ").split(",")
        if len(given) > (room := len(LETTERS) - len(named)):
            raise Refusal(Line("dying-message.refused.too-many-friends", n=room))
        for text in given:
            try:
                name = clean_name(text)
            except UserError:
                name = ""
            if not name or is_taken(name, named):
                raise Refusal(Line("dying-message.refused.friend"))
            named += (name,)
        return named

    def line_up_friends(self) -> None:
        self.data.friends = self.data.named
        self._tell(view.line_up(self.data))

    def choose_victim(self, pick: Pick) -> None:
        self.data.scene = Scene(pick.seat)

    def draw_victim(self, _: DrawLots) -> None:
        self.data.scene = Scene(self.chance.pick("first-victim", self.data.seats))

    # The murderer

    def lay_out(self) -> None:
        if self.data.speedy:
            self._say("lay-out.speedy", number=len(self.data.revealed) + 1)
            return
        if not self.data.voided:
            self._say("story.murder", victim=self.data.victim)
        self._say("lay-out.friends" if self.data.friends else "lay-out.cards")
        self._say("lay-out.victim", victim=self.data.victim)

    def lay_out_and_roll(self) -> None:
        self.lay_out()
        scene = self.data.scene
        scene.murderer = self.chance.pick(die_label(self.data.take, scene.victim), LETTERS)

    def note_die(self, die: do.KeyDie) -> None:
        self.data.scene.murderer = die.suspect

    def lock_in(self, pick: do.LockIn) -> None:
        self.data.scene.picks[pick.seat] = pick.suspect

    def tell_again(self, _: do.AskAgain) -> None:
        self.data.scene.tellings += 1

    # The crime scene and the deduction

    def open_scene(self, _: Done) -> None:
        self._say("scene.rules")
        self._allow(self.data.rules.scene_seconds)

    def call_back(self, ending: Command) -> None:
        if isinstance(ending, Done):  # a timer that runs out sounds its own alarm
            self.sound(Effect.ALARM)
        self._say("scene.die-now", victim=self.data.victim)
        self.wait(2)
        self._say("scene.call-back")
        self._say("story.body", victim=self.data.victim)

    def end_race(self, grab: do.GrabFelt) -> None:
        scene = self.data.scene
        scene.victim, scene.seconds = grab.seat, max(grab.seconds, 1)
        scene.murderer = scene.picks[grab.seat]
        self.sound(Effect.ALARM)
        self._say("scene.grabbed", victim=self.data.victim, time=Duration(scene.seconds))

    def open_deduction(self, _: Done) -> None:
        self._say("deduction", victim=self.data.victim)
        self._allow(self.data.rules.deduction_seconds)

    # The reveal

    def ready_go(self) -> None:
        self._say("reveal.fingers")
        self._say("reveal.ready-go")
        self.wait(2)

    def accuse(self, accusation: do.Accuse) -> None:
        self.data.scene.guesses = dict.fromkeys(self.data.detectives, accusation.suspect)
        self.reveal(accusation)

    def note_guess(self, guess: do.MakeGuess) -> None:
        self.data.scene.guesses[guess.seat] = guess.suspect

    def forget_guesses(self, _: Command) -> None:
        self.data.scene.guesses.clear()

    def reveal(self, _: Command) -> None:
        case, scene = self.data, self.data.scene
        case.revealed.append(scene)
        self._say("reveal.judgement", victim=case.victim)
        self.wait(2)
        self.sound(Effect.DAWN if scene.solved else Effect.TOLL)
        self._tell(view.verdict(scene), view.murderer(case, scene))
        self._say("story.solved" if scene.solved else "story.unsolved", victim=case.victim)
        if case.competitive:
            self._tell(*view.points(case))
            if scene.chart() and len(case.revealed) > 1 and not case.closed:
                self._tell(view.standings(case))

    def void_scene(self, _: do.VoidScene) -> None:
        case = self.data
        self._say("voided")
        case.voided += 1
        case.scene = Scene(NOBODY if case.speedy else case.scene.victim)

    def void_revealed_scene(self, void: do.VoidScene) -> None:
        """A forbidden hint often comes out only when the victim explains the message."""
        self.data.revealed.pop()
        self.void_scene(void)

    def next_round(self) -> None:
        case = self.data
        # A scene that lost its victim is taken again, with a new die and new timers.
        case.voided = 0 if any(case.scene is scene for scene in case.revealed) else case.voided + 1
        case.scene = Scene(NOBODY if case.speedy else case.next_victim())

    # The epilogue

    def open_awards(self) -> None:
        self._say("story.epilogue")
        self._tell(*view.recall(self.data))
        forced = self._give_forced(self.data.best)
        self._say("awards.only-author" if forced else f"awards.{self.data.rules.mode}")

    def open_favourites(self) -> None:
        if self._give_forced(self.data.favourite) and not self.data.speedy:
            self._say("awards.only-other")

    def check_award(self, award: do.Award) -> None:
        if award.author not in self.data.may_award(award.giver):
            twice = award.author == self.data.best.get(award.giver)
            raise Refusal(Line(f"dying-message.refused.{'same-author' if twice else 'own-award'}"))

    def award_best(self, award: do.Award) -> None:
        self.data.best[award.giver] = award.author

    def award_favourite(self, award: do.Award) -> None:
        self.data.favourite[award.giver] = award.author

    def crown(self, *_: Command) -> None:
        case = self.data
        winners = tuple(case.player(seat) for seat in case.leaders())
        points = max(case.scores().values())
        if any(0 < score < points for score in case.scores().values()):
            self._tell(view.standings(case))
        self.sound(Effect.FANFARE)
        self._say("win.shared" if len(winners) > 1 else "win.alone", who=winners, points=points)
        self._say("story.ending")

    def _give_forced(self, awards: dict[Seat, Seat]) -> bool:
        """Nobody is asked a question that has one possible answer."""
        choices = {giver: self.data.may_award(giver) for giver in self.data.seats}
        forced = all(len(seats) <= 1 for seats in choices.values())
        if forced:
            awards.update(
                {giver: seats[0] if seats else NOBODY for giver, seats in choices.items()}
            )
        return forced

    def _allow(self, seconds: int) -> None:
        if self.data.rules.timed:
            self._say("allowed", time=Duration(seconds))

    def _say(self, key: str, **facts: Fact) -> None:
        self.announce(f"dying-message.{key}", **facts)

    def _tell(self, *lines: Line) -> None:
        self.cue(*(Say(line, TABLE) for line in lines))
