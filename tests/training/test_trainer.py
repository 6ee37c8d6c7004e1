"""These run where PyTorch is installed: `python3 tools/run.py train --help` installs it."""

import numpy as np
import pytest

torch = pytest.importorskip("torch")

from tools import train  # noqa: E402
from tools.training import syllabus, trainer  # noqa: E402
from trix_desktop.bots.lockstep.families import FAMILIES  # noqa: E402
from trix_desktop.bots.neural_net import NeuralNet  # noqa: E402
from trix_desktop.bots.trained_networks import WEIGHTS  # noqa: E402

CPU = torch.device("cpu")


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_numpy_computes_what_pytorch_does_with_the_shipped_weights(family):
    deals = syllabus.deal(family, 300, np.random.default_rng(0))
    own, learners = family.own(deals), trainer.Trainer(family, CPU, torch.float32).learners
    inputs = {
        "policy": (own, family.choices(deals, deals.hand())),
        "belief": (own, family.hidden(deals)),
        "critic": (family.whole(deals),),
        "appraisal": (own,),
    }
    with np.load(WEIGHTS / f"{family.name}.npz") as weights:
        for name, shown in inputs.items():
            theirs, ours = learners[name].average, NeuralNet(weights, name)
            layers = {key: torch.tensor(weights[f"{name}.{key}"].T) for key in theirs.state_dict()}
            theirs.load_state_dict(layers)
            figures = ours.pick(*shown) if shown[1:] else ours.judge(*shown)
            assert figures.std() > 0
            assert figures == pytest.approx(theirs(*shown).numpy(), abs=1e-3)


def test_a_run_that_is_stopped_and_resumed_ends_with_the_same_weights(tmp_path, monkeypatch):
    for module in (train, trainer):
        monkeypatch.setattr(module, "DEALS_A_ROUND", 32)
    monkeypatch.setattr(train, "_ROUNDS_BETWEEN_SAVES", 1)

    def run(folder, seed=1):
        (tmp_path / folder).mkdir(exist_ok=True)
        train.train(FAMILIES[0], 64, seed, tmp_path / folder, CPU)
        with np.load(tmp_path / folder / "avoid.npz") as weights:
            return np.concatenate([weights[name].ravel() for name in weights])

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(train, "export", interrupt)
        with pytest.raises(KeyboardInterrupt):
            run("stopped")
    assert np.array_equal(run("stopped"), run("whole"))
    with pytest.raises(SystemExit, match="begun with --seed 1, not 2"):
        run("whole", seed=2)


def test_a_run_can_begin_from_the_shipped_weights(tmp_path, monkeypatch):
    for module in (train, trainer):
        monkeypatch.setattr(module, "DEALS_A_ROUND", 32)
    train.train(FAMILIES[0], 32, 1, tmp_path, CPU, start=WEIGHTS)
    with np.load(tmp_path / "avoid.npz") as new, np.load(WEIGHTS / "avoid.npz") as old:
        for name in old:
            assert new[name] == pytest.approx(old[name], abs=0.05)
        assert not np.array_equal(new["policy.out.weight"], old["policy.out.weight"])
    with pytest.raises(SystemExit, match="not a file of weights"):
        train.train(FAMILIES[1], 32, 1, tmp_path, CPU, start=tmp_path)


def test_a_file_that_is_no_checkpoint_is_named_and_left_untouched(tmp_path):
    (tmp_path / "avoid.pt").write_text("buy coffee")
    with pytest.raises(SystemExit, match=r"avoid\.pt is not a checkpoint"):
        train.train(FAMILIES[0], 1, 1, tmp_path, CPU)
    assert (tmp_path / "avoid.pt").read_text() == "buy coffee"
