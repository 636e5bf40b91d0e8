"""Casting the crown's spells."""

from dataclasses import dataclass

from game.content.geometry import Point
from game.rules.kingdom.combat.effects import take_effect, within
from game.rules.kingdom.combat.spell_range import is_in_range
from game.rules.kingdom.combat.stats import max_hp
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import spend
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Blow, Target, Vision
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.movement.sight import look_around
from game.rules.kingdom.world import World


def offered_spells(world: World) -> list[str]:
    return world.level.mission.offered_spells(world.content.spells)


def ticks_to_wait(world: World, crown: Crown, spell: str) -> int:
    return max(crown.spells_ready_at.get(spell, 0) - world.tick, 0)


@dataclass(frozen=True)
class Cast(Command):
    spell: str
    spot: Point

    def targets(self, world: World, crown: Crown) -> list[Target]:
        """Those whom it would make a difference to. It finds no enemy that is not seen."""
        effect = world.content.spells[self.spell].effect
        units = [it for it in within(world, effect, self.spot, crown.id) if world.hp(it)]
        if effect.is_hostile:
            lairs = (world.buildings[it.id] for it in crown.known_lairs() if effect.attack)
            struck = (lair for lair in lairs if lair.footprint.gap(self.spot) <= effect.radius)
            return [*(it for it in units if world.is_seen(crown, it)), *struck]
        return [
            unit
            for unit in units
            if effect.shields
            or effect.fury
            or (effect.hastens and not world.unit_type(unit).road_speed)
            or (effect.heals and world.hp(unit) < max_hp(world, unit))
        ]

    def objection(self, world: World, crown: Crown) -> Why | None:
        if self.spell not in offered_spells(world):
            return Why.NOT_OFFERED
        if not world.level.bounds.holds(self.spot):
            return Why.OFF_MAP
        if not is_in_range(world, crown, self.spot):
            return Why.OUT_OF_RANGE
        if ticks_to_wait(world, crown, self.spell):
            return Why.NOT_READY
        useful = world.content.spells[self.spell].effect.reveals or self.targets(world, crown)
        return None if useful else Why.NO_ONE_THERE

    def price(self, world: World, crown: Crown) -> int:
        return world.content.spells[self.spell].price

    def apply(self, world: World, crown: Crown) -> None:
        spell, spot = world.content.spells[self.spell], (float(self.spot[0]), float(self.spot[1]))
        spend(world, crown, spell.price, Flow.SPELLS, self.spell)
        crown.spells_ready_at[self.spell] = world.tick + spell.cooldown_ticks
        emit(world, Event(EventKind.SPELL_CAST, spot, subject=self.spell), crown.id)
        take_effect(world, spell.effect, Blow(0, 0, crown.id), self.targets(world, crown))
        if spell.effect.reveals:
            until = world.tick + spell.effect.ticks
            crown.visions.append(Vision(spot, spell.effect.radius, until))
            look_around(world, crown)
