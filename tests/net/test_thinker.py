import multiprocessing
import operator
import os
import pickle
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import shiboken6
from PySide6.QtCore import QObject, Qt, QThread

from tests.net import errands
from trix_desktop.net.child import Cause
from trix_desktop.net.thinker import Thinker

PATIENCE_MS = 60_000


@pytest.fixture
def thinker(qapp):
    thinker = Thinker()
    yield thinker
    if shiboken6.isValid(thinker):
        shiboken6.delete(thinker)


@pytest.fixture
def heard(qtbot):
    def wait(signal):
        with qtbot.waitSignal(signal, timeout=PATIENCE_MS) as blocker:
            pass
        return blocker.args[0]

    return wait


def children():
    return {child.pid for child in multiprocessing.active_children()}


def test_one_child_starts_when_first_needed_and_answers_in_order(thinker, heard):
    assert not children()
    answers = []
    for job in thinker.ask(os.getpid), thinker.ask(operator.mul, 6, 7):
        job.answered.connect(answers.append)
    pid = heard(thinker.ask(os.getpid).answered)
    assert answers == [pid, 42]
    assert children() == {pid}


def test_the_child_has_one_blas_thread_and_no_qt(thinker, heard, monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "8")
    assert heard(thinker.ask(errands.surroundings).answered) == ("1", set())


def test_a_generator_reports_progress(thinker, heard):
    progress = []
    job = thinker.ask(errands.count_to, 3)
    job.progressed.connect(progress.append)
    assert heard(job.answered) == 3
    assert progress == [0, 1, 2]


def test_an_exception_is_reported_and_the_child_goes_on(thinker, heard):
    pid = heard(thinker.ask(os.getpid).answered)
    mishap = heard(thinker.ask(operator.truediv, 1, 0).failed)
    assert mishap.cause is Cause.RAISED
    assert "ZeroDivisionError" in mishap.detail
    assert heard(thinker.ask(threading.Lock).failed).cause is Cause.RAISED
    assert heard(thinker.ask(os.getpid).answered) == pid


def test_what_cannot_be_sent_is_refused_at_once(thinker):
    with pytest.raises((pickle.PicklingError, AttributeError)):
        thinker.ask(lambda: None)


@pytest.mark.parametrize(
    ("errand", "seconds", "cause"),
    [
        ((os._exit, 3), None, Cause.DIED),
        ((errands.hang,), 0, Cause.LATE),
        ((errands.Unreadable,), None, Cause.RAISED),
    ],
)
def test_after_a_mishap_the_next_job_has_a_new_child(thinker, heard, errand, seconds, cause):
    first = heard(thinker.ask(os.getpid).answered)
    assert heard(thinker.ask(*errand, seconds=seconds).failed).cause is cause
    second = heard(thinker.ask(os.getpid).answered)
    assert children() == {second} != {first}


def test_a_child_that_died_while_idle_costs_no_job(thinker, heard, qtbot):
    first = heard(thinker.ask(os.getpid).answered)
    multiprocessing.active_children()[0].kill()
    qtbot.waitUntil(lambda: not children(), timeout=PATIENCE_MS)
    assert heard(thinker.ask(os.getpid).answered) != first


def test_cancelled_jobs_say_nothing_more(thinker, heard):
    said = []
    running, waiting = thinker.ask(errands.hang), thinker.ask(os._exit, 1)
    for job in running, waiting:
        job.answered.connect(said.append)
        job.failed.connect(said.append)
    first = heard(running.progressed)
    waiting.cancel()
    running.cancel()
    second = heard(thinker.ask(os.getpid).answered)
    running.cancel()
    assert children() == {second} != {first}
    assert not said


@pytest.mark.parametrize("end", [Thinker.close, shiboken6.delete])
def test_a_busy_child_ends_with_its_thinker(thinker, heard, end):
    job = thinker.ask(errands.hang)
    thinker.ask(errands.hang)
    heard(job.progressed)
    end(thinker)
    job.cancel()
    assert not children()


def test_the_answer_comes_in_the_askers_thread(qtbot):
    threads = []

    class Asker(QObject):
        def ask(self):
            threads.append(threading.get_ident())
            self.thinker = Thinker(self)
            self.thinker.ask(os.getpid).answered.connect(self.hear)

        def hear(self, _):
            threads.append(threading.get_ident())
            self.thinker.close()

    thread, asker = QThread(), Asker()
    asker.moveToThread(thread)
    thread.started.connect(asker.ask, Qt.ConnectionType.DirectConnection)
    thread.finished.connect(asker.deleteLater)
    thread.start()
    qtbot.waitUntil(lambda: len(threads) == 2, timeout=PATIENCE_MS)
    thread.quit()
    thread.wait()
    assert threads[0] == threads[1] != threading.get_ident()


PARENT = """
from PySide6.QtCore import QCoreApplication
from tests.net import errands
from trix_desktop.net.thinker import Thinker

application, thinker = QCoreApplication(), Thinker()
thinker.ask(errands.hang).progressed.connect(lambda pid: (print(pid, flush=True), {then}))
application.exec()
"""


@pytest.mark.parametrize("killed", [True, False])
def test_a_busy_child_ends_with_the_program(killed):
    command = [sys.executable, "-c", PARENT.format(then="0" if killed else "application.quit()")]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes) as parent:
        assert int(parent.stdout.readline()) != parent.pid
        if killed:
            parent.kill()
        # The child holds these pipes too, so they close only when it has gone.
        assert parent.communicate(timeout=PATIENCE_MS / 1000) == (b"", b"")
    assert killed or parent.returncode == 0
