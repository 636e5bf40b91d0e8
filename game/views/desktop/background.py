"""Slow work that must not hold up a frame."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

Result = TypeVar("Result")


class Background:
    """One worker thread, which the process waits for at exit. Before `start`, work runs inline."""

    def __init__(self) -> None:
        self._worker: ThreadPoolExecutor | None = None
        self._in_hand: list[tuple[Future[Any], Callable[[Any], object]]] = []

    def start(self) -> None:
        self._worker = ThreadPoolExecutor(1)

    def run(self, work: Callable[[], Result], then: Callable[[Result], object]) -> None:
        """Runs `work` on the worker, then passes its result to `then` on the main thread.

        `work` must touch neither OpenGL nor a running game; `then` may.
        """
        if self._worker:
            self._in_hand.append((self._worker.submit(work), then))
        else:
            then(work())

    def deliver(self) -> None:
        """Calls back for finished work, in order. An error in the work is raised here."""
        while self._in_hand and self._in_hand[0][0].done():
            finished, then = self._in_hand.pop(0)
            then(finished.result())

    def finish(self) -> None:
        """Waits for all pending work, and delivers it."""
        wait([future for future, _then in self._in_hand])
        self.deliver()
