"""The spoken menu: its main page, the seating of players, and house rules."""

from pathlib import Path
from typing import Final

SENTENCES: Final = Path(__file__).with_name("sentences.yaml")
