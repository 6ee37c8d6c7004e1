import sys
from dataclasses import dataclass
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QObject, Signal

from trix_desktop.ui.art.sounds import Sound, Speaker


@dataclass(frozen=True)
class Output:
    name: str = ""

    def isNull(self):
        return not self.name


class SoundSystem(QObject):
    """Stands in for Qt Multimedia. As there, an effect dies with the output that it was made on."""

    audioOutputsChanged = Signal()

    def __init__(self):
        super().__init__()
        self.default, self.plugs, self.heard, self.loaded = Output(), {}, [], 0

    def defaultAudioOutput(self):
        return self.default

    def plug_in(self, name):
        self.plugs[name], self.default = object(), Output(name)
        self.audioOutputsChanged.emit()

    def unplug(self, name):
        del self.plugs[name]
        self.default = Output(next(iter(self.plugs), ""))
        self.audioOutputsChanged.emit()

    def effect(self, output, parent):
        plug, effect = self.plugs[output.name], QObject(parent)
        effect.setSource = effect.setVolume = lambda _: None
        effect.play = lambda: self.plugs.get(output.name) is plug and self.heard.append(output.name)
        self.loaded += 1
        return effect


@pytest.fixture
def system(qapp, monkeypatch):
    system = SoundSystem()
    module = SimpleNamespace(QMediaDevices=lambda _: system, QSoundEffect=system.effect)
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", module)
    return system


def test_a_speaker_plugged_in_after_the_first_sound_is_heard(system):
    speaker = Speaker()
    speaker.play(Sound.DEAL, 70)
    system.plug_in("speaker")
    speaker.play(Sound.DEAL, 70)
    assert system.heard == ["speaker"]


def test_sound_follows_headphones_in_and_out(system):
    speaker = Speaker()
    for change, name in [
        (system.plug_in, "speaker"),
        (system.plug_in, "headphones"),
        (system.unplug, "headphones"),
        (system.unplug, "speaker"),
    ]:
        change(name)
        speaker.play(Sound.TURN, 70)
    assert system.heard == ["speaker", "headphones", "speaker"]


def test_a_new_default_is_used_even_if_qt_sends_no_signal(system):
    speaker = Speaker()
    system.plug_in("television")
    system.plug_in("speaker")
    speaker.play(Sound.TURN, 70)
    system.default = Output("television")
    speaker.play(Sound.TURN, 70)
    assert system.heard == ["speaker", "television"]


def test_a_speaker_plugged_in_again_between_two_sounds_is_heard(system, qapp):
    speaker = Speaker()
    system.plug_in("speaker")
    speaker.play(Sound.TURN, 70)
    system.unplug("speaker")
    system.plug_in("speaker")
    speaker.play(Sound.TURN, 70)
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert system.heard == ["speaker", "speaker"]
    assert len(speaker.children()) == len(Sound)


def test_the_sounds_are_loaded_once_while_nothing_changes(system):
    speaker = Speaker()
    system.plug_in("speaker")
    for sound in Sound:
        speaker.play(sound, 70)
    assert system.loaded == len(Sound)
