"""Random events, one every few minutes."""

from itertools import repeat

from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import receive, spend
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Invasion, ThreatKind
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.scenario.ambush import ambush_spot, way_in
from game.rules.kingdom.scenario.lairs import unleash
from game.rules.kingdom.world import World


def roll_fortunes(world: World, crown: Crown) -> None:
    if crown.fortune and world.tick >= crown.fortune_ends_at:
        emit(world, Event(EventKind.FORTUNE_ENDED, subject=crown.fortune), crown.id)
        crown.fortune = ""
    rules = world.rules.fortunes
    due = max(crown.next_fortune_at, rules.first_seconds * TICKS_PER_SECOND)
    if world.tick < due or crown.fortune or not world.level.mission.random_events:
        return
    hostile = world.level.mission.hostile_events
    fortunes = {key: it for key, it in world.content.fortunes.items() if hostile or not it.forces}
    if total := sum(fortune.weight for fortune in fortunes.values()):
        lot = crown.dice.roll(total)
        drawn = next(name for name, it in fortunes.items() if (lot := lot - it.weight) < 0)
        if not _is_replaced(world, drawn):
            befall(world, crown, drawn)
    gap = crown.dice.between(rules.least_gap_seconds, rules.most_gap_seconds)
    crown.next_fortune_at = world.tick + round(gap * TICKS_PER_SECOND)


def _is_replaced(world: World, fortune: str) -> bool:
    docket, mission = world.content.docket, world.level.mission
    petitions = docket.of_level(mission.petitions, hostile=mission.hostile_events)
    return any(fortune in docket.petitions[it].replaces for it in petitions)


def befall(world: World, crown: Crown, name: str) -> None:
    fortune = world.content.fortunes[name]
    stolen = crown.treasury.gold * fortune.theft_percent // 100
    stolen = min(stolen, fortune.theft_limit or stolen)
    if fortune.theft_percent and not stolen:
        return
    if fortune.forces:
        if not (at := way_in(world, crown)):
            return
        crown.invasions.append(Invasion(name, at, world.tick + world.rules.combat.muster_ticks))
    spend(world, crown, stolen, Flow.THEFT)
    receive(world, crown, fortune.gift, Flow.LUCK)
    if fortune.seconds:
        crown.fortune = name
        crown.fortune_ends_at = world.tick + fortune.seconds * TICKS_PER_SECOND
    emit(world, Event(EventKind.FORTUNE, subject=name, amount=stolen or fortune.gift), crown.id)


def land_invasions(world: World, crown: Crown) -> None:
    """Bring in the monsters of random events, once their warning has run out.

    Those that waylay set an ambush; the rest march on the castle.
    """
    for invasion in [it for it in crown.invasions if it.due <= world.tick]:
        crown.invasions.remove(invasion)
        band = ThreatKind.FORTUNE.band(crown.id, invasion.due)
        for kind, count in forces_of(world, invasion).items():
            waylays = world.content.units[kind].habit.waylays
            raiding = not (waylays and ambush_spot(world, invasion.at))
            unleash(world, repeat(kind, count), invasion.at, band, raiding=raiding)
        if invasion.haunt in world.buildings:
            for unit in (it for it in world.monsters() if it.band == band):
                unit.raiding, unit.haunt = False, invasion.haunt


def forces_of(world: World, invasion: Invasion) -> dict[str, int]:
    return invasion.forces or dict(world.content.fortunes[invasion.fortune].forces)
