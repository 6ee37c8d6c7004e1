"""The engine's thread, and the links between a table and its viewers. No widgets."""
