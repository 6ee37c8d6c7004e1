"""The table: the one authority over a game. No Qt and no I/O, and the time is passed in."""
