"""The speaker, the microphone, keys, screens and the web server. None knows a game."""
