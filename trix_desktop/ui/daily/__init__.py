"""The daily game: its calendar, and the result beside the bots'."""
