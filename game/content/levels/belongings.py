"""Reads what a map's objects hold: relics, and a hero's level and items."""

import re
from collections import Counter
from typing import Any

from game.content.catalogue import Content
from game.content.definitions.units import Role
from game.content.levels.properties import PropertyReader, flattened, listed_in
from game.content.levels.report import Report
from game.content.mistakes.sorts import misfit
from game.content.names import plain
from game.tiled.model import MapObject

RELICS: dict[str, object] = {"relics": ""}
PAST: dict[str, object] = {"level": 1, "items": "", **RELICS}
"""The properties of a placed hero, with their default values."""
_COUNTED = re.compile(r"(.+?)(?:\s*[:=×]\s*|\s+x?\s*)(\d{1,9})")


def belongings_of(role: Role) -> dict[str, object]:
    """The properties that say what a placed unit has."""
    return {Role.HERO: PAST, Role.MONSTER: RELICS}.get(role, {})


class Belongings:
    def __init__(self, content: Content, properties: PropertyReader, report: Report) -> None:
        self._content, self._properties, self._report = content, properties, report
        self._holders: dict[str, MapObject] = {}

    def of_unit(self, thing: MapObject, kind: str) -> dict[str, Any]:
        """The fields of a `PlacedUnit`."""
        content, role = self._content, self._content.units[kind].role
        if role is not Role.HERO:
            return {"relics": self.relics(thing)} if belongings_of(role) else {}
        relics = self.relics(thing)
        for name in (
            it for it in relics if not content.relics[it].suits(kind, content.units[kind])
        ):
            fix = f"add `{kind}` to its `classes`, or give it to another hero"
            self._report.problem(f"a {kind} cannot bear `{name}`; {fix}", thing)
        given = PAST | dict(flattened(thing.properties))
        level = self._properties.whole(thing, given, "level", content.rules.growth.top_level)
        return {"level": level, "items": self._items(thing, given["items"]), "relics": relics}

    def relics(self, thing: MapObject) -> tuple[str, ...]:
        given, known = dict(flattened(thing.properties)), self._content.relics
        if not known and (wanted := listed_in(given.get("relics", ""))):
            fix = "define it under `relics` in the mod's data"
            self._report.problem(f"in `relics`, `{wanted[0][:80]}` is unknown here; {fix}", thing)
            return ()
        relics = tuple(dict.fromkeys(self._properties.ids(thing, given, "relics", known)))
        for name in relics:
            if (first := self._holders.setdefault(name, thing)) is not thing:
                cause = f"object {first.id} holds `{name}` already, and a game has only one"
                self._report.problem(f"{cause}; take it from one of them", thing)
        return relics

    def _items(self, thing: MapObject, value: object) -> dict[str, int]:
        known, found = self._content.items, Counter[str]()
        ids = {plain(it): it for it in known}
        for entry in listed_in(value):
            counted = None if plain(entry) in ids else _COUNTED.fullmatch(entry[:200])
            name, count = (plain(counted[1]), int(counted[2])) if counted else (plain(entry), 1)
            if name in ids:
                found[ids[name]] += count
            else:
                self._report.problem(f"in `items`, {misfit(name, known, self._content)}", thing)
        for name, count in found.items():
            if not 1 <= count <= known[name].limit:
                fix = f"give a number from 1 to its `limit`, {known[name].limit}"
                self._report.problem(f"in `items`, `{name}` cannot be {count}; {fix}", thing)
        return dict(+found)
