"""Checks and reopens pyglet's audio driver, which pyglet itself opens once and never rechecks."""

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
    """Whether audio works: False with no device, an unplugged one, or a dead driver thread."""
    driver: Any = drivers.get_audio_driver()  # type: ignore[no-untyped-call]
    name = type(driver).__name__
    if name == "SilentDriver" or not driver.worker.is_alive():
        return False
    if engine := _xaudio2_engine():
        return not engine._dead
    return name != "OpenALDriver" or _openal_is_connected(driver.device)


def reopen_driver() -> None:
    """Reopens the device by reloading pyglet's driver module, which picks one on import."""
    atexit.unregister(drivers._delete_audio_driver)
    with muted_stderr():
        with suppress(Exception):  # its device is gone
            driver = drivers.get_audio_driver()  # type: ignore[no-untyped-call]
            driver.delete()
        importlib.reload(drivers)


def take_over_recovery() -> None:
    """Stops XAudio2 from restarting itself on pyglet's clock, where an error would end the game."""
    if engine := _xaudio2_engine():
        pyglet.clock.unschedule(engine._check_state)


def _xaudio2_engine() -> Any:
    return getattr(drivers.get_audio_driver(), "_xa2_driver", None)  # type: ignore[no-untyped-call]


def _openal_is_connected(device: Any) -> bool:
    """Asks OpenAL whether its device is still connected. True if it cannot tell."""
    from pyglet.media.drivers.openal import lib_alc

    connected = ctypes.c_int(1)
    lib_alc.alcGetIntegerv(device._al_device, _ALC_CONNECTED, 1, connected)
    lib_alc.alcGetError(device._al_device)
    return bool(connected.value)
