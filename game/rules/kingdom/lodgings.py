"""A tavern's beds, and a guild's alms."""

from collections.abc import Iterable

from game.content.units import Pursuit, Role
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.events import Happening
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.tidings import announce
from game.rules.kingdom.tills import note_visit, pay_at


def free_beds(kingdom: Kingdom, tavern: Building, among: Iterable[Unit] | None = None) -> int:
    """Those that no hero lies in or is on the way to, of all heroes or of some."""
    lodging = kingdom.building_type(tavern).lodging
    others = (it.hero for it in (kingdom.people(Role.HERO) if among is None else among) if it.hero)
    taken = sum(hero.bed == tavern.id or hero.is_after(Pursuit.SLEEP, tavern.id) for hero in others)
    return max(lodging.rooms - taken, 0) if lodging else 0


def take_bed(kingdom: Kingdom, unit: Unit, tavern: Building) -> None:
    lodging = kingdom.building_type(tavern).lodging
    assert lodging
    assert unit.hero
    unit.hero.bed = tavern.id
    pay_at(kingdom, unit, tavern, lodging.price, Flow.LEISURE)
    note_visit(kingdom, unit, tavern, lodging.price)
    announce(kingdom, unit, Happening.LODGED, tavern.kind, lodging.price)


def give_alms(kingdom: Kingdom, unit: Unit) -> None:
    hero, hall = unit.hero, kingdom.buildings.get(unit.home)
    guild = kingdom.building_type(hall).guild if hall else None
    if not (hero and guild and guild.alms) or kingdom.tick < hero.alms_due_at:
        return
    if not hero.items.get(guild.alms) and unit.purse.gold < kingdom.content.items[guild.alms].price:
        hero.items[guild.alms], hero.alms_due_at = 1, kingdom.tick + guild.alms_ticks
        announce(kingdom, unit, Happening.ALMS_GIVEN, guild.alms)
