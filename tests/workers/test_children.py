import multiprocessing
import operator
import os
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from itertools import count

import pytest

from tests.workers import sample_jobs
from trix_desktop.workers.children import run_batch


@pytest.fixture(autouse=True)
def no_child_is_left():
    yield
    assert not multiprocessing.active_children()


def test_each_result_comes_with_the_index_of_its_call():
    results = run_batch(operator.mul, [(n, n) for n in range(9)], 2)
    assert dict(results) == {n: n * n for n in range(9)}


def test_closing_a_batch_ends_calls_that_have_begun_and_begins_no_more():
    calls = ((number == 0,) for number in count())
    with closing(run_batch(sample_jobs.hang_unless, calls, 2)) as results:
        assert next(results) == (0, True)


@pytest.mark.parametrize(
    ("function", "arguments", "error"),
    [(operator.truediv, (1, 0), ZeroDivisionError), (os._exit, (1,), BrokenProcessPool)],
)
def test_an_exception_or_a_death_ends_the_batch(function, arguments, error):
    with pytest.raises(error):
        list(run_batch(function, [arguments] * 9, 2))


def test_what_a_child_keeps_open_lasts_until_the_batch_ends(tmp_path):
    files = [tmp_path / str(number) for number in range(4)]
    for index, _ in run_batch(sample_jobs.keep_a_file, zip(files), 1):
        assert files[index].exists()
    assert not list(tmp_path.iterdir())


def test_a_child_has_one_blas_thread_and_no_qt(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "8")
    assert list(run_batch(sample_jobs.config, [()], 1)) == [(0, ("1", set()))]
