"""The game keeps few of its pictures, to save memory. Tests need the same ones in every window."""

import sys
from functools import lru_cache

from trix_desktop.ui.art import cards, felt
from trix_desktop.ui.home import page

_KEPT = {
    cards._upright: 400,
    cards.card_picture: 1500,
    cards.index_picture: 128,
    felt.table_top: 6,
    page._banner: 8,
}


def keep_more_pictures():
    """Gives each of those a larger cache, in every module that has imported it."""
    modules = [module for name, module in sys.modules.items() if name.startswith("trix_desktop.ui")]
    for cached, size in _KEPT.items():
        larger = lru_cache(size)(cached.__wrapped__)
        for module in modules:
            if getattr(module, cached.__name__, None) is cached:
                setattr(module, cached.__name__, larger)
