"""Sockets, encryption, discovery, the phones' files and the relay. It has no game or widgets."""
