"""The clips of `realm_castle`. A building's frames are its stages."""

from collections.abc import Callable
from functools import partial

from tools.artgen.figures.clips import turned
from tools.artgen.model import Model
from tools.artgen.realm.castle import fittings, outskirts, stores, town, walls
from tools.artgen.realm.castle.backdrop import backdrop
from tools.artgen.realm.castle.citadel import citadel
from tools.artgen.realm.castle.finish import drawn
from tools.artgen.render import Sprite

STAGES = (1, 2, 3, 4)

Growing = Callable[[Model, int], None]

BUILDINGS: dict[str, Growing] = {
    "citadel": citadel,
    "barracks": town.barracks,
    "arsenal": town.arsenal,
    "tavern": town.tavern,
    "library": town.library,
    "market": town.market,
    "bank": town.bank,
    "wood_store": stores.wood_store,
    "stone_store": stores.stone_store,
    "ore_store": stores.ore_store,
    "farm": outskirts.farm,
    "lumber_mill": outskirts.lumber_mill,
    "quarry": outskirts.quarry,
    "mine": outskirts.mine,
    "war_camp": outskirts.war_camp,
    "watchtower": outskirts.watchtower,
}


def stages_of(build: Growing, yaw: float = fittings.TURN) -> list[Sprite]:
    def at_stage(model: Model, stage: int) -> None:
        build(model, stage)

    return [drawn(turned(partial(at_stage, stage=stage), yaw=yaw)) for stage in STAGES]


def site_clips() -> dict[str, list[Sprite]]:
    scaffolds = (partial(fittings.scaffold, lifts=lifts) for lifts in (1, 2))
    return {
        "plot": [drawn(turned(fittings.empty_plot, yaw=fittings.TURN))],
        "scaffold": [drawn(turned(build, yaw=fittings.TURN / 2)) for build in scaffolds],
    }


def castle_clips() -> dict[str, list[Sprite]]:
    return {
        "backdrop": [backdrop()],
        **site_clips(),
        "fortifications": stages_of(walls.front, yaw=0),
        "fortifications_behind": stages_of(walls.behind, yaw=0),
        **{art: stages_of(build) for art, build in BUILDINGS.items()},
    }
