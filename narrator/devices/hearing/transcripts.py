"""What a recogniser makes of an utterance. Worker processes import this, so it imports little."""

from dataclasses import dataclass

UNKNOWN = "[unk]"  # in a grammar: any word that is not in it


@dataclass(frozen=True)
class Word:
    text: str
    start: float  # in seconds from the start of what was decoded
    end: float


@dataclass(frozen=True)
class Transcript:
    score: float  # a log likelihood, comparable with others of the same utterance
    words: tuple[Word, ...]  # without the stretches of unknown sound

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)
