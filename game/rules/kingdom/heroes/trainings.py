"""What a guild teaches its members."""

from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.combat.refit import refitting
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import promote
from game.rules.kingdom.world import World


def trainings_of(world: World, hall: Building) -> tuple[str, ...]:
    """One for each level that it has. A guild that a map raised has the first that is listed."""
    levels = enumerate(world.building_type(hall).levels[: hall.level], start=1)
    return tuple(hall.trainings.get(at, it.trainings[0]) for at, it in levels if it.trainings)


def train_members(world: World, crown: Crown) -> None:
    """A hero without a guild keeps what it has learnt, until a new one teaches it otherwise."""
    if world.tick % TICKS_PER_SECOND:
        return
    for hall in world.town(crown):
        if hall.level and hall.residents and (kind := world.building_type(hall)).guild:
            top_level, taught = kind.levels[hall.level - 1].top_level, trainings_of(world, hall)
            for unit in map(world.units.__getitem__, hall.residents):
                _teach(world, unit, top_level, taught)


def _teach(world: World, unit: Unit, top_level: int, trainings: tuple[str, ...]) -> None:
    if not (hero := unit.hero):
        return
    if hero.top_level != top_level:
        hero.top_level = top_level
        promote(world, unit, hero)
    if trainings and hero.trainings != trainings:
        with refitting(world, [unit]):
            hero.trainings = trainings
        emit_about(world, unit, EventKind.TRAINED, trainings[-1])
