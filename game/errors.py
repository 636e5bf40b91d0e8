"""The one error that reaches a player as a message instead of a traceback."""

from pathlib import Path


class InputError(Exception):
    """A file or argument that cannot be used. The message names it and the cause."""

    def __init__(self, source: Path | str, cause: str, line: int | None = None) -> None:
        place = f"{source}, line {line}" if line else str(source)
        super().__init__(f"{place}: {cause}")
        self.source = source
        self.cause = cause
        self.line = line
