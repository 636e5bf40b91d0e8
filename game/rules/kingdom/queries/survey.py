"""Everything that the crown can see on the map, at one tick."""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from game.content.definitions.buildings import BuildingType
from game.content.definitions.effects import Effect, When
from game.content.definitions.statuses import Status
from game.content.definitions.units import BountyKind, Pursuit, UnitType
from game.content.geometry import Point, Rect, Tile
from game.content.levels.level import FindKind
from game.rules.arrays import Array
from game.rules.kingdom.boons.shine import Light, lights
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.targets import centre, find_target
from game.rules.kingdom.commands.claims import claim_price
from game.rules.kingdom.commands.placement import planned_walls
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import (
    MONSTERS,
    NEUTRAL,
    Bounty,
    Building,
    FindState,
    JobKind,
    KeepAway,
    Owner,
    Plot,
    Step,
    Unit,
)
from game.rules.kingdom.entities.abilities import UNDERGROUND, BuildingStats, Stats
from game.rules.kingdom.entities.lingering import LingeringSpell
from game.rules.kingdom.heroes.bounties import forfeit, is_out_of_sight, takers
from game.rules.kingdom.heroes.keep_away import flag_over
from game.rules.kingdom.movement.memory import known_buildings
from game.rules.kingdom.queries.journeys import TravellerReport, destinations, report_travellers
from game.rules.kingdom.queries.pageantry import Pageantry, see_pageantry
from game.rules.kingdom.town.works import construction_of
from game.rules.kingdom.world import World


class SeenStatus(NamedTuple):
    id: str
    type: Status
    strength: int
    until: int


@dataclass(slots=True)  # a frozen one takes four times as long to make, and there are thousands
class SeenUnit:
    id: int
    kind: str
    owner: Owner
    type: UnitType
    at: Point
    stride: Point
    """The unit's movement in the last tick, so `at` − `stride` is its previous position."""
    hp: int
    max_hp: int
    acted_at: int
    """The tick of its last blow or hammer stroke, which was aimed at `faced`."""
    faced: Point
    hurt_at: int
    laden: bool
    raiding: bool
    fleeing: bool
    aim: Pursuit | None
    name: str
    statuses: tuple[SeenStatus, ...] = ()
    auras: tuple[Effect, ...] = ()
    is_melee: bool = False
    """What it last did was to strike, with a weapon that has no missile."""
    serves: int = 0
    """For a totem, the monster that raised it, if that is in sight."""
    relics: tuple[str, ...] = ()


@dataclass(frozen=True)
class SeenBuilding:
    id: int
    kind: str
    owner: Owner
    type: BuildingType
    footprint: Rect
    level: int
    """0 while it is a building site."""
    hp: int
    max_hp: int
    progress: float | None
    """From 0 to 1 while it is being built or upgraded."""
    hurt_at: int
    mustering: bool
    name: str
    auras: tuple[Effect, ...] = ()
    claim_price: int = 0
    relics: tuple[str, ...] = ()
    """Those in a lair, or in the viewer's castle."""


@dataclass(frozen=True)
class SeenChest:
    id: int
    at: Point
    gold: int
    is_loot: bool
    relics: tuple[str, ...] = ()


@dataclass(frozen=True)
class Flag:
    id: int
    kind: BountyKind
    target: int
    subject: str
    at: Point
    gold: int
    takers: tuple[int, ...]
    forfeit: int
    """The gold that cancelling would pay to the heroes who have set out."""
    posted_at: int
    muster: Point | None = None
    """Where its expedition is gathering."""
    watched: int = 0
    out_of_sight: bool = False
    """The bounty's monster is under the fog, and the flag stands where it was last seen."""
    sweeps: int = 0
    """How many times its takers have begun or widened their search since then."""
    classes: tuple[str, ...] = ()
    """The classes whose guilds it is offered to. Empty if it is offered to all."""
    herald: int = 0
    """Its herald, while he lives."""
    radius: float = 0.0
    """Of a rally flag's ring."""
    is_an_escort: bool = False
    """It is won when the traveller whom it guards arrives."""


@dataclass(frozen=True)
class SeenKeepAway:
    id: int
    at: Point
    radius: float
    gold: int
    until: int
    heeded_by: tuple[int, ...]


@dataclass(frozen=True)
class Shot:
    art: str
    start: Point
    end: Point
    shot_at: int
    lands_at: int
    is_own: bool = False
    aloft: tuple[bool, bool] = False, False
    """Whether it comes from a flier that is in sight, and whether it is aimed at one."""


@dataclass(frozen=True)
class SeenMark:
    """Ground that a great attack is about to strike."""

    at: Point
    radius: float
    marked_at: int
    lands_at: int
    is_hostile: bool


