"""Mending what is damaged, walls first, or else lending the crew a hand."""

from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.dice import whim
from game.rules.kingdom import stats
from game.rules.kingdom.entities import Building, JobKind, Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.labour import approach, swing_hammer, walk_up_to_work
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import (
    Errand,
    going_on,
    has_waited,
)
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import Walk
from game.rules.kingdom.works import do_work, find_job, job_spot, mend, next_job


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom, rules = outlook.kingdom, outlook.kingdom.rules.callings
    for building in kingdom.holdings():
        harm = 100 - 100 * building.hp / stats.building_max_hp(kingdom, building)
        if not (harm and building.level):
            continue
        at, need = building.footprint.centre, harm * rules.per_harm_percent
        liking = rules.wall_liking if kingdom.building_type(building).wall else 0
        if outlook.could_matter(Pursuit.MEND, need + liking, at) and _can_reach(outlook, building):
            odds = outlook.odds(at)
            yield outlook.weigh(
                Pursuit.MEND, building.id, at, building.kind, need=need, liking=liking, odds=odds
            )
    job = next_job(kingdom)
    if job and job.kind is not JobKind.REPAIR:
        yield outlook.weigh(Pursuit.MEND, job.id, job_spot(kingdom, job))
    elif sound := _next_to_look_over(outlook):
        at, liking = sound.footprint.centre, -rules.wall_liking
        yield outlook.weigh(
            Pursuit.MEND, sound.id, at, sound.kind, liking=liking, odds=outlook.odds(at)
        )


def _next_to_look_over(outlook: Outlook) -> Building | None:
    """With nothing to mend, it goes round the sound masonry, tapping for cracks."""
    kingdom, aim = outlook.kingdom, outlook.is_set_on(Pursuit.MEND)
    masonry = kingdom.walls() or [each for each in kingdom.town() if each.level]
    fancied = masonry[int(whim(outlook.unit.id, kingdom.tick) * len(masonry))]
    building = (kingdom.buildings.get(aim.target) if aim else None) or fancied
    is_sound = building.hp >= stats.building_max_hp(kingdom, building)
    return building if is_sound and _can_reach(outlook, building) else None


def _can_reach(outlook: Outlook, building: Building) -> bool:
    grid = outlook.kingdom.grid
    return grid.region_at(outlook.here) in grid.regions[building.footprint.grown(1).cells]


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    if job := find_job(kingdom, aim.target):
        walk = approach(kingdom, unit, job)
        if walk is Walk.ARRIVED and not job.paused:
            swing_hammer(kingdom, unit, job_spot(kingdom, job))
            do_work(kingdom, job)
        return going_on(walk)
    building = kingdom.buildings.get(aim.target)
    if building is None:
        return Errand.DONE
    walk, rules = walk_up_to_work(kingdom, unit, building), kingdom.rules.callings
    if walk is not Walk.ARRIVED:
        return going_on(walk)
    swing_hammer(kingdom, unit, building.footprint.centre)
    mend(kingdom, building, rules.mend_per_tick)
    sound = building.hp >= stats.building_max_hp(kingdom, building)
    return (
        Errand.DONE if has_waited(kingdom, hero, rules.tapping_ticks) and sound else Errand.GOES_ON
    )
