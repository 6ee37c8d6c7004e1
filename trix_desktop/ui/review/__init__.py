"""The review of a finished game: its page, and trying a decision again."""
