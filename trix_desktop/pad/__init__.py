"""The score pad for real cards: what to ask about a deal, and the sheet. No Qt, no I/O."""
