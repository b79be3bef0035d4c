"""A game's clock and the table's own timers: keeping their time, taking orders, and ringing."""
