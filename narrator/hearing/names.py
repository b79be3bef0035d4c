"""First names."""

FIRST_NAMES: tuple[str, ...] = ("anna", "ben", "maria", "omar", "priya")
