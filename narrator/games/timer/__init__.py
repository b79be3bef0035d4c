"""The hands-free timer, for any game on the shelf."""

from pathlib import Path
from typing import Final

SENTENCES: Final = Path(__file__).with_name("sentences.yaml")
