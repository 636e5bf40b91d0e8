"""Ids that the game took after its first release, when a mod may have had them already."""

from dataclasses import MISSING, fields
from functools import cache
from typing import get_args, get_type_hints

from game.content.catalogue import Content

_ADDED = {
    "units": """
        assassin banshee boar bog_hag bog_toad bone_knight broodmother burrower cutpurse egg_sac
        frost_witch ghoul giant_spider goblin_sapper goblin_shaman harpy herald hydra ice_guard
        ice_imp ice_pillar iron_hog mammoth ogre pale_abbot pavisier phylactery rime_jarl
        spiderling trapper traveller war_totem wisp wolf_rider wraith yeti militia revenant
        beastmaster elf giant gnome hound monk reaper reeve slum_rat stormcaller witch
    """,
    "buildings": """
        elf_quarter gaming_house giant_quarter gnome_quarter slum
        enchanter fairground great_work tourney_ground
        hamlet mill mine old_ruin toll_house
        hag_hut harpy_crag ice_spire ruined_abbey spider_nest thieves_den war_camp
        grave_shrine hearth_shrine hunt_shrine moon_shrine storm_shrine sun_shrine
    """,
    "skills": """
        bewitch billhook dread firecracker forked_lightning great_storm harvest stop_thief kneecap
        lantern last_cut masterstroke moonstruck open_palm pack pinning_shot stamp stillness swat
        thrown_spear thunderclap twin_shot waning wheel_of_dawn whistle
        arrow_storm falling_star healing_mist intercede onset thunder_leap whistle_up_the_pack
        beguile charge death_knell evil_eye freeze glacier_axe great_boulder great_web
        mending_dance net open_grave pounce rain_of_bolts ram skull_splitter venom_pool wail web
    """,
    "spells": """
        call_to_arms daybreak gale golden_hour hearthfire last_stand lunacy quarry rise sanctuary
        slumber snare sunburst tempest thunderhead veil wild_hunt wither
    """,
    "research": """
        antidotes winter_furs
    """,
}


def takes_over(table: str, name: str, entry: object) -> bool:
    """Whether an entry defines such an id in full, and so means something of its own by it."""
    is_added = name in _ADDED.get(table, "").split()
    return is_added and isinstance(entry, dict) and entry.keys() >= _needed_keys(table)


@cache
def _needed_keys(table: str) -> frozenset[str]:
    kind = get_args(get_type_hints(Content)[table])[1]
    needed = (it for it in fields(kind) if it.default is MISSING and it.default_factory is MISSING)
    return frozenset(it.name for it in needed)
