"""Finds the goals that can no longer be met, using only what the crown knows."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.content.definitions.units import Role
from game.content.geometry import Point, Rect
from game.content.goals.contradictions import contradiction
from game.content.goals.kinds import GOALS, must_keep
from game.content.goals.loot import loot_of, loot_of_band, spoils_of_lair
from game.content.goals.prospects import Assets, Gift, Obstacle, Prospects, Target
from game.content.levels.land import Mask
from game.content.levels.level import FindKind, PlacedBuilding, PlacedUnit
from game.content.levels.mission import Wave
from game.content.script.program import Node
from game.content.script.steps import CHANGES_PROSPECTS
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import NEUTRAL, Building, Chest, FindState, Fog, GoalState, Unit
from game.rules.kingdom.entities.accounts import Holder
from game.rules.kingdom.entities.story import Watch
from game.rules.kingdom.heroes.bounties import bounty_on
from game.rules.kingdom.heroes.relic_hunts import known_holders
from game.rules.kingdom.heroes.relics import relics_in_game, relics_of
from game.rules.kingdom.movement.journeys import is_a_traveller
from game.rules.kingdom.movement.memory import known_building
from game.rules.kingdom.scenario.finds import worth
from game.rules.kingdom.scenario.goal_targets import goal_targets, named
from game.rules.kingdom.scenario.waves import scripted_waves, timetable
from game.rules.kingdom.world import World

_THE_CROWNS = Holder.TREASURY, Holder.TILL, Holder.CARRIER, Holder.BOUNTY


def hopeless_goals(world: World, crown: Crown) -> dict[int, Obstacle]:
    """The obstacle to each open goal that can never be met, by its index in `all_goals`."""
    content, level, script = world.content, world.level, world.level.mission.script
    if script.using(*CHANGES_PROSPECTS) and any(
        key in CHANGES_PROSPECTS
        for each in world.crowns_in_play()
        for node, _ in _steps_to_come(world, each)
        for key in node.step.actions
    ):
        return {}
    level = replace(level, mission=world.mission_for(crown)) if crown.offers else level
    prospects = Prospects(
        content, level, world.known_ground(crown).land(crown.id), _assets(world, crown)
    )
    prospects = prospects.with_gifts(_gifts(world, crown))
    found = {}
    for place, goal in enumerate(level.mission.all_goals):
        if crown.goals[place] is not GoalState.OPEN:
            continue
        things: Sequence[Unit | Building] = goal_targets(world, goal)
        if goal.after and goal.after not in world.fell_at:
            things = named(world, goal.after)
        targets = [_as_known(world, crown, it) for it in things]
        if contradiction(content, level, place):
            found[place] = Obstacle.CONTRADICTED
        elif obstacle := GOALS[goal.kind].obstacle(goal, targets, prospects):
            is_undecided = obstacle is Obstacle.NO_FIGHTERS and _is_shooting(world, crown)
            found |= {} if is_undecided else {place: obstacle}
    return found


def _assets(world: World, crown: Crown) -> Assets:
    groups = (world.index.roster(crown.id, role) for role in Role)
    claimable = world.level.claimable  # as on the map, since what has become of them may be unseen
    to_be_had = [it for it in claimable if isinstance(it, PlacedBuilding)]
    return Assets(
        [*world.holdings(crown), *to_be_had],
        people={unit.kind for units in groups for unit in units.values()}
        | {it.kind for it in claimable if isinstance(it, PlacedUnit)},
        gold=_gold_in_hand(world, crown),
        salvage=[
            (it.kind, it.value * world.rules.works.demolition_percent // 100)
            for it in world.holdings(crown)
            if it.id != crown.castle and not (it.name and must_keep(world.level.mission, it.name))
        ],
        fallen={grave.kind for grave in crown.graves},
        unseen=_in_doubt(world, crown),
        footholds=_footholds(world, crown) if world.level.layers.names else (),
        spoils=lambda: _spoils(world, crown),
        relics=lambda: relics_in_game(world),
        relics_home=crown.relics,
        whereabouts=lambda relic: _whereabouts(world, crown, relic),
    )


def _whereabouts(world: World, crown: Crown, relic: str) -> Point | None:
    """Where a relic is known to lie in a chest, or to be borne. A rival could move it unseen."""
    for holder, at in known_holders(world, crown) if len(world.crowns) == 1 else ():
        if relic in relics_of(holder):
            return at if isinstance(holder, Chest) or holder.owner == crown.id else None
    return None


def _in_doubt(world: World, crown: Crown) -> Mask:
    """The land that is unseen, and that which is out of sight and may have changed."""
    unseen: Mask = crown.fog == Fog.UNSEEN.value
    if crown.known_layers is not None:
        unseen |= (world.index.layers_reach > 0) & (crown.fog != Fog.IN_SIGHT.value)
    return unseen


def _footholds(world: World, crown: Crown) -> list[Point]:
    """Where the crown's people are, or come from."""
    units = (it for role in Role for it in world.index.roster(crown.id, role).values())
    return [*(it.footprint.door for it in world.town(crown)), *map(world.position, units)]


