"""The hearing rows in which the speaker is across a table, in a measured room."""

from collections.abc import Iterator
from dataclasses import replace

from narrator.cli.expectations import Expect, expected
from narrator.cli.listen_at import AtMoment
from narrator.core.speech import Understood
from scripts.benchmarks import synthetic
from scripts.benchmarks.interrupting import interrupt
from scripts.benchmarks.recordings import WAKE_WORD, Clip, Recordings
from scripts.benchmarks.scenes import RoomScenes
from scripts.benchmarks.scoring import Row, Scorer, Trial, repeated, trials_of


def answers(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    scenes, trials = RoomScenes(recordings), answer_trials(recordings)
    yield from scorer.with_delay("yes/no, quiet", ("98%, 1%", "0.45"), trials, scenes.quiet)
    yield scorer.accuracy("yes/no, party at 10 dB", "96%, 1%", trials, scenes.party(10))
    yield scorer.accuracy("yes/no, a song at 10 dB", "96%, 1%", trials, scenes.song(10))


def digits(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    scenes, trials = RoomScenes(recordings), digit_trials(recordings)
    yield from scorer.with_delay("digits, quiet", ("97%, 1%", "0.45"), trials, scenes.quiet)
    yield scorer.accuracy("digits, party at 10 dB", "92%, 1%", trials, scenes.party(10))
    yield scorer.accuracy("digits, a song at 10 dB", "92%, 1%", trials, scenes.song(10))


def wake(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    scenes, trials = RoomScenes(recordings), wake_trials(recordings)
    for noise, target, scene in (
        ("party at 10 dB", "95%", scenes.party(10)),
        ("a song at 10 dB", "95%", scenes.song(10)),
    ):
        yield scorer.accuracy(f"wake word and command, {noise}", target, trials, scene)


def runs(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    party, work = RoomScenes(recordings).party(15), "four or five numbers, party at 15 dB"
    yield scorer.accuracy(work, "90%, 3%", run_trials(recordings), party)
    yield from miscounted(scorer, recordings)


def miscounted(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    """Five numbers for four players, and four for five. What no template has is asked about."""
    trials = [
        Trial(synthetic.poll(9 - len(clip.truth)), replace(clip, truth=None), _if_literal)
        for clip in recordings.runs()
        if isinstance(clip.truth, list)
    ]
    party = RoomScenes(recordings).party(15)
    yield scorer.mistaken("  one too few or too many, taken unasked", trials, party)


def talk(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    """Meetings hold real yeses and noes, so they are not tried against that question."""
    orders = [replace(clip, truth=None) for clip in recordings.orders()]
    meetings, quiet = recordings.meetings(), RoomScenes(recordings).quiet
    for work, target, grammar, clips in (
        ("talk taken for a command", "none", expected(Expect.COMMAND), orders + meetings),
        ("talk taken for yes or no", "2 an hour", expected(Expect.YES_NO), orders),
        ("meetings taken for a number", "", expected(Expect.DIGIT), meetings),
        ("meetings taken for bids", "", AtMoment("bid").grammar(), meetings),
        ("meetings taken for a vote", "", AtMoment("vote").grammar(), meetings),
    ):
        yield scorer.false_alarms(work, target, trials_of(grammar, clips), quiet)


def interrupting(scorer: Scorer, recordings: Recordings) -> Iterator[Row]:
    outcome = interrupt(scorer.listener, recordings, ppm=100)
    share = f"{outcome.heard / outcome.tried:.1%}"
    yield f"interruptions heard, clocks 100 ppm apart ({outcome.tried})", "", share, "90%"
    yield f"  obeys itself ({outcome.minutes:.0f} min)", "", str(outcome.obeyed), "0"


def answer_trials(recordings: Recordings) -> list[Trial]:
    return trials_of(expected(Expect.YES_NO), recordings.answers())


def digit_trials(recordings: Recordings) -> list[Trial]:
    return repeated(trials_of(expected(Expect.DIGIT), recordings.digits("words")), 4)


def wake_trials(recordings: Recordings) -> list[Trial]:
    council = replace(expected(Expect.COMMAND), wake_word=WAKE_WORD)
    return repeated(trials_of(council, recordings.woken_commands()), 2)


def run_trials(recordings: Recordings) -> list[Trial]:
    """Each run answers a poll of as many players as it has numbers."""

    def trial(clip: Clip) -> Trial:
        assert isinstance(clip.truth, list)
        return Trial(synthetic.poll(len(clip.truth)), clip, _values)

    return repeated([trial(clip) for clip in recordings.runs()], 4)


def _values(understood: Understood) -> object:
    return [value for _, value in understood.slots]


def _if_literal(understood: Understood) -> object:
    return understood.meaning if understood.literal else None
