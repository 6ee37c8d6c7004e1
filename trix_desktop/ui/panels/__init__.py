"""Panels: what opens over a page, in place of message boxes and separate windows."""
