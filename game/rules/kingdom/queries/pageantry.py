"""What there is to watch of a crown's own tourneys, fairs, trainings and enchantments."""

from dataclasses import dataclass, field

from game.content.definitions.units import Pursuit
from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.heroes.trainings import trainings_of
from game.rules.kingdom.town.fairs import open_fair
from game.rules.kingdom.town.tourneys import entrants
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class SeenTourney:
    ground: int
    purse: int
    figures: tuple[str, ...]
    """The art of each hero in the lists."""
    bout: tuple[int, int] | None
    """The ticks at which the first two began, and will end. None while heroes gather."""


@dataclass(frozen=True)
class SeenFair:
    ground: int
    left: float
    """The share of its time."""
    is_scattered: bool


@dataclass(frozen=True)
class Pageantry:
    tourney: SeenTourney | None = None
    fair: SeenFair | None = None
    banners: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """For each guild that has any, the icons of its trainings."""
    lights: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """For each enchanted hero, the colours of its powers."""
    rites: tuple[int, ...] = ()
    """The enchanters that have a hero inside."""


def see_pageantry(world: World, crown: Crown) -> Pageantry:
    content, heroes = world.content, list(world.heroes(crown))
    banners = {
        it.id: tuple(content.trainings[each].art for each in taught)
        for it in world.town(crown)
        if it.level > 1 and (taught := trainings_of(world, it))
    }
    lights = {
        unit.id: tuple(content.enchantments[it].colour for it in hero.enchantments)
        for unit, hero in heroes
        if hero.enchantments
    }
    rites = (it.inside for it, hero in heroes if hero.is_after(Pursuit.ENCHANT, it.inside))
    return Pageantry(
        _tourney(world, crown), _fair(world, crown), banners, lights, tuple(dict.fromkeys(rites))
    )


def _tourney(world: World, crown: Crown) -> SeenTourney | None:
    tourney = crown.revels.tourney
    ground = world.buildings.get(tourney.ground) if tourney else None
    if not (tourney and ground and (lists := world.building_type(ground).tourney)):
        return None
    figures = tuple(world.unit_type(it).art for it in entrants(world, crown, tourney))
    bout = tourney.until - lists.bout_seconds * TICKS_PER_SECOND, tourney.until
    return SeenTourney(ground.id, tourney.purse.gold, figures, bout if tourney.has_begun else None)


def _fair(world: World, crown: Crown) -> SeenFair | None:
    if not (held := open_fair(world, crown)):
        return None
    fair, ground, terms = held
    gone = (world.tick - fair.opened_at) / (terms.seconds * TICKS_PER_SECOND)
    return SeenFair(ground.id, 1 - gone, fair.is_scattered)
