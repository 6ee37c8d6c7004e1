"""The window.

At a live table it is given only its own seat's view. The replay, the review and the lessons work
from whole records, through the rules. Imports run one way, from `selftest` down to `settings`.
"""
