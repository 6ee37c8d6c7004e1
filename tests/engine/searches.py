"""Searches that go wrong in the child process, each in its own way."""

import os
import threading

from trix_desktop.rules.actions import Pass


def dies(*_):
    os._exit(1)


def raises(*_):
    raise RuntimeError("no such world")


def hangs(*_):
    threading.Event().wait()


def talks_nonsense(*_):
    return Pass()


def plays_last(level, view, rng):
    return view.actions[-1]
