"""Trix, the Levant's four-player card game.

The public surface is the command line and the formats under docs/. These modules are internal.
"""

__version__ = "0.1.0"
