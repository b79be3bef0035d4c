"""The words that work the same way in every sentence of every game."""


def _listed(text: str) -> tuple[str, ...]:
    return tuple(" ".join(item.split()) for item in text.split(","))


GREETINGS = ("hey", "okay")  # may come before the wake word

# Passed over in an answer that has no wake word. Kept short: each is a way in for table talk.
SPARE_IN_ANSWERS = _listed("""
    um, uh, well, so, okay, alright, please, thanks, thank you, sorry, actually, just, definitely,
    i think, we think, i guess, i'm afraid, i'd say, probably, maybe, looks like, this time, then,
    now, tonight, let's, it's, it is, it was, that's, that would be, we, we're, we are, we've,
    we'll, we have, i, i'm, i'll, i've, got, going with, go with, the, a, an, only, sadly,
    today, it'll be
""")

# Passed over after the wake word. None says which way, how many, to whom, or whether.
SPARE = SPARE_IN_ANSWERS + _listed("""
    oh, ah, er, erm, hmm, umm, uhh, hey, hi, hello, right, all right, oops, whoops, ugh, wow, ha,
    haha, yay, cool, great, good, fine, man, guys, folks, mate, buddy, dude, like, kindly, anyway,
    really, honestly, basically, obviously, apparently, certainly, clearly, totally, absolutely,
    finally, unfortunately, perhaps, exactly, simply, already, also, too, as well, still, currently,
    quickly, quick, real quick, very, quite, pretty, here, there, again, of course, i believe,
    i reckon, i suppose, you know, excuse me, go ahead and, go ahead, come on, after all,
    in the end, at the moment, for now, right now, right away, straight away, this round, this turn,
    a bit, a little, a little bit, a touch, a tad, slightly, bit, some, this, that, these, those,
    it, its, my, our, your, his, her, their, me, us, you, he, she, they, him, them, i'd, we'd, he's,
    she's, they're, they've, you're, there's, here's, it'll, everyone, everybody, everyone's,
    everybody's, all, someone, somebody, am, is, are, was, were, be, been, has, have, had, will,
    would, shall, should, must, gonna, going to, wanna, want, wants, wanted, would like, would love,
    need to, needs to, gotta, get to, decided, decides, ready to, time to, feel like, seems,
    seems like, turns out, let us, let me, how about, why don't we, what about, said, say, and, to,
    for, on, at, of, with, in, as, game, way, much, even, so far, for sure, indeed, by the way,
    as a matter of fact, a notch, a lot, for us, for me, if you can, if you would,
    if you don't mind, when you can, no problem, we reckon, we believe, thinking, unanimously,
    we can, you can, they can, are you able to, thing, got to, has to, have to, it'd, that'll,
    that'd, he'll, she'll, they'll, he'd, she'd
""")
# Passed over like a word that no template has, though some do. None says which way.
LIGHT = _listed("""
    get, gets, getting, go, goes, going, went, put, give, make, do, did, by, into, onto, up, time,
    another, new, things, able, play, played, playing, one's, around, use
""")
INTERJECTIONS = ("yes", "yeah", "yep", "nope", "nah")  # and "no" before a subject: "no I can't"
DETERMINERS = _listed("the, this, that, which, a, an, my, your, his, her, our, their")
AGREEMENTS = ("yes", "yeah", "yep", "sure")  # spare too, where nothing is asked that they answer

# These open a request. Before a report they make it a question: "can you block a block?"
REQUESTS = _listed("""
    can you, could you, would you, will you, can we, could we, shall we, should we, may we, can i,
    could i, may i, would you mind, do you mind, do you think you could, is it possible to
""")

# One of these makes a sentence a question, unless its subject has come first.
QUESTION_OPENERS = _listed("""
    am, is, are, was, were, do, does, did, has, have, can, could, may, must, should, shall, will,
    would, isn't, aren't, doesn't, can't
""")
SUBJECTS = _listed("""
    i, we, you, he, she, they, it, that, this, there, everyone, everybody, someone, somebody, all,
    let's, i'd, we'd, i'll, we'll, to, the, my, our, i'm, i've, he's, she's, it's, we're, that's
""")
# One of these makes it a question wherever it stands.
QUESTION_WORDS = _listed("""
    what, what's, how, how's, when, why, who, who's, whose, which, where, where's, if, whether,
    explain, describe, tell, remind, rule, rules, allowed, legal, understand, mean, means, work,
    works, can, does, question, list, read, show, check, wondering, know, forget, forgot
""")
# With one of these, a question is likelier to be about the rules than about how things stand.
SIGNS_OF_RULES = _listed("""
    can i, can we, can the, can a, can someone, could i, may, allowed, legal, okay to, if, when can,
    happens, should, must, i have to, we have to, mean, work, rule, explain, how do, how does, why
""")
# Heard in questions about the rules, and of no weight in choosing the answer.
QUESTION_STARTS = _listed("""
    what happens if, what happens when, what does the, what do i do, what is a, what's the, what if,
    how does the, how do i, how do you, how do we, how many, when can i, can i, can the, can you,
    can we, am i allowed to, are we allowed to, do i have to, does the, is it, tell me about the,
    explain the, do, work, mean, after, before, use, get, play, card, cards, player, people, myself,
    who is, who's, who has, who was, what was, what are the, what does, what card did, which, is,
    how much, how many do we, where is, what seat is, have, has, are, still, in, left, again
""")

