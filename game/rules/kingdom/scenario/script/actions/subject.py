"""The actions on an event's subject."""

from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_SECOND
from game.content.script.dealings import Bestowal, Whom
from game.content.script.steps import Step
from game.rules.kingdom.ai.scheduler import wake
from game.rules.kingdom.combat.might import size_up
from game.rules.kingdom.combat.refit import refitting
from game.rules.kingdom.combat.stats import stats_of
from game.rules.kingdom.combat.statuses import give_status
from game.rules.kingdom.combat.targets import health
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit_about, emit_at
from game.rules.kingdom.entities import FOR_EVER, Building, Target, ThreatKind, Unit, Vision
from game.rules.kingdom.entities.abilities import HeldStatus
from game.rules.kingdom.entities.hero import Hero
from game.rules.kingdom.entities.story import Run
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import gain_a_level
from game.rules.kingdom.holdings.raids import band_name
from game.rules.kingdom.movement.memory import remember_building
from game.rules.kingdom.movement.sight import look_around
from game.rules.kingdom.scenario.map_objects import take_away
from game.rules.kingdom.scenario.script.subjects import raid_due, real, scene_of, soonest_raid
from game.rules.kingdom.world import World

_WATCHED = 2  # times the margin of a `reveal`


def bestow(world: World, crown: Crown, step: Step, run: Run) -> None:
    gift, subject = step.bestow, real(world, crown, run.subject)
    assert gift
    takers = world.people(crown, Role.HERO) if gift.to is Whom.HEROES else [subject]
    for taker in (it for it in takers if it and health(world, it) > 0):
        if isinstance(taker, Unit) and taker.hero:
            _change_hero(world, taker, taker.hero, gift)
        if isinstance(taker, Building) and not any(it.building == taker.id for it in crown.jobs):
            _grow(world, taker, gift.levels)
        if isinstance(taker, Unit) and gift.status:
            until = world.tick + gift.seconds * TICKS_PER_SECOND if gift.seconds else FOR_EVER
            give_status(world, taker, HeldStatus(gift.status, 1, until, 0, crown.id))
        _change_health(world, crown, taker, gift.health_percent)


def _change_hero(world: World, unit: Unit, hero: Hero, gift: Bestowal) -> None:
    traits, items = world.content.traits, world.content.items
    with refitting(world, [unit]):
        if new := gift.trait:
            rivals = {new, *traits[new].excludes}
            kept = (it for it in hero.traits if it not in rivals and new not in traits[it].excludes)
            hero.traits = (*kept, new)
        for name, count in gift.items.items():
            had = hero.items.pop(name, 0)
            if (now := min(had + count, max(items[name].limit, had))) > 0:
                hero.items[name] = now
    for _ in range(min(gift.levels, world.rules.growth.top_level - hero.level)):
        gain_a_level(world, unit, hero)


def _change_health(world: World, crown: Crown, thing: Target, percent: int) -> None:
    full = stats_of(world, thing).max_hp
    hp = min(max(health(world, thing) + full * percent // 100, 1), full)
    if isinstance(thing, Unit):
        world.bodies.hp[thing.slot] = hp
        size_up(world, thing)
        wake(world, thing)
    else:
        thing.hp = hp
        if thing.owner != crown.id:
            remember_building(world, crown, thing)


def _grow(world: World, holding: Building, levels: int) -> None:
    if (
        level := min(holding.level + levels, len(world.building_type(holding).levels))
    ) > holding.level:
        with refitting(world, [holding]):
            holding.level = level
            world.index.building_changed(holding)
        emit_at(world, holding, EventKind.UPGRADED, level)


def delay_raid(world: World, crown: Crown, step: Step, run: Run) -> None:
    """All later raids move with the next. None comes without its full warning."""
    place = real(world, crown, run.subject)
    if not isinstance(place, Building) or (due := raid_due(world, place)) is None:
        return
    least = min(soonest_raid(world, place) - due, 0)
    if not (shift := max(step.delay_raid_seconds * TICKS_PER_SECOND, least)):
        return
    if tenure := place.tenure:
        band = band_name(place, tenure)
        tenure.raid_at, tenure.band = due + shift, {}
    else:
        band = ThreatKind.RAID.band(place.id, due)
        place.opened_at, place.mustering = place.opened_at + shift, False
    for each in world.crowns.values():
        each.threats.pop(band, None)


def watch(world: World, crown: Crown, step: Step, run: Run) -> None:
    radius = _WATCHED * world.rules.script.reveal_margin
    until = world.tick + step.watch_seconds * TICKS_PER_SECOND
    crown.visions.append(Vision(scene_of(world, crown, run), radius, until))
    look_around(world, crown)


def dismiss(world: World, crown: Crown, step: Step, run: Run) -> None:
    if run.subject and (thing := real(world, crown, run.subject)):
        if isinstance(thing, Unit) and thing.hero:
            crown.tally.heroes_left += 1
            emit_about(world, thing, EventKind.HERO_LEFT)
        take_away(world, thing)
        run.subject.is_gone = True
