"""The rules of Trix as immutable values. No Qt, no I/O, no clock, and no randomness of its own."""
