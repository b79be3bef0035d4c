"""Talking with the table: prompts, asides, hints, timers and playback."""
