"""All the definitions that a game is played with."""

from dataclasses import field

from game.content.definitions.buildings import BuildingType
from game.content.definitions.magic import Research, Skill, Spell
from game.content.definitions.tuning import Difficulty, Fortune, Terrain, Tuning
from game.content.definitions.units import Item, Role, Trait, UnitType
from game.content.fields import definition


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
    skills: dict[str, Skill] = field(default_factory=dict)
    spells: dict[str, Spell] = field(default_factory=dict)
    research: dict[str, Research] = field(default_factory=dict)

    def units_with(self, *roles: Role) -> dict[str, UnitType]:
        return {name: unit for name, unit in self.units.items() if unit.role in roles}

    def is_hostile(self, kind: str) -> bool:
        """Whether a kind of unit or building is a monster or a lair."""
        if unit := self.units.get(kind):
            return unit.role is Role.MONSTER
        return self.buildings[kind].lair is not None

    def keeps(self, building: BuildingType, role: Role) -> bool:
        return any(self.units[each.unit].role is role for each in building.residents)
