"""Hints and reviews, from the values that the strongest bot gives each choice. No Qt."""
