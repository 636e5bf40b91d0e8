"""The classes and enums of a Tiled project, from the content."""

from dataclasses import dataclass, field, replace
from typing import Any, get_args

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.overrides import Numbers
from game.content.definitions.units import Role, UnitType
from game.content.levels.belongings import RELICS, belongings_of
from game.content.levels.files import REALM
from game.content.levels.level import FindKind
from game.content.levels.placing import MARKERS, PLACE, REGION, placeable
from game.content.levels.properties import CLAIM, HOLDING, MOVES_WITH, OWNER, SCATTER
from game.content.levels.scenery import THEMES, Habit
from game.content.owners import OWNER_NAMES
from game.content.realm import placing
from game.content.realm.catalogue import RealmContent, Trait

_CROWN, _ENEMY, _MARKER = "#3f7fe0", "#d8443c", "#e8c04a"
_MIST, _CHARTED = "#a58fd8", "#5cb87a"
_KINDS = "kingdom", REALM
_FLAGS = ("traits",)
"""The enums of which several values can be ticked. Tiled allows them 31 values."""
_TYPES = {bool: "bool", placing.Reference: "object", int: "int", float: "float", str: "string"}


TiledType = dict[str, Any]
"""An enum or a class, as a Tiled project lists it."""


@dataclass(frozen=True)
class ObjectClass:
    name: str
    colour: str
    members: dict[str, object]
    enums: dict[str, str] = field(default_factory=dict)
    """The enum of each member that has one."""


def object_classes(content: Content, realm_content: RealmContent) -> list[ObjectClass]:
    """The object classes. Tiled needs unique names, so a kingdom's class wins over a realm's."""
    things = {name: _class_of(name, kind) for name, kind in placeable(content).items()}
    for name, members in MARKERS.items():
        enums = {"guards": "monster"} if name == FindKind.CACHE else {}
        things[name] = ObjectClass(name, _MARKER, members, enums)
    for name, each in things.items():
        things[name] = replace(each, members=each.members | _scattering(name, content))
    for each in _realm_classes(realm_content):
        things.setdefault(each.name, each)
    return list(things.values())


def _scattering(name: str, content: Content) -> dict[str, object]:
    building = content.buildings.get(name)
    if name == FindKind.TREASURE or (building and building.seat):
        return {}
    only_follows = name in (PLACE, REGION) or (building and building.wall)
    return dict.fromkeys([MOVES_WITH] if only_follows else [SCATTER, MOVES_WITH], "")


def _realm_classes(realm_content: RealmContent) -> list[ObjectClass]:
    enums = {"people": "people", "role": "role", "traits": "traits"}
    colours = {placing.HOME_GATE: _CROWN, placing.MIST: _MIST, placing.CHARTED: _CHARTED}
    colours |= dict.fromkeys(realm_content.artefacts, _MARKER)
    lord = ObjectClass(placing.LORD, _ENEMY, placing.lord_members(realm_content), enums)
    return [lord, *(ObjectClass(name, colour, {}) for name, colour in colours.items())]


def property_types(content: Content, realm_content: RealmContent) -> list[TiledType]:
    """The property types, in the format of Tiled 1.9 and later."""
    monsters = list(content.units_with(Role.MONSTER))
    enums = {
        "theme": THEMES,
        "terrain": content.terrain,
        "habit": get_args(Habit),
        "monster": ["", *monsters],  # Tiled shows the first value for one that is not listed
        "kind": _KINDS,
        "people": realm_content.peoples,
        "role": placing.ROLES,
        "traits": map(str, Trait),
    }
    types: list[TiledType] = [
        {
            "name": name,
            "type": "enum",
            "storageType": "string",
            "values": list(values),
            "valuesAsFlags": name in _FLAGS,
        }
        for name, values in enums.items()
    ]
    # Stored by index, so that a map holds the same numbers with or without the drop-down.
    owners = {"storageType": "int", "values": list(OWNER_NAMES), "valuesAsFlags": False}
    types.append({"name": "owner", "type": "enum", **owners})
    mission = {"name": "mission", "type": "file", "value": ""}
    choices = _member("theme", THEMES[0], "theme"), _member("kind", _KINDS[0], "kind")
    types.append(_class("level", _MARKER, ["map"], [mission, *choices]))
    ground = _member("terrain", next(iter(content.terrain)), "terrain")
    types.append(_class("ground", _MARKER, ["tile"], [ground]))
    for each in object_classes(content, realm_content):
        lists = {"owner": "owner"} | each.enums
        members = [_member(key, it, lists.get(key, "")) for key, it in each.members.items()]
        types.append(_class(each.name, each.colour, ["object", "tile"], members))
    return types


def _class_of(name: str, kind: UnitType | BuildingType) -> ObjectClass:
    if isinstance(kind, BuildingType) and not kind.lair:
        level = {"level": 1} if len(kind.levels) > 1 else {}
        claim = {} if kind.seat or kind.wall else CLAIM
        held = HOLDING if kind.holding else {}
        return ObjectClass(name, _CROWN, {**level, **OWNER, **claim, **held})
    numbers = Numbers(kind)
    members: dict[str, object] = {
        it: numbers.usual[keys] for it, keys in numbers.short_names.items()
    }
    if isinstance(kind, UnitType) and kind.role is not Role.MONSTER:
        return ObjectClass(name, _CROWN, members | belongings_of(kind.role) | OWNER)
    return ObjectClass(name, _ENEMY, members | RELICS)


def _class(
    name: str, colour: str, uses: list[str], members: list[dict[str, Any]]
) -> dict[str, Any]:
    looks = {"color": f"#ff{colour[1:]}", "drawFill": True}
    return {"name": name, "type": "class", "useAs": uses, **looks, "members": members}


def _member(name: str, value: object, enum: str = "") -> dict[str, Any]:
    member = {"name": name, "type": _TYPES[type(value)], "value": value}
    return member | ({"propertyType": enum} if enum else {})
