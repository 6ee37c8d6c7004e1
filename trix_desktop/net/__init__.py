"""Sockets, discovery and the phones' files. It holds no game, and has no widgets."""
