"""The kinds of frame that the stack is made of."""
