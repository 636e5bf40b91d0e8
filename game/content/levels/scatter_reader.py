"""Reads which of a map's objects fall differently by seed, and proves that there is room."""

import math
from collections import defaultdict
from dataclasses import dataclass, replace
from random import Random
from typing import Any
from unicodedata import normalize

from game import limits
from game.content.geometry import Rect, tile_of
from game.content.levels.level import FindKind, Level, Scatter
from game.content.levels.placing import Placing
from game.content.levels.properties import MOVES_WITH, SCATTER, flattened
from game.content.levels.report import Report
from game.content.levels.scattering import NoRoomError, Scatterer
from game.content.names import plain, suggestion
from game.content.script.references import Names, references
from game.tiled.model import MapObject


@dataclass(frozen=True)
class _Part:
    table: str
    """The field of the level that holds it, and of a `Scatter` that lists it."""
    key: int | str
    area: Rect
    thing: MapObject

    @property
    def name(self) -> str:
        return _typed(self.thing.name)

    def given(self, name: str) -> str:
        return _typed(dict(flattened(self.thing.properties)).get(name, ""))


class ScatterReader:
    def __init__(self, level: Level, placing: Placing, report: Report) -> None:
        self._level, self._placing, self._report = level, placing, report
        self._content, self._faults_before = placing.content, len(report.problems)
        self._told: set[int] = set()  # a wall has many parts

    def read(self, *, finds_room: bool = True) -> Level | None:
        """The level with its scatters, each at a spot where it fits. None if one is at fault."""
        parts = self._parts()
        leaders = [it for it in parts if it.given(SCATTER) and self._may_lead(it)]
        self._check_shared_names({it.given(SCATTER) for it in parts})
        for extra in leaders[limits.SCATTERS :][:1]:
            most = f"a level may scatter {limits.SCATTERS} objects"
            self._complain(f"{most}; give the others `moves_with`, or leave them in place", extra)
        if self._is_at_fault:
            return None
        groups = self._groups(parts, leaders)
        if self._is_at_fault:
            return None
        if not (leaders and finds_room):
            return self._level
        if not any(self._content.buildings[it.kind].seat for it in self._level.buildings):
            return self._level  # nothing is in reach, and the layout's check says why
        level = replace(self._level, scatters=tuple(map(self._scatter, groups)))
        scatterer, chance = Scatterer(level, self._content), Random(0)
        for place, leader in enumerate(leaders):
            try:
                scatterer.draw([place], lambda _: 0, spaced=False)
            except NoRoomError:
                self._no_room(leader, " and what moves with it" * (len(groups[place]) > 1))
        try:
            return (
                None
                if self._is_at_fault
                else scatterer.arranged(lambda n: int(chance.random() * n))
            )
        except NoRoomError as error:
            self._no_room(leaders[error.place], " beside the others that are scattered")
            return None

    @property
    def _is_at_fault(self) -> bool:
        return len(self._report.problems) > self._faults_before or self._report.is_full

    def _parts(self) -> list[_Part]:
        placing = self._placing
        parts = [
            _Part("buildings", place, it.footprint, thing)
            for place, (it, thing) in enumerate(placing.buildings)
        ]
        points: dict[str, Any] = {
            "units": placing.units,
            "chests": placing.chests,
            "finds": placing.finds,
        }
        for table, placed in points.items():
            parts += [
                _Part(table, place, Rect(*tile_of(it.at), 1, 1), thing)
                for place, (it, thing) in enumerate(placed)
            ]
        for name, (at, thing) in placing.places.items():
            parts.append(_Part("places", name, Rect(*tile_of(at), 1, 1), thing))
        return parts + [
            _Part("regions", name, *it) for name, areas in placing.areas.items() for it in areas
        ]

    def _may_lead(self, part: _Part) -> bool:
        region, areas = part.given(SCATTER), self._placing.areas
        kind = self._content.buildings.get(plain(part.thing.kind))
        if self._is_a_treasure(part):
            words = "a treasure moves with the lair that it is under; give that the `scatter`"
        elif part.table in ("places", "regions") or (kind and kind.wall):
            words = f"it cannot be scattered by itself; use `{MOVES_WITH}`, and name one that is"
        elif kind and kind.seat:
            words = "a castle stays where it is put; remove `scatter`"
        elif part.given(MOVES_WITH):
            words = f"it has both `scatter` and `{MOVES_WITH}`; remove one"
        elif region not in areas:
            fix = suggestion(region, areas) if areas else "draw a `region`, and give it that name"
            words = f"in `scatter`, no region is named `{region[:80]}`; {fix}"
        else:
            return True
        self._complain(words, part)
        return False

    def _check_shared_names(self, used: set[str]) -> None:
        """Several regions may share a name, if only `scatter` uses it."""
        if self._is_at_fault:  # a name that is not used may be the one that was meant
            return
        sorts = Names.REGION, Names.SPOT
        told = {name for _, sort, name in references(self._level.mission) if sort in sorts}
        for name, areas in self._placing.areas.items():
            for _, thing in areas[1:2] if name in told or name not in used else ():
                why = ", and the YAML needs a single one" * (name in used)
                self._report.problem(f"another region is named `{name}`{why}; rename one", thing)

    def _groups(self, parts: list[_Part], leaders: list[_Part]) -> list[list[_Part]]:
        """Each leader, and then all that moves with it. Of namesakes, one follows the nearest."""
        groups, named = [[it] for it in leaders], defaultdict(list)
        for group in groups:
            named[group[0].name].append(group)
        for part in parts:
            name, kind = part.given(MOVES_WITH), self._content.buildings.get(plain(part.thing.kind))
            if self._is_a_treasure(part):
                for group in (it for it in groups if it[0].area.encloses(part.area)):
                    group += [part] if group[0].table == "buildings" else []
            elif name and kind and kind.seat:
                self._complain(f"a castle stays where it is put; remove `{MOVES_WITH}`", part)
            elif name in named and name:
                at = part.thing.centre
                min(named[name], key=lambda it: math.dist(it[0].area.centre, at)).append(part)
            elif name:
                known = list(filter(None, named))
                fix = suggestion(name, known) if known else "give one that name, and a `scatter`"
                cause = f"in `{MOVES_WITH}`, no object with a `scatter` is named `{name[:80]}`"
                self._complain(f"{cause}; {fix}", part)
        return groups

    def _scatter(self, group: list[_Part]) -> Scatter:
        leader, bounds = group[0], self._level.bounds
        areas = (it for it, _ in self._placing.areas[leader.given(SCATTER)] if it.overlaps(bounds))
        keys: dict[str, Any] = defaultdict(tuple)
        for part in group:
            keys[part.table] += (part.key,)
        return Scatter(anchor=leader.area, areas=tuple(it.within(bounds) for it in areas), **keys)

    def _is_a_treasure(self, part: _Part) -> bool:
        return plain(part.thing.kind) == FindKind.TREASURE

    def _no_room(self, leader: _Part, company: str) -> None:
        cause = (
            f"the region `{leader.given(SCATTER)}` has no room for the {plain(leader.thing.kind)}"
        )
        ground = "firm ground that can be reached from the castle"
        if leader.table == "buildings":
            ground += ", off the roads and with a free tile all round"
        self._complain(f"{cause}{company}; make it larger, or put it over {ground}", leader)

    def _complain(self, words: str, part: _Part) -> None:
        if id(part.thing) not in self._told:
            self._told.add(id(part.thing))
            self._report.problem(words, part.thing)


def _typed(text: object) -> str:
    return normalize("NFC", str(text).strip())
