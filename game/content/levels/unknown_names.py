"""Reports the names in a mission that match nothing on the map or in the content."""

from collections.abc import Iterable, Mapping

from game.content.names import unknown
from game.content.yaml_file import KeyPath, Problems


class UnknownName(str):
    """The message about a name, which keeps its facts so that it can be made more exact."""

    name: str
    known: Mapping[str, object]

    @classmethod
    def of(cls, name: str, known: Mapping[str, object], message: str) -> "UnknownName":
        words = cls(message)
        words.name, words.known = name, known
        return words


def unknown_names(keys: KeyPath, names: Iterable[str], known: Mapping[str, object]) -> Problems:
    for name in (name for name in names if name not in known):
        nothing = f"`{name}` is unknown here; give that name to a fitting object on the map"
        yield keys, UnknownName.of(name, known, unknown(name, known) if known else nothing)
