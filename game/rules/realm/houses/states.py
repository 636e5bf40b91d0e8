"""A state's treasury: what its regions bring in, and the wages and dues of its houses."""

from game.content.realm.castles import MATERIALS, PRODUCERS, Building, Good, along, at_level
from game.rules.realm.books import Flow, Purse, add, move, share
from game.rules.realm.state import Realm


def regions_of(realm: Realm, side: int) -> list[int]:
    return [it for it in realm.regions.cities if realm.owner_of(it) == side]


def head_of(realm: Realm, side: int) -> int:
    """The house that leads a fellowship: its founder or, if that has left, the lowest id."""
    members = realm.members(side)
    return side if side in members else min(members)


def tribute(realm: Realm, region: int) -> tuple[Purse, int]:
    """An hour's goods from a region, and the sum of its castles' levels."""
    content, goods, levels = realm.content, dict[str, int](), 0
    free = dict.fromkeys(Building, content.bonds.free_level)
    for it in (realm.strongholds[number] for number in realm.regions.strongholds[region]):
        if not realm.is_secluded(it.house):
            own = it.castle.levels if it.house else free
            yields = content.castles.yields
            add(goods, {good: at_level(yields, own[PRODUCERS[good]]) for good in MATERIALS})
            levels += sum(own.values())
    return goods, levels


def collect_tribute(realm: Realm) -> None:
    for region in realm.regions.cities:
        if state := realm.states.get(realm.owner_of(region)):
            goods, levels = tribute(realm, region)
            gold, state.odd_levels = divmod(
                levels + state.odd_levels, realm.content.bonds.levels_a_gold
            )
            realm.gain(state.treasury, goods | {Good.GOLD: gold}, Flow.TRIBUTE)


def wage(realm: Realm, side: int) -> int:
    """The wage that each house of a state would be paid now."""
    state = realm.states[side]
    return state.treasury.get(Good.GOLD, 0) * state.wages // 100 // len(realm.members(side))


def pay_dues_and_wages(realm: Realm) -> None:
    for side in sorted({it.fellowship for it in realm.houses.values()}):
        state, purses = realm.states[side], [realm.houses[it].purse for it in realm.members(side)]
        for purse in purses:
            move(purse, state.treasury, share(purse, state.dues))
        each: Purse = {Good.GOLD: wage(realm, side)}
        for purse in purses:
            move(state.treasury, purse, each)


def next_price(realm: Realm, region: int, name: str) -> Purse:
    kind, level = (
        realm.content.state_buildings[name],
        realm.state_buildings[region].get(name, 0) + 1,
    )
    price: Purse = dict.fromkeys(MATERIALS, along(kind.cost, level))
    return price | {Good.GOLD: along(kind.gold, level)}
