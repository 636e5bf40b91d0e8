"""The steward brings relics home and escorts travellers, starting with only a castle."""

import pytest

from game.rulers import RULERS
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.events import EventKind
from tests.worlds import crown, make_world, run_until

RELIC = "relics: {dawn: {name: Dawnblade, classes: [%s]}}"
DAWN = {"relics": ["dawn"]}
RECOVER = {"goals": [{"kind": "recover", "relics": ["dawn"]}]}
TRIP = {"who": "bride", "via": ["ford", "wood"], "to": "chapel"}


def ambush(region, **units):
    spawn = {"at": region, "units": units}
    return {"when": {"entered": region, "by": "bride"}, "then": {"spawn": spawn}}


QUESTS = {
    "chest": RECOVER | {"chests": [(72.5, 40.5, 0, DAWN)], "units": [("dire_wolf", 70.5, 42.5)]},
    "lair": RECOVER | {"buildings": [("rat_warren", 60, 36, DAWN)]},
    "monster": RECOVER | {"units": [("orc_brute", 62.5, 38.5, DAWN)]},
    "rogues only": RECOVER | {"chests": [(60.5, 40.5, 0, DAWN)], "changes": RELIC % "rogue"},
    "escort": {
        "goals": [{"kind": "escort", "targets": ["bride"], "to": "chapel"}],
        "units": [("traveller", 14.5, 18.5, "bride")],
        "regions": {"chapel": (72, 40, 4, 4), "ford": (36, 24, 4, 4), "wood": (56, 34, 4, 4)},
        "events": [
            {"when": {"seconds": 150}, "then": {"send": TRIP}},
            ambush("ford", dire_wolf=2),
            ambush("wood", bandit=2, goblin=2),
        ],
    },
}


def quest(name, seed):
    level = {"changes": RELIC % "", "gold": 2000} | QUESTS[name]
    return make_world((80, 50), castle=(10, 10), seed=seed, **level)


@pytest.mark.slow
@pytest.mark.parametrize("name", QUESTS)
def test_the_steward_wins(name):
    world = quest(name, seed=1)
    run_until(world, EventKind.GOAL_MET, limit=6000, ruler=RULERS["steward"])
    assert crown(world).outcome is Outcome.VICTORY
