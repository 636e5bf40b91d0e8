"""Reads the objects of a realm's map: lords, artefacts, the home gate, mists and regions.

The result does not depend on the objects' ids or on their order in the file.
"""

import cmath
import math
from collections import Counter
from collections.abc import Iterable
from string import ascii_letters
from unicodedata import normalize

import numpy as np
from PIL import Image, ImageDraw

from game.content.geometry import Point, Rect, tile_of
from game.content.levels.report import Report
from game.content.levels.shapes import box_round
from game.content.names import plain, unknown
from game.content.realm.catalogue import PAIRS, RealmContent, Role, Trait
from game.content.realm.level import MOST_LORDS, MOST_MISTS, PlacedLord, Region, Square, as_rows
from game.content.realm.tuning import MOST
from game.tiled.model import MapObject, TiledMap

MARKERS = LORD, HOME_GATE, MIST, CHARTED, REGION = "lord", "home_gate", "mist", "charted", "region"
ROLES = "none", *map(str, Role)
_MOST = {LORD: MOST_LORDS, MIST: MOST_MISTS, REGION: len(ascii_letters), CHARTED: 1000}
"""The most objects of each class. Any other class is limited to one."""
_MOST_MEN, _LONGEST_NAME = 100_000, 40
_NOTES = "_", "note", "comment"
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_FINE = 8  # pixels to a square, when a region's outline is filled


class Reference(int):
    """The id of another object, or 0."""


def lord_members(content: RealmContent) -> dict[str, object]:
    """A lord's properties with their default values, which Tiled leaves out of a map."""
    return {
        "people": next(iter(content.peoples)),
        "role": ROLES[0],
        "traits": "",
        "liege": Reference(),
        "foe": Reference(),
        "men": 1000,
        "riders": False,
        "mounted": False,
        "recklessness": 150,
        "seat": False,
        "fellow": Reference(),
        "friend": Reference(),
    }


