"""Hosting and joining: the dialogs, the lobby and chat."""
