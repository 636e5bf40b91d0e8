"""Casting about far from the town for stray monsters, and running them down."""

import math
from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.afield import places_afield
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, chase
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.targets import can_strike
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import MONSTERS, Unit, Vision
from game.rules.kingdom.entities.abilities import UNTARGETED
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.movement.routes import Walk, walk_to
from game.rules.kingdom.world import World

_QUARRIES_WEIGHED = 3
_GLIMPSE = 3.0  # tiles round a scented stray that are shown
_AT_THE_GROUND = 4.0


def options(outlook: Outlook) -> Iterator[Option]:
    world, rules, foes = outlook.world, outlook.rules, outlook.forces.foes
    aim, taken = outlook.is_set_on(Pursuit.TRACK), outlook.taken_by_others(Pursuit.TRACK)
    near = foes.spread.nearest(outlook.here, _QUARRIES_WEIGHED, rules.notice_radius)
    own = [aim.target] if aim and aim.target in foes.might else []
    for foe in map(world.units.__getitem__, dict.fromkeys(own + near)):
        at = world.position(foe)
        is_alone = len(foes.group_at(at)[0]) <= world.rules.vocations.most_strays
        is_free = foe.id in own or (is_alone and foe.id not in taken)
        if is_free and _is_game(world, outlook.unit, foe):
            reward = stats.derived(world, foe).loot * rules.per_loot
            yield outlook.weigh(
                Pursuit.TRACK, foe.id, at, foe.kind, reward=reward, odds=outlook.odds(at)
            )
    grounds = [aim.spot] if aim and not aim.target else places_afield(outlook)
    if ground := min(grounds, key=lambda it: math.dist(outlook.here, it), default=None):
        yield outlook.weigh(Pursuit.TRACK, 0, ground, odds=outlook.odds(ground))


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    if aim.target:
        return chase(world, unit, aim.target)
    _take_the_scent(world, unit, hero)
    walk = walk_to(world, unit, aim.spot, _AT_THE_GROUND)
    return StepResult.GOES_ON if walk is Walk.UNDER_WAY else StepResult.DONE


def _is_game(world: World, hunter: Unit, foe: Unit) -> bool:
    is_wild = foe.owner == MONSTERS and not (foe.raiding or foe.master or world.unit_type(foe).boss)
    return is_wild and can_strike(world, stats.weapon(world, hunter), foe)


def _take_the_scent(world: World, unit: Unit, hero: Hero) -> None:
    """Show the crown the nearest monster under the fog that has strayed from its lair."""
    crown, rules, key = world.crown_of(unit), world.rules.vocations, "scent"
    if hero.shuns.get(key, 0) > world.tick:
        return
    near = world.bodies.near(world.position(unit), rules.scent, (MONSTERS,))
    for foe in map(world.units.__getitem__, near):
        at, lair = world.position(foe), world.buildings.get(foe.home)
        is_astray = not lair or lair.footprint.gap(at) > world.rules.judgement.battle_radius
        is_unseen = not (crown.in_sight(at) or world.has_flag(foe, UNTARGETED))
        if is_astray and is_unseen and _is_game(world, unit, foe):
            hero.shuns[key] = until = world.tick + rules.scent_ticks
            crown.visions.append(Vision(at, _GLIMPSE, until))
            emit_about(world, unit, EventKind.SCENTED)
            return


RULE = PursuitRule(
    options=options,
    step=step,
    icon="hunt",
    doing=mark("Running down the {thing}"),
    doing_without_subject=mark("Casting about for a trail"),
    calling=mark("Scents stray monsters under the fog, far afield, and runs them down."),
    standing_work=True,
)
