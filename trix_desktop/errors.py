"""The one error that a user can mend. It stands alone, so that the launch imports no more."""


class BadInput(ValueError):
    """A record, a position or an argument that is refused. The message is one line: the cause."""
