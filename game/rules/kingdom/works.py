"""The crew's jobs: what a tick of work does to each, and the repairs that add themselves."""

from game.content.geometry import Point, Rect, centre_of
from game.rules.kingdom.entities import Building, Job, JobKind
from game.rules.kingdom.events import Happening
from game.rules.kingdom.senses import is_monster_seen_near
from game.rules.kingdom.sites import add_building, clear_building, pave
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import building_max_hp
from game.rules.kingdom.tidings import announce_at


def find_job(kingdom: Kingdom, job_id: int) -> Job | None:
    return next((job for job in kingdom.jobs if job.id == job_id), None)


def _job_on(kingdom: Kingdom, building: Building, *kinds: JobKind) -> Job | None:
    jobs = (job for job in kingdom.jobs if job.building == building.id and job.kind in kinds)
    return next(jobs, None)


def construction_of(kingdom: Kingdom, building: Building) -> Job | None:
    return _job_on(kingdom, building, JobKind.BUILD, JobKind.UPGRADE)


def job_spot(kingdom: Kingdom, job: Job) -> Point:
    if job.tiles:
        return centre_of(job.tiles[0])
    return kingdom.buildings[job.building].footprint.centre


def put_off_beset_jobs(kingdom: Kingdom) -> None:
    """For a while, or the crew would turn about whenever the monster passed in and out of sight."""
    for job in kingdom.jobs if kingdom.tick % kingdom.rules.attention.busy_ticks == 1 else ():
        if _is_beset(kingdom, job):
            job.put_off_until = kingdom.tick + kingdom.rules.works.put_off_ticks
        elif kingdom.tick < job.put_off_until and _is_in_full_view(kingdom, job):
            calm = kingdom.tick + kingdom.rules.works.repair_delay_ticks
            job.put_off_until = min(job.put_off_until, calm)


def is_threatened(kingdom: Kingdom, job: Job) -> bool:
    return kingdom.tick < job.put_off_until or _is_beset(kingdom, job)


def _is_in_full_view(kingdom: Kingdom, job: Job) -> bool:
    (x, y), reach = job_spot(kingdom, job), kingdom.policy.caution
    around = (
        (x + dx * reach, y + dy * reach) for dx, dy in ((0, 0), (1, 0), (0, 1), (-1, 0), (0, -1))
    )
    return all(kingdom.in_sight(at) for at in around if kingdom.level.bounds.holds(at))


def _is_beset(kingdom: Kingdom, job: Job) -> bool:
    distance = kingdom.policy.caution
    if building := kingdom.buildings.get(job.building):
        distance += building.footprint.width / 2
    return is_monster_seen_near(kingdom, job_spot(kingdom, job), distance)


def next_job(kingdom: Kingdom) -> Job | None:
    """The first in the list that is neither paused nor beset by monsters."""
    jobs = (job for job in kingdom.jobs if not job.paused and kingdom.tick >= job.put_off_until)
    return next(jobs, None)


def site_hp(kingdom: Kingdom, building: Building, job: Job) -> int:
    """What an unharmed building site has, this far on."""
    full = building_max_hp(kingdom, building)
    first = max(full * kingdom.rules.works.site_hp_percent // 100, 1)
    return first + (full - first) * job.done // job.work


def list_repairs(kingdom: Kingdom) -> None:
    calm_since = kingdom.tick - kingdom.rules.works.repair_delay_ticks
    listed = {job.building for job in kingdom.jobs if job.kind is JobKind.REPAIR}
    for building in kingdom.holdings():
        damaged = building.level and building.hp < building_max_hp(kingdom, building)
        if damaged and building.hurt_at <= calm_since and building.id not in listed:
            kingdom.jobs.append(Job(kingdom.new_id(), JobKind.REPAIR, building.id))


def do_work(kingdom: Kingdom, job: Job) -> None:
    """One worker's tick."""
    building = kingdom.buildings.get(job.building)
    falling = building and building.hp <= 0  # it stays until the tick's blows have all landed
    if not falling and _WORK[job.kind](kingdom, job):
        kingdom.jobs.remove(job)


def mend(kingdom: Kingdom, building: Building, hp: int) -> None:
    full = building_max_hp(kingdom, building)
    if 0 < building.hp < full:
        building.hp = min(building.hp + hp, full)
        if building.hp == full:
            announce_at(kingdom, building, Happening.REPAIRED, building.level)
    if building.hp == full and (job := _job_on(kingdom, building, JobKind.REPAIR)):
        kingdom.jobs.remove(job)


def _build(kingdom: Kingdom, job: Job) -> bool:
    building = kingdom.buildings[job.building]
    before = site_hp(kingdom, building, job)
    job.done += 1
    building.hp += site_hp(kingdom, building, job) - before
    if job.done < job.work:
        return False
    building.opened_at = kingdom.tick
    kingdom.tally.buildings_raised += 1
    _add_level(kingdom, building, job, Happening.BUILT)
    return True


def _upgrade(kingdom: Kingdom, job: Job) -> bool:
    job.done += 1
    if job.done < job.work:
        return False
    _add_level(kingdom, kingdom.buildings[job.building], job, Happening.UPGRADED)
    return True


def _repair(kingdom: Kingdom, job: Job) -> bool:
    mend(kingdom, kingdom.buildings[job.building], kingdom.rules.works.repair_per_tick)
    return False  # mending takes it off the list


def _lay_road(kingdom: Kingdom, job: Job) -> bool:
    job.done += 1
    if job.done % kingdom.rules.works.road_work == 0:
        pave(kingdom, job.tiles.pop(0))
        job.paid -= kingdom.rules.works.road_price
    return not job.tiles


def _raise_wall(kingdom: Kingdom, job: Job) -> bool:
    storey = kingdom.content.buildings[job.pieces[0]].levels[0]
    job.done, job.piece_done = job.done + 1, job.piece_done + 1
    if job.piece_done >= storey.work:
        job.paid, job.piece_done = job.paid - storey.price, 0
        plot = Rect(*job.tiles.pop(0), 1, 1)
        name = ""
        for replaced in [each for each in kingdom.walls() if each.footprint == plot]:
            name, replaced.name = replaced.name, ""  # a named wall does not fall by getting a gate
            kingdom.jobs = [each for each in kingdom.jobs if each.building != replaced.id]
            clear_building(kingdom, replaced)
        add_building(kingdom, job.pieces.pop(0), plot, level=1, name=name)
    return not job.tiles


def _add_level(kingdom: Kingdom, building: Building, job: Job, happening: Happening) -> None:
    before = building_max_hp(kingdom, building)
    building.level += 1
    kingdom.note_buildings_changed()
    building.value += job.paid
    building.hp += building_max_hp(kingdom, building) - before
    announce_at(kingdom, building, happening, building.level)


_WORK = {
    JobKind.BUILD: _build,
    JobKind.UPGRADE: _upgrade,
    JobKind.REPAIR: _repair,
    JobKind.ROAD: _lay_road,
    JobKind.WALL: _raise_wall,
}
