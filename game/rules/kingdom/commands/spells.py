"""Casting the crown's spells."""

from dataclasses import dataclass

from game.content.definitions.modifiers import Group
from game.content.definitions.source import Source
from game.content.geometry import Point
from game.rules.kingdom.combat.effects import rules_of, take_effect, touched
from game.rules.kingdom.combat.effects.rule import Use
from game.rules.kingdom.combat.firing import fire_triggers
from game.rules.kingdom.combat.lingering import uses_of
from game.rules.kingdom.combat.modifiers import price_for
from game.rules.kingdom.combat.spell_range import is_in_range
from game.rules.kingdom.commands.command import Command, Why, why_locked
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import spend
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Building, Target
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.lingering import LingeringSpell
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.movement.memory import known_building
from game.rules.kingdom.world import World


def offered_spells(world: World, crown: Crown) -> list[str]:
    return world.mission_for(crown).offered_spells(world.content.spells)


def ticks_to_wait(world: World, crown: Crown, spell: str) -> int:
    return max(crown.spells_ready_at.get(spell, 0) - world.tick, 0)


@dataclass(frozen=True)
class Cast(Command):
    spell: str
    spot: Point

    def objection(self, world: World, crown: Crown) -> Why | None:
        if self.spell not in offered_spells(world, crown):
            return Why.NOT_OFFERED
        if why := why_locked(world, crown, self):
            return why
        if not world.level.bounds.holds(self.spot):
            return Why.OFF_MAP
        spell = world.content.spells[self.spell]
        if not is_in_range(world, crown, self.spot):
            if not spell.anywhere:
                return Why.OUT_OF_RANGE
            if not crown.in_sight(self.spot):
                return Why.OUT_OF_SIGHT
        if ticks_to_wait(world, crown, self.spell):
            return Why.NOT_READY
        uses = self._uses(world, crown)
        if not crown.in_sight(self.spot) and any(
            it.effect.summons or it.effect.gold for it in uses
        ):
            return Why.OUT_OF_SIGHT
        is_of_use = spell.lingers or any(_is_of_use(use, crown) for use in uses)
        return None if is_of_use else Why.NO_ONE_THERE

    def price(self, world: World, crown: Crown) -> int:
        return price_for(
            world, crown, Group.SPELLS, self.spell, world.content.spells[self.spell].price
        )

    def apply(self, world: World, crown: Crown) -> None:
        uses = self._uses(world, crown)
        spend(world, crown, self.price(world, crown), Flow.SPELLS, self.spell)
        crown.spells_ready_at[self.spell] = (
            world.tick + world.content.spells[self.spell].cooldown_ticks
        )
        emit(world, Event(EventKind.SPELL_CAST, uses[0].at, subject=self.spell), crown.id)
        if lingers := world.content.spells[self.spell].lingers:
            until = world.tick + lingers.ticks
            crown.lingering.append(LingeringSpell(self.spell, uses[0].at, world.tick, until))
        for use in () if lingers and lingers.springs else uses:
            take_effect(use, _targets(use, crown))
        fire_triggers(world)

    def _uses(self, world: World, crown: Crown) -> list[Use]:
        return uses_of(world, crown, self.spell, (float(self.spot[0]), float(self.spot[1])))

    @property
    def buys(self) -> Source:
        return Source("spells", self.spell)


def _targets(use: Use, crown: Crown) -> list[Target]:
    """The units and buildings that a spell would affect, without any unknown enemy."""
    world, rules = use.world, [it for it in rules_of(use.effect) if it.on_unit]

    def counts(it: Target) -> bool:
        if isinstance(it, Building):
            masonry = (rule for rule in rules_of(use.effect) if rule.on_building)
            matters = any(rule.matters_to_building(use, it) for rule in masonry)
            return matters and known_building(world, crown, it.id) is not None
        is_known = it.owner == crown.id or world.is_seen(crown, it)
        return is_known and any(rule.matters(world, use.effect, it) for rule in rules)

    return list(filter(counts, touched(use, with_buildings=True)))


def _is_of_use(use: Use, crown: Crown) -> bool:
    at_place = (it.works_here(use) for it in rules_of(use.effect) if it.at_place)
    return any(at_place) or bool(_targets(use, crown))
