"""Answers the questions that a script asks."""

import math
from collections.abc import Callable

from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_SECOND
from game.content.script.conditions import Condition
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Fog, GoalState, ThreatKind, Unit
from game.rules.kingdom.entities.story import Subject
from game.rules.kingdom.movement.memory import known_building
from game.rules.kingdom.scenario.goal_targets import lairs_to_clear, named
from game.rules.kingdom.scenario.script.subjects import as_known, candidates, passes
from game.rules.kingdom.scenario.waves import is_attacking
from game.rules.kingdom.world import World


def holds(
    world: World, crown: Crown, condition: Condition | None, subject: Subject | None = None
) -> bool:
    return condition is None or reading(world, crown, condition, subject) > 0


def reading(
    world: World, crown: Crown, condition: Condition, subject: Subject | None = None
) -> int:
    """0 if a condition does not hold. Otherwise it is 1, or more as its count goes on rising."""
    if (key := condition.questions[0]) in WITH_A_SUBJECT:
        value = int(WITH_A_SUBJECT[key](world, crown, condition, subject))
    else:
        value = int(QUESTIONS[key](world, crown, condition))
    least, most = condition.at_least, condition.at_most
    if most is not None:
        return int(value <= most and (least is None or value >= least))
    return max(value - (1 if least is None else least) + 1, 0)


def _is_seen(world: World, crown: Crown, it: Condition) -> bool:
    if it.seen in world.level.places or it.seen in world.level.regions:
        return bool((crown.fog[world.level.area_of(it.seen).cells] == Fog.IN_SIGHT).any())
    return any(chest.name == it.seen for chest in crown.known_chests.values()) or any(
        world.is_seen(crown, each)
        if isinstance(each, Unit)
        else known_building(world, crown, each.id)
        for each in named(world, it.seen)
    )


def _count_inside(world: World, crown: Crown, it: Condition) -> int:
    region = world.level.regions[it.entered]
    if it.by:
        units = [each for each in named(world, it.by) if isinstance(each, Unit) and not each.inside]
    else:
        radius = math.hypot(region.width, region.height) / 2
        near = map(world.units.__getitem__, world.bodies.near(region.centre, radius, (crown.id,)))
        units = [each for each in near if each.hero]
    return sum(region.holds(world.position(each)) for each in units)


def _is_held(world: World, crown: Crown, it: Condition) -> bool:
    bearers = (unit for unit, hero in world.heroes(crown) if it.held in hero.relics)
    return any(it.by in ("", each.name) for each in bearers)


def _count_built(world: World, crown: Crown, it: Condition) -> int:
    return sum(each.level >= it.level for each in world.holdings_of(crown, it.built))


def _goal_is(world: World, crown: Crown, name: str, state: GoalState) -> bool:
    return crown.goals[world.level.mission.goal_named[name]] is state


def _stands_so(world: World, crown: Crown, it: Condition) -> bool:
    assert it.stance
    return world.stance(*it.stance.pair(crown.id)) is it.stance.is_


def _is_repelled(world: World, crown: Crown, it: Condition) -> bool:
    mission, script = world.level.mission, world.level.mission.script
    if it.repelled not in world.story.endings:
        return False
    steps = [each.id for each in script.within(script.starts[script.event_named[it.repelled]])]
    listed = (index for index, wave in enumerate(mission.waves) if wave.after == it.repelled)
    bands = tuple(f"{ThreatKind.SCRIPTED.band(step)} " for step in steps)
    return (
        all(index in world.waves_beaten for index in listed)
        and not any(wave.step in steps for wave in world.story.waves)
        and not any(
            each.band.startswith(bands) and is_attacking(world, each) for each in world.monsters()
        )
    )


def _is_offered(world: World, crown: Crown, it: Condition) -> bool:
    mission, content = world.mission_for(crown), world.content
    return it.offered in (
        *mission.offers(content.buildings),
        *mission.offered_spells(content.spells),
    )


def _subject_fits(world: World, crown: Crown, it: Condition, subject: Subject | None) -> bool:
    thing = as_known(world, crown, subject)
    return bool(thing and it.subject and passes(world, crown, thing, it.subject))


QUESTIONS: dict[str, Callable[[World, Crown, Condition], int]] = {
    "seconds": lambda world, crown, it: world.tick >= (it.seconds or 0) * TICKS_PER_SECOND,
    "seen": _is_seen,
    "entered": _count_inside,
    "fallen": lambda world, crown, it: it.fallen in world.fell_at,
    "standing": lambda world, crown, it: len(named(world, it.standing)),
    "owns": lambda world, crown, it: sum(each.owner == crown.id for each in named(world, it.owns)),
    "opened": lambda world, crown, it: it.opened in world.story.opened,
    "held": _is_held,
    "home": lambda world, crown, it: it.home in crown.relics,
    "built": _count_built,
    "died": lambda world, crown, it: world.story.deaths.get(it.died, 0),
    "gold": lambda world, crown, it: crown.treasury.gold >= (it.gold or 0),
    "heroes": lambda world, crown, it: (
        len(world.index.roster(crown.id, Role.HERO)) >= (it.heroes or 0)
    ),
    "trips": lambda world, crown, it: crown.tally.caravan_trips >= (it.trips or 0),
    "lairs_left": lambda world, crown, it: len(lairs_to_clear(world)) <= (it.lairs_left or 0),
    "goal": lambda world, crown, it: _goal_is(world, crown, it.goal, GoalState.MET),
    "failed": lambda world, crown, it: _goal_is(world, crown, it.failed, GoalState.FAILED),
    "flag": lambda world, crown, it: world.story.flags.get(it.flag, 0),
    "answer": lambda world, crown, it: (
        world.story.answers.get(it.answer, 0) + crown.court.answers.get(it.answer, 0)
    ),
    "event": lambda world, crown, it: world.story.endings.get(it.event, 0),
    "repelled": _is_repelled,
    "stance": _stands_so,
    "difficulty": lambda world, crown, it: world.difficulty == it.difficulty,
    "known": lambda world, crown, it: len(candidates(world, crown, it.known)) if it.known else 0,
    "edict": lambda world, crown, it: it.edict in crown.edicts,
    "offered": _is_offered,
    "heroes_lost": lambda world, crown, it: crown.tally.heroes_lost >= (it.heroes_lost or 0),
}
"""For each key of a condition that asks something, its answer: a count, or yes or no."""
WITH_A_SUBJECT: dict[str, Callable[[World, Crown, Condition, Subject | None], bool]] = {
    "subject": _subject_fits,
    "all": lambda world, crown, it, who: all(holds(world, crown, each, who) for each in it.all),
    "any": lambda world, crown, it, who: any(holds(world, crown, each, who) for each in it.any),
    "not": lambda world, crown, it, who: not holds(world, crown, it.not_, who),
}
"""The same, for those that may ask about the event's subject."""
