"""What a castle's goods, buildings and research are called, and what they give."""

from game.content.realm.castles import PRODUCERS, STORES, Building, Good, Technology, at_level
from game.content.realm.catalogue import RealmContent
from game.rules.realm.castles.training import speed
from game.rules.realm.castles.yields import base_yield, bonuses
from game.rules.realm.entities import Stronghold
from game.rules.realm.hosts.scans import warning_hours
from game.rules.realm.state import Realm
from game.text import _, mark
from game.text.figures import number, percent
from game.text.realm.times import whole_hours

GOODS: dict[str, str] = {
    Good.WOOD: mark("Wood"),
    Good.STONE: mark("Stone"),
    Good.ORE: mark("Ore"),
    Good.FOOD: mark("Food"),
    Good.PEOPLE: mark("People"),
    Good.GOLD: mark("Gold"),
}
_AN_HOUR = {
    Good.WOOD: mark("Wood an hour"),
    Good.STONE: mark("Stone an hour"),
    Good.ORE: mark("Ore an hour"),
    Good.FOOD: mark("Food an hour"),
    Good.PEOPLE: mark("People an hour"),
}


def building_name(content: RealmContent, building: str) -> str:
    return _(content.buildings[Building(building)].name)


def at_its_level(content: RealmContent, building: Building, level: int) -> str:
    return _("{building}, level {level}").format(
        building=building_name(content, building), level=level
    )


def effects(realm: Realm, stronghold: Stronghold, building: Building, level: int) -> dict[str, str]:
    """What the building would give this castle at that level."""
    rules, gives = realm.content.castles, {}
    for good, bonus in bonuses(realm, stronghold).items():
        if PRODUCERS[good] is building:
            gives[_(_AN_HOUR[good])] = number(base_yield(realm, good, level) * (100 + bonus) // 100)
    if building in STORES.values():
        label = _("Room for people") if building is Building.FARM else _("Capacity")
        gives[label] = number(at_level(rules.stores, level))
    return gives or _services(realm, stronghold, level)[building]


def _services(realm: Realm, stronghold: Stronghold, level: int) -> dict[Building, dict[str, str]]:
    content, levels = realm.content, stronghold.castle.levels
    rules, hosts, tavern = content.castles, content.hosts, content.tavern
    drill, arms = (
        speed(realm, level, levels[Building.ARSENAL]),
        speed(realm, levels[Building.BARRACKS], level),
    )
    return {
        Building.CITADEL: {
            _("Workers"): number(at_level(rules.workers, level)),
            _("Highest castle level"): number(at_level(rules.level_caps, level)),
        },
        Building.BARRACKS: {
            _("Beds"): number(level * rules.beds),
            _("Speed of training"): percent(drill // 100),
        },
        Building.ARSENAL: {_("Speed of training"): percent(arms // 100)},
        Building.TAVERN: {
            _("Orders a day"): number(bool(level) + level // tavern.levels_an_order),
            _("Gold for a mission"): number(level * tavern.pay_gold),
        },
        Building.LIBRARY: {
            _("Technologies within reach"): number(
                sum(it.library <= level for it in content.research.values())
            )
        },
        Building.FORTIFICATIONS: {
            _("Defenders' losses cut by"): percent(realm.cover_of(stronghold, level))
        },
        Building.MARKET: {_("Largest trade"): number(level * content.market.depth)},
        Building.BANK: {_("Largest deposit"): number(at_level(content.market.deposits, level))},
        Building.WAR_CAMP: {
            _("Food of a guest's stay"): number(hosts.camp_free_food + hosts.camp_food * 2**level)
        },
        Building.WATCHTOWER: {_("Warning of an attack"): whole_hours(warning_hours(realm, level))},
    }


def technology_lines(content: RealmContent, it: Technology) -> list[str]:
    lines = [
        _("{building} can reach level {level}.").format(
            building=building_name(content, name), level=level
        )
        for name, level in it.caps.items()
    ]
    others = (
        (it.yields, _("Your castles yield {amount}% more.")),
        (it.strength, _("Your troops' strength rises by {half}.")),
        (it.pace, _("Your hosts march {amount}% faster.")),
        (it.slots, _("More hosts at once: +{amount}.")),
    )
    return lines + [words.format(amount=n, half=n // 2) for n, words in others if n]
