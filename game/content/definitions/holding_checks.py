"""What can be wrong with a holding, or with a building that draws on houses."""

from game.content.catalogue import Content
from game.content.definitions.ability_checks import References
from game.content.definitions.units import Role
from game.content.yaml_file import Problems


def holding_references(content: Content) -> References:
    monsters = content.units_with(Role.MONSTER)
    for name, building in content.buildings.items():
        raids = building.holding.raids if building.holding else None
        for unit in raids.units if raids else ():
            yield ("buildings", name, "holding", "raids", "units"), unit, monsters


def holding_problems(content: Content) -> Problems:
    for name, building in content.buildings.items():
        at, holding = ("buildings", name), building.holding
        if any(it.per_house for it in building.levels) and not building.till:
            yield (*at, "levels"), "`per_house` is paid into a till; add `till: true`"
        if building.households and (building.lair or building.wall):
            yield (*at, "households"), "no one lives in a lair or a wall; remove the key"
        if not holding:
            continue
        if building.seat or building.lair or building.wall:
            yield (*at, "holding"), "a castle, a lair or a wall cannot be a holding; remove the key"
        if building.levels[0].price:
            cause = "a holding is claimed, not built; move the first `price` into `holding`"
            yield (*at, "levels"), cause
        if any(it.income for it in building.levels) and not building.till:
            yield (*at, "levels"), "a holding's `income` is paid into a till; add `till: true`"
        if holding.toll and not building.till:
            yield (*at, "holding", "toll"), "a toll is paid into a till; add `till: true`"
        if holding.grows_seconds and len(building.levels) == 1:
            cause = "it has no level to grow to; add one to `levels`"
            yield (*at, "holding", "grows_seconds"), cause
