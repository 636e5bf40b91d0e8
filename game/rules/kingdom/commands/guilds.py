"""Hiring heroes, by a click or by a standing order."""

from dataclasses import dataclass

from game.content.definitions.buildings import Guild
from game.content.definitions.modifiers import Group, Stat
from game.content.definitions.units import Role
from game.rules.kingdom.combat.modifiers import boons, crown_figure, modified, price_for
from game.rules.kingdom.combat.stats import max_hp
from game.rules.kingdom.commands.command import Command, Why, issue
from game.rules.kingdom.commands.construction import own_building
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import spend
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.town.census import has_room
from game.rules.kingdom.town.population import add_unit, doorstep
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class _GuildCommand(Command):
    guild: int

    def objection(self, world: World, crown: Crown) -> Why | None:
        if not (building := own_building(world, crown, self.guild)):
            return Why.GONE
        return None if world.building_type(building).guild else Why.NOT_OFFERED

    def _terms(self, world: World) -> Guild:
        terms = world.building_type(world.buildings[self.guild]).guild
        assert terms
        return terms


@dataclass(frozen=True)
class Hire(_GuildCommand):
    def objection(self, world: World, crown: Crown) -> Why | None:
        if why := self.objection_to_a_member(world, crown):
            return why
        return None if has_room(world, self._terms(world).hero) else Why.LAND_FULL

    def objection_to_a_member(self, world: World, crown: Crown) -> Why | None:
        """Why the guild cannot take a new member, even a hero who needs no hiring."""
        if why := super().objection(world, crown):
            return why
        hall = world.buildings[self.guild]
        if not hall.level:
            return Why.UNFINISHED
        return Why.GUILD_FULL if len(world.members(hall)) >= places_in(world, hall) else None

    def price(self, world: World, crown: Crown) -> int:
        terms = self._terms(world)
        return price_for(world, crown, Group.HEROES, terms.hero, terms.price)

    def apply(self, world: World, crown: Crown) -> None:
        hall = world.buildings[self.guild]
        spend(world, crown, self.price(world, crown), Flow.RECRUITING, self._terms(world).hero)
        recruit = add_unit(world, crown.id, self._terms(world).hero, doorstep(world, hall), hall)
        assert recruit.hero
        recruit.hero.level = _recruit_level(world, crown)
        world.bodies.hp[recruit.slot] = max_hp(world, recruit)
        emit_about(world, recruit, EventKind.RECRUITED)


@dataclass(frozen=True)
class SetHireFloor(_GuildCommand):
    floor: int | None
    """The guild hires by itself whenever that leaves the treasury this much. None stops it."""

    def apply(self, world: World, crown: Crown) -> None:
        world.buildings[self.guild].hire_floor = self.floor


def places_in(world: World, hall: Building) -> int:
    """How many heroes a building houses."""
    if not (kind := world.building_type(hall)).guild:
        return 0
    places = kind.places_at(hall.level)
    return max(round(modified(places, Stat.PLACES, boons(world, hall.owner))), 1)


def _recruit_level(world: World, crown: Crown) -> int:
    seat = world.castle_of(crown)
    usual = world.building_type(seat).levels[seat.level - 1].recruit_level
    level = round(crown_figure(world, crown, Stat.RECRUIT_LEVEL, usual))
    return max(min(level, max(usual, world.rules.growth.top_level)), 1)


def fill_guilds(world: World, crown: Crown) -> None:
    """A guild with room takes in a homeless hero of its class, or follows its standing order."""
    halls = {
        it.id: (it, terms) for it in world.town(crown) if (terms := world.building_type(it).guild)
    }
    strays = [unit for unit in world.people(crown, Role.HERO) if unit.home not in halls]
    for hall, terms in halls.values():
        hire = Hire(hall.id) if strays or hall.hire_floor is not None else None
        if not hire or hire.objection_to_a_member(world, crown):
            continue
        if stray := next((unit for unit in strays if _class_of(world, unit) == terms.hero), None):
            strays.remove(stray)
            if lodging := world.buildings.get(stray.home):
                lodging.residents.remove(stray.id)
            stray.home = hall.id
            hall.residents.append(stray.id)
        elif (
            hall.hire_floor is not None
            and crown.treasury.gold - hire.price(world, crown) >= hall.hire_floor
        ):
            issue(world, crown, hire)


def _class_of(world: World, unit: Unit) -> str:
    return world.unit_type(unit).variant_of or unit.kind
