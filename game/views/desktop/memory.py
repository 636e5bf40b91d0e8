"""Tidying the process's memory between one level and the next."""

import ctypes
import gc
import sys

from arcade import ArcadeContext

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE = 8 << 20
_YOUNG_OBJECTS = 10_000


def keep_the_heap_tight() -> None:
    """Or a software renderer's textures, and each thread's own heap, leave holes that only grow."""
    _tell_glibc("mallopt", _M_ARENA_MAX, 1)
    _tell_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE)
    _tell_glibc("mallopt", _M_TRIM_THRESHOLD, 2 * _LARGE)


def collect_seldom() -> None:
    """Or each survey of a crowd would live through a collection, and bring the next full one on."""
    gc.set_threshold(_YOUNG_OBJECTS)


def sweep(ctx: ArcadeContext) -> None:
    """Free what is no longer shown, and keep the collector off the rest.

    Left to itself, it would now and then spend several frames on all that was loaded.
    """
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    ctx.gc()
    _tell_glibc("malloc_trim", 0)  # It keeps freed pages for itself until it is asked for them.


def _tell_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux" and (call := getattr(ctypes.CDLL(None), function, None)):
        call(*arguments)
