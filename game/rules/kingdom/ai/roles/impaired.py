"""What a unit of any role does while it is stunned, afraid or charmed."""

from game.rules.kingdom.ai.scheduler import wake_soon
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.attacks import fight
from game.rules.kingdom.combat.statuses import held_with, side_of
from game.rules.kingdom.combat.targets import can_strike, centre, find_target
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.abilities import AFRAID, CHARMED, STUNNED, UNTARGETED
from game.rules.kingdom.movement.routes import back_away
from game.rules.kingdom.movement.senses import threat_to
from game.rules.kingdom.world import World

IMPAIRED = STUNNED | AFRAID | CHARMED


def act(world: World, unit: Unit) -> None:
    if world.has_flag(unit, STUNNED):
        return
    if fear := held_with(world, unit, AFRAID):
        nearest = threat_to(world, unit, stats.sight(world, unit))
        if threat := find_target(world, fear.giver) or nearest:
            back_away(world, unit, centre(world, threat))
        wake_soon(world, unit)
    elif victim := _nearest_of_its_own(world, unit):
        fight(world, unit, victim)


def _nearest_of_its_own(world: World, unit: Unit) -> Unit | None:
    side, weapon = world.enemies_of(side_of(world, unit)), stats.weapon(world, unit)
    near = world.bodies.near(world.position(unit), stats.sight(world, unit), side)
    others = (it for it in map(world.units.__getitem__, near) if not world.has_flag(it, UNTARGETED))
    return next((it for it in others if can_strike(world, weapon, it)), None)
