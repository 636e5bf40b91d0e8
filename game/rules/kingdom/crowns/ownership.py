"""Changes the owner of buildings and people."""

from collections.abc import Iterable, Iterator

from game.rules.kingdom.combat.refit import refitting, things_of
from game.rules.kingdom.combat.targets import centre
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.crowns.disengaging import (
    break_off,
    clear_gateways,
    drop_friendly_shots,
    stand_down,
)
from game.rules.kingdom.economy.gold import pay_in, pay_out, receive
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import MONSTERS, NEUTRAL, Building, Owner, Target, Unit
from game.rules.kingdom.entities.accounts import Account, Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.heroes.bounties import call_off, call_off_lapsed
from game.rules.kingdom.movement.memory import remember_building
from game.rules.kingdom.movement.senses import find_nearest_enemies
from game.rules.kingdom.movement.sight import look_around
from game.rules.kingdom.town.population import go_outside
from game.rules.kingdom.town.research import refund_research
from game.rules.kingdom.world import World


def hand_over(
    world: World, things: Iterable[Target], owner: Owner, *, announced: bool = True
) -> None:
    """Give things that share a name, with their residents, followers and gold, to a new owner.

    Monsters and lairs stay as they are, and none of the things may be a castle.
    """
    given = [it for it in things if it.owner not in (owner, MONSTERS)]
    if not given or world.is_out(owner):
        return
    if announced:
        _announce(world, given, owner)
    moved = {it.id: it for thing in given for it in _with_dependants(world, thing)}
    before = {it.id: it.owner for it in moved.values()}
    sides = sorted({owner, *before.values()})
    for crown in world.crowns.values():
        _settle_up(world, crown, moved, owner)
    with refitting(world, [it for side in sides for it in things_of(world, side)]):
        for thing in moved.values():
            _sign_over(world, thing, owner)
        world.index.owners_changed()
    _part_company(world, moved)
    find_nearest_enemies(world)
    for building in (it for it in moved.values() if isinstance(it, Building)):
        if loser := world.crowns.get(before[building.id]):
            remember_building(world, loser, building)
        if gainer := world.crowns.get(owner):
            gainer.known_buildings.pop(building.id, None)
    for crown in filter(None, map(world.crowns.get, sides)):
        look_around(world, crown)
    for crown in world.crowns.values():
        call_off_lapsed(world, crown)


def _with_dependants(world: World, thing: Target) -> Iterator[Target]:
    yield thing
    if isinstance(thing, Unit):
        dependants = [world.units[it] for it in thing.followers]
    elif world.building_type(thing).wall:
        dependants = []
    else:
        dependants = [it for it in world.units.values() if thing.id in (it.home, it.master)]
    for each in dependants:
        yield from _with_dependants(world, each)


def _announce(world: World, given: list[Target], owner: Owner) -> None:
    emit(world, _news(world, EventKind.JOINED, given), owner)
    for loser in sorted({it.owner for it in given}):
        lost = [it for it in given if it.owner == loser]
        emit(world, _news(world, EventKind.SECEDED, lost), loser)


def _news(world: World, kind: EventKind, things: list[Target]) -> Event:
    """One thing is told of by its kind, and several by their name."""
    first = min(things, key=lambda it: isinstance(it, Unit) or bool(world.building_type(it).wall))
    subject = first.kind if len(things) == 1 else ""
    return Event(kind, centre(world, first), first.id, subject, name=first.name)


def _settle_up(world: World, crown: Crown, moved: dict[int, Target], owner: Owner) -> None:
    """Call off a crown's bounties on the things, and refund its unfinished work on them."""
    for bounty in [it for it in crown.bounties.values() if it.target in moved]:
        if crown.id in (owner, moved[bounty.target].owner):
            call_off(world, crown, bounty)
    for job in [it for it in crown.jobs if it.building in moved]:
        receive(world, crown, job.paid, Flow.REFUNDS)
        crown.jobs.remove(job)
    for thing in moved.values():
        if isinstance(thing, Building) and thing.owner == crown.id:
            refund_research(world, thing)


def _sign_over(world: World, thing: Target, owner: Owner) -> None:
    thing.owner = owner
    if isinstance(thing, Building):
        _rebook(world, thing.till, owner)
        thing.hire_floor, thing.off_rounds, thing.urgent, thing.road = None, False, False, []
        thing.tenure, thing.safe_trips = None, 0
        return
    _rebook(world, thing.purse, owner)
    if thing.load:
        _rebook(world, thing.load, owner)
    world.bodies.owner[thing.slot], thing.origin, thing.owed = owner, world.position(thing), 0
    if hero := thing.hero:
        hero.discontent, hero.has_left, hero.has_warned = 0, False, False
        if owner != NEUTRAL:
            world.crowns[owner].tally.heroes_hired += 1


def _rebook(world: World, account: Account, owner: Owner) -> None:
    """The gold stays where it lies, and passes from one owner's books to another's."""
    pay_out(world, account, gold := account.gold, Flow.CEDED)
    account.owner = owner
    pay_in(world, account, gold, Flow.CEDED)


def _part_company(world: World, moved: dict[int, Target]) -> None:
    """No one goes on living in, sheltering in, working on or attacking what has changed sides."""
    world.bodies.note_moves()
    for unit in world.units.values():
        home, shelter = world.buildings.get(unit.home), world.buildings.get(unit.inside)
        if home and home.owner != unit.owner:
            home.residents.remove(unit.id)
        if unit.id in moved:
            unit.home = unit.home if unit.home in moved else 0
            stand_down(world, unit)
        if shelter and shelter.owner != unit.owner:
            go_outside(world, unit)
            stand_down(world, unit)
    break_off(world, (it for it in world.units.values() if it.owner != MONSTERS), moved)
    drop_friendly_shots(world, moved)
    clear_gateways(world, moved.values())
