"""What reaches a player or a modder as a message instead of a traceback."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.origins import by_origin

_MOST_TOLD, _MOST_PLACES = 20, 30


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
    likewise: tuple["Problem", ...] = ()
    """The other places at which the same mistake shows."""

    @property
    def where(self) -> str:
        parts = [
            f"line {self.line}" if self.line else "",
            f"layer “{self.layer}”" if self.layer else "",
            f"object {self.object}" if self.object is not None else "",
            "tile {}, {}".format(*self.tile) if self.tile else "",
        ]
        return ", ".join(filter(None, parts))

    @property
    def elsewhere(self) -> str:
        """The places of `likewise` in brackets, after a space, if there are any."""
        by_file: dict[Path | str, list[Problem]] = {}
        for it in self.likewise[:_MOST_PLACES]:
            by_file.setdefault(it.file, []).append(it)
        parts = []
        for file, uses in by_file.items():
            objects = dict.fromkeys(it.object for it in uses if it.object is not None)
            lines = dict.fromkeys(it.line for it in uses if it.line and it.object is None)
            places = filter(None, (_numbered("object", objects), _numbered("line", lines)))
            parts.append(" ".join([*[Path(file).name] * (file != self.file), *places]))
        more = len(self.likewise) - _MOST_PLACES
        words = " and ".join(filter(None, [*parts, f"{more} more" * (more > 0)]))
        return f" (likewise {words})" if words else ""

    def __str__(self) -> str:
        place, fix = ", ".join(filter(None, [str(self.file), self.where])), self.fix
        return by_origin(f"{place}: {self.cause}{self.elsewhere}" + (f"; {fix}" if fix else ""))


def _numbered(noun: str, numbers: Collection[int]) -> str:
    listed = ", ".join(map(str, sorted(numbers)))
    return f"{noun}{'s' * (len(numbers) > 1)} {listed}" if numbers else ""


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
