"""The figures of a kingdom, in the form of the `.json` files beside the fixtures.

Those files were written by the release that made each save, from its own rules.
"""

from game.rules.kingdom.combat import stats
from tests.worlds import crown


def facts_of(world):
    own = crown(world)
    books = own.ledger.totals, world.ledger.totals
    totals = {str(flow): sum(it[flow] for it in books) for flow in own.ledger.totals}
    return {
        "tick": world.tick,
        "treasury": own.treasury.gold,
        "totals": {flow: gold for flow, gold in totals.items() if gold},
        "units": {str(it.id): _of_a_unit(world, it) for it in world.units.values()},
        "buildings": {str(it.id): _of_a_building(it) for it in world.buildings.values()},
        "bounties": {str(it.id): [it.target, it.pot.gold] for it in own.bounties.values()},
        "shots": [
            [it.blow.striker, it.target, it.blow.attack, it.blow.skill, it.lands_at]
            for it in world.projectiles
        ],
    }


def _of_a_unit(world, unit):
    listed = (it for it in world.statuses(unit) if it.name in world.content.statuses)
    return {
        "kind": unit.kind,
        "hp": world.hp(unit),
        "max_hp": stats.max_hp(world, unit),
        "at": list(world.position(unit)),
        "gold": unit.purse.gold,
        "attack": stats.attack(world, unit),
        "defence": stats.defence(world, unit),
        "speed": round(stats.speed(world, unit), 9),
        "reach": stats.reach(world, unit),
        "prey": str(stats.prey(world, unit)),
        "skills": sorted(stats.skills(world, unit)),
        "master": unit.master,
        "statuses": {it.name: [it.strength, it.until] for it in listed},
    }


def _of_a_building(building):
    return {
        "kind": building.kind,
        "hp": building.hp,
        "gold": building.till.gold,
        "research": building.research,
        "done_at": building.research_done_at,
    }
