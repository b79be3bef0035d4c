"""The games: state machines with no I/O."""
