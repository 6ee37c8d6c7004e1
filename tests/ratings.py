"""Stored games with made-up losses, for the tests of the rating."""

from unittest.mock import patch

from msgspec.structs import replace

from tests.archives import keep, played
from trix_desktop.coach.rating.losses import DealLoss, GameLoss, edition
from trix_desktop.coach.rating.scale import calibration

STANDARD_CONTRACTS = "king", "queens", "diamonds", "trex"
HOUR = 3600
LONG_AGO = 1_700_000_000


def losing(pars, contract="queens", choices=10, number=0, **terms):
    """Returns a deal that lost this many times its par."""
    deal = DealLoss(number, contract, choices, 0, **terms)
    return replace(deal, loss=pars * calibration().par(deal))


def standard(pars, **by_contract):
    return tuple(
        losing(by_contract.get(contract, pars), contract, number=number)
        for number, contract in enumerate(STANDARD_CONTRACTS)
    )


def keep_at(store, when, saved, seat=0):
    with patch("trix_desktop.storage.store.time") as clock:
        clock.time.return_value = when
        keep(store, saved, seat=seat)


def keep_measured(store, *games, apart=24 * HOUR):
    """Stores a game for each tuple of deals, the oldest first. Returns their keys."""
    keys = [(f"{number:032x}", 0) for number in range(len(games))]
    for number, (key, deals) in enumerate(zip(keys, games, strict=True)):
        keep_at(store, LONG_AGO + number * apart, replace(played(1), id=key[0]))
        store.archive.ratings.keep(key, GameLoss(edition(), deals))
    store.archive.catch_up(len(games))
    return keys
