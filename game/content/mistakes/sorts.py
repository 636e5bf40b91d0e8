"""Says what sort of thing an id stands for, when it is used where another sort is needed."""

from collections.abc import Mapping

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.units import UnitType
from game.content.names import suggestion, unknown

_SORTS = {
    "items": "an item",
    "relics": "a relic",
    "skills": "a skill",
    "spells": "a spell",
    "statuses": "a status",
    "research": "research",
    "traits": "a trait",
    "trainings": "a training",
    "enchantments": "an enchantment",
    "marvels": "a marvel",
    "families": "a family",
    "terrain": "a terrain",
    "petitions": "a petition",
    "edicts": "an edict",
    "fortunes": "a random event",
    "charters": "a charter",
    "difficulties": "a difficulty",
}


def sort_of(name: str, content: Content) -> str:
    """Such as "a lair", or "" if nothing has this id."""
    if kind := content.units.get(name) or content.buildings.get(name):
        return _sort_of_kind(kind)
    return next((it for table, it in _SORTS.items() if name in getattr(content, table)), "")


def misfit(name: str, known: Mapping[str, object], content: Content) -> str:
    """The cause and fix for an id that is not one of the `known` definitions."""
    if not (sort := sort_of(name, content)):
        return unknown(name, known)
    tables = [it for table, it in _SORTS.items() if known is getattr(content, table)]
    kinds = (it for it in known.values() if isinstance(it, UnitType | BuildingType))
    needed = tables or list(dict.fromkeys(map(_sort_of_kind, kinds)))
    is_clear = 0 < len(needed) <= 3 and sort not in needed
    objection = f"and this needs {' or '.join(needed)}" if is_clear else "which does not fit here"
    return f"`{name}` is {sort}, {objection}; {suggestion(name, known)}"


def _sort_of_kind(kind: UnitType | BuildingType) -> str:
    if isinstance(kind, UnitType):
        return f"a {kind.role}"
    return "a lair" if kind.lair else "a town building"
