"""The crew's jobs: what a tick of work does to each, and how repairs are queued."""

from game.content.geometry import Point, Rect, centre_of
from game.rules.kingdom.combat.refit import boons_changing
from game.rules.kingdom.combat.stats import building_max_hp
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import receive
from game.rules.kingdom.emit import emit, emit_at
from game.rules.kingdom.entities import Building, Job, JobKind
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.movement.senses import is_monster_seen_near
from game.rules.kingdom.town.sites import add_building, clear_building, foreign_buildings_on, pave
from game.rules.kingdom.world import World


def find_job(world: World, crown: Crown, job_id: int) -> Job | None:
    return next((job for job in crown.jobs if job.id == job_id), None)


def _job_on(world: World, building: Building, *kinds: JobKind) -> Job | None:
    jobs = crown.jobs if (crown := world.crowns.get(building.owner)) else []
    return next((it for it in jobs if it.building == building.id and it.kind in kinds), None)


def construction_of(world: World, building: Building) -> Job | None:
    return _job_on(world, building, JobKind.BUILD, JobKind.UPGRADE)


def job_spot(world: World, job: Job) -> Point:
    if job.tiles:
        return centre_of(job.tiles[0])
    return world.buildings[job.building].footprint.centre


def put_off_beset_jobs(world: World, crown: Crown) -> None:
    """Postpone jobs near monsters for a while, so that the crew does not keep turning back."""
    for job in crown.jobs if world.tick % world.rules.attention.busy_ticks == 1 else ():
        if _is_beset(world, crown, job):
            job.put_off_until = world.tick + world.rules.works.put_off_ticks
        elif world.tick < job.put_off_until and _is_in_full_view(world, crown, job):
            calm = world.tick + world.rules.works.repair_delay_ticks
            job.put_off_until = min(job.put_off_until, calm)


def drop_lost_tiles(world: World, crown: Crown) -> None:
    """Refund the road and wall that were to go on land which the crown has seen close."""
    for job in [it for it in crown.jobs if it.tiles] if crown.known_layers is not None else ():
        pace = world.known_ground(crown).natural_pace
        if lost := [place for place, (x, y) in enumerate(job.tiles) if not pace[y, x]]:
            emit(world, Event(EventKind.SITE_LOST, centre_of(job.tiles[lost[0]])), crown.id)
        for place in reversed(lost):
            _drop_tile(world, crown, job, place)
        if not job.tiles:
            crown.jobs.remove(job)


def _drop_tile(world: World, crown: Crown, job: Job, place: int) -> None:
    price, work = world.rules.works.road_price, world.rules.works.road_work
    if job.pieces:
        terms = world.content.buildings[job.pieces.pop(place)].levels[0]
        price, work = terms.price, terms.work
    if not place:
        job.done -= job.piece_done if job.kind is JobKind.WALL else job.done % work
        job.piece_done = 0
    del job.tiles[place]
    job.paid, job.work = job.paid - price, job.work - work
    receive(world, crown, price, Flow.REFUNDS)


def is_threatened(world: World, crown: Crown, job: Job) -> bool:
    return world.tick < job.put_off_until or _is_beset(world, crown, job)


def _is_in_full_view(world: World, crown: Crown, job: Job) -> bool:
    (x, y), reach = job_spot(world, job), crown.policy.caution
    around = (
        (x + dx * reach, y + dy * reach) for dx, dy in ((0, 0), (1, 0), (0, 1), (-1, 0), (0, -1))
    )
    return all(crown.in_sight(at) for at in around if world.level.bounds.holds(at))


def _is_beset(world: World, crown: Crown, job: Job) -> bool:
    distance = crown.policy.caution
    if building := world.buildings.get(job.building):
        distance += building.footprint.width / 2
    return is_monster_seen_near(world, crown, job_spot(world, job), distance)


def next_job(world: World, crown: Crown) -> Job | None:
    """The first job in the list that is neither paused nor postponed because of monsters."""
    jobs = (job for job in crown.jobs if not job.paused and world.tick >= job.put_off_until)
    return next(jobs, None)


