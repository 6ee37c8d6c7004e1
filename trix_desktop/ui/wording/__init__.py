"""Turns codes and figures into sentences in the reader's language."""
