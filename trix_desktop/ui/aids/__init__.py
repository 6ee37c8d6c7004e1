"""Help at an offline table with no stake: a hint, undo, and the cards still out."""
