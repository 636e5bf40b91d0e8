"""Casting the crown's spells."""

from dataclasses import dataclass

from game.content.geometry import Point
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.effects import take_effect, within
from game.rules.kingdom.entities import Blow, Target, Vision
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.gold import spend
from game.rules.kingdom.magic import is_in_range
from game.rules.kingdom.sight import look_around
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import max_hp


def offered_spells(kingdom: Kingdom) -> list[str]:
    return kingdom.level.mission.offered_spells(kingdom.content.spells)


def ticks_to_wait(kingdom: Kingdom, spell: str) -> int:
    return max(kingdom.spells_ready_at.get(spell, 0) - kingdom.tick, 0)


@dataclass(frozen=True)
class Cast(Command):
    spell: str
    spot: Point

    def targets(self, kingdom: Kingdom) -> list[Target]:
        """Those whom it would make a difference to. It finds no enemy that is not seen."""
        effect = kingdom.content.spells[self.spell].effect
        units = [it for it in within(kingdom, effect, self.spot, by_enemy=False) if kingdom.hp(it)]
        if effect.is_hostile:
            lairs = (it for it in kingdom.lairs() if it.known and effect.attack)
            struck = (lair for lair in lairs if lair.footprint.gap(self.spot) <= effect.radius)
            return [*(it for it in units if kingdom.is_seen(it)), *struck]
        return [
            unit
            for unit in units
            if effect.shields
            or effect.fury
            or (effect.hastens and not kingdom.unit_type(unit).road_speed)
            or (effect.heals and kingdom.hp(unit) < max_hp(kingdom, unit))
        ]

    def objection(self, kingdom: Kingdom) -> Why | None:
        if self.spell not in offered_spells(kingdom):
            return Why.NOT_OFFERED
        if not kingdom.level.bounds.holds(self.spot):
            return Why.OFF_MAP
        if not is_in_range(kingdom, self.spot):
            return Why.OUT_OF_RANGE
        if ticks_to_wait(kingdom, self.spell):
            return Why.NOT_READY
        useful = kingdom.content.spells[self.spell].effect.reveals or self.targets(kingdom)
        return None if useful else Why.NO_ONE_THERE

    def price(self, kingdom: Kingdom) -> int:
        return kingdom.content.spells[self.spell].price

    def apply(self, kingdom: Kingdom) -> None:
        spell, spot = kingdom.content.spells[self.spell], (float(self.spot[0]), float(self.spot[1]))
        spend(kingdom, spell.price, Flow.SPELLS, self.spell)
        kingdom.spells_ready_at[self.spell] = kingdom.tick + spell.cooldown_ticks
        kingdom.events.append(Event(Happening.SPELL_CAST, spot, subject=self.spell))
        take_effect(kingdom, spell.effect, Blow(0, 0), self.targets(kingdom))
        if spell.effect.reveals:
            until = kingdom.tick + spell.effect.ticks
            kingdom.visions.append(Vision(spot, spell.effect.radius, until))
            look_around(kingdom)
