"""An offline voice that hosts tabletop game night."""
