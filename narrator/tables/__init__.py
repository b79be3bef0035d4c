"""Tables: how questions and secrets travel between a game and its players."""
