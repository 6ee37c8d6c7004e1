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

from tests.workers import sample_jobs
from trix_desktop.workers.jobs import Worker

PATIENCE_MS = 60_000


@pytest.fixture
def worker(qapp):
    worker = Worker()
    yield worker
    if shiboken6.isValid(worker):
        shiboken6.delete(worker)


@pytest.fixture
def heard(qtbot):
    def wait(signal):
        with qtbot.waitSignal(signal, timeout=PATIENCE_MS) as blocker:
            pass
        return blocker.args[0]

    return wait


def children():
    return {child.pid for child in multiprocessing.active_children()}


def test_one_child_starts_when_first_needed_and_answers_in_order(worker, heard):
    assert not children()
    answers = []
    for job in worker.ask(os.getpid), worker.ask(operator.mul, 6, 7):
        job.answered.connect(answers.append)
    pid = heard(worker.ask(os.getpid).answered)
    assert answers == [pid, 42]
    assert children() == {pid}


def test_the_child_has_one_blas_thread_and_no_qt(worker, heard, monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "8")
    assert heard(worker.ask(sample_jobs.config).answered) == ("1", set())


@pytest.mark.skipif(sys.platform != "linux", reason="asks Linux's scheduler")
def test_an_idle_workers_child_comes_last_and_ends_when_it_is_released(qtbot, heard):
    worker = Worker(idle=True)
    pid = heard(worker.ask(os.getpid).answered)
    assert os.getpriority(os.PRIO_PROCESS, pid) == 19
    worker.release()
    qtbot.waitUntil(lambda: not children(), timeout=PATIENCE_MS)
    assert heard(worker.ask(os.getpid).answered) != pid
    worker.close()


def test_a_generator_reports_progress(worker, heard):
    progress = []
    job = worker.ask(sample_jobs.count_to, 3)
    job.progressed.connect(progress.append)
    assert heard(job.answered) == 3
    assert progress == [0, 1, 2]


def test_an_exception_is_reported_and_the_child_goes_on(worker, heard):
    pid = heard(worker.ask(os.getpid).answered)
    assert "ZeroDivisionError" in heard(worker.ask(operator.truediv, 1, 0).failed).detail
    assert "cannot pickle" in heard(worker.ask(threading.Lock).failed).detail
    assert heard(worker.ask(os.getpid).answered) == pid


def test_what_cannot_be_sent_is_refused_at_once(worker):
    with pytest.raises((pickle.PicklingError, AttributeError)):
        worker.ask(lambda: None)


@pytest.mark.parametrize(
    ("call", "seconds", "cause"),
    [
        ((os._exit, 3), None, "exit status 3"),
        ((sample_jobs.hang,), 0, "no answer in 0 s"),
        ((sample_jobs.Unreadable,), None, "not a number"),
    ],
)
def test_after_a_failure_the_next_job_has_a_new_child(worker, heard, call, seconds, cause):
    first = heard(worker.ask(os.getpid).answered)
    assert cause in heard(worker.ask(*call, seconds=seconds).failed).detail
    second = heard(worker.ask(os.getpid).answered)
    assert children() == {second} != {first}


def test_a_child_that_died_while_idle_costs_no_job(worker, heard, qtbot):
    first = heard(worker.ask(os.getpid).answered)
    multiprocessing.active_children()[0].kill()
    qtbot.waitUntil(lambda: not children(), timeout=PATIENCE_MS)
    assert heard(worker.ask(os.getpid).answered) != first


def test_cancelled_jobs_say_nothing_more(worker, heard):
    said = []
    running, waiting = worker.ask(sample_jobs.hang), worker.ask(os._exit, 1)
    for job in running, waiting:
        job.answered.connect(said.append)
        job.failed.connect(said.append)
    first = heard(running.progressed)
    waiting.cancel()
    running.cancel()
    second = heard(worker.ask(os.getpid).answered)
    running.cancel()
    assert children() == {second} != {first}
    assert not said


@pytest.mark.parametrize("end", [Worker.close, shiboken6.delete])
def test_a_busy_child_ends_with_its_worker(worker, heard, end):
    job = worker.ask(sample_jobs.hang)
    worker.ask(sample_jobs.hang)
    heard(job.progressed)
    end(worker)
    job.cancel()
    assert not children()


def test_the_answer_comes_in_the_askers_thread(qtbot):
    threads = []

    class Asker(QObject):
        def ask(self):
            threads.append(threading.get_ident())
            self.worker = Worker(self)
            self.worker.ask(os.getpid).answered.connect(self.hear)

        def hear(self, _):
            threads.append(threading.get_ident())
            self.worker.close()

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
from tests.workers import sample_jobs
from trix_desktop.workers.jobs import Worker

application, worker = QCoreApplication(), Worker()
worker.ask(sample_jobs.hang).progressed.connect(lambda pid: (print(pid, flush=True), {then}))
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
