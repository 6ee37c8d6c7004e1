"""The score pad for real cards: its games, a game's sheet, and entering a deal."""
