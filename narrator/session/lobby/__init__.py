"""Between games on phones: who joins, where they sit, and the house rules."""
