"""A secret ballot, counted aloud. The game is given only its result."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from narrator.conversation.asking import obtain, prompt_for
from narrator.conversation.dialogue import Dialogue
from narrator.conversation.prompt import UNSAID, Prompt
from narrator.core.commands import Command, Pick
from narrator.core.lines import Line
from narrator.core.questions import Move, Question
from narrator.core.seats import NOBODY, Seat
from narrator.tables.phones_offers import ALL_IN, Gathering
from narrator.tables.phones_relay import MENU_BUTTON, Relay

OPEN_SECONDS = 40  # then those who have not voted are called on in turn
TURN_SECONDS = 25  # then they have abstained


def hold_ballot(dialogue: Dialogue, relay: Relay, question: Question) -> list[Command]:
    """A result that is said or keyed meanwhile, after a show of hands, ends it."""
    shown, (pick, *others) = dialogue.stage.wording.shown, question.moves
    on_phones = tuple(seat for seat in question.voters if relay.has_phone(seat))
    without = tuple(dialogue.players[s - 1] for s in question.voters if s not in on_phones)
    needed = len(question.voters) // 2 + 1
    brief = Line("phones.ballot.mixed" if without else "phones.ballot.open", n=needed, who=without)
    prompt = replace(prompt_for(question), brief=brief, patience=OPEN_SECONDS)
    prompt = replace(prompt, line=Line("phones.ballot.reminder"))
    box = Gathering(
        shown(Line("phones.page.ballot", n=needed)),
        relay.buttons([pick], *others, MENU_BUTTON),
        on_phones,
        on_phones,
        shown(Line("phones.page.sealed")),
        pick,
    )
    while box.owing:
        with relay.offering(prompt, box):
            answers = obtain(dialogue, prompt)
        if answers and answers[0][0].move is not ALL_IN:
            return [command for _, command in answers]
        if box.answers:
            break
        prompt = replace(prompt, brief=UNSAID)
    votes = {seat: int(draft.values["seat"]) for seat, draft in box.answers.items()}
    for seat in question.voters:
        if seat not in votes:
            votes[seat] = _call_for_vote(dialogue, relay, seat, pick)
    return [Pick(_count_aloud(dialogue, votes, needed))]


def _call_for_vote(dialogue: Dialogue, relay: Relay, seat: Seat, pick: Move) -> Seat:
    relay.awake = (seat,)
    line = Line("phones.ballot.turn", who=dialogue.players[seat - 1])
    answer = dialogue.ask(Prompt(line, (pick,), secret=True, patience=TURN_SECONDS))
    return int(answer[0].values["seat"]) if answer else NOBODY


def _count_aloud(dialogue: Dialogue, votes: Mapping[Seat, Seat], needed: int) -> Seat:
    # Fewest first, for suspense. Ties go in seat order: the order of voting would be a clue.
    tally = sorted((count, seat) for seat, count in Counter(votes.values()).items())
    lines = [
        Line("phones.ballot.votes", n=count, who=dialogue.players[seat - 1])
        if seat
        else Line("phones.ballot.blanks", n=count)
        for count, seat in tally
    ]
    dialogue.recent.clear()
    dialogue.narrate(dialogue.words(Line("phones.ballot.closed"), *lines))
    count, leader = tally[-1]
    return leader if count >= needed else NOBODY
