"""A player's rating, from what their choices lose. See docs/reference/rating.md."""
