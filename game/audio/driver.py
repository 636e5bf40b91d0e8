"""pyglet's audio driver, which it opens once and never looks at again."""

import atexit
import ctypes
import importlib
from contextlib import suppress
from typing import Any

import pyglet
from pyglet.media import drivers

from game.audio.muting import muted_stderr

_ALC_CONNECTED = 0x313


def has_a_device() -> bool:
    """False if there never was one, or it is unplugged, or an error has ended its thread."""
    driver: Any = drivers.get_audio_driver()  # type: ignore[no-untyped-call]
    name = type(driver).__name__
    if name == "SilentDriver" or not driver.worker.is_alive():
        return False
    if engine := _xaudio2_engine():
        return not engine._dead
    return name != "OpenALDriver" or _openal_is_connected(driver.device)


def reopen_driver() -> None:
    """Importing the module is what chooses a driver, and opens the system's present device."""
    atexit.unregister(drivers._delete_audio_driver)
    with muted_stderr():
        with suppress(Exception):  # its device is gone
            driver = drivers.get_audio_driver()  # type: ignore[no-untyped-call]
            driver.delete()
        importlib.reload(drivers)


def take_over_recovery() -> None:
    """XAudio2 would restart itself from pyglet's clock, where an error ends the game."""
    if engine := _xaudio2_engine():
        pyglet.clock.unschedule(engine._check_state)


def _xaudio2_engine() -> Any:
    return getattr(drivers.get_audio_driver(), "_xa2_driver", None)  # type: ignore[no-untyped-call]


def _openal_is_connected(device: Any) -> bool:
    """OpenAL raises no error for a device that is gone. One that cannot tell leaves the 1."""
    from pyglet.media.drivers.openal import lib_alc

    connected = ctypes.c_int(1)
    lib_alc.alcGetIntegerv(device._al_device, _ALC_CONNECTED, 1, connected)
    lib_alc.alcGetError(device._al_device)
    return bool(connected.value)
