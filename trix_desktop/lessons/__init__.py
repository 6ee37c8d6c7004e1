"""Short playable lessons: their positions, what counts as right, and how they unfold. No Qt."""
