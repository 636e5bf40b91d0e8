"""The whole state of a kingdom game: the land, all that is on it, and its crowns."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.effects import When
from game.content.definitions.units import Role, UnitType
from game.content.geometry import Point
from game.content.levels.level import Level
from game.content.levels.mission import Mission
from game.content.stances import Stance
from game.physics.grid import Grid
from game.rules.arrays import Array
from game.rules.dice import Dice
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import (
    MONSTERS,
    NEUTRAL,
    Building,
    Chest,
    Find,
    Fog,
    MarkedAttack,
    Outcome,
    Owner,
    Projectile,
    Target,
    Unit,
)
from game.rules.kingdom.entities.abilities import HIDDEN, Armed, HeldStatus
from game.rules.kingdom.entities.accounts import Ledger
from game.rules.kingdom.entities.bodies import Bodies
from game.rules.kingdom.entities.hero import Hero
from game.rules.kingdom.entities.story import Story
from game.rules.kingdom.index import Ground, Index

_IN_SIGHT = Fog.IN_SIGHT.value


class Cause(NamedTuple):
    """Something that has happened to a bearer of triggers."""

    when: When
    bearer: Target
    other: Target | None = None
    is_chained: bool = False
    """It came of another trigger."""
    claimed: Armed | None = None
    """The trigger that has fired already, if only its effects are still to come."""


@dataclass(eq=False)
class World:
    content: Content
    level: Level
    difficulty: str
    seed: int
    dice: Dice
    roads: Array
    """The tiles that any crew has paved."""
    crowns: dict[Owner, Crown]
    hostility: Array
    """Whether one owner's units attack another's, at [attacker, victim]."""
    tick: int = 0
    last_id: int = 0
    ledger: Ledger = field(default_factory=lambda: Ledger.of(NEUTRAL))
    """The books of the gold that is no crown's: what lies on the ground."""
    bodies: Bodies = field(default_factory=Bodies)
    # Ids only rise, so each of these is in order of id.
    units: dict[int, Unit] = field(default_factory=dict)
    buildings: dict[int, Building] = field(default_factory=dict)
    chests: dict[int, Chest] = field(default_factory=dict)
    projectiles: list[Projectile] = field(default_factory=list)
    marked_attacks: list[MarkedAttack] = field(default_factory=list)
    finds: list[Find] = field(default_factory=list)
    fell_at: dict[str, int] = field(default_factory=dict)
    """When each thing that the map names was lost."""
    story: Story = field(default_factory=Story)
    alliances: list[tuple[Owner, Owner]] = field(default_factory=list)
    """Each pair of allied crowns, the lower number first."""
    waves_called: dict[int, int] = field(default_factory=dict)
    """The new tick of each wave that was called early, by its place in the mission."""
    waves_beaten: list[int] = field(default_factory=list)
    status_names: list[str] = field(default_factory=list)
    """The statuses that have been given so far. The bodies refer to them by place."""
    stuck_units: int = 0
    """How many units have walked for a long time and got nowhere. It measures the routing."""

    def __post_init__(self) -> None:
        self.rules = self.content.rules
        state = self.roads, self.hostility, self.bodies, self.units, self.buildings
        shared = self.status_names, self.story.layers, self.alliances
        self.index = Index(self.content, self.level, *state, *shared)
        self.causes: list[Cause] = []
        """What may set triggers off. It is always empty between ticks, and is not saved."""

    @property
    def is_over(self) -> bool:
        return not self.crowns_in_play()

    def crowns_in_play(self) -> list[Crown]:
        return [it for it in self.crowns.values() if it.outcome is Outcome.RUNNING]

    def is_out(self, owner: Owner) -> bool:
        """Whether this is a crown whose game has ended."""
        return owner in self.crowns and self.crowns[owner].outcome is not Outcome.RUNNING

    @property
    def town_owners(self) -> tuple[Owner, ...]:
        """All who may own a town's buildings and people."""
        return NEUTRAL, *self.crowns

    def crown_of(self, thing: Target) -> Crown:
        """The owner of a thing that is not a monster, a lair or neutral."""
        return self.crowns[thing.owner]

    def ledger_of(self, owner: Owner) -> Ledger:
        return crown.ledger if (crown := self.crowns.get(owner)) else self.ledger

    def dice_of(self, owner: Owner) -> Dice:
        return crown.dice if (crown := self.crowns.get(owner)) else self.dice

    def enemies_of(self, owner: Owner) -> tuple[Owner, ...]:
        return self.index.enemies(owner)

    def friends_of(self, owner: Owner) -> tuple[Owner, ...]:
        """An owner and its allies, in order."""
        return self.index.friends(owner)

    def stance(self, one: Owner, other: Owner) -> Stance:
        if self.hostility[one, other]:
            return Stance.WAR
        return Stance.ALLIED if other in self.friends_of(one) else Stance.PEACE

    def set_stance(self, one: Owner, other: Owner, stance: Stance) -> None:
        """Only records it. In a running game, use `crowns.stances.change_stance`."""
        pair = min(one, other), max(one, other)
        others = [it for it in self.alliances if it != pair]
        self.alliances[:] = sorted([*others, pair]) if stance is Stance.ALLIED else others
        self.set_hostile(one, other, hostile=stance is Stance.WAR)

    def set_hostile(self, one: Owner, other: Owner, *, hostile: bool) -> None:
        self.hostility[one, other] = self.hostility[other, one] = hostile
        self.index.hostility_changed()

    def time_of(self, moment: str) -> int | None:
        """When the thing of this name fell, or the event began. With no name, it is the start."""
        return self.fell_at.get(moment, self.story.began_at.get(moment)) if moment else 0

    def mission_for(self, crown: Crown) -> Mission:
        """The mission, with the buildings and spells that are on offer to a crown now."""
        return self.level.mission.with_offers(crown.offers, self.content)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def unit_type(self, unit: Unit) -> UnitType:
        return self.content.units[unit.kind]

    def building_type(self, building: Building) -> BuildingType:
        return self.content.buildings[building.kind]

    def position(self, unit: Unit) -> Point:
        position = self.bodies.position
        return position.item(unit.slot, 0), position.item(unit.slot, 1)

    def hp(self, unit: Unit) -> int:
        return int(self.bodies.hp.item(unit.slot))

    def is_seen(self, crown: Crown, unit: Unit) -> bool:
        """Whether a unit stands in a crown's sight, and is not hidden from it."""
        position, slot = self.bodies.position, unit.slot
        tile = int(position.item(slot, 1)), int(position.item(slot, 0))
        if crown.fog.item(tile) != _IN_SIGHT:
            return False
        return not self.bodies.flags.item(slot) & HIDDEN or unit.owner == crown.id

    def has_flag(self, unit: Unit, bits: int) -> bool:
        return bool(self.bodies.flags.item(unit.slot) & bits)

    def statuses(self, unit: Unit) -> tuple[HeldStatus, ...]:
        return self.index.statuses(unit)[0]

    def known_ground(self, crown: Crown) -> Ground:
        """The terrain as a crown last saw it. Callers must mask the land that is unseen."""
        return self.index.ground_as_known(crown.id, crown.known_layers)

    def grid_for(self, crown: Crown) -> Grid:
        """The land as a crown's people route over it: what has changed unseen is as it was."""
        if crown.known_layers is None:
            return self.index.grid(crown.id)
        return self.index.grid_as_known(crown.id, crown.known_layers, crown.roads)

    def grid_of(self, thing: Target) -> Grid:
        """The land as its owner knows it. To put something down, use `index.grid` instead."""
        if isinstance(thing, Unit) and self.bodies.flies.item(thing.slot):
            return self.index.sky
        if self.level.layers.names and (crown := self.crowns.get(thing.owner)):
            return self.grid_for(crown)
        return self.index.grid(thing.owner)

    @property
    def barred_grid(self) -> Grid:
        """The land as monsters walk it, with every gate shut."""
        return self.index.grid(MONSTERS)

    @property
    def open_grid(self) -> Grid:
        """The land with every gate open."""
        return self.index.grid_open_to(self.town_owners)

    def people(self, crown: Crown, role: Role) -> list[Unit]:
        return list(self.index.roster(crown.id, role).values())

    def heroes(self, crown: Crown) -> Iterator[tuple[Unit, Hero]]:
        return ((unit, unit.hero) for unit in self.people(crown, Role.HERO) if unit.hero)

    def monsters(self) -> list[Unit]:
        return list(self.index.roster(MONSTERS, Role.MONSTER).values())

    def members(self, guild: Building) -> list[int]:
        return [each for each in guild.residents if self.units[each].hero]

    def castle_of(self, crown: Crown) -> Building:
        """The castle of a crown that is in play."""
        return self.buildings[crown.castle]

    def town(self, crown: Crown) -> list[Building]:
        """A crown's buildings, with its building sites and without its walls."""
        return self.index.estate(crown.id).town

    def walls(self, crown: Crown) -> list[Building]:
        return self.index.estate(crown.id).walls

    def businesses(self, crown: Crown) -> list[Building]:
        """A crown's shops and lodgings that are open."""
        return self.index.estate(crown.id).businesses

    def holdings(self, crown: Crown) -> list[Building]:
        return self.town(crown) + self.walls(crown)

    def holdings_of(self, crown: Crown, kind: str) -> list[Building]:
        among = self.walls(crown) if self.content.buildings[kind].wall else self.town(crown)
        return [each for each in among if each.kind == kind]

    def lairs(self) -> list[Building]:
        return self.index.estate(MONSTERS).town
