"""What reaches a player or a modder as a message instead of a traceback."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from game.origins import by_origin

_MOST_TOLD = 20


@dataclass(frozen=True)
class Problem:
    file: Path | str
    cause: str
    line: int | None = None
    fix: str = ""
    layer: str | None = None
    object: int | None = None
    tile: tuple[int, int] | None = None
    """As Tiled numbers it."""

    @property
    def where(self) -> str:
        parts = [
            f"line {self.line}" if self.line else "",
            f"layer “{self.layer}”" if self.layer else "",
            f"object {self.object}" if self.object is not None else "",
            "tile {}, {}".format(*self.tile) if self.tile else "",
        ]
        return ", ".join(filter(None, parts))

    def __str__(self) -> str:
        place = ", ".join(filter(None, [str(self.file), self.where]))
        return by_origin(f"{place}: {self.cause}" + (f"; {self.fix}" if self.fix else ""))


class InputError(Exception):
    """A file or argument that cannot be used. The message names it and the cause.

    In `cause`, a suggested fix follows a `; `.
    """

    def __init__(self, source: Path | str, cause: str, line: int | None = None) -> None:
        super().__init__(source, cause, line)
        self.source, self.cause, self.line = source, cause, line
        words, _, fix = cause.partition("; ")
        self.problems = [Problem(source, words, line, fix)]
        self.template, self.values = "", dict[str, object]()

    @classmethod
    def worded(cls, source: Path | str, template: str, **values: object) -> "InputError":
        """One that a player can meet without modding. Its template goes into the catalogues."""
        error = cls(source, template.format(**values))
        error.template, error.values = template, values
        return error

    @classmethod
    def of(cls, problems: Sequence[Problem]) -> "InputError":
        error = cls(problems[0].file, problems[0].cause, problems[0].line)
        error.problems = list(problems)
        return error

    def __str__(self) -> str:
        more = len(self.problems) - _MOST_TOLD
        lines = [*map(str, self.problems[:_MOST_TOLD]), *[f"and {more} more"] * (more > 0)]
        return "\n".join(lines)
