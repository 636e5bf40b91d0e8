"""Reports on buildings and on the crew's jobs."""

from dataclasses import dataclass

from game.content.geometry import Point
from game.rules.kingdom.bounties import bounty_on
from game.rules.kingdom.entities import Building, Job, JobKind, Vacancy
from game.rules.kingdom.lairs import hoard, next_raid_at
from game.rules.kingdom.might import might_of_guards, might_of_walls
from game.rules.kingdom.queries.survey import SeenBuilding, see_building
from game.rules.kingdom.senses import is_monster_seen_near
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import building_attack, building_defence, building_max_hp
from game.rules.kingdom.trade import distance_to_castle, trip_pay
from game.rules.kingdom.works import construction_of, is_threatened, job_spot


@dataclass(frozen=True)
class BuildingReport:
    seen: SeenBuilding
    till: int
    revenue: int
    residents: tuple[int, ...]
    """Empty for a lair, whose brood cannot be counted from outside."""
    vacancies: tuple[Vacancy, ...]
    hire_floor: int | None
    job: int
    """The job that is building or upgrading it."""
    bounty: int
    raid_at: int | None
    """The tick when a raid that is mustering will leave."""
    might: float = 0.0
    """Of its walls and, for a lair, of the guards that its kind is known to keep."""
    distance: float = 0.0
    """To the castle, from door to door."""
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


def report_building(kingdom: Kingdom, building_id: int) -> BuildingReport | None:
    building = kingdom.buildings.get(building_id)
    return _report(kingdom, building) if building and building.known else None


def report_town(kingdom: Kingdom) -> list[BuildingReport]:
    return [_report(kingdom, building) for building in kingdom.town()]


def report_lairs(kingdom: Kingdom) -> list[BuildingReport]:
    return [_report(kingdom, lair) for lair in kingdom.lairs() if lair.known]


def report_jobs(kingdom: Kingdom) -> list[JobReport]:
    """In the order that the crew takes them."""
    return [_report_job(kingdom, job) for job in kingdom.jobs]


def _report(kingdom: Kingdom, building: Building) -> BuildingReport:
    job = construction_of(kingdom, building)
    bounty = bounty_on(kingdom, building.id)
    area, trade = building.footprint, kingdom.building_type(building).trade
    return BuildingReport(
        see_building(kingdom, building),
        building.till.gold,
        kingdom.ledger.revenue.get(building.id, 0),
        () if kingdom.building_type(building).lair else tuple(building.residents),
        tuple(building.vacancies),
        building.hire_floor,
        job.id if job else 0,
        bounty.id if bounty else 0,
        next_raid_at(kingdom, building) if building.mustering else None,
        might_of_walls(kingdom, building) + might_of_guards(kingdom, building),
        distance_to_castle(kingdom, area),
        is_monster_seen_near(kingdom, area.centre, kingdom.rules.shopping.scare_distance),
        building.off_rounds,
        building.urgent,
        trip_pay(kingdom, trade, area) if trade else 0,
        building_attack(kingdom, building),
        building_defence(kingdom, building),
        building.research,
        building.research_done_at,
        hoard(kingdom, building),
    )


def _report_job(kingdom: Kingdom, job: Job) -> JobReport:
    building = kingdom.buildings.get(job.building)
    if building and job.kind is JobKind.REPAIR:
        progress = building.hp / building_max_hp(kingdom, building)
    else:
        progress = job.done / job.work
    return JobReport(
        job.id,
        job.kind,
        job.building,
        building.kind if building else "",
        job_spot(kingdom, job),
        progress,
        job.paid,
        job.paused,
        is_threatened(kingdom, job),
    )
