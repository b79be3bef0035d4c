"""Which voice a pack speaks in."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class VoiceChoice:
    piper: str = "en_US-john-medium"  # a name in models/manifest.toml, or one's own model
    espeak: str = "en-us"  # for when Piper is not there
    pace: float = 1.0  # 1.2 is a fifth faster
    night: Path | None = None  # a recording to loop while eyes are closed
