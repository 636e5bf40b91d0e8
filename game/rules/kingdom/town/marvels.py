"""What the levels of a great work do, beyond their modifiers and triggers."""

from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.heroes.raising import raise_up
from game.rules.kingdom.town.census import has_room
from game.rules.kingdom.world import World


def raise_the_fallen(world: World, crown: Crown) -> None:
    for name, building in world.index.estate(crown.id).marvels.items():
        period = world.content.marvels[name].raises_every_seconds * TICKS_PER_SECOND
        if period and crown.graves and world.tick % period == 0:
            grave = max(crown.graves, key=lambda it: it.hero.level)
            if has_room(world, grave.kind):
                raise_up(world, crown, grave, building)
