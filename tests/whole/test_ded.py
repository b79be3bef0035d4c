"""A whole game of ded. against the real process: real synthesis, streams, Vosk and terminal."""

from tests.support.live import LiveNarrator, caption

PLAYERS = "Anna,Ben,Carlos,Diana,Eddie"  # Ben is the Reaper Hunter, and Carlos the Reaper


def test_the_night_is_keyed_at_the_screen_and_the_vote_is_spoken(
    room, encoder, second_recogniser, quick_speech
):
    arguments = ["play", "ded", "--players", PLAYERS, "--seed", "1"]
    arguments += ["--rule", "deck=reaper,reaper-hunter"]
    with LiveNarrator(*arguments, room=room) as narrator:
        deal(narrator)
        kill_diana_and_find_carlos(narrator)
        sentence_carlos(narrator)
        narrator.see("Neighbors win")


def deal(narrator):
    for question, keys in (
        (caption("ded.deck.ask"), "\n"),
        ("deal the roles", "-"),
        ("personalities", "\n"),
    ):
        narrator.skip_to(question)
        narrator.answer(keys)
    narrator.skip_to(caption("ded.dusk.ask"))
    narrator.answer("\n")


def kill_diana_and_find_carlos(narrator):
    narrator.asked(caption("ded.claim.one"))
    narrator.answer("3\n")
    narrator.asked(caption("ded.night.reaper.choose"))
    narrator.answer("4\n")
    narrator.see("You chose: Diana")
    narrator.asked(caption("ded.claim.one"))
    narrator.answer("2\n")
    narrator.asked(caption("ded.night.reaper-hunter.choose"))
    narrator.answer("3\n")
    narrator.asked(caption("private.look"))
    narrator.key("\n")
    narrator.see("Carlos is a Reaper")
    narrator.answer("\n")
    narrator.see(caption("ded.dawn.wake"))
    assert "Carlos is a Reaper" not in narrator.screen
    narrator.skip_to("cheat death")
    narrator.answer("-")


def sentence_carlos(narrator):
    before = len(narrator.moves)
    narrator.skip_to(caption("ded.council.debate"))
    narrator.see("Diana out")
    narrator.say("Narrator, we are ready to vote.", "Vote now.", gist="vote")
    narrator.asked("Who is sentenced")

    def sentenced():
        return len(narrator.moves) > before + 1

    def read_back():
        return "So Carlos" in narrator.question or sentenced()  # a yes to a guess may be enough

    narrator.say("Carlos.", "It's Carlos.", gist="Carlos", until=read_back)
    if not sentenced():
        narrator.say("Yes.", "Yes, that's right.", gist="yes")
    narrator.asked(caption("ded.vote.card"))
    narrator.answer("-")
    assert narrator.moves[before:] == ["call-vote", "pick 3", "no"]
    narrator.skip_to(caption("ded.correct.sure"))
    narrator.answer("+")
