"""Reads the custom properties of a map's objects, and reports those that are wrong."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from game import limits
from game.content.catalogue import Content
from game.content.levels.report import Report
from game.content.names import closest, plain, unknown
from game.content.owners import NEUTRAL, OWNERS_IN_WORDS, owner_number
from game.tiled.model import MapObject, Properties, TiledMap

OWNER = {"owner": 1}
"""The property that assigns a building or a hero to a crown, with its default value."""
SCATTER, MOVES_WITH = "scatter", "moves_with"
"""The properties that move an object by the seed. `ScatterReader` judges them, on any object."""
CLAIM = {"claim": 0}
"""The property that puts a price on a neutral building. By default it has none."""
HOLDING = {"owner": NEUTRAL, "guards": "", "known": False}
"""The properties in which a holding differs from other buildings."""
NOTES = "_", "note", "comment"
"""How the name of a property or an object starts if it is only the modder's note."""


class PropertyReader:
    def __init__(self, tiled: TiledMap, content: Content, report: Report) -> None:
        self._tiled, self._content, self._report = tiled, content, report

    def read(self, thing: MapObject, known: Mapping[str, Any]) -> dict[str, Any]:
        """The `known` defaults, overridden by the object's properties.

        Any other property is reported as a problem, unless the object's tile has it too.
        """
        tile, found = self._tiled.tiles.get(thing.gid), dict(known)
        inherited = dict(flattened(tile.properties)) if tile else {}
        for name, value in flattened(thing.properties):
            if name in known:
                found[name] = value
            elif name not in (*inherited, SCATTER, MOVES_WITH) and not name.startswith(NOTES):
                is_a_choice = known or closest(name, (SCATTER, MOVES_WITH))
                choices = *known, SCATTER, MOVES_WITH
                words = (
                    unknown(name, choices)
                    if is_a_choice
                    else f"`{name}` has no use here; remove it"
                )
                self._report.problem(f"the property {words}", thing)
        return found

    def owner(self, thing: MapObject, kind: str) -> int:
        given = dict(flattened(thing.properties))
        if "owner" in given and self._content.is_hostile(kind):
            self._report.problem("a monster or a lair belongs to no crown; remove `owner`", thing)
            return 1
        building = self._content.buildings.get(kind)
        typed = given.get("owner", (HOLDING if building and building.holding else OWNER)["owner"])
        if (owner := owner_number(typed)) is None:
            words = f"`owner` cannot be {str(typed).strip()[:40] or 'empty'}"
            self._report.problem(f"{words}; give {OWNERS_IN_WORDS}", thing)
        elif owner == NEUTRAL and building and building.seat:
            self._report.problem("a castle cannot be neutral; give it a crown's number", thing)
        else:
            return owner
        return 1

    def claim(self, thing: MapObject, given: Mapping[str, Any], owner: int) -> int:
        if str(given["claim"]).strip() in ("0", "0.0"):
            return 0
        if owner != NEUTRAL and not self._report.faults(thing):
            cause = "only a neutral building can be claimed"
            self._report.problem(f"{cause}; set `owner` to `neutral`, or remove `claim`", thing)
        return self.whole(thing, given, "claim")

    def flag(self, thing: MapObject, given: Mapping[str, Any], name: str) -> bool:
        """The property `name` as true or false. One that the object cannot have is false."""
        value = str(given.get(name, False)).strip().lower()
        if value not in ("true", "false"):
            words = f"`{name}` cannot be {value[:40] or 'empty'}; give true or false"
            self._report.problem(words, thing)
        return value == "true"

    def whole(
        self,
        thing: MapObject,
        given: Mapping[str, Any],
        name: str,
        most: int = limits.NUMBER,
        least: int = 1,
    ) -> int:
        """The property `name` as a whole number from `least` to `most`."""
        value = str(given[name]).strip().removesuffix(".0")
        if value.isdecimal() and len(value) < 12 and least <= int(value) <= most:
            return int(value)
        fix = f"give a whole number from {least} to {most}"
        self._report.problem(f"`{name}` cannot be {value[:40] or 'empty'}; {fix}", thing)
        return 1

    def ids(
        self, thing: MapObject, given: Mapping[str, Any], name: str, known: Iterable[str]
    ) -> Iterator[str]:
        """The property `name` as a list of `known` ids, separated by commas or line breaks."""
        ids = {plain(it): it for it in known}
        for item in map(plain, listed_in(given.get(name, ""))):
            if item in ids:
                yield ids[item]
            else:
                self._report.problem(f"in `{name}`, {unknown(item, ids.values())}", thing)


def listed_in(value: object) -> list[str]:
    """The entries of a list, or of a text that separates them by commas or line breaks."""
    items = value if isinstance(value, tuple) else str(value).replace("\n", ",").split(",")
    return [entry for it in items[: limits.OBJECTS] if (entry := str(it).strip())]


def flattened(properties: Properties, prefix: str = "") -> Iterator[tuple[str, object]]:
    """Yield the properties, with the members of a class value under dotted names."""
    for name, value in properties.items():
        if isinstance(value, Mapping):
            yield from flattened(value, f"{prefix}{plain(name)}.")
        else:
            yield prefix + plain(name), value
