"""All the definitions that a game is played with."""

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property

from game.content.definitions.abilities import Abilities, Bearer, abilities_of, phase_statuses
from game.content.definitions.buildings import BuildingType
from game.content.definitions.characters import Speaker
from game.content.definitions.charters import Charter
from game.content.definitions.edicts import Edict
from game.content.definitions.effects import Effect, Side, Trigger
from game.content.definitions.families import Family
from game.content.definitions.knacks import Enchantment, Knack, Training
from game.content.definitions.magic import Research, Skill, Spell
from game.content.definitions.prerequisites import Unlockable
from game.content.definitions.relics import Relic
from game.content.definitions.source import Source
from game.content.definitions.splendours import Marvel
from game.content.definitions.statuses import Status
from game.content.definitions.tuning import Tuning
from game.content.definitions.tuning.fighting import Difficulty
from game.content.definitions.tuning.land import Terrain
from game.content.definitions.tuning.treasury import Fortune
from game.content.definitions.units import Item, Role, Trait, UnitType
from game.content.definitions.unlocks import Unlocks
from game.content.fields import definition
from game.content.script.petitions import Docket, Petition


@definition
class Content:
    """The files in a mod's `data` folder. Each table holds definitions by id, and is merged over
    the game's, so give only what changes. A tick is a fifth of a second, and distances are in
    tiles."""

    terrain: dict[str, Terrain]
    """The kinds of ground. A tile's `terrain` property names one."""
    units: dict[str, UnitType]
    """Heroes, monsters and everyone else who walks."""
    buildings: dict[str, BuildingType]
    """The crown's buildings and walls, and monsters' lairs."""
    items: dict[str, Item]
    """What shops sell and units carry."""
    traits: dict[str, Trait]
    """What sets one hero apart from others of its class. Each is born with some, at random."""
    difficulties: dict[str, Difficulty]
    """The difficulties that a level can be played on."""
    rules: Tuning
    """The numbers that belong to no one unit or building."""
    fortunes: dict[str, Fortune] = field(default_factory=dict)
    """Random events."""
    skills: dict[str, Skill] = field(default_factory=dict)
    """Abilities that units use by themselves."""
    spells: dict[str, Spell] = field(default_factory=dict)
    """What the crown can cast, for gold, within its spell range."""
    research: dict[str, Research] = field(default_factory=dict)
    """Lasting improvements, which buildings offer."""
    statuses: dict[str, Status] = field(default_factory=dict)
    """Lasting states of a unit, such as haste or poison."""
    families: dict[str, Family] = field(default_factory=dict)
    """The families that monsters belong to."""
    relics: dict[str, Relic] = field(default_factory=dict)
    """Items of which a game has only one each. A level says where they lie."""
    charters: dict[str, Charter] = field(default_factory=dict)
    """Lasting changes of rule, among which a crown picks."""
    trainings: dict[str, Training] = field(default_factory=dict)
    """What guilds teach their members."""
    enchantments: dict[str, Enchantment] = field(default_factory=dict)
    """Powers that heroes buy."""
    marvels: dict[str, Marvel] = field(default_factory=dict)
    """What the levels of a great work give."""
    characters: dict[str, Speaker] = field(default_factory=dict)
    """The people who can speak in any level, by the id that a dialogue's `who` gives."""
    petitions: dict[str, Petition] = field(default_factory=dict)
    """Decisions that are asked of a crown, in the levels that list them."""
    edicts: dict[str, Edict] = field(default_factory=dict)
    """Changes to a crown's figures that a script can put in force for a time."""

    def units_with(self, *roles: Role) -> dict[str, UnitType]:
        return {name: unit for name, unit in self.units.items() if unit.role in roles}

    def is_hostile(self, kind: str) -> bool:
        """Whether a kind of unit or building is a monster or a lair."""
        if unit := self.units.get(kind):
            return unit.role is Role.MONSTER
        return self.buildings[kind].lair is not None

    def keeps(self, building: BuildingType, role: Role) -> bool:
        return any(self.units[each.unit].role is role for each in building.residents)

    def family_of(self, kind: str) -> str:
        """The family of a monster, or that of a lair's first brood. It may have none."""
        building = self.buildings.get(kind)
        if building:
            return self.units[building.lair.brood[0]].family if building.lair else ""
        return self.units[kind].family

    @cached_property
    def feuds(self) -> dict[str, frozenset[str]]:
        """For each kind of monster that has any, the kinds that it is at war with."""
        pairs = {(name, other) for name, it in self.families.items() for other in it.feuds}
        pairs |= {(other, name) for name, other in pairs}
        hated = {
            kind: frozenset(
                name for name, other in self.units.items() if (it.family, other.family) in pairs
            )
            for kind, it in self.units.items()
        }
        return {kind: others for kind, others in hated.items() if others}

    @cached_property
    def all_statuses(self) -> dict[str, Status]:
        """Those that are listed, and one for each phase of a monster."""
        phases = (it for kind, unit in self.units.items() for it in phase_statuses(kind, unit))
        return self.statuses | dict(phases)

    @cached_property
    def abilities(self) -> dict[Source, Abilities]:
        tables: dict[str, Mapping[str, Bearer]] = {
            "units": self.units,
            "buildings": self.buildings,
            "items": self.items,
            "relics": self.relics,
            "traits": self.traits,
            "trainings": self.trainings,
            "enchantments": self.enchantments,
            "marvels": self.marvels,
            "statuses": self.all_statuses,
            "research": self.research,
            "difficulties": self.difficulties,
            "edicts": self.edicts,
            "charters": self.charters,
        }
        least = self.rules.shopping.drink_below_percent
        return {
            Source(table, name): abilities_of(name, it, least)
            for table, entries in tables.items()
            for name, it in entries.items()
        }

    @cached_property
    def docket(self) -> Docket:
        return Docket(self.petitions)

    @cached_property
    def knacks(self) -> dict[Source, Knack]:
        tables: dict[str, Mapping[str, Knack]] = {
            "trainings": self.trainings,
            "enchantments": self.enchantments,
        }
        return {Source(table, key): it for table in tables for key, it in tables[table].items()}

    def name_of(self, source: Source) -> str:
        """The name of a definition, untranslated."""
        table = self.all_statuses if source.table == "statuses" else getattr(self, source.table)
        return str(table[source.id].name)

    def triggers_of(self, unit: str) -> list[Trigger]:
        return list(self.abilities[Source("units", unit)].triggers.values())

    def is_immune(self, unit: UnitType, status: str) -> bool:
        return status in unit.immune_to or self.all_statuses[status].counts_as in unit.immune_to

    def harms(self, effect: Effect) -> bool:
        statuses = map(self.all_statuses.__getitem__, effect.statuses)
        return effect.harms_by_itself or any(it.harmful for it in statuses)

    def side_of(self, effect: Effect) -> Side:
        return effect.touches or (Side.FOES if self.harms(effect) else Side.FRIENDS)

    @cached_property
    def unlocks(self) -> Unlocks:
        tables: dict[str, Mapping[str, Unlockable]] = {
            "buildings": self.buildings,
            "research": self.research,
            "spells": self.spells,
        }
        return Unlocks(
            {Source(table, key): it for table in tables for key, it in tables[table].items()}
        )
