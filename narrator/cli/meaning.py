"""Getting ready to understand by meaning."""

from narrator.devices.hearing.capacity import ENCODER_MEGABYTES, lacks_memory
from narrator.games import menu
from narrator.games.registry import GAMES
from narrator.language.understanding.encoder import encoder_in_use, use_encoder
from narrator.language.understanding.examples import load_examples
from narrator.language.understanding.sentences import COMMON_SENTENCES


def prepare_meaning(*, ahead: bool = True) -> str:
    """Fetches the encoder, and returns why there is none, if so.

    With `ahead`, examples that are not on disk yet are encoded now, and not in mid-game.
    """
    reason = lacks_memory(ENCODER_MEGABYTES) or use_encoder()
    if ahead and (encoder := encoder_in_use()):
        files = (COMMON_SENTENCES, menu.SENTENCES, *(spec.sentences for spec in GAMES.values()))
        groups = (group for file in files for group in load_examples(file).values())
        encoder.examples([example.text for group in groups for example in group])
        encoder.encode("")  # loads the model, which would hold up the first sentence
    return reason
