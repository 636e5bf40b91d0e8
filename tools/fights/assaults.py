"""Whether the chance that an expedition's panel shows comes true.

Each seed draws a lair and a band. Bands set out whatever the odds, to try the whole range.
An assault succeeds if the lair falls before the whole party has died or fled.
"""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_MINUTE
from game.rules.dice import Dice
from game.rules.kingdom.commands import issue
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.entities import FIRST_CROWN, MONSTERS
from game.rules.kingdom.movement.memory import remember_building
from game.rules.kingdom.queries.expeditions import ExpeditionReport, report_expedition
from game.rules.kingdom.tick import tick
from game.rules.kingdom.town.population import add_unit, scattered
from game.rules.kingdom.world import World
from tools.fights.arena import content, enlist, make_arena, west_of_the_field, with_rules

_PATIENCE = 8 * TICKS_PER_MINUTE


class Assault(NamedTuple):
    lair: str
    shown: ExpeditionReport
    is_won: bool

    @property
    def chance(self) -> float:
        return self.shown.chance or 0.0


def assault(lairs: Sequence[str], seed: int) -> Assault | None:
    """None if no expedition sets out."""
    dice = Dice(seed)
    kind = dice.pick(lairs)
    world = make_arena(with_rules("expeditions", worst_odds=9.0, muster_ticks=40), seed, kind)
    crown, [lair] = world.crowns[FIRST_CROWN], world.lairs()
    _fill(world, dice)
    remember_building(world, crown, lair)
    assert not issue(world, crown, PostBounty(2000, lair.id))
    [bounty], shown = crown.bounties.values(), None
    while lair.id in world.buildings and not world.is_over and world.tick < _PATIENCE:
        tick(world)
        crown.events.clear()
        has_left = bool(bounty.expedition and bounty.expedition.party)
        if has_left and not shown:
            shown = report_expedition(world, crown, bounty.id)
        if not has_left and (shown or world.tick > TICKS_PER_MINUTE):
            break
    return Assault(kind, shown, lair.id not in world.buildings) if shown else None


def report(only: Sequence[str], seeds: range) -> None:
    lairs = only or [name for name, it in content().buildings.items() if it.lair]
    played = [it for seed in seeds if (it := assault(lairs, seed))]
    groups: dict[str, list[Assault]] = defaultdict(list)
    for it in played:
        fifth = min(int(it.chance * 5), 4)
        groups[f"{fifth * 20:2}% to {fifth * 20 + 20}%"].append(it)
        groups[it.lair].append(it)
    print(f"{len(played)} of {len(seeds)} bands set out")
    for name, group in sorted(groups.items()):
        shown, won = fmean(it.chance for it in group), fmean(it.is_won for it in group)
        print(f"{name:16} {len(group):4} assaults, shown {shown:4.0%}, won {won:4.0%}")


def _fill(world: World, dice: Dice) -> None:
    """A band of three to ten of a few classes, and a lair with its full brood."""
    classes = [dice.pick(list(world.content.units_with(Role.HERO))) for _ in range(3)]
    seasoned = 1 + dice.roll(6)
    gear = {"weapon": seasoned // 3, "armour": seasoned // 3, "healing_potion": dice.roll(3)}
    for _ in range(3 + dice.roll(8)):
        enlist(world, dice.pick(classes), seasoned + dice.roll(2), gear, west_of_the_field(35))
    for building in world.lairs():
        lair = world.building_type(building).lair
        assert lair
        for _ in range(lair.capacity):
            at = scattered(world, MONSTERS, building.footprint.door, 1)
            add_unit(world, MONSTERS, dice.pick(lair.brood), at, building)
