"""Raising a fallen hero."""

from dataclasses import dataclass

from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.careers import remember
from game.rules.kingdom.census import has_room
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.commands.construction import own_building
from game.rules.kingdom.entities import Grave
from game.rules.kingdom.events import Happening
from game.rules.kingdom.gold import spend
from game.rules.kingdom.hero import DeedKind, Hero
from game.rules.kingdom.population import add_unit, doorstep
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import discoveries
from game.rules.kingdom.tidings import announce


@dataclass(frozen=True)
class Resurrect(Command):
    """It keeps its level, gear and story, and lives at the temple until its guild has room."""

    temple: int
    grave: int

    def objection(self, kingdom: Kingdom) -> Why | None:
        if not ((temple := own_building(kingdom, self.temple)) and (grave := self._grave(kingdom))):
            return Why.GONE
        if not kingdom.building_type(temple).temple:
            return Why.NOT_OFFERED
        if not temple.level:
            return Why.UNFINISHED
        return None if has_room(kingdom, grave.kind) else Why.LAND_FULL

    def price(self, kingdom: Kingdom) -> int:
        terms = kingdom.building_type(kingdom.buildings[self.temple]).temple
        grave = self._grave(kingdom)
        assert terms
        assert grave
        off = min(sum(each.resurrection_discount_percent for each in discoveries(kingdom)), 100)
        return (terms.price + terms.price_per_level * grave.hero.level) * (100 - off) // 100

    def apply(self, kingdom: Kingdom) -> None:
        temple, grave = kingdom.buildings[self.temple], self._grave(kingdom)
        assert grave
        spend(kingdom, self.price(kingdom), Flow.RESURRECTION, grave.kind)
        kingdom.graves.remove(grave)
        old = grave.hero
        hero = Hero(
            old.name, old.traits, old.level, old.experience, old.items, old.kills, story=old.story
        )
        unit = add_unit(kingdom, grave.kind, doorstep(kingdom, temple), temple, hero=hero)
        remember(kingdom, unit, DeedKind.RAISED, temple.kind)
        announce(kingdom, unit, Happening.RESURRECTED)

    def _grave(self, kingdom: Kingdom) -> Grave | None:
        return next((grave for grave in kingdom.graves if grave.id == self.grave), None)
