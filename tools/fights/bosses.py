"""Each boss against a fitting band: with a crown that answers its phases, and left alone.

Both bands get a bounty and a herald. The crown that answers does nothing but that: it puts bounties
on totems, breaks statuses with a spell, and flags its heroes away from a rampage.
"""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_MINUTE, TICKS_PER_SECOND
from game.content.rulers import RulerType
from game.rulers.steward import bosses
from game.rulers.steward.council import Council
from game.rules.kingdom.commands import Command, issue
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.heralds import HireHerald
from game.rules.kingdom.entities import FIRST_CROWN, MONSTERS, NEVER, Vision
from game.rules.kingdom.tick import tick
from game.rules.kingdom.town.population import add_unit
from game.rules.kingdom.view import CrownView
from game.rules.kingdom.world import World
from tools.fights.arena import FIELD, content, enlist, make_arena, west_of_the_field

LEVEL, GEAR = 6, {"weapon": 2, "armour": 2, "healing_potion": 2}
CORE = ["warrior", "warrior", "warrior", "ranger", "ranger", "cleric", "cleric"]
SPECIALISTS = {
    "goblins": "wizard",
    "beasts": "ranger",
    "outlaws": "warrior",
    "dead": "paladin",
    "swamp": "dwarf",
    "ice": "wizard",
}
BOUNTY = 1500
_REACTION_TICKS = 3 * TICKS_PER_SECOND
_PATIENCE = 6 * TICKS_PER_MINUTE


class Result(NamedTuple):
    is_won: bool
    seconds: float
    """From the first blow on the boss."""
    heroes_lost: int
    health_left: float


def begin(kind: str, seed: int) -> tuple[World, int]:
    """The arena with the band at its muster, and the boss's id."""
    world = make_arena(content(), seed, gold=BOUNTY + 2000)
    crown = world.crowns[FIRST_CROWN]
    for each in CORE + [SPECIALISTS[content().units[kind].family]] * 3:
        enlist(world, each, LEVEL, GEAR, west_of_the_field(34))
    boss = add_unit(world, MONSTERS, kind, FIELD)
    crown.visions.append(Vision(FIELD, 6, TICKS_PER_SECOND))
    tick(world)
    assert not issue(world, crown, PostBounty(BOUNTY, boss.id))
    assert not issue(world, crown, HireHerald(max(crown.bounties)))
    return world, boss.id


def answer(world: World, memory: dict[str, int]) -> None:
    if world.tick % _REACTION_TICKS == 0:
        for command in _answers(
            Council(CrownView(world, FIRST_CROWN), memory, RulerType(name="Crown"))
        ):
            issue(world, world.crowns[FIRST_CROWN], command)


def fight(kind: str, seed: int, *, is_answered: bool) -> Result:
    """It is lost if the boss has had the peace to recover, or outlasts the band or six minutes."""
    world, boss_id = begin(kind, seed)
    crown, boss, memory = world.crowns[FIRST_CROWN], world.units[boss_id], dict[str, int]()
    began, left, heroes = 0, 1.0, world.index.roster(FIRST_CROWN, Role.HERO)
    while (
        boss_id in world.units and heroes and not world.is_over and world.tick < began + _PATIENCE
    ):
        left = world.hp(boss) / world.unit_type(boss).hp
        if began and world.tick - boss.hurt_at > world.rules.combat.recovery_ticks:
            break
        if is_answered:
            answer(world, memory)
        tick(world)
        crown.events.clear()
        began = began or world.tick * (boss.hurt_at != NEVER)
    seconds = (world.tick - began) / TICKS_PER_SECOND
    return Result(boss_id not in world.units, seconds, crown.tally.heroes_lost, left)


def report(only: Sequence[str], seeds: range) -> None:
    for kind in only or [name for name, it in content().units.items() if it.boss]:
        answered, alone = (
            [fight(kind, seed, is_answered=it) for seed in seeds] for it in (True, False)
        )
        print(f"{kind:12} answered: {_summary(answered)} | alone: {_summary(alone)}", flush=True)


def _answers(council: Council) -> Iterator[Command]:
    for step in (bosses.mark_totems, bosses.break_spells, bosses.wait_out_rampages):
        yield from filter(None, step(council))


def _summary(results: list[Result]) -> str:
    won = sorted(round(it.seconds) for it in results if it.is_won)
    times = f" in {median(won):.0f} s ({won[0]} to {won[-1]})" if won else ""
    lost, left = median(it.heroes_lost for it in results), median(it.health_left for it in results)
    return f"won {len(won)} of {len(results)}{times}, {lost:g} heroes lost, {left:.0%} left"
