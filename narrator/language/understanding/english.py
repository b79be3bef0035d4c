"""The words that work the same way in every sentence of every game."""


def _listed(text: str) -> tuple[str, ...]:
    return tuple(" ".join(item.split()) for item in text.split(","))


GREETINGS = ("hey", "okay")  # may come before the wake word

# What a template allows around its own words, by where it may stand. None can change a meaning.
# An answer with no wake word has only the first of each pair, since each lets table talk in.
FILLERS = {
    "anywhere": (
        _listed("um, uh, please, just, the, a, an"),
        _listed("er, erm, now, also, all, actually, really, definitely, my, our, his, her, their"),
    ),
    "opening": (
        _listed("well, so, okay, alright, sorry, i, i'm, i'll, we, we're, we'll, it's, that's"),
        _listed("""
            ah, hey, right, all right, oops, whoops, and, then, i am, we are, i will, we will,
            he, she, they, he's, she's, it is, that is, sadly, i'm afraid, excuse me
        """),
    ),
    "request": (  # opens an order. Before a report it would make a question or a wish.
        _listed("let's, can we, we want to, we'd like to"),
        _listed("""
            can you, could you, would you, will you, could we, shall we, let us, i want to,
            i'd like to, would like to, we'd love to, need to, time to, going to, gonna, wanna,
            go ahead and, how about, why don't we, you can
        """),
    ),
    "closing": (
        _listed("thanks, thank you, then, now, tonight, today, this time"),
        _listed("""
            here, too, as well, again, for us, for me, for now, right now, so far, a bit, a little,
            a little bit, a touch, a notch, this round, guys
        """),
    ),
}
AGREEMENTS = ("yes", "yeah", "yep", "sure", "oh")  # open a sentence, unless a yes or no is due
JOINERS = ("and", "then", "but", ",", ".", ";", "!")  # between two reports
CORRECTIONS = ("sorry", "actually", "oh", "oops", "whoops")  # fillers, except between reports
BEFORE_A_RUN = "[we bid|we've got|bids (are|were)]"  # "seven, nine, five"
BEFORE_A_BLANK = "(on|to|for|with|from|by)"  # "On whom?" "On Ben."
BEFORE_MENDING = _listed("no, nope, i said, i mean, i meant, we said")  # after "did you say…?"

# With one of these, a move that no template matches is at best asked about.
NEGATIONS = _listed("""
    not, don't, isn't, didn't, no, never, nobody, nothing, none, neither, nor, doesn't, aren't,
    wasn't, won't, can't, cannot, couldn't, shouldn't, wouldn't, haven't, hasn't, without
""")
HEDGES = _listed("""
    or, but, if, unless, maybe, perhaps, probably, possibly, might, may, could've, almost, nearly,
    later, earlier, wish, wonder, whether, unsure, think, guess, suppose
""")
QUESTION_WORDS = _listed("what, who, whose, which, when, where, why, how, is, are, can, do, does")
NOT_NAMES = (
    *_listed("somebody, someone, anybody, anyone, everybody, everyone, you, it, one, another"),
    *_listed("add, deal, that, this"),
    *(word for word in NEGATIONS + HEDGES + QUESTION_WORDS if word != "may"),
)
AMOUNTS = _listed("half, quarter, hundred, thousand, dozen, twice, double, both")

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

# What stands in each blank of an example, and for a value of that kind in a sentence.
A_PLAYER, A_NUMBER, A_LENGTH = "sam", "seven", "five minutes"
SEAT_BLANKS = ("seat", "by", "target", "other", "giver", "author")  # a player, in any sentence
BYSTANDER = "_"  # the slot of a value that has no part in the move
STAND_INS = {
    **dict.fromkeys((*SEAT_BLANKS, BYSTANDER), A_PLAYER),
    **dict.fromkeys(("number", "total", "level", "steps"), A_NUMBER),
    **dict.fromkeys(("length", "set_for"), A_LENGTH),
}
