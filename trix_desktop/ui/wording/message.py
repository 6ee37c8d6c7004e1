"""The words of a message or a question, which `MessagePanel` shows."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Message:
    title: str
    text: str
    path: str = ""
    """A file that the text speaks of, in a field that can be copied from."""
    confirm: str = ""
