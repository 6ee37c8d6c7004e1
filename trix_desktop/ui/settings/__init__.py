"""Each player's preferences, and the players who share this computer."""
