import numpy as np
import pytest

from trix_desktop.bots import search


@pytest.fixture
def truth(monkeypatch):
    """Sets what each action is worth. Returns a list of how many choices each look weighed."""

    def rig(values, noise=0.0, luck=0.0, absurd=()):
        looks = []

        def weigh(view, rng, worlds, only=None):
            draw = np.random.default_rng(rng.getrandbits(32))
            actions = [each for each in view.actions if only is None or each in only]
            looks.append(len(actions))
            points = np.array([draw.normal(values.get(a, 0), noise, worlds) for a in actions])
            points += draw.normal(0, luck, worlds)
            sensible = np.array([each not in absurd for each in actions])
            choices = tuple((each,) for each in actions)
            return search.Weighing(choices, points, np.zeros(len(actions)), sensible)

        monkeypatch.setattr(search, "weigh", weigh)
        return looks

    return rig
