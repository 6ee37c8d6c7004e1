"""Challenges: the list, one friend's game beside the player's, and sending."""
