import numpy as np
import pytest

from tools.training.duel import duel
from trix_desktop.bots.lockstep.families import family_of
from trix_desktop.bots.trained_networks import WEIGHTS, TrainedNetworks, brain_for
from trix_desktop.rules.variants import Rules


@pytest.mark.parametrize("partners", [False, True])
def test_weights_are_level_with_themselves_and_beat_untrained_ones(partners):
    rules = Rules("complex", partners=partners)
    contract = rules.contract("complex")
    shipped = brain_for(contract)
    with np.load(WEIGHTS / "avoid.npz") as weights:
        untrained = TrainedNetworks(family_of(contract), {key: 0 * weights[key] for key in weights})
    assert duel(shipped, shipped, rules, contract, deals=10, seed=0) == (0, 0)
    edge, error = duel(shipped, untrained, rules, contract, deals=40, seed=0)
    assert edge > 3 * error
