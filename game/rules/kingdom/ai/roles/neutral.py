"""Someone who serves no crown stays near home, and fights or hides when monsters come."""

import math

from game.content.definitions.units import CARRIERS
from game.rules.kingdom.ai.roles.common import go_home, lie_low, wander
from game.rules.kingdom.ai.scheduler import times_passed
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.attacks import fight
from game.rules.kingdom.combat.healing import heal
from game.rules.kingdom.combat.targets import can_strike
from game.rules.kingdom.entities import Step, Task, Unit
from game.rules.kingdom.movement.routes import Walk, walk_inside
from game.rules.kingdom.movement.senses import foes_of, troubles_neutrals
from game.rules.kingdom.world import World

_FIDGET = 0.8  # someone with no home stays where the map or the story left them


def act(world: World, unit: Unit) -> None:
    rules, home = world.rules, world.buildings.get(unit.home)
    post, weapon = home.footprint.door if home else unit.origin, stats.weapon(world, unit)
    near = foes_of(world, unit, stats.sight(world, unit))
    foes = [it for it in near if troubles_neutrals(world, it)]
    for foe in foes:
        is_near = math.dist(world.position(foe), post) <= rules.followers.patrol_leash
        if is_near and can_strike(world, weapon, foe):
            unit.task = Task(Step.FIGHTING, foe.id)
            if fight(world, unit, foe) is not Walk.NO_WAY:
                return
    heal(world, unit, times_passed(world, unit, rules.combat.monster_mend_ticks))
    if home and world.unit_type(unit).role in CARRIERS:  # there is no one to carry for
        go_home(world, unit)
    elif home and foes and not weapon:
        unit.task = Task(Step.FLEEING, home.id)
        if walk_inside(world, unit, home) is not Walk.UNDER_WAY:
            lie_low(world, unit)
    else:
        unit.task = Task() if unit.task.target else unit.task
        wander(world, unit, post, rules.townsfolk.stroll_distance if home else _FIDGET)
