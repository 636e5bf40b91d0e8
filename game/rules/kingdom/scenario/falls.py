"""The falls that bear on a crown's goals, and that it does not know of yet."""

from game.content.geometry import Rect, tile_of
from game.content.goals.kinds import is_against_every_lair
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import MONSTERS, Building, Fog, Target, Unit, UnseenFall
from game.rules.kingdom.world import World


def note_fall(world: World, thing: Target) -> None:
    """Call this while the crowns still remember the thing."""
    is_a_lair = isinstance(thing, Building) and thing.owner == MONSTERS and not thing.hides_treasure
    if not (thing.name or is_a_lair) or not any(
        (thing.name and thing.name in (*it.targets, it.after))
        or (is_a_lair and is_against_every_lair(it))
        for it in world.level.mission.all_goals
    ):
        return
    if isinstance(thing, Building):
        area = thing.footprint.grown(1)
    else:
        area = Rect(*tile_of(world.position(thing)), 1, 1)
    fall = UnseenFall(thing.kind, thing.name, thing.owner, area, is_a_lair)
    for crown in world.crowns.values():
        if not (_is_in_sight(crown, fall) or _hears_of(world, crown, thing)):
            crown.unseen_falls.append(fall)


def come_upon_falls(crown: Crown) -> None:
    """A crown learns of a fall when it sees the place."""
    crown.unseen_falls = [it for it in crown.unseen_falls if not _is_in_sight(crown, it)]


def _is_in_sight(crown: Crown, fall: UnseenFall) -> bool:
    return bool(crown.fog[fall.area.cells].max() == Fog.IN_SIGHT.value)


def _hears_of(world: World, crown: Crown, thing: Target) -> bool:
    """It hears of its own losses and kills, of any boss, and of a lair that it has found."""
    hands = (world.units[it].owner for it in thing.attackers if it in world.units)
    if crown.id in (thing.owner, thing.hurt_by, *hands):
        return True
    if isinstance(thing, Unit):
        return bool(world.unit_type(thing).boss)
    return thing.owner == MONSTERS and thing.id in crown.known_buildings
