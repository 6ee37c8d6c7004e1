import numpy as np
import pytest

from trix_desktop.bots import expert, search


@pytest.fixture
def truth(monkeypatch):
    """Sets what each action is worth. Returns a list of how many worlds each look drew."""

    def rig(values, noise=0.0, luck=0.0):
        looks = []

        def outcomes(view, actions, worlds, rng, watch=None):
            draw = np.random.default_rng(rng.getrandbits(32))
            looks.append(worlds)
            points = np.array([draw.normal(values.get(a, 0), noise, worlds) for a in actions])
            points += draw.normal(0, luck, worlds)
            return np.repeat(points[..., None], 4, axis=-1)

        def judgement(view, effort=1):
            guesses = outcomes(view, view.actions, 16, search.seeded(view)).mean(axis=(1, 2))
            looks.clear()
            return (view.actions[guesses.argmax()],)

        monkeypatch.setattr(search, "outcomes", outcomes)
        monkeypatch.setattr(expert, "judgement", judgement)
        return looks

    return rig
