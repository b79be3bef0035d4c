"""The migration of a journal, as a whole.

Version 1 named no questions, and did not record that a telling had begun. Version 2 had an
`edition`: 1 for a game that was begun under version 1, whose questions it kept, and otherwise 2.
"""

from collections.abc import Iterable, Sequence

from narrator.core.questions import Question
from narrator.games.registry import GAMES
from narrator.migrations.journal import ded, flows
from narrator.migrations.journal.replaying import Record, replayed, started
from narrator.migrations.people import EARLIER_GAME, person_of


def migrate_journal(header: Record, records: Sequence[Record]) -> tuple[Record, list[Record]]:
    """The header, which then holds every draw, and the other records, in version 3."""
    draws = {k: v for each in (header, *records) for k, v in each.get("chance", {}).items()}
    old = {"edition": 1, "masked": False, **header, "chance": draws, "cards-at-set-up": False}
    answers = _without_undone(records)
    if old["game"] == "ded":
        old, answers = ded.with_playable_deck(old, answers)
        old, answers = ded.with_cards_as_learnt(old, answers)
    game, chance = started(GAMES[old["game"]], old)
    today = list(replayed(game, chance, answers, flows.rewrite_for(game, old.pop("edition"))))
    if old["version"] == 1 and game.pending and not isinstance(game.pending, Question):
        today.append({"telling": game.pending.id})
    people = [person_of(entry, seat) for seat, entry in enumerate(old["players"], start=1)]
    today = [_with_person(record, place) for place, record in enumerate(today)]
    return {**old, "version": 3, "id": EARLIER_GAME, "people": people}, today


def _with_person(record: Record, place: int) -> Record:
    """For a newcomer. One with no name is somebody whom no other file knows."""
    if record.get("do") != "join":
        return record
    name = record["with"]["name"]
    return {**record, "with": {"name": name, "person": person_of(name, -place)}}


def _without_undone(records: Iterable[Record]) -> list[Record]:
    """Also without draws, lucky numbers, and the timers that undone answers had started."""
    kept: list[Record] = []
    for record in records:
        if "undo" in record:
            cut = [place for place, each in enumerate(kept) if "do" in each][-record["undo"]]
            timers = {each["timer"] for each in kept[:cut] if "timer" in each}
            kept[cut:] = [r for r in kept[cut:] if r.get("timer") in timers]
        elif "lucky" not in record and (rest := {k: v for k, v in record.items() if k != "chance"}):
            kept.append(rest)
    return kept
