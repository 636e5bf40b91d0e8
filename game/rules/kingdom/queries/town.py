"""Reports on buildings and on the crew's jobs."""

from dataclasses import dataclass, replace

from game.content.geometry import Point
from game.rules.kingdom.combat.might import might_of_guards, might_of_walls
from game.rules.kingdom.combat.stats import building_max_hp
from game.rules.kingdom.commands.guilds import places_in
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.earnings import income_of
from game.rules.kingdom.economy.trade import distance_to_castle, next_pay
from game.rules.kingdom.entities import MONSTERS, NEUTRAL, Building, Job, JobKind, Vacancy
from game.rules.kingdom.entities.abilities import Applied
from game.rules.kingdom.heroes.bounties import bounty_on
from game.rules.kingdom.heroes.careers import levels_held_back
from game.rules.kingdom.movement.memory import known_building
from game.rules.kingdom.movement.senses import is_monster_seen_near
from game.rules.kingdom.queries.survey import SeenBuilding, known_stats, see_building
from game.rules.kingdom.scenario.lairs import hoard, next_raid_at
from game.rules.kingdom.town.works import construction_of, is_threatened, job_spot
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class BuildingReport:
    seen: SeenBuilding
    till: int
    revenue: int
    residents: tuple[int, ...]
    """The ids of the residents. Empty unless the building is the crown's own."""
    vacancies: tuple[Vacancy, ...]
    hire_floor: int | None
    job: int
    """The job that is building or upgrading it."""
    bounty: int
    raid_at: int | None
    """The tick when a raid that is mustering will leave."""
    might: float = 0.0
    """The might of its defences and, for a lair, of the guards that its kind is known to keep."""
    distance: float = 0.0
    """The distance to the castle, from door to door."""
    beset: bool = False
    """A monster is near enough to scare customers off."""
    off_rounds: bool = False
    urgent: bool = False
    trip_pay: int = 0
    attack: int = 0
    defence: int = 0
    research: str = ""
    research_done_at: int = 0
    hoard: int = 0
    modifiers: tuple[Applied, ...] = ()
    income: int = 0
    places: int = 0
    """How many heroes it houses."""
    levels_held_back: int = 0
    """Those that its heroes would gain between them, if it were upgraded now."""


@dataclass(frozen=True)
class JobReport:
    id: int
    kind: JobKind
    building: int
    subject: str
    at: Point
    progress: float
    refund: int
    paused: bool
    threatened: bool


def report_building(world: World, crown: Crown, building_id: int) -> BuildingReport | None:
    building = known_building(world, crown, building_id)
    return _report(world, crown, building) if building else None


def report_town(world: World, crown: Crown) -> list[BuildingReport]:
    return [_report(world, crown, building) for building in world.town(crown)]


def report_lairs(world: World, crown: Crown) -> list[BuildingReport]:
    return [_report(world, crown, lair) for lair in crown.known_lairs()]


def report_jobs(world: World, crown: Crown) -> list[JobReport]:
    """The crown's jobs, in the order that the crew takes them."""
    return [_report_job(world, crown, job) for job in crown.jobs]


def _report(world: World, crown: Crown, building: Building) -> BuildingReport:
    seen, is_own = see_building(world, crown, building), building.owner == crown.id
    job = construction_of(world, building) if is_own else None
    figures = known_stats(world, crown, building)
    if seen.owner not in (crown.id, MONSTERS):  # a rival's research is not known
        building = replace(building, owner=NEUTRAL)
    bounty = bounty_on(crown, building.id)
    area, trade = building.footprint, world.building_type(building).trade
    return BuildingReport(
        seen,
        building.till.gold,
        crown.ledger.revenue.get(building.id, 0),
        tuple(building.residents),
        tuple(building.vacancies),
        building.hire_floor,
        job.id if job else 0,
        bounty.id if bounty else 0,
        next_raid_at(world, building) if building.mustering else None,
        might_of_walls(world, building) + might_of_guards(world, building),
        distance_to_castle(world, crown, area),
        is_monster_seen_near(world, crown, area.centre, world.rules.shopping.scare_distance),
        building.off_rounds,
        building.urgent,
        next_pay(world, crown, trade, building) if trade else 0,
        figures.attack,
        figures.defence,
        building.research,
        building.research_done_at,
        hoard(world, building),
        figures.modifiers,
        income_of(world, building) if is_own else figures.income,
        levels_held_back=levels_held_back(world, building),
        places=places_in(world, building),
    )


def _report_job(world: World, crown: Crown, job: Job) -> JobReport:
    building = world.buildings.get(job.building)
    if building and job.kind is JobKind.REPAIR:
        progress = building.hp / building_max_hp(world, building)
    else:
        progress = job.done / job.work
    return JobReport(
        job.id,
        job.kind,
        job.building,
        building.kind if building else "",
        job_spot(world, job),
        progress,
        job.paid,
        job.paused,
        is_threatened(world, crown, job),
    )
