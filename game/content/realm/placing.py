"""Reads the objects of a realm's map: lords, artefacts, the home gate, mists and regions."""

from collections.abc import Iterator
from string import ascii_letters

import numpy as np
from PIL import Image, ImageDraw

from game.content.geometry import Rect, tile_of
from game.content.names import plain, unknown
from game.content.realm.level import MOST_LORDS, PlacedLord, Region, Square, as_rows
from game.content.realm.lore import PAIRS, Lore, Role, Trait
from game.content.realm.tuning import MOST
from game.content.report import Report
from game.tiled.model import MapObject, TiledMap

LORD, HOME_GATE, MIST, CHARTED, REGION = "lord", "home_gate", "mist", "charted", "region"
LORD_MEMBERS: dict[str, object] = {
    "people": "",
    "role": "",
    "traits": "",
    "liege": 0,
    "foe": 0,
    "men": 1000,
    "riders": False,
    "mounted": False,
    "recklessness": 150,
}
_MOST_MEN = 100_000
_FINE = 8  # pixels to a square, when a region's outline is filled


class Placing:
    def __init__(self, tiled: TiledMap, lore: Lore, report: Report) -> None:
        self._tiled, self._lore, self._report = tiled, lore, report
        self._things: dict[str, list[MapObject]] = {
            kind: [] for kind in (LORD, HOME_GATE, MIST, CHARTED, REGION, *lore.artefacts)
        }
        for thing in sorted(tiled.objects, key=lambda it: (*tile_of(it.centre)[::-1], it.name)):
            self._sort(thing)
        self.lord_objects = self._things[LORD][:MOST_LORDS]
        if len(self._things[LORD]) > MOST_LORDS:
            report.problem(f"there can be at most {MOST_LORDS} lords")
        self._numbers = {thing.id: number for number, thing in enumerate(self.lord_objects, 1)}
        self.lords = tuple(map(self._lord, self.lord_objects))
        self.home_gate = self._only(HOME_GATE)
        if not self.home_gate:
            report.problem(f"there is no home gate; put a point of the class `{HOME_GATE}` on it")
        self.artefacts = {name: only for name in lore.artefacts if (only := self._only(name))}

    def mists(self) -> tuple[tuple[Square, float], ...]:
        return tuple((square_of(it), max(*it.size, 2) / 2) for it in self._things[MIST])

    def charted(self) -> tuple[Rect, ...]:
        sizes = ((it, [max(round(side), 1) for side in it.size]) for it in self._things[CHARTED])
        return tuple(Rect.around(it.centre, (width, height)) for it, (width, height) in sizes)

    def regions(self) -> tuple[tuple[Region, ...], tuple[str, ...]]:
        """Where two overlap, the smaller counts."""
        things = [it for it in self._things[REGION] if it.name]
        if len(things) > len(ascii_letters):
            self._report.problem(f"there can be at most {len(ascii_letters)} regions")
        things = sorted(things[: len(ascii_letters)], key=lambda it: -it.size[0] * it.size[1])
        picture = Image.new("L", (self._tiled.width * _FINE, self._tiled.height * _FINE))
        for number, thing in enumerate(things, 1):
            corners = [(x * _FINE, y * _FINE) for x, y in _outline(thing)]
            ImageDraw.Draw(picture).polygon(corners, number)
        numbers = np.asarray(picture, np.int8)[_FINE // 2 :: _FINE, _FINE // 2 :: _FINE] - 1
        regions = (Region(name=it.name.strip(), middle=it.centre) for it in things)
        return tuple(regions), as_rows(numbers)

    def _sort(self, thing: MapObject) -> None:
        (x, y), kind = thing.centre, plain(thing.kind)
        if not kind:
            self._report.warn("it has no class, so it is left out", thing)
        elif kind not in self._things:
            self._report.problem(f"the class {unknown(thing.kind, self._things)}", thing)
        elif not (0 <= x < self._tiled.width and 0 <= y < self._tiled.height):
            self._report.problem("it is off the map; move it in", thing)
        else:
            self._things[kind].append(thing)

    def _only(self, kind: str) -> MapObject | None:
        for thing in self._things[kind][1:]:
            self._report.problem(f"there can be only one `{kind}`", thing)
        return next(iter(self._things[kind]), None)

    def _lord(self, thing: MapObject) -> PlacedLord:
        given = {plain(key): value for key, value in thing.properties.items()}
        for key in sorted(given.keys() - LORD_MEMBERS.keys()):
            self._report.warn(f"the property {unknown(key, LORD_MEMBERS)}", thing)
        values, lore = LORD_MEMBERS | given, self._lore
        people = self._choice(thing, "people", values["people"] or "?", [*lore.peoples])
        people = people or next(iter(lore.peoples))
        named = self._choice(thing, "role", values["role"], [*map(str, Role)])
        role = Role(named) if named else None
        gait = lore.gaits[lore.kindred(people, role).gait]
        recklessness = self._whole(thing, "recklessness", values["recklessness"], MOST)
        return PlacedLord(
            at=square_of(thing),
            people=people,
            name=thing.name.strip(),
            role=role,
            traits=self._traits(thing, values["traits"]),
            liege=self._other_lord(thing, "liege", values["liege"]),
            foe=self._other_lord(thing, "foe", values["foe"]),
            men=self._whole(thing, "men", values["men"], _MOST_MEN),
            riders=_is_on(values["riders"]) and bool(lore.peoples[people].riders),
            mounted=not gait.on_foot or (_is_on(values["mounted"]) and bool(gait.mounted)),
            recklessness=lore.roles[role].recklessness if role else recklessness,
        )

    def _choice(self, thing: MapObject, key: str, value: object, known: list[str]) -> str:
        if (name := plain(value)) and name not in known:
            self._report.problem(f"its {key} {unknown(name, known)}", thing)
        return name if name in known else ""

    def _whole(self, thing: MapObject, key: str, value: object, most: int) -> int:
        digits = str(value).strip().removesuffix(".0")
        if digits.isdecimal() and len(digits) < 10 and int(digits) <= most:
            return int(digits)
        self._report.problem(f"`{key}` must be a whole number from 0 to {most:,}", thing)
        return 0

    def _other_lord(self, thing: MapObject, key: str, value: object) -> int:
        reference = self._whole(thing, key, value or 0, 10**8)
        if reference and (reference not in self._numbers or reference == thing.id):
            self._report.problem(f"its {key}, object {reference}, is not another lord", thing)
            return 0
        return self._numbers.get(reference, 0)

    def _traits(self, thing: MapObject, value: object) -> tuple[Trait, ...]:
        words = str(value).replace(",", " ").split()
        named = {self._choice(thing, "trait", word, [*map(str, Trait)]) for word in words}
        for one, other in (pair for pair in PAIRS if named >= {*pair}):
            self._report.problem(f"a lord cannot be both {one} and {other}", thing)
        return tuple(trait for trait in Trait if trait in named)


def square_of(thing: MapObject) -> Square:
    return Square(*tile_of(thing.centre))


def _is_on(value: object) -> bool:
    return plain(value) in ("true", "yes", "1")


def _outline(thing: MapObject) -> Iterator[tuple[float, float]]:
    (x, y), (width, height) = thing.centre, thing.size
    corners = (-1, -1), (1, -1), (1, 1), (-1, 1)
    box = [(x + east * width / 2, y + south * height / 2) for east, south in corners]
    yield from thing.outline if len(thing.outline) > 2 else box
