"""A recorded game on the real table."""
