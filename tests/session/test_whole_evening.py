"""Ana wins all three games, or shares them, and the standings say so."""

from tests.support.evening import VirtualEvening, pad
from tests.support.saved import last_unfinished
from tests.support.virtual import say


def final_standings(night):
    """As the menu last showed them."""
    seats = next(view.seats for _, view in reversed(night.views) if view.seats)
    return {seat.name: seat.score for seat in seats if seat.score}


def test_three_games_by_keypad_alone_with_no_screen():
    night = VirtualEvening(ears=False)
    answers = {
        "menu.main": "1|2|3|0",
        "menu.seating.how-many": "5",
        "menu.seating.want-names": "-",
        "menu.seating.same": "+",
        "rematch.offer": "-",
        "menu.sure.good-night": "+",
        "masked.one-or-two": "1",
        "dying-message.ask.mode": "1",
        "dying-message.ask.which-die": "-",
        "masked.any": "4",
        # Seat 5 is the Reaper, takes nobody, and is sentenced.
        "ded.deck.ask": "",
        "ded.claim.one": "5|1|2",
        "ded.correct.sure": "+",
        "ded.deal.personalities": "",
        "ded.dusk.ask": "",
        "ded.night.reaper.choose": "0",
        "ded.night.reaper-hunter.choose": "5",
        "ded.night.archangel.choose": "1",
        "ded.council.debate": "1",
        "ded.vote.ask": "5",
        "ded.read-back.sentence": "+",
        "ded.vote.card": "-",
        "dying-message.ask.first-victim": "1",
        "dying-message.ask.ready": "",
        "dying-message.ask.scene": "",
        "dying-message.ask.take-photograph": "",
        "dying-message.ask.deduce": "",
        "dying-message.ask.accusation": "2",
        "dying-message.read-back.accuse": "+",
        "dying-message.ask.explain": "",
        "dying-message.ask.best": "2|1|1|1|1",
        "dying-message.ask.favourite": "3|3|4|5|4",
        "dead-grandma.ask.most-spoiled": "2",
        "dead-grandma.ask.prize": "1",
        "dead-grandma.ask.bids": "10|5|6|7|8",
        "dead-grandma.ask.plays": "",
    }
    assert night.menu(night.answering(pad, answers))
    assert final_standings(night) == {"Seat 1": 3, "Seat 2": 1, "Seat 3": 1, "Seat 4": 1}
    assert (night.whispers, last_unfinished()) == ([], None)


def test_three_games_by_speech_alone_with_a_host():
    night = VirtualEvening()
    answers = {
        "menu.main": "players|settings|let's play dead|dead grandma|dying message|good night",
        "menu.seating.how-many": "five",
        "menu.seating.want-names": "yes",
        "menu.seating.name": "ana|my name is ben|omar|maria|skip|priya",
        "menu.sure.name": "yes|yes|no|yes|yes",
        "menu.settings": "table",
        "menu.which-table": "host",
        "menu.seating.same": "yes",
        "rematch.offer": "no",
        "menu.sure.good-night": "yes",
        "ded.deck.ask": "done",
        "ded.dusk.ask": "ready",
        "ded.host.call.reaper": "done",
        "ded.host.call.reaper-hunter": "done",
        "ded.host.call.archangel": "done",
        "ded.host.victim": "#0",
        "ded.host.saved": "no",
        "ded.council.debate": "narrator let's vote",
        "ded.vote.ask": "priya",
        "ded.host.shows.vote": "reaper",
        "ded.host.verdict": "yes",
        "dead-grandma.ask.most-spoiled": "seat four",
        "dead-grandma.ask.prize": "red",
        "dead-grandma.ask.bids": "ten five six seven eight",
        "dead-grandma.ask.plays": "narrator all passed",
        "dying-message.ask.first-victim": "ana",
        "dying-message.ask.ready": "ready",
        "dying-message.ask.scene": "narrator done",
        "dying-message.ask.take-photograph": "ready",
        "dying-message.ask.deduce": "narrator ready",
        "dying-message.ask.accusation": "bravo",
        "dying-message.read-back.accuse": "yes",
        "dying-message.ask.explain": "narrator done",
        "dying-message.ask.best": "ben|ana|ana|ana|ana",
        "dying-message.ask.favourite": "maria|maria|seat four|priya|seat four",
        # The die is a secret, and secrets are never spoken.
        "dying-message.ask.mode": "together",
        "dying-message.ask.which-die": "no",
        "masked.any": "#4",
    }

    def way(reply):
        return pad(reply[1:]) if reply.startswith("#") else say(reply)

    assert night.menu(night.answering(way, answers))
    assert final_standings(night) == {"Ana": 3, "Ben": 1, "Maria": 1, "Seat 4": 1}
