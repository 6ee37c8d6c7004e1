"""Nothing dies while it is connected, or in a thread that is not its own."""

import gc
import inspect
import re
import threading
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

from tests.engine.engines import until
from tests.net.afar import stand_in
from tests.net.afar.test_far_guests import needs_a_shell
from tests.net.afar.ways_in import by_link, invite
from tools.relay_site import PASSWORD, relay
from trix_desktop import engine, net, workers
from trix_desktop.bots.levels import Level
from trix_desktop.engine import guest_session, host_session
from trix_desktop.engine.bot_runner import BotRunner
from trix_desktop.engine.commands import Host, InviteByRelay, InviteByTunnel, Leave, PlayOffline
from trix_desktop.engine.guest_session import GuestSession
from trix_desktop.engine.host_session import HostSession
from trix_desktop.lifetimes import WindowGarbageCollector
from trix_desktop.net import call, connection, guest_link, listener, server, table_link
from trix_desktop.net.afar import tunnel, way_in
from trix_desktop.net.config import LOOPBACK
from trix_desktop.net.pipe import Pipe
from trix_desktop.net.server import Server
from trix_desktop.net.status import Condition, Failure
from trix_desktop.table.assistance import AskHint, Hinted
from trix_desktop.table.lobby import Start
from trix_desktop.table.setup import Terms
from trix_desktop.workers.jobs import Job, Worker


@pytest.fixture
def told_by_a_destructor(monkeypatch):
    """The senders that needed the GIL while a destructor outside the window's thread had a lock."""
    told = []

    def note(sender, _):
        called_from_qt = inspect.currentframe().f_back is None
        if called_from_qt and threading.current_thread() is not threading.main_thread():
            told.append(type(sender).__name__)

    for kind in (
        HostSession,
        GuestSession,
        Server,
        listener.Listener,
        Pipe,
        guest_link.GuestLink,
        call.Call,
        table_link.TableLink,
        way_in.WayIn,
        BotRunner,
        Worker,
        Job,
    ):
        monkeypatch.setattr(kind, "disconnectNotify", note)
    of_qt = {"QTimer", "QTcpServer", "QWebSocket", "QWebSocketServer", "QNetworkAccessManager"}
    for module in (host_session, guest_session, server, listener, connection, call, way_in, tunnel):
        for name in of_qt & {*vars(module)}:
            watched = type(name, (getattr(module, name),), {"disconnectNotify": note})
            monkeypatch.setattr(module, name, watched)
    return told


def test_closing_a_table_tells_its_guests_and_cannot_deadlock(window, told_by_a_destructor):
    host, stays, goes = window("host"), window("stays"), window("goes")
    lobby = host.host()
    stays.sit(lobby)
    goes.sit(lobby)
    host.send(Start())
    until(lambda: stays.state and goes.state)
    goes.send(Leave())
    until(lambda: goes.lefts)
    host.send(Leave())
    until(lambda: stays.condition is Condition.HOST_GONE)
    for each in (host, stays, goes):
        each.quit()
    assert told_by_a_destructor == []


@needs_a_shell
def test_closing_each_way_in_cannot_deadlock(window, told_by_a_destructor, tmp_path):
    network = replace(LOOPBACK, cloudflared=[stand_in.install(tmp_path)])
    host, guest = window("host", network=network), window("guest")
    host.host()
    with relay() as (_, port):
        for way in (InviteByRelay(f"http://127.0.0.1:{port}", PASSWORD), InviteByTunnel()):
            link = by_link(host, invite(host, way))
            for _ in range(2):  # Joining again ends the first link while the way stays open.
                assert guest.join(link).me.far
        for each in (host, guest):
            each.quit()
    assert told_by_a_destructor == []


def test_leaving_an_offline_game_after_a_hint_cannot_deadlock(window, told_by_a_destructor):
    me = window("me")
    me.send(PlayOffline(me.person, Level.EASY, Terms(clock=None)))
    me.send(AskHint(until(lambda: me.my_turn).id))
    until(lambda: me.all(Hinted))
    me.send(Leave())
    until(lambda: me.lefts)
    me.quit()
    assert told_by_a_destructor == []


def test_a_table_that_is_left_is_freed(window):
    def alive():
        gc.collect()
        return sum(type(each) in (HostSession, Server) for each in gc.get_objects())

    before, me = alive(), window("me")
    for left in (1, 2):
        me.host()
        me.send(Leave())
        until(lambda: me.lefts == left)  # noqa: B023
    me.quit()
    assert alive() <= before


def test_failing_to_host_cannot_deadlock(window, told_by_a_destructor):
    me = window("me", network=replace(LOOPBACK, bind="nowhere"))
    me.send(Host(me.person, "Home", Level.EASY, Terms()))
    assert until(lambda: me.failure) is Failure.CANNOT_LISTEN
    me.quit()
    assert told_by_a_destructor == []


@pytest.mark.parametrize("package", [engine, net, workers], ids=lambda each: each.__name__)
def test_discard_is_the_only_way_to_delete_outside_the_window(package):
    other_ways = re.compile(r"deleteLater|DeferredDelete|setParent\(None\)|shiboken6.*\bdelete\b")
    files = list(Path(package.__file__).parent.rglob("*.py"))
    assert len(files) > 1
    assert [file.name for file in files if other_ways.search(file.read_text("utf-8"))] == []


def test_cycles_are_collected_only_by_the_windows_thread(qapp):
    collected_in = []

    class Cycle:
        def __init__(self):
            self.itself = self

        def __del__(self):
            collected_in.append(threading.current_thread())

    def litter():
        for _ in range(5000):
            Cycle()

    owner = QObject()
    collector, other = WindowGarbageCollector(owner), threading.Thread(target=litter)
    other.start()
    other.join()
    collector.collect()
    collector.stop()
    assert collected_in == [threading.main_thread()] * 5000
    assert gc.isenabled()
