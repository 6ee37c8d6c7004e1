"""Computer players. A bot is given its own seat's view and nothing else, so it cannot peek."""
