"""Whether a member of a room is here, away, or has left. Every kind of table uses this.

    event            from           to
    hello            any            here
    link lost        here           away     closed, or no heartbeat from the member's own code
    leave            here           left

Someone who is away keeps their seat and is waited for. Someone who has left is never waited for,
and keeps a seat only until the game on the table ends.
"""

from dataclasses import dataclass
from enum import Enum, auto


class Presence(Enum):
    HERE = auto()
    AWAY = auto()
    LEFT = auto()


@dataclass
class Attendance:
    presence: Presence = Presence.HERE
    since: float = 0
    """When the member went away."""

    @property
    def here(self) -> bool:
        return self.presence is Presence.HERE

    @property
    def away(self) -> bool:
        return self.presence is Presence.AWAY

    @property
    def left(self) -> bool:
        return self.presence is Presence.LEFT

    def arrive(self) -> None:
        self.presence = Presence.HERE

    def drop(self, now: float) -> None:
        if self.here:
            self.presence, self.since = Presence.AWAY, now

    def leave(self) -> None:
        self.presence = Presence.LEFT
