"""Heroes who come along from one mission of a campaign to a later one."""

from dataclasses import dataclass, replace

from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities.hero import Deed, DeedKind, Hero
from game.rules.kingdom.entities.never import NEVER
from game.rules.kingdom.heroes.pasts import Past, enlist
from game.rules.kingdom.town.population import entry_spot
from game.rules.kingdom.world import World

_SCATTER = 1.0


@dataclass(frozen=True)
class Veteran:
    kind: str
    past: Past
    served_in: str = ""
    """The name of its last mission."""
    price: int = 0
    """What it takes from the starting gold, once it is offered for a mission."""

    @property
    def key(self) -> str:
        return f"{self.kind} {self.past.name}"

    @property
    def seasoning(self) -> tuple[int, int]:
        return self.past.level, self.past.experience


def survivors(world: World, crown: Crown) -> list[Veteran]:
    """The crown's heroes as they would come to another land, the most seasoned first."""
    name = world.level.mission.name
    staying = ((unit.kind, hero) for unit, hero in world.heroes(crown) if not hero.has_left)
    found = [Veteran(kind, _past_of(hero), name) for kind, hero in staying]
    return sorted(found, key=lambda it: it.seasoning, reverse=True)


def bring(world: World, crown: Crown, veteran: Veteran) -> None:
    """Put a veteran at the castle's door, as the game begins."""
    arrival = Deed(world.tick, DeedKind.CAME_ALONG, name=veteran.served_in)
    past = replace(veteran.past, story=[*veteran.past.story, arrival])
    at = entry_spot(world, crown.id, world.castle_of(crown).footprint.door, _SCATTER)
    enlist(world, crown.id, veteran.kind, at, past)


def _past_of(hero: Hero) -> Past:
    return Past(
        name=hero.name,
        level=hero.level,
        experience=hero.experience,
        traits=[*hero.traits],
        items=dict(hero.items),
        relics=[*hero.relics],
        kills=dict(hero.kills),
        story=[replace(it, tick=NEVER) for it in hero.story],
        trainings=[*hero.trainings],
        enchantments=[*hero.enchantments],
    )
