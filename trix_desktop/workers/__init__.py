"""Child processes, for work that would make the window stutter."""
