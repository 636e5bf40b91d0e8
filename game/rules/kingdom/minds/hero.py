"""A hero weighs everything that it could do, does the best, and fights what gets in its way."""

from dataclasses import replace

from game.content.units import Pursuit
from game.rules.kingdom.combat import fight
from game.rules.kingdom.entities import Step, Task, Unit
from game.rules.kingdom.hero import Hero, Option, Reason
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits import PURSUITS
from game.rules.kingdom.minds.pursuits.errand import Errand
from game.rules.kingdom.shops import drink_if_hurt, heal
from game.rules.kingdom.state import Kingdom

_PASSED_OVER_KEPT = 3


def act(kingdom: Kingdom, unit: Unit) -> None:
    hero, rules = unit.hero, kingdom.rules
    assert hero
    if unit.inside:
        bed = kingdom.building_type(kingdom.buildings[unit.inside]).lodging if hero.bed else None
        heal(kingdom, unit, bed.hp_per_tick if bed else rules.growth.sleep_hp_per_tick)
    else:
        hero.bed = 0
        drink_if_hurt(kingdom, unit)
    if hero.aim is None or _time_to_think(kingdom, unit):
        _think(kingdom, unit, hero)
    aim = hero.aim
    assert aim
    foe = None if aim.pursuit is Pursuit.FLEE else _foe_in_the_way(kingdom, unit)
    unit.task = Task(Step.FIGHTING, foe.id) if foe else Task()
    if foe:
        fight(kingdom, unit, foe)
        return
    errand = PURSUITS[aim.pursuit].step(kingdom, unit, hero, aim)
    if errand is Errand.HOPELESS:
        hero.shuns[aim.key] = kingdom.tick + rules.judgement.give_up_ticks
    if errand is not Errand.GOES_ON:
        hero.aim = None


def ranked_options(outlook: Outlook) -> list[Option]:
    """The best first. A stroll is always among them."""
    options = (
        option
        for pursuit, module in PURSUITS.items()
        for option in module.options(outlook)
        if pursuit is Pursuit.STROLL or not outlook.shuns(pursuit, option.target)
    )
    ranked = sorted(options, key=lambda option: -option.score)
    first = next((option for option in ranked if option.at_once), None)
    if first and ranked[0].pursuit is not Pursuit.FLEE:
        # It is given the points that put it clear of the rest, and of any bounty.
        lead = max(ranked[0].score - first.score, 0) + outlook.rules.at_hand
        ranked.remove(first)
        ranked.insert(0, replace(first, reasons={**first.reasons, Reason.RIGHT_HERE: lead}))
    return ranked


def _time_to_think(kingdom: Kingdom, unit: Unit) -> bool:
    rules, now = kingdom.rules, kingdom.tick
    alarmed = now - max(unit.hurt_at, unit.acted_at) <= rules.combat.grudge_ticks
    period = rules.judgement.alarm_ticks if alarmed else rules.judgement.think_ticks
    return (now + unit.id) % period == 0 or kingdom.cried_at == now - 1


def _think(kingdom: Kingdom, unit: Unit, hero: Hero) -> None:
    hero.shuns = {key: until for key, until in hero.shuns.items() if until > kingdom.tick}
    best, *rest = ranked_options(Outlook(kingdom, unit, hero))
    if hero.aim is None or hero.aim.key != best.key:
        hero.busy_until, hero.set_out_at = 0, kingdom.tick
        if hero.aim and best.pursuit is Pursuit.FLEE and hero.aim.pursuit is not Pursuit.SLEEP:
            hero.shuns[hero.aim.key] = kingdom.tick + kingdom.rules.judgement.shun_ticks
    hero.aim, hero.passed_over = best, rest[:_PASSED_OVER_KEPT]


def _foe_in_the_way(kingdom: Kingdom, unit: Unit) -> Unit | None:
    """The nearest monster that is at hand, or shooting at this hero."""
    if unit.inside:
        return None
    here, rules = kingdom.position(unit), kingdom.rules
    weapon = kingdom.unit_type(unit).weapon
    assert weapon
    just_hurt = kingdom.tick - unit.hurt_at <= rules.combat.blow_ticks
    radius = rules.judgement.battle_radius if just_hurt else rules.judgement.guard_radius
    foes = kingdom.monsters_seen_near(here, max(radius, weapon.reach))
    return next((foe for foe in foes if kingdom.grid.joined(here, kingdom.position(foe))), None)
