"""Spending a part of the purse at a fair."""

from collections.abc import Iterator

from game.content.definitions.splendours import Fairground
from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on, has_waited
from game.rules.kingdom.economy.tills import fill_till, note_revenue
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.movement.routes import Walk, walk_to
from game.rules.kingdom.town.fairs import THRONG, open_fair
from game.rules.kingdom.world import World

_TRIFLE = 10  # gold that is not worth the walk


def options(outlook: Outlook) -> Iterator[Option]:
    if not (outlook.crown.revels.fair and (held := open_fair(outlook.world, outlook.crown))):
        return
    (fair, ground, terms), unit = held, outlook.unit
    is_lingering = outlook.is_set_on(Pursuit.FAIR) and outlook.hero.busy_until
    if is_lingering or (unit.id not in fair.visitors and _spending(unit, terms) >= _TRIFLE):
        door, detour = ground.footprint.door, outlook.scare_detour(ground)
        yield outlook.weigh(
            Pursuit.FAIR, ground.id, door, ground.kind, liking=terms.appeal, detour=detour
        )


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    if not (held := open_fair(world, world.crown_of(unit))):
        return StepResult.DONE
    fair, ground, terms = held
    if unit.id not in fair.visitors:
        walk = walk_to(world, unit, ground.footprint.door, THRONG)
        if walk is not Walk.ARRIVED:
            return going_on(walk)
        gold = _spending(unit, terms)
        fill_till(world, unit.purse, ground, gold, Flow.LEISURE)
        note_revenue(world, ground, gold)
        fair.visitors.append(unit.id)
        fair.takings += gold
        emit_about(world, unit, EventKind.FEASTED, ground.kind, gold)
    over = has_waited(world, hero, world.rules.judgement.feast_ticks)
    return StepResult.DONE if over else StepResult.GOES_ON


def _spending(unit: Unit, terms: Fairground) -> int:
    return min(unit.purse.gold * terms.hero_percent // 100, terms.most_per_hero)


RULE = PursuitRule(options=options, step=step, icon="fair", doing=mark("Enjoying the fair"))
