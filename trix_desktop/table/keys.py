"""A member's token, which never leaves their device, and the key pair that is made from it.

The public key names the member. The host's is also the table's own key.
"""

import hashlib
import os
from functools import lru_cache

from msgspec.structs import replace

from trix_desktop.table.setup import Id, Key, Keys, Ticket


def new_token() -> Id:
    return os.urandom(16).hex()


def private_key(token: Id) -> bytes:
    return hashlib.sha256(f"trix key {token}".encode()).digest()


@lru_cache(maxsize=16)
def key_of(token: Id) -> Key:
    # An offline game needs no key, so the launch does not load the library.
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

    pair = X25519PrivateKey.from_private_bytes(private_key(token))
    return pair.public_key().public_bytes_raw().hex()


def digest_of(token: Id) -> Key:
    """Returns what names a member in a game that was saved before tables had keys."""
    return hashlib.sha256(token.encode()).hexdigest()


def renamed(keys: Keys, old: Key, new: Key) -> Keys:
    return tuple(new if key == old else key for key in keys)


def with_token(ticket: Ticket, token: Id) -> Ticket:
    """Returns the ticket with `token`, whose key takes the place of the old token's digest."""
    old, new = digest_of(ticket.token), key_of(token)
    members = tuple(replace(each, key=new) if each.key == old else each for each in ticket.members)
    return replace(ticket, token=token, keys=renamed(ticket.keys, old, new), members=members)
