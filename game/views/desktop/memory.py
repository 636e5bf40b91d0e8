"""Tidying the process's memory between one level and the next."""

import ctypes
import gc
import sys

from arcade import ArcadeContext

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE = 8 << 20
_YOUNG_OBJECTS = 10_000


def keep_the_heap_tight() -> None:
    """Tunes glibc's malloc, so that software textures and threads do not fragment the heap."""
    _tell_glibc("mallopt", _M_ARENA_MAX, 1)
    _tell_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE)
    _tell_glibc("mallopt", _M_TRIM_THRESHOLD, 2 * _LARGE)


def collect_seldom() -> None:
    """Makes garbage collections rarer, so that short-lived surveys do not trigger full ones."""
    gc.set_threshold(_YOUNG_OBJECTS)


def sweep(ctx: ArcadeContext) -> None:
    """Frees what is no longer shown, and freezes the rest so that the collector skips it.

    Otherwise a full collection would now and then spend several frames on the loaded level.
    """
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    ctx.gc()
    _tell_glibc("malloc_trim", 0)  # glibc returns freed pages only on request.


def _tell_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux" and (call := getattr(ctypes.CDLL(None), function, None)):
        call(*arguments)
