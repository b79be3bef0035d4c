"""What is going on, as a stack of frames, and the driver that gives them the table's input."""