NEGATIONS_IN_ANSWERS = _listed("not, don't, isn't, didn't, or")
NEGATIONS = NEGATIONS_IN_ANSWERS + _listed("""
    no, never, nobody, nothing, none, neither, nor, doesn't, aren't, wasn't, won't, can't, cannot,
    couldn't, shouldn't, wouldn't, haven't, hasn't, without, but, except, instead, unless, if,
    later, before, after, until, almost, nearly, might, soon, should have
""")
# Not listened for, but never passed over either: each reverses a sentence, or puts it in doubt.
DOUBTS = _listed("""
    wish, hope, hoping, suppose, imagine, pretend, kidding, joking, hardly, barely, yet,
    tomorrow, eventually, earlier, hate, hates, dislike, against, avoid, refuse, refuses,
    delay, postpone, forbid, ban, ignore, forgot, forget, fail, fails, failed, tried, tries, cancel,
    undo, remove, stop, skip, less, fewer, save, saved, spare, spared, protect, innocent, safe,
    boring, plus, back, trust, stays, lives, wrong, mistake, unsure, doubt, besides, versus, vs,
    ago, late, took
""")
AMOUNTS = _listed("half, quarter, hundred, thousand, dozen, twice, double, both")

# What comes after one of these replaces what came before it.
CORRECTIONS_IN_ANSWERS = _listed("no, sorry, i mean, wait, actually")
CORRECTIONS = CORRECTIONS_IN_ANSWERS + _listed(
    "nope, nah, i meant, make that, make it, or rather, oops, scratch that"
)
# Spare in the reply to "did you say…?", where they lead up to what was really said.
BEFORE_MENDING = _listed("no, nope, i said, i mean, i meant, we said")
JOINERS = ("and", "then", "but")

THEMSELVES = _listed(
    "herself, himself, themselves, themself, myself, yourself, me, her own, his own"
)
NO_ONE = _listed("nobody, no one, noone, no body")
SEAT_NAMES = ("seat {}", "seat number {}", "player {}", "player number {}", "number {}")
ORDINAL_SEAT_NAMES = ("{} seat", "{} player")
OPTION_NAMES = ("{}", "number {}")
ORDINAL_NAMES = ("{}", "{} one", "{} {kind}")
POSSESSIVE = "{}'s"

_SHORTENED = ("yes", "no", "done", "undo", "repeat", "pause", "status", "help", "menu", "quit")
LETTERS = {word[0]: word for word in _SHORTENED} | {"?": "help"}  # typed alone

# Expansion rules that any file of sentences may use.
SHARED_RULES = {
    "please": "(can|could|would|will) you|(can|could|shall) we",
    "we_are": "we are|we're|i am|i'm",
    "it_is": "it is|it's|it was|that's",
    "who_is": "who is|who's",
    "what_is": "what is|what's",
    "do_not": "don't|do not|doesn't|does not",
    "cannot": "can't|cannot|can not|couldn't|could not",
    "everyone": "everyone|everybody|everyone's|everybody's",
    "nobody": "nobody|no one|nobody's|no one's",
    "plays": "play|plays|played|playing|use|uses|used|using"
    "|(put|puts|putting|lay|lays|laid|throw|throws|threw|throwing|drop|drops|dropped|slaps) [down]",
    "chooses": "choose|chooses|chose|chosen|choosing|pick|picks|picked|picking|select|selected"
    "|(go|goes|going|went|gone) (with|for)|(decided|settled|agreed|agree) on",
    "starts": "start|starting|begin|launch|open|run|load|set up|start up|fire up|put on|kick off",
    "leaves": "leaves|leave|leaving|left|(go|goes|going|gone|went|heading) home"
    "|(has|needs|had) to (go|head (out|off))",
    "clock": "timer|clock|countdown|time",
    "moment": "second|sec|moment|minute|bit|while",
}
