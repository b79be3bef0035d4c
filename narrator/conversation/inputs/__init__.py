"""Keys, typing and speech, turned into drafts of answers."""
