"""Hiring heroes, by a click or by a standing order."""

from dataclasses import dataclass

from game.content.buildings import Guild
from game.content.units import Role
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.census import has_room
from game.rules.kingdom.commands.command import Command, Why, issue
from game.rules.kingdom.commands.construction import own_building
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.events import Happening
from game.rules.kingdom.gold import spend
from game.rules.kingdom.population import add_unit, doorstep
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import max_hp
from game.rules.kingdom.tidings import announce


@dataclass(frozen=True)
class _GuildCommand(Command):
    guild: int

    def objection(self, kingdom: Kingdom) -> Why | None:
        if not (building := own_building(kingdom, self.guild)):
            return Why.GONE
        return None if kingdom.building_type(building).guild else Why.NOT_OFFERED

    def _terms(self, kingdom: Kingdom) -> Guild:
        terms = kingdom.building_type(kingdom.buildings[self.guild]).guild
        assert terms
        return terms


@dataclass(frozen=True)
class Hire(_GuildCommand):
    def objection(self, kingdom: Kingdom) -> Why | None:
        if why := self.objection_to_a_member(kingdom):
            return why
        return None if has_room(kingdom, self._terms(kingdom).hero) else Why.LAND_FULL

    def objection_to_a_member(self, kingdom: Kingdom) -> Why | None:
        """Why the guild could take no one in, not even a hero who is in the land already."""
        if why := super().objection(kingdom):
            return why
        hall = kingdom.buildings[self.guild]
        if not hall.level:
            return Why.UNFINISHED
        return (
            Why.GUILD_FULL if len(kingdom.members(hall)) >= self._terms(kingdom).capacity else None
        )

    def price(self, kingdom: Kingdom) -> int:
        return self._terms(kingdom).price

    def apply(self, kingdom: Kingdom) -> None:
        hall = kingdom.buildings[self.guild]
        spend(kingdom, self.price(kingdom), Flow.RECRUITING, self._terms(kingdom).hero)
        recruit = add_unit(kingdom, self._terms(kingdom).hero, doorstep(kingdom, hall), hall)
        seat = kingdom.buildings[kingdom.castle]
        assert recruit.hero
        recruit.hero.level = kingdom.building_type(seat).levels[seat.level - 1].recruit_level
        kingdom.bodies.hp[recruit.slot] = max_hp(kingdom, recruit)
        announce(kingdom, recruit, Happening.RECRUITED)


@dataclass(frozen=True)
class SetHireFloor(_GuildCommand):
    floor: int | None
    """The guild hires by itself whenever that leaves the treasury this much. None stops it."""

    def apply(self, kingdom: Kingdom) -> None:
        kingdom.buildings[self.guild].hire_floor = self.floor


def fill_guilds(kingdom: Kingdom) -> None:
    """A guild with room takes in a homeless hero of its class, or follows its standing order."""
    halls = {
        it.id: (it, terms) for it in kingdom.town() if (terms := kingdom.building_type(it).guild)
    }
    strays = [unit for unit in kingdom.people(Role.HERO) if unit.home not in halls]
    for hall, terms in halls.values():
        hire = Hire(hall.id) if strays or hall.hire_floor is not None else None
        if not hire or hire.objection_to_a_member(kingdom):
            continue
        if stray := next((unit for unit in strays if _class_of(kingdom, unit) == terms.hero), None):
            strays.remove(stray)
            if lodging := kingdom.buildings.get(stray.home):
                lodging.residents.remove(stray.id)
            stray.home = hall.id
            hall.residents.append(stray.id)
        elif hall.hire_floor is not None and kingdom.treasury.gold - terms.price >= hall.hire_floor:
            issue(kingdom, hire)


def _class_of(kingdom: Kingdom, unit: Unit) -> str:
    return kingdom.unit_type(unit).variant_of or unit.kind
