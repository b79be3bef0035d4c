"""Seeded evenings on phones, in which people leave, join, are renamed and change phones.

The test keeps its own record of who is who, from what it does and never from the narrator's ids.
NARRATOR_EVENINGS sets how many are played.
"""

import os
import random
from collections import Counter
from dataclasses import dataclass, field

import pytest

from narrator.core.questions import Question
from narrator.devices.web.room import Room
from narrator.session.saves.folder import unfinished
from tests.support.virtual import keys, wait
from tests.support.virtual_phones import PhoneEvening, tap

USUAL_EVENINGS = 3
LEAKY_SEED = 2  # an evening in which a phone is changed in the lobby, and a game is then resumed
STEPS, RESTART_EVERY = 240, 80
GAMES = ["ded", "dying-message", "dead-grandma", "dead-grandma"]
NOT_PLAY = {"good-night", "open-settings", "discard", "play", "resume", "cancel", "add-card"}


@dataclass(eq=False)
class Friend:
    """`names` are all that they have had, the present one last. No two ever share one."""

    names: list
    phone: object = None
    old_phones: list = field(default_factory=list)
    dealt_in: dict = field(default_factory=dict)  # by game: the phone that may see it


class Party:
    def __init__(self, seed):
        self.rng, self.night = random.Random(seed), PhoneEvening(ears=False)
        self.friends, self.done = [], Counter()
        self.playing = None  # the last game that was seen in play: its id and its match
        self.known_games, self.ended, self.fresh_names = set(), {}, (f"P{n}x" for n in range(999))

    def run(self):
        for _ in range(5):
            self.arrive()
        for _ in range(STEPS // RESTART_EVERY):
            self.night.menu(self.steps())
            self.restart()

    def steps(self):
        yield wait(1)
        for _ in range(RESTART_EVERY):
            self.check()
            yield from self.step()

    def restart(self):
        self.note_ending()
        self.night.phones = {friend: friend.phone for friend in self.friends}
        self.night = self.night.restarted()
        for friend in self.friends:
            friend.phone = self.night.phones[friend]

    # What the test knows

    @property
    def game_id(self):
        return self.night.conversation.inputs.taps.seats.game

    @property
    def match(self):
        match = self.night.runner.match
        return match if match and self.night.conversation.subject.name != "menu" else None

    def friend_at(self, player):
        return next(friend for friend in self.friends if player.name in friend.names)

    def seat_in(self, game, friend):
        return next((p.seat for p in game.players if p.name in friend.names), 0)

    def having(self, button):
        return [f for f in self.friends if not f.phone.away and f.phone.button(button)]

    def tap(self, friend, button, **values):
        self.night.phones["tapper"] = friend.phone
        return tap("tapper", button, **values)

    # What people do

    def step(self):
        rare = [
            self.undo,
            self.undo,
            self.new_phone,
            self.lock,
            self.latecomer,
            self.leave,
            self.quit,
        ]
        lobby = [
            self.rename,
            self.rename,
            self.reorder,
            self.new_phone,
            self.latecomer,
            self.undo_lobby,
        ]
        in_lobby = self.night.tv.state["display"]["inviting"]
        if self.night.prompt.topic == "phones.claim.ask":
            yield from self.vouch_aloud()
        elif judge := next((f for f in self.friends if self.claim_at(f)), None):
            yield from self.vouch(judge)
        elif self.rng.random() < (0.6 if in_lobby else 0.14) and not self.night.view.dark:
            action = self.rng.choice(lobby if in_lobby else rare)
            for move in action():
                self.done[action.__name__] += 1
                yield move
        elif in_lobby and self.having("play"):
            yield from self.choose_game()
        else:
            yield from self.play()

    def arrive(self):
        self.friends.append(friend := Friend([next(self.fresh_names)], self.night.guest()))
        friend.phone.say(type="sit", seat=0, name=friend.names[-1])
        return friend

    def latecomer(self):
        if len(self.friends) < 8:
            friend = self.arrive()
            yield wait(5)
            for host in self.having(button := f"seat-{friend.names[-1]}"):
                friend.dealt_in[self.game_id] = friend.phone.token
                yield self.tap(host, button)

    def new_phone(self):
        friend = self.rng.choice(self.friends)
        if seat := friend.phone.state["own"]["seat"]:
            friend.phone.drop()
            friend.old_phones.append(friend.phone)
            friend.phone = self.night.guest()
            friend.phone.say(type="sit", seat=seat, name="")
            yield wait(5)

    def claim_at(self, friend):
        menu = () if friend.phone.away else friend.phone.page["menu"]
        return next((button for button in menu if button["group"] == "claim"), None)

    def agree_to(self, question):
        friend = next(f for f in self.friends if any(f" {n}," in question for n in f.names))
        friend.dealt_in[self.game_id] = friend.phone.token
        self.done["vouch"] += 1

    def vouch(self, judge):
        button = self.claim_at(judge)
        self.agree_to(button["fields"][0]["prompt"])
        yield self.tap(judge, button["id"], answer="agree")

    def vouch_aloud(self):
        self.agree_to(self.night.focus.text)
        yield keys("+")

    def lock(self):
        phone = self.rng.choice(self.friends).phone
        phone.drop()
        yield wait(1)
        self.check()
        phone.reload()
        yield wait(1)

    def undo(self):
        if self.match and (able := self.having("undo")):
            yield self.tap(self.rng.choice(able), "undo")

    def undo_lobby(self):
        for host in self.having("undo"):
            if "moving" in host.phone.button("undo")["label"]:
                yield self.tap(host, "undo")

    def leave(self):
        for host in self.having("leave"):
            others = set(host.phone.offers("leave")) - {host.phone.state["own"]["seat"]}
            if len(others) >= 5:
                yield self.tap(host, "leave", seat=self.rng.choice(sorted(others)))

    def quit(self):
        for host in self.having("quit-now") if self.match and self.rng.random() < 0.5 else ():
            yield self.tap(host, "quit-now")

    def rename(self):
        friend = self.rng.choice(self.friends)
        for host in self.having("rename-player"):
            if seat := friend.phone.state["own"]["seat"]:
                friend.names.append(next(self.fresh_names))
                yield self.tap(host, "rename-player", seat=seat, name=friend.names[-1])

    def reorder(self):
        for host in self.having("move-seat"):
            yield self.tap(host, "move-seat", seat=len(self.night.roster.players), to=1)

    def choose_game(self):
        friend = self.rng.choice(self.having("play"))
        if unfinished() and self.rng.random() < 0.5:
            fields = friend.phone.button("resume")["fields"]
            self.done["resume"] += 1
            yield self.tap(friend, "resume", **self.filled(fields))
        else:
            yield self.tap(friend, "play", game=self.rng.choice(GAMES))

    def filled(self, fields, only=()):
        if only:
            return dict(zip((f["name"] for f in fields), self.rng.choice(only), strict=True))
        choices = {f["name"]: [c["value"] for c in f["choices"]] or f["bounds"] for f in fields}
        return {name: self.rng.choice(values or ["Zed"]) for name, values in choices.items()}

    def play(self):
        offers = [
            (friend, button)
            for friend in self.friends
            for button in friend.phone.page["buttons"]
            if friend.phone.page["turn"] and button["id"] not in NOT_PLAY - self.pauses()
        ]
        onward = [o for o in offers if o[1]["id"] in ("done", "call-vote", "yes")]
        plain = [o for o in offers if not o[1]["minor"]]
        if not offers:
            yield keys(self.rng.choice(["\n", "1\n", "2\n"]))
            return
        friend, button = self.rng.choice(
            onward if onward and self.rng.random() < 0.8 else plain or offers
        )
        match, values = self.match, self.filled(button["fields"], button["only"])
        if button["id"] == "bid":  # seat 2 mostly wins, so that games come to an end
            values["number"] = 10 if friend.phone.state["own"]["seat"] == 2 else 5
        before = match and (
            len(match.history.steps),
            match.game.questions,
            self.seat_in(match.game, friend),
        )
        yield self.tap(friend, button["id"], **values)
        if match and len(match.history.steps) > before[0]:
            self.check_answer(match.history.steps[before[0]], *before[1:])

    def pauses(self):
        return {"resume"} if self.night.focus.paused else set()

    # What must hold

    def check(self):
        self.note_ending()
        if match := self.match:
            self.playing = self.game_id, match
            if self.game_id not in self.known_games:
                self.known_games.add(self.game_id)
                for friend in self.friends:
                    friend.dealt_in[self.game_id] = friend.phone.token
            self.check_secrets(match.game)
            self.check_buttons(match.game)
        else:
            assert not any(f.phone.page["hand"] or f.phone.page["secret"] for f in self.friends)
        self.check_wins()

    def check_secrets(self, game):
        shown = self.night.devices.wording.shown
        for friend in (friend for friend in self.friends if not friend.phone.away):
            page, seat = friend.phone.page, self.seat_in(game, friend)
            assert friend.phone.state["own"]["seat"] in (0, seat)
            if friend.dealt_in.get(self.game_id) != friend.phone.token:
                assert (page["hand"], page["secret"]) == ([], ""), "unvouched"
            elif page["hand"] and not self.night.view.dark:
                assert page["hand"] == [shown(line) for line in game.hand(seat)]
                self.done["hands"] += 1
            room = self.night.hub.room
            assert {room.seat(room.bearer(old.token)) for old in friend.old_phones} <= {0, seat}

    def check_buttons(self, game):
        """At a game's own question, with every phone awake."""
        asked, prompt = game.questions[-1], self.night.focus.prompts[-1]
        own = {prompt.question for prompt in self.night.focus.prompts} >= {asked.id}
        holders = self.night.conversation.inputs.taps.seats.holders.values()
        if not (own and isinstance(asked, Question) and all(h.present for h in holders)):
            return
        if prompt.secret and prompt.moves != asked.moves:  # a step of the keypad's
            return
        places = {place.player.seat: place for place in game.board().places}
        for friend in self.friends:
            page, seat = friend.phone.page, friend.phone.state["own"]["seat"]
            may = seat and not places[seat].gone and asked.addressees.includes(seat)
            if may and asked.addressees.public:
                may = not places[seat].out or seat == self.night.tv.state["display"]["host"]
            has = any(not button["minor"] for button in page["buttons"]) and not page["decoy"]
            assert has == bool(may), (asked.id, seat)
            self.done["buttons"] += has

    def check_answer(self, step, questions, seat):
        asked = next(question for question in questions if question.id == step.question)
        for move in getattr(asked, "moves", ()):
            if move.command.verb == step.verb and move.actor and not self.anybody_away():
                assert step.values[move.actor.name] == seat
                self.done["answers"] += 1

    def anybody_away(self):
        holders = self.night.conversation.inputs.taps.seats.holders.values()
        return not all(holder.present for holder in holders)

    def note_ending(self):
        if self.playing and (game := self.playing[1].game).pending is None:
            self.ended[self.playing[0]] = [
                self.friend_at(game.players[s - 1]) for s in game.winners
            ]

    def check_wins(self):
        wins = Counter(friend.names[-1] for winners in self.ended.values() for friend in winners)
        rows = [row for row in self.night.roster.table() if row.tonight or row.wins]
        assert {row.name: (row.tonight, row.wins) for row in rows} == {
            name: (count, count) for name, count in wins.items()
        }


@pytest.mark.parametrize("seed", range(int(os.environ.get("NARRATOR_EVENINGS", USUAL_EVENINGS))))
def test_secrets_buttons_answers_and_wins_stay_with_their_people(seed):
    party = Party(seed)
    party.run()
    if seed < USUAL_EVENINGS:  # these must not pass for want of anything happening
        assert party.ended, party.done
        assert {"new_phone", "undo", "vouch", "hands", "buttons", "answers"} <= set(+party.done)


def test_a_room_that_trusts_every_phone_is_caught(monkeypatch):
    monkeypatch.setattr(Room, "trusts", lambda self, guest: bool(guest.person))
    with pytest.raises(AssertionError, match="unvouched"):
        Party(LEAKY_SEED).run()
