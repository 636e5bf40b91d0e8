"""The game outlives its audio device."""

import pytest

from game.audio.recovery import RecoveringOutput
from game.audio.studio import Studio
from tests.audio.listening import Log


class Socket:
    """Its devices raise from every call once they have been unplugged."""

    def __init__(self):
        self.device, self.tries = None, 0

    def plug_in(self):
        self.device = Log()

    def unplug(self):
        def fail(*_):
            raise OSError("unplugged")

        self.device.play = self.device.update = self.device.close = fail
        self.device = None

    def open(self):
        self.tries += 1
        if not self.device:
            raise RuntimeError("no device")
        return self.device


def run(studio, seconds):
    for _ in range(seconds * 10):
        studio.signal("button")
        studio.advance(0.1, "menu")


@pytest.mark.parametrize("was_there", [True, False])
def test_sound_and_music_come_back_with_the_device_and_it_is_seldom_looked_for(was_there):
    socket = Socket()
    if was_there:
        socket.plug_in()
    studio = Studio(RecoveringOutput(socket.device, socket.open), lambda _: 1)
    run(studio, 1)
    if was_there:
        socket.unplug()
    run(studio, 60)
    assert 3 < socket.tries < 10
    socket.plug_in()
    run(studio, 16)
    assert socket.device.plays
    assert socket.device.pieces
