"""Bringing new units into the world, on the user's side."""

import math

from game import limits
from game.content.definitions.effects import SUMMONED, Effect
from game.content.definitions.source import Source
from game.content.geometry import Point
from game.content.translatable import mark
from game.physics.portable import direction
from game.rules.kingdom.combat.effects.rule import (
    EffectRule,
    Fact,
    Form,
    Use,
    is_fighting,
)
from game.rules.kingdom.combat.statuses import give_status
from game.rules.kingdom.combat.targets import health
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import MONSTERS, Blow, Owner, Remains, Unit
from game.rules.kingdom.entities.abilities import HeldStatus
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.town.census import admits, has_room
from game.rules.kingdom.town.population import add_unit, entry_spot
from game.rules.kingdom.world import World

_BESIDE = 2.0


def _summon(use: Use) -> None:
    """What comes of a unit's death serves that unit's master, and is worth its own loot."""
    world, terms, user = use.world, use.effect.summons, use.user
    assert terms
    is_left_behind = user is not None and health(world, user) <= 0
    master = user.id if user else 0
    if is_left_behind:
        master = user.master if isinstance(user, Unit) else 0
    for at in _places(use, min(terms.count, _room(use))):
        if not admits(world, terms.unit):
            return
        unit = _add(use, terms.unit, master, at)
        if terms.ticks:
            until = world.tick + terms.ticks
            give_status(world, unit, HeldStatus(SUMMONED, 1, until, master, unit.owner))
        if not is_left_behind:
            emit_about(world, unit, EventKind.SUMMONED)


def _places(use: Use, count: int) -> list[Point]:
    """Each can be walked to from the summoner."""
    world, user, terms = use.world, use.user, use.effect.summons
    grid = world.index.grid(_owner(use))
    if terms and terms.from_the_dead:
        risen = _dead_near(use)[: max(count, 0)]
        for crown in world.crowns.values():
            crown.remains = [it for it in crown.remains if it not in risen]
        return [grid.nearest_open(it.at) for it in risen]
    at = world.position(user) if isinstance(user, Unit) else user.footprint.door if user else use.at
    x, y = at = grid.nearest_open(at)
    if not (terms and terms.away and count > 0):
        return [at] * count
    first = world.dice_of(_owner(use)).between(0, math.tau)
    ring = (direction(first + math.tau * index / count) for index in range(count))
    wanted = ((x + east * terms.away, y + south * terms.away) for east, south in ring)
    return [grid.nearest_open(it, grid.region_at(at)) for it in wanted]


def _dead_near(use: Use) -> list[Remains]:
    """The latest first."""
    crown = use.world.crowns.get(_owner(use))
    known = reversed(crown.remains) if crown else ()
    return [it for it in known if math.dist(it.at, use.at) <= use.effect.radius]


def _add(use: Use, kind: str, master: int, at: Point) -> Unit:
    world, user, owner = use.world, use.user, _owner(use)
    grid = world.index.grid(owner)
    unit = add_unit(world, owner, kind, entry_spot(world, owner, at, _BESIDE, grid))
    unit.raiding, unit.master = isinstance(user, Unit) and user.raiding, master
    unit.band = user.band if isinstance(user, Unit) and not master else ""
    if summoner := world.units.get(master):
        summoner.followers.append(unit.id)
    return unit


def _owner(use: Use) -> Owner:
    return use.user.owner if use.user else use.blow.owner


def _room(use: Use) -> int:
    """How many more the user may keep. An item or a status summons only for the side it suits."""
    world, terms, user = use.world, use.effect.summons, use.user
    assert terms
    if world.content.is_hostile(terms.unit) != (_owner(use) == MONSTERS):
        return 0
    if not (user or terms.most):
        return terms.count
    if isinstance(user, Unit):
        band = [world.units[each] for each in user.followers]
    else:
        kin = world.index.roster(_owner(use), world.content.units[terms.unit].role).values()
        band = [it for it in kin if not it.home and it.master == (user.id if user else 0)]
    return (terms.most or terms.count) - sum(it.kind == terms.unit for it in band)


def _works_here(use: Use) -> bool:
    terms = use.effect.summons
    if terms and terms.from_the_dead and not _dead_near(use):
        return False
    return bool(terms and _room(use) > 0 and has_room(use.world, terms.unit))


def _is_wanted(world: World, effect: Effect, user: Unit, friend: Unit) -> bool:
    """A hero keeps its guards about it, and a monster calls them only in a fight."""
    is_needed = user is friend and (bool(user.hero) or is_fighting(world, user))
    blow = Blow(user.id, 0, user.owner)
    return is_needed and _works_here(Use(world, effect, blow, user, world.position(user)))


def _facts(effect: Effect) -> list[Fact]:
    terms = effect.summons
    assert terms
    is_limited = terms.most and terms.most < limits.UNITS
    return [
        Fact(mark("Summons"), terms.count, link=Source("units", terms.unit)),
        Fact(mark("At most, at once"), terms.most or 0 if is_limited else 0),
        Fact(mark("Each stays for"), terms.ticks, Form.TICKS),
    ]


RULE = EffectRule(
    keys=("summons",),
    at_place=_summon,
    works_here=_works_here,
    is_wanted=_is_wanted,
    colour=lambda *_: "#c896ff",
    facts=_facts,
)
