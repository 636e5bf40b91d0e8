"""Spells that stay on the ground, and work there again and again or lie in wait."""

from game.content.geometry import Point
from game.rules.kingdom.combat.effects import makes_a_difference, take_effect, touched
from game.rules.kingdom.combat.effects.rule import Use
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Blow, Unit
from game.rules.kingdom.entities.lingering import LingeringSpell
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.world import World

SPRINGS_WITHIN = 0.5  # of a trap's radius, so that those who follow are inside it too


def uses_of(world: World, crown: Crown, spell: str, at: Point) -> list[Use]:
    blow = Blow(0, 0, crown.id)
    return [Use(world, it, blow, None, at) for it in world.content.spells[spell].effects]


def work_lingering_spells(world: World, crown: Crown) -> None:
    for laid in crown.lingering.copy():
        terms = world.content.spells[laid.spell].lingers
        assert terms
        if world.tick >= laid.until:
            crown.lingering.remove(laid)
        elif terms.springs:
            if _is_trodden_on(world, crown, laid):
                crown.lingering.remove(laid)
                _work(world, crown, laid)
        elif (world.tick - laid.cast_at) % terms.every_ticks == 0:
            _work(world, crown, laid)


def _is_trodden_on(world: World, crown: Crown, trap: LingeringSpell) -> bool:
    effect = world.content.spells[trap.spell].effect
    near = world.bodies.near(trap.at, effect.radius * SPRINGS_WITHIN, world.enemies_of(crown.id))

    def springs_it(foe: Unit) -> bool:
        return not world.bodies.flies.item(foe.slot) and makes_a_difference(world, effect, foe)

    return any(springs_it(world.units[it]) for it in near)


def _work(world: World, crown: Crown, laid: LingeringSpell) -> None:
    """It touches also what the crown does not see, and tells of that no more than any blow does."""
    emit(world, Event(EventKind.SPELL_WORKED, laid.at, subject=laid.spell), crown.id)
    for use in uses_of(world, crown, laid.spell, laid.at):
        take_effect(use, touched(use, with_buildings=True))