@dataclass(frozen=True)
class Survey:
    viewer: Owner
    tick: int
    fog: Array
    roads: Array
    planned_roads: tuple[Tile, ...]
    units: dict[int, SeenUnit]
    """The units that are outdoors, and either the viewer's own or in sight."""
    buildings: dict[int, SeenBuilding]
    chests: dict[int, SeenChest]
    flags: dict[int, Flag]
    shots: tuple[Shot, ...]
    planned_walls: tuple[Tile, ...] = ()
    graves: tuple[Point, ...] = ()
    finds: tuple[tuple[FindKind, Point], ...] = ()
    """The finds that have been discovered, and are neither won nor lost."""
    vacated: tuple[Plot, ...] = ()
    """Where known buildings once stood."""
    keep_aways: dict[int, SeenKeepAway] = field(default_factory=dict)
    marks: tuple[SeenMark, ...] = ()
    mounds: tuple[tuple[Point, Point], ...] = ()
    """The place and the stride of each thing that is tunnelling in sight."""
    travellers: tuple[TravellerReport, ...] = ()
    destinations: tuple[Rect, ...] = ()
    layers: Array | None = None
    """If the land can change, the layers that were on at each tile when it was last seen."""
    lingering: tuple[LingeringSpell, ...] = ()
    """The viewer's spells that lie on the ground."""
    lights: tuple[Light, ...] = ()
    enemies: tuple[Owner, ...] = (MONSTERS,)
    """The monsters, and the crowns that the viewer is at war with."""
    pageantry: Pageantry = field(default_factory=Pageantry)

    @cached_property
    def bosses(self) -> list[SeenUnit]:
        return [unit for unit in self.units.values() if unit.type.boss]

    @cached_property
    def totems(self) -> list[SeenUnit]:
        return [unit for unit in self.units.values() if unit.serves]

    def is_foreign(self, thing: SeenUnit | SeenBuilding) -> bool:
        """Whether a thing is neutral, or belongs to another crown than the viewer."""
        return thing.owner not in (self.viewer, MONSTERS)


def survey(world: World, crown: Crown) -> Survey:
    return Survey(
        crown.id,
        world.tick,
        crown.fog.copy(),
        crown.roads.copy(),
        tuple(tile for job in crown.jobs if job.kind is JobKind.ROAD for tile in job.tiles),
        {
            unit.id: see_unit(world, crown, unit)
            for unit in world.units.values()
            if not unit.inside and is_known(world, crown, unit)
        },
        {each.id: see_building(world, crown, each) for each in known_buildings(world, crown)},
        {
            chest.id: SeenChest(
                chest.id, chest.at, chest.contents.gold, chest.is_loot, (*chest.relics,)
            )
            for chest in crown.known_chests.values()
        },
        {bounty.id: _flag(world, crown, bounty) for bounty in crown.bounties.values()},
        _shots(world, crown),
        tuple(planned_walls(crown)),
        tuple(grave.at for grave in crown.graves),
        tuple(
            (find.kind, find.at)
            for find in world.finds
            if crown.finds.get(find.id) is FindState.OPEN
        ),
        tuple(crown.vacated),
        {flag.id: _keep_away(world, flag) for flag in crown.keep_aways.values()},
        marks(world, crown),
        _mounds(world, crown),
        travellers=report_travellers(world, crown),
        destinations=destinations(world, crown),
        layers=crown.known_layers,
        enemies=world.enemies_of(crown.id),
        lingering=tuple(crown.lingering),
        lights=tuple(lights(world, crown)),
        pageantry=see_pageantry(world, crown),
    )


def is_known(world: World, crown: Crown, unit: Unit) -> bool:
    return unit.owner == crown.id or (not unit.inside and world.is_seen(crown, unit))


def is_fleeing(unit: Unit) -> bool:
    aim = unit.hero and unit.hero.aim
    return unit.task.step is Step.FLEEING or bool(aim and aim.pursuit is Pursuit.FLEE)


def see_unit(world: World, crown: Crown, unit: Unit) -> SeenUnit:
    hero, figures = unit.hero, stats.derived(world, as_known(crown, unit))
    aim = hero.aim.pursuit if hero and hero.aim else None
    (stride_x, stride_y), weapon = world.bodies.stride[unit.slot].tolist(), figures.weapon
    return SeenUnit(
        unit.id,
        unit.kind,
        unit.owner,
        world.unit_type(unit),
        world.position(unit),
        (stride_x, stride_y),
        world.hp(unit),
        max(figures.max_hp, world.hp(unit)),
        unit.acted_at,
        unit.faced,
        unit.hurt_at,
        laden=unit.task.step is Step.DELIVERING or (unit.carried if hero else unit.purse.gold) > 0,
        raiding=unit.raiding,
        fleeing=is_fleeing(unit),
        aim=aim if unit.owner == crown.id else None,
        name=hero.name if hero else world.unit_type(unit).boss or unit.name,
        statuses=_statuses(world, unit),
        auras=_auras(figures),
        is_melee=unit.struck_at == unit.acted_at and not (weapon and weapon.projectile),
        serves=unit.master if _is_a_totem_of_one_seen(world, crown, unit) else 0,
        relics=tuple(hero.relics if hero else unit.relics),
    )


def _is_a_totem_of_one_seen(world: World, crown: Crown, unit: Unit) -> bool:
    is_a_totem = unit.owner == MONSTERS and world.unit_type(unit).stands_still
    master = world.units.get(unit.master) if is_a_totem else None
    return bool(master and is_known(world, crown, master))


