"""Raising a fallen hero."""

from dataclasses import dataclass

from game.content.definitions.modifiers import Stat
from game.rules.kingdom.combat.modifiers import crown_figure
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.commands.construction import own_building
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import spend
from game.rules.kingdom.entities import Grave
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.heroes.raising import raise_up
from game.rules.kingdom.town.census import has_room
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class Resurrect(Command):
    """Raise a hero with its level, gear and story. It lives at the temple if its guild is full."""

    temple: int
    grave: int

    def objection(self, world: World, crown: Crown) -> Why | None:
        if not (
            (temple := own_building(world, crown, self.temple))
            and (grave := self._grave(world, crown))
        ):
            return Why.GONE
        if not world.building_type(temple).temple:
            return Why.NOT_OFFERED
        if not temple.level:
            return Why.UNFINISHED
        return None if has_room(world, grave.kind) else Why.LAND_FULL

    def price(self, world: World, crown: Crown) -> int:
        terms = world.building_type(world.buildings[self.temple]).temple
        grave = self._grave(world, crown)
        assert terms
        assert grave
        price = terms.price + terms.price_per_level * grave.hero.level
        return int(crown_figure(world, crown, Stat.RESURRECTION_PRICE, price))

    def apply(self, world: World, crown: Crown) -> None:
        temple, grave = world.buildings[self.temple], self._grave(world, crown)
        assert grave
        spend(world, crown, self.price(world, crown), Flow.RESURRECTION, grave.kind)
        raise_up(world, crown, grave, temple)

    def _grave(self, world: World, crown: Crown) -> Grave | None:
        return next((grave for grave in crown.graves if grave.id == self.grave), None)
