"""The same cards for several players: the daily game, and challenges."""