class Placing:
    def __init__(self, tiled: TiledMap, content: RealmContent, report: Report) -> None:
        self._tiled, self._content, self._report = tiled, content, report
        self._classes = {plain(name): name for name in (*MARKERS, *content.artefacts)}
        self._things: dict[str, list[MapObject]] = {kind: [] for kind in self._classes.values()}
        for thing in sorted(tiled.objects, key=_rank):
            if not report.is_full:
                self._sort(thing)
        self.lord_objects = self._things[LORD]
        self._numbers = {thing.id: number for number, thing in enumerate(self.lord_objects, 1)}
        self._ids = Counter(thing.id for thing in tiled.objects)
        self.lords = tuple(map(self._lord, self.lord_objects))
        self.home_gate = next(iter(self._things[HOME_GATE]), None)
        if not self.home_gate:
            report.problem(f"there is no home gate; put a point of the class `{HOME_GATE}` on it")
        self.artefacts = {name: it for name in content.artefacts for it in self._things[name]}

    def mists(self) -> tuple[tuple[Square, float], ...]:
        widths = ((it, max(*map(abs, it.size), 2)) for it in self._things[MIST])
        return tuple(sorted((square_of(it), round(width / 2, 3)) for it, width in widths))

    def charted(self) -> tuple[Rect, ...]:
        return tuple(sorted(map(box_round, self._things[CHARTED])))

    def regions(self) -> tuple[tuple[Region, ...], tuple[str, ...]]:
        """The regions, and the grid that assigns squares to them.

        Where two overlap, the smaller wins.
        """
        things = sorted(
            self._things[REGION],
            key=lambda it: (-round(abs(math.prod(it.size)), 3), _rank(it), _outline(it)),
        )
        picture = Image.new("L", (self._tiled.width * _FINE, self._tiled.height * _FINE))
        for number, thing in enumerate(things, 1):
            corners = [(x * _FINE, y * _FINE) for x, y in _outline(thing)]
            ImageDraw.Draw(picture).polygon(corners, number)
        numbers = np.asarray(picture, np.int8)[_FINE // 2 :: _FINE, _FINE // 2 :: _FINE] - 1
        regions = (Region(name=_name(it), middle=_rounded(it.centre)) for it in things)
        return tuple(regions), as_rows(numbers)

    def _sort(self, thing: MapObject) -> None:
        (x, y), kind = thing.centre, self._classes.get(plain(thing.kind))
        if not kind:
            self._note_a_stranger(thing)
        elif not (0 <= x < self._tiled.width and 0 <= y < self._tiled.height):
            self._report.problem(f"the {kind} is off the map; move its middle in", thing)
        elif len(self._things[kind]) == (most := _MOST.get(kind, 1)):
            self._report.problem(f"there can be at most {most} of `{kind}`; remove this", thing)
        elif kind == REGION and not _name(thing):
            self._report.problem("the region has no name; give it one", thing)
        else:
            self._check(thing, kind)
            self._things[kind].append(thing)

    def _note_a_stranger(self, thing: MapObject) -> None:
        if not (kind := plain(thing.kind)):
            self._report.warn("it is left out, since it has no class; set its Class (Type)", thing)
        elif kind in map(plain, self._content.places):
            self._report.problem(f"`{kind}` is a place; paint it on a tile layer", thing)
        else:
            self._report.problem(f"the class {unknown(thing.kind, self._things)}", thing)

    def _check(self, thing: MapObject, kind: str) -> None:
        """Checks an object's properties and name. Properties that its tile defines are ignored."""
        known = lord_members(self._content) if kind == LORD else {}
        tile = self._tiled.tiles.get(thing.gid)
        own = (plain(key) for key in thing.properties if not (tile and key in tile.properties))
        for key in (it for it in own if it not in known and not it.startswith(_NOTES)):
            words = unknown(key, known) if known else f"`{key[:80]}` has no use here; remove it"
            self._report.problem(f"the property {words}", thing)
        if kind in (LORD, REGION) and len(_name(thing)) > _LONGEST_NAME:
            self._report.problem(f"its name is too long; cut it to {_LONGEST_NAME} letters", thing)
        if kind == LORD and self._things[LORD] and _rank(self._things[LORD][-1]) == _rank(thing):
            words = "another lord on this square goes by the same name; name, move or remove one"
            self._report.problem(words, thing)

    def _lord(self, thing: MapObject) -> PlacedLord:
        given = {plain(key): it for key, it in thing.properties.items() if str(it).strip()}
        values, content = lord_members(self._content) | given, self._content
        people = self._choice(thing, "people", values["people"], content.peoples)
        people = people or next(iter(content.peoples))
        named = self._choice(thing, "role", values["role"], ROLES)
        role = Role(named) if named in ROLES[1:] else None
        gait = content.gaits[content.kindred(people, role).gait]
        recklessness = self._whole(thing, "recklessness", values["recklessness"], MOST)
        riders, mounted = (self._flag(thing, key, values[key]) for key in ("riders", "mounted"))
        if riders and not content.peoples[people].riders:
            self._report.warn(f"the people `{people}` has no riders; clear `riders`", thing)
        if mounted and not gait.mounted:
            self._report.warn("this lord's gait has no horse; clear `mounted`", thing)
        return PlacedLord(
            at=square_of(thing),
            people=people,
            name=_name(thing),
            role=role,
            traits=self._traits(thing, values["traits"]),
            liege=self._other_lord(thing, "liege", values["liege"]),
            foe=self._other_lord(thing, "foe", values["foe"]),
            men=self._whole(thing, "men", values["men"], _MOST_MEN),
            riders=riders and bool(content.peoples[people].riders),
            mounted=not gait.on_foot or (mounted and bool(gait.mounted)),
            recklessness=content.roles[role].recklessness if role else recklessness,
            seat=self._flag(thing, "seat", values["seat"]),
            fellow=self._other_lord(thing, "fellow", values["fellow"]),
            friend=self._other_lord(thing, "friend", values["friend"]),
        )

    def _choice(self, thing: MapObject, key: str, value: object, known: Iterable[str]) -> str:
        names = {plain(name): name for name in known}
        if plain(value) not in names:
            self._report.problem(f"its {key} {unknown(str(value), names.values())}", thing)
        return names.get(plain(value), "")

    def _flag(self, thing: MapObject, key: str, value: object) -> bool:
        if plain(value) not in _FLAGS:
            self._refuse(thing, key, value, "give true or false")
        return _FLAGS.get(plain(value), False)

    def _whole(self, thing: MapObject, key: str, value: object, most: int) -> int:
        if (number := _as_whole(value)) is None or number > most:
            self._refuse(thing, key, value, f"give a whole number from 0 to {most}")
            return 0
        return number

    def _other_lord(self, thing: MapObject, key: str, value: object) -> int:
        if (other := _as_whole(value)) is None:
            self._refuse(thing, key, value, "make it an object property, and pick a lord")
        elif other and (other not in self._numbers or other == thing.id):
            words = f"its {key}, object {other}, is not another lord; pick one, or clear `{key}`"
            self._report.problem(words, thing)
        elif other and self._ids[other] > 1:
            words = f"its {key} is unclear, since two objects have the id {other}; change one's id"
            self._report.problem(words, thing)
        elif other:
            return self._numbers[other]
        return 0

    def _traits(self, thing: MapObject, value: object) -> tuple[Trait, ...]:
        text = " ".join(map(str, value)) if isinstance(value, tuple) else str(value)
        words = [*dict.fromkeys(text.replace(",", " ").replace(";", " ").split())][:100]
        named = {self._choice(thing, "trait", word, map(str, Trait)) for word in words}
        for one, other in (pair for pair in PAIRS if named >= {*pair}):
            self._report.problem(f"a lord cannot be both {one} and {other}; remove one", thing)
        return tuple(trait for trait in Trait if trait in named)

    def _refuse(self, thing: MapObject, key: str, value: object, fix: str) -> None:
        self._report.problem(f"`{key}` cannot be {str(value)[:40]}; {fix}", thing)


def square_of(thing: MapObject) -> Square:
    return Square(*tile_of(thing.centre))


def _name(thing: MapObject) -> str:
    return " ".join(normalize("NFC", thing.name).split())


def _rank(thing: MapObject) -> tuple[int, int, str]:
    at = square_of(thing)
    return at.y, at.x, _name(thing)


def _as_whole(value: object) -> int | None:
    digits = str(value).strip().removesuffix(".0")
    return int(digits) if digits.isdecimal() and len(digits) < 12 else None


def _rounded(at: Point) -> Point:
    return round(at[0], 3), round(at[1], 3)


def _outline(thing: MapObject) -> list[Point]:
    """An object's outline as a polygon. An ellipse counts as its bounding box."""
    if len(thing.outline) > 2:
        return [*map(_rounded, thing.outline)]
    (width, height), turn = thing.size, cmath.rect(0.5, math.radians(thing.rotation))
    signs = (-1, -1), (1, -1), (1, 1), (-1, 1)
    corners = (complex(*thing.centre) + complex(x * width, y * height) * turn for x, y in signs)
    return [_rounded((it.real, it.imag)) for it in corners]