def site_hp(world: World, building: Building, job: Job) -> int:
    """The health of an undamaged building site at this stage of the job."""
    full = building_max_hp(world, building)
    first = max(full * world.rules.works.site_hp_percent // 100, 1)
    return first + (full - first) * job.done // job.work


def list_repairs(world: World, crown: Crown) -> None:
    calm_since = world.tick - world.rules.works.repair_delay_ticks
    listed = {job.building for job in crown.jobs if job.kind is JobKind.REPAIR}
    for building in world.holdings(crown):
        damaged = building.level and building.hp < building_max_hp(world, building)
        is_due = damaged and building.hurt_at <= calm_since and building.id not in listed
        if is_due and not world.building_type(building).holding:  # a holding mends itself
            crown.jobs.append(Job(world.new_id(), JobKind.REPAIR, building.id))


def do_work(world: World, crown: Crown, job: Job) -> None:
    """Apply one tick of one worker's labour to a job."""
    if job.tiles and not world.index.ground.natural_pace[job.tiles[0][::-1]]:
        _drop_tile(world, crown, job, 0)  # it has closed, and no one has seen that yet
        crown.jobs = [it for it in crown.jobs if it is not job or it.tiles]
        return
    building = world.buildings.get(job.building)
    falling = building and building.hp <= 0  # it is removed only after all of the tick's hits
    if not falling and _WORK[job.kind](world, crown, job):
        crown.jobs.remove(job)


def mend(world: World, building: Building, hp: int) -> None:
    full = building_max_hp(world, building)
    if 0 < building.hp < full:
        building.hp = min(building.hp + hp, full)
        if building.hp == full:
            emit_at(world, building, EventKind.REPAIRED, building.level)
    if building.hp == full and (job := _job_on(world, building, JobKind.REPAIR)):
        world.crown_of(building).jobs.remove(job)


def _build(world: World, crown: Crown, job: Job) -> bool:
    building = world.buildings[job.building]
    before = site_hp(world, building, job)
    job.done += 1
    building.hp += site_hp(world, building, job) - before
    if job.done < job.work:
        return False
    building.opened_at = world.tick
    crown.tally.buildings_raised += 1
    _add_level(world, building, job, EventKind.BUILT)
    return True


def _upgrade(world: World, crown: Crown, job: Job) -> bool:
    job.done += 1
    if job.done < job.work:
        return False
    _add_level(world, world.buildings[job.building], job, EventKind.UPGRADED)
    return True


def _repair(world: World, crown: Crown, job: Job) -> bool:
    mend(world, world.buildings[job.building], world.rules.works.repair_per_tick)
    return False  # `mend` removes the job


def _lay_road(world: World, crown: Crown, job: Job) -> bool:
    job.done += 1
    if job.done % world.rules.works.road_work == 0:
        pave(world, crown, job.tiles.pop(0))
        job.paid -= world.rules.works.road_price
    return not job.tiles


def _raise_wall(world: World, crown: Crown, job: Job) -> bool:
    terms = world.content.buildings[job.pieces[0]].levels[0]
    job.done, job.piece_done = job.done + 1, job.piece_done + 1
    if job.piece_done >= terms.work:
        job.paid, job.piece_done = job.paid - terms.price, 0
        plot, kind, name = Rect(*job.tiles.pop(0), 1, 1), job.pieces.pop(0), ""
        if foreign_buildings_on(world, crown, plot):
            receive(world, crown, terms.price, Flow.REFUNDS)
            return not job.tiles
        for replaced in [each for each in world.walls(crown) if each.footprint == plot]:
            name, replaced.name = replaced.name, ""  # so goals do not count a named wall as lost
            crown.jobs = [each for each in crown.jobs if each.building != replaced.id]
            clear_building(world, replaced)
        add_building(world, crown.id, kind, plot, level=1, name=name)
    return not job.tiles


def _add_level(world: World, building: Building, job: Job, event_kind: EventKind) -> None:
    before = building_max_hp(world, building)
    with boons_changing(world, building):
        building.level += 1
        world.index.building_changed(building)
    building.value += job.paid
    building.hp += building_max_hp(world, building) - before
    emit_at(world, building, event_kind, building.level)
    if marvel := world.building_type(building).levels[building.level - 1].marvel:
        news = Event(EventKind.MARVEL_RAISED, building.footprint.centre, building.id, marvel)
        emit(world, news, building.owner)


_WORK = {
    JobKind.BUILD: _build,
    JobKind.UPGRADE: _upgrade,
    JobKind.REPAIR: _repair,
    JobKind.ROAD: _lay_road,
    JobKind.WALL: _raise_wall,
}