def see_building(world: World, crown: Crown, building: Building) -> SeenBuilding:
    job = construction_of(world, building) if building.owner == crown.id else None
    figures = known_stats(world, crown, building)
    return SeenBuilding(
        building.id,
        building.kind,
        building.owner,
        world.building_type(building),
        building.footprint,
        building.level,
        building.hp,
        max(figures.max_hp, building.hp),
        job.done / job.work if job else None,
        building.hurt_at,
        building.mustering,
        building.name,
        _auras(figures),
        claim_price(world, crown, building),
        relics=tuple(crown.relics if building.id == crown.castle else building.relics),
    )


def as_known(crown: Crown, unit: Unit) -> Unit:
    """A unit to take figures from, leaving out a rival's research, which is not known."""
    return unit if unit.owner in (crown.id, MONSTERS) else replace(unit, owner=NEUTRAL)


def known_stats(world: World, crown: Crown, building: Building) -> BuildingStats:
    """A building's figures, leaving out a rival's research, which is not known."""
    is_a_rivals = building.owner not in (crown.id, MONSTERS)
    return stats.building_stats(
        world, replace(building, owner=NEUTRAL) if is_a_rivals else building
    )


def _statuses(world: World, unit: Unit) -> tuple[SeenStatus, ...]:
    if not (statuses := world.statuses(unit)):
        return ()
    types = world.content.all_statuses
    return tuple(SeenStatus(it.name, types[it.name], it.strength, it.until) for it in statuses)


def _auras(figures: Stats) -> tuple[Effect, ...]:
    auras = figures.triggers.get(When.AURA)
    return tuple(it.trigger.effect for it in auras) if auras else ()


def _flag(world: World, crown: Crown, bounty: Bounty) -> Flag:
    expedition = bounty.expedition
    return Flag(
        bounty.id,
        bounty.kind,
        bounty.target,
        bounty.subject,
        bounty.spot,
        bounty.pot.gold,
        tuple(unit.id for unit in takers(world, bounty)),
        forfeit(world, bounty),
        bounty.posted_at,
        expedition.muster if expedition and not expedition.party else None,
        bounty.watched,
        is_out_of_sight(world, crown, bounty),
        bounty.search.sweeps,
        bounty.classes,
        bounty.herald if bounty.herald in world.units else 0,
        world.rules.bounties.rally_radius if bounty.kind is BountyKind.RALLY else 0.0,
        bounty.is_an_escort,
    )


def _keep_away(world: World, flag: KeepAway) -> SeenKeepAway:
    living = tuple(it for it in flag.heeded_by if it in world.units)
    return SeenKeepAway(flag.id, flag.spot, flag.radius, flag.pot.gold, flag.until, living)


def marks(world: World, crown: Crown) -> tuple[SeenMark, ...]:
    return tuple(
        SeenMark(it.at, it.radius, it.marked_at, it.lands_at, it.blow.owner != crown.id)
        for it in world.marked_attacks
        if crown.in_sight(it.at)
    )


def _mounds(world: World, crown: Crown) -> tuple[tuple[Point, Point], ...]:
    bodies = world.bodies
    under = bodies.outdoors & (bodies.flags & UNDERGROUND != 0) & (bodies.owner != crown.id)
    rows = zip(bodies.position[under].tolist(), bodies.stride[under].tolist(), strict=True)
    return tuple(((x, y), (dx, dy)) for (x, y), (dx, dy) in rows if crown.in_sight((x, y)))


def _shots(world: World, crown: Crown) -> tuple[Shot, ...]:
    shots = []
    for shot in world.projectiles:
        target = find_target(world, shot.target)
        if crown.in_sight(end := centre(world, target) if target else shot.end):
            start = _first_seen(world, crown, shot.start, end)
            aloft = _flies(world, crown, shot.blow.striker), _flies(world, crown, shot.target)
            times, is_own = (shot.shot_at, shot.lands_at), shot.blow.owner == crown.id
            shots.append(Shot(shot.art, start, end, *times, is_own, aloft))
    return tuple(shots)


def _flies(world: World, crown: Crown, entity: int) -> bool:
    unit = world.units.get(entity)
    return bool(unit and world.unit_type(unit).flies and is_known(world, crown, unit))


def _first_seen(world: World, crown: Crown, start: Point, end: Point) -> Point:
    """Where a shot first comes into sight.

    It is drawn from there, so as not to reveal its archer.
    """
    if crown.in_sight(start):
        return start
    back = complex(*start) - complex(*end)
    places = (complex(*end) + back / abs(back) * tiles for tiles in range(math.ceil(abs(back))))
    *_, edge = takewhile(crown.in_sight, ((it.real, it.imag) for it in places))
    return edge


def idle_bounties(world: World, crown: Crown, ticks: int) -> list[Flag]:
    """The crown's bounties that no hero has been after for this long, and no flag bars."""
    return [
        _flag(world, crown, it)
        for it in crown.bounties.values()
        if world.tick - max(it.posted_at, it.wanted_at) >= ticks
        and not takers(world, it)
        and not flag_over(crown, it.destination)
    ]
