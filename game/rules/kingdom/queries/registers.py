"""The registers: a row for each of the crown's own heroes, guilds, jobs and incomes."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.content.definitions.units import Pursuit, Role
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import JobKind
from game.rules.kingdom.queries.people import UnitReport, report_people
from game.rules.kingdom.queries.town import BuildingReport, JobReport, report_jobs, report_town
from game.rules.kingdom.world import World


class Register(StrEnum):
    HEROES = auto()
    GUILDS = auto()
    JOBS = auto()
    INCOMES = auto()


class Filter(StrEnum):
    IDLE = auto()
    ON_A_BOUNTY = auto()
    WOUNDED = auto()
    RESTLESS = auto()
    GUILDLESS = auto()
    WITH_ROOM = auto()
    FULL = auto()
    MONSTERS_NEAR = auto()
    BUILDING = auto()
    UPGRADING = auto()
    DAMAGED = auto()
    PAUSED = auto()
    WITH_GOLD = auto()
    OFF_ROUNDS = auto()
    SHOP_BESET = auto()


FILTERS = {
    Register.HEROES: (
        Filter.IDLE,
        Filter.ON_A_BOUNTY,
        Filter.WOUNDED,
        Filter.RESTLESS,
        Filter.GUILDLESS,
    ),
    Register.GUILDS: (Filter.WITH_ROOM, Filter.FULL, Filter.MONSTERS_NEAR),
    Register.JOBS: (Filter.BUILDING, Filter.UPGRADING, Filter.DAMAGED, Filter.PAUSED),
    Register.INCOMES: (Filter.WITH_GOLD, Filter.OFF_ROUNDS, Filter.SHOP_BESET),
}


@dataclass(frozen=True)
class Record:
    report: UnitReport | BuildingReport | JobReport
    passes: frozenset[Filter]


def read_register(world: World, crown: Crown, register: Register) -> list[Record]:
    """A register's rows.

    Jobs are in the order that the crew takes them, and the rest oldest first.
    """
    match register:
        case Register.HEROES:
            return [_hero(report) for report in report_people(world, crown, Role.HERO)]
        case Register.GUILDS:
            return [_guild(it) for it in report_town(world, crown) if it.seen.type.guild]
        case Register.JOBS:
            return [_job(report) for report in report_jobs(world, crown)]
        case Register.INCOMES:
            return [
                _income(it)
                for it in report_town(world, crown)
                if it.seen.type.till and it.seen.level
            ]


def _record(report: UnitReport | BuildingReport | JobReport, tests: dict[Filter, object]) -> Record:
    return Record(report, frozenset(each for each, passed in tests.items() if passed))


def _hero(report: UnitReport) -> Record:
    seen = report.seen
    tests: dict[Filter, object] = {
        Filter.IDLE: seen.aim is Pursuit.STROLL,
        Filter.ON_A_BOUNTY: seen.aim is Pursuit.BOUNTY,
        Filter.WOUNDED: seen.hp < seen.max_hp,
        Filter.RESTLESS: report.restless,
        Filter.GUILDLESS: not report.home,
    }
    return _record(report, tests)


def _guild(report: BuildingReport) -> Record:
    guild = report.seen.type.guild
    full = guild and len(report.residents) >= report.places
    tests: dict[Filter, object] = {
        Filter.WITH_ROOM: report.seen.level and not full,
        Filter.FULL: full,
        Filter.MONSTERS_NEAR: report.beset,
    }
    return _record(report, tests)


def _job(report: JobReport) -> Record:
    tests: dict[Filter, object] = {
        Filter.BUILDING: report.kind in (JobKind.BUILD, JobKind.ROAD),
        Filter.UPGRADING: report.kind is JobKind.UPGRADE,
        Filter.DAMAGED: report.kind is JobKind.REPAIR,
        Filter.PAUSED: report.paused,
    }
    return _record(report, tests)


def _income(report: BuildingReport) -> Record:
    tests: dict[Filter, object] = {
        Filter.WITH_GOLD: report.till,
        Filter.OFF_ROUNDS: report.off_rounds,
        Filter.SHOP_BESET: report.beset and report.seen.type.has_customers,
    }
    return _record(report, tests)
