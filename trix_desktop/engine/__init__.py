"""The engine's thread: commands go in, and updates come out. It has no widgets."""
