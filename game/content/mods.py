"""Merges the base game and any mods into one checked set of definitions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from game.content.buildings import BuildingType
from game.content.fields import definition
from game.content.tuning import Difficulty, Fortune, Terrain, Tuning
from game.content.units import CARRIERS, Item, Role, Trait, UnitType
from game.content.yaml_file import KeyPath, mistake, read_yaml, validate
from game.errors import InputError
from game.resources import ASSETS

References = Iterator[tuple[KeyPath, str, Mapping[str, object]]]


@definition
class Content:
    terrain: dict[str, Terrain]
    units: dict[str, UnitType]
    buildings: dict[str, BuildingType]
    items: dict[str, Item]
    traits: dict[str, Trait]
    difficulties: dict[str, Difficulty]
    rules: Tuning
    fortunes: dict[str, Fortune] = field(default_factory=dict)

    def units_with(self, *roles: Role) -> dict[str, UnitType]:
        return {name: unit for name, unit in self.units.items() if unit.role in roles}


def load_content(mods: Sequence[Path] = ()) -> Content:
    """Read `data/*.yaml` of the base game, then of each mod. A later value replaces an earlier."""
    files = []
    for folder in (ASSETS, *mods):
        paths = sorted((folder / "data").glob("*.yaml"))
        if not paths:
            raise InputError(folder, "is not a mod: it has no data/*.yaml")
        files += [read_yaml(path) for path in paths]
    data: dict[str, Any] = {}
    for file in files:
        data = merged(data, file.data)
    content = validate(Content, data, files)
    for keys, cause in _problems(content):
        raise mistake(files, keys, cause)
    return content


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    result = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if both_tables else value
    return result


def unknown(name: str, known: Mapping[str, object]) -> str:
    """Words for a name that is not among `known`."""
    if close := get_close_matches(name, list(known), n=1):
        return f"`{name}` is unknown here; did you mean `{close[0]}`?"
    return f"`{name}` is unknown here; choose from: {', '.join(known) or 'nothing'}"


def _problems(content: Content) -> Iterator[tuple[KeyPath, str]]:
    """Each check may rely on those before it."""
    for keys, name, known in _references(content):
        if name not in known:
            yield keys, unknown(name, known)
    for name, unit in content.units_with(Role.HERO, Role.MONSTER).items():
        if unit.weapon is None:
            yield ("units", name), f"a {unit.role} needs a weapon"
    for name, building in content.buildings.items():
        crowns = building.seat, building.till, building.guild, building.has_customers
        if building.lair and any([*crowns, building.residents]):
            cause = "a lair cannot also be a seat, guild or shop, or have a till or residents"
            yield ("buildings", name), cause
        mules = any(content.units[it.unit].role is Role.CARAVAN for it in building.residents)
        if (building.trade or mules) and not (building.trade and mules and building.till):
            cause = "a trading post needs all of `trade`, a `till` and a resident caravan"
            yield ("buildings", name), cause


def _references(content: Content) -> References:
    """Each place where one definition names another, and the names that would fit there."""
    yield ("rules", "works", "road_terrain"), content.rules.works.road_terrain, content.terrain
    for name, trait in content.traits.items():
        for other in trait.excludes:
            yield ("traits", name, "excludes"), other, content.traits
    yield from _building_references(content)


def _building_references(content: Content) -> References:
    monsters = content.units_with(Role.MONSTER)
    townsfolk = content.units_with(*CARRIERS, Role.VILLAGER)
    for name, building in content.buildings.items():
        at = ("buildings", name)
        for index, residents in enumerate(building.residents):
            yield (*at, "residents", index), residents.unit, townsfolk
        if building.guild:
            yield (*at, "guild", "hero"), building.guild.hero, content.units_with(Role.HERO)
            if building.guild.alms:
                yield (*at, "guild", "alms"), building.guild.alms, content.items
        for ware in building.shop.wares if building.shop else ():
            yield (*at, "shop", "wares"), ware, content.items
        if lair := building.lair:
            for unit in lair.brood:
                yield (*at, "lair", "brood"), unit, monsters
            for unit in lair.raids.units if lair.raids else ():
                yield (*at, "lair", "raids", "units"), unit, monsters
