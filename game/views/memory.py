"""Tidying the process's memory between one level and the next."""

import ctypes
import gc
import sys

from arcade import ArcadeContext


def sweep(ctx: ArcadeContext) -> None:
    """Free what is no longer shown, and keep the collector off the rest.

    Left to itself, it would now and then spend several frames on all that was loaded.
    """
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    ctx.gc()
    # glibc keeps freed pages for itself until it is asked for them.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