def _spoils(world: World, crown: Crown) -> float:
    """The gold that heroes hold or could find. It is infinite with unexplored land or a rival."""
    land = world.known_ground(crown).land(crown.id)
    if len(world.crowns) > 1 or not land.is_explored(_in_doubt(world, crown)):
        return math.inf
    content, held = world.content, crown.ledger.held
    finds = (it for it in world.finds if it.state in (FindState.HIDDEN, FindState.OPEN))
    return (
        held[Holder.HERO]
        + world.ledger_of(NEUTRAL).held[Holder.CHEST]
        + sum(
            worth(world, it.kind) * (len(it.guards) if it.kind is FindKind.CACHE else 1)
            for it in finds
        )
        + sum(spoils_of_lair(content, it.kind) for it in world.lairs())
        + _loot_to_come(world, crown)
        + loot_of(content, (it.kind for it in world.monsters()))
        + _stolen(world)
    )


def _stolen(world: World) -> int:
    """What thieves carry or have brought home. It can be won back."""
    return sum(it.purse.gold for it in world.monsters()) + sum(it.till.gold for it in world.lairs())


def _waves_to_come(world: World) -> list[Wave]:
    due, waves = timetable(world), enumerate(world.level.mission.waves)
    return [wave for index, wave in waves if index not in due or due[index] > world.tick]


def _steps_to_come(world: World, crown: Crown) -> Iterator[tuple[Node, int]]:
    """Each step that a crown may yet take, and how often it may be set off: 0 if under way."""
    script = world.level.mission.script
    for index, event in enumerate(script.events):
        left = event.most_times - crown.watches.get(index, Watch()).times
        if left and crown.id in event.crowns:
            yield from ((it, left) for it in script.within(script.starts[index]))
    for run in crown.runs:
        replies = () if run.line is None else script.nodes[run.line].replies
        ahead = [*run.todo, *(step for it in replies for step in it.then)]
        yield from ((it, 0) for it in script.within(ahead))


def _loot_to_come(world: World, crown: Crown) -> float:
    bands = [(it.units, 1) for it in _waves_to_come(world)]
    bands += [(band.units, 1) for _, band, _ in scripted_waves(world)]
    steps = _steps_to_come(world, crown)
    bands += [(it.step.wave.units, times or 1) for it, times in steps if it.step.wave]
    return sum(loot_of_band(world.content, units) * times for units, times in bands)


def _gold_in_hand(world: World, crown: Crown) -> int:
    """The treasury, plus all that collecting taxes and cancelling orders would bring."""
    town = world.holdings(crown)
    return (
        sum(crown.ledger.held[holder] for holder in _THE_CROWNS)
        + sum(job.paid for job in crown.jobs)
        + sum(it.research_paid for it in town if it.research)
    )


def _gifts(world: World, crown: Crown) -> list[Gift]:
    """The gold that scripted events have yet to give, and the prizes for calling waves."""
    events = world.level.mission.events
    gifts = [
        Gift(node.step.gold * (times or 1), _awaited(world, crown, events[node.event].when.fallen))
        for node, times in _steps_to_come(world, crown)
        if node.step.gold
    ]
    prize = world.rules.threats.most_prize
    gifts += [Gift(prize, _awaited(world, crown, it.after)) for it in _waves_to_come(world)]
    return gifts + [Gift(it.gold) for it in crown.prizes]


def _awaited(world: World, crown: Crown, name: str) -> list[Target]:
    """What must yet fall, for something that waits for the fall of this name."""
    is_awaited = name and name not in world.fell_at and not _is_shooting(world, crown)
    return [_as_known(world, crown, it) for it in named(world, name)] if is_awaited else []


def _as_known(world: World, crown: Crown, thing: Unit | Building) -> Target:
    """What is not known to be another crown's is taken to be neutral still."""
    place: Rect | None
    if isinstance(thing, Building):
        known = known_building(world, crown, thing.id)
        place, is_found, price = thing.footprint, bool(known), thing.claim
        owner = known.owner if known else NEUTRAL
    else:
        place = None if thing.raiding else Rect.spanning(thing.origin, world.position(thing))
        is_found, price = _is_met(world, crown, thing), 0
        owner = thing.owner if thing.owner == crown.id or world.is_seen(crown, thing) else NEUTRAL
    claim = price if owner == NEUTRAL else None
    stays_at = _stays_at(world, thing) if isinstance(thing, Unit) and owner == crown.id else ()
    return Target(thing.kind, place, is_found, owner == crown.id, thing.name, claim, stays_at)


def _stays_at(world: World, unit: Unit) -> tuple[Point, ...]:
    """Empty unless this is a traveller who has stopped, and whom no step is left to send."""
    if unit.journey or not is_a_traveller(world, unit):
        return ()
    steps = (it.step for each in world.crowns_in_play() for it, _ in _steps_to_come(world, each))
    is_awaited = any(it.send and unit.name in it.send.who for it in steps)
    return () if is_awaited else (world.position(unit), unit.origin)


def _is_met(world: World, crown: Crown, monster: Unit) -> bool:
    """Whether the crown sees a monster, has fought it or has a bounty on it."""
    is_known = world.is_seen(crown, monster) or monster.id in crown.fought
    return is_known or bounty_on(crown, monster.id) is not None


def _is_shooting(world: World, crown: Crown) -> bool:
    """Whether one of the crown's projectiles is in flight, and so could still meet a goal."""
    return any(shot.blow.owner == crown.id for shot in world.projectiles)
