"""Monsters and their chiefs."""

from collections.abc import Callable
from functools import partial

from tools.artgen.figures import (
    abbot,
    beasts,
    bone_knight,
    brutes,
    foe_poses,
    ghoul,
    goblins,
    highwaymen,
    iron_hog,
    ogre,
    outlaws,
    poses,
    repertoire,
    spirits,
    thieves,
    totems,
    undead,
    warband,
)
from tools.artgen.figures.clips import beast_clips, figure_clips
from tools.artgen.figures.creature import creature_clips
from tools.artgen.figures.ice import guard, imp, jarl, mammoth, pillar, witch, yeti
from tools.artgen.figures.swamp import hag, hydra, toad, wisp
from tools.artgen.figures.wildlife import boar, burrower, eggs, harpy, spiders
from tools.artgen.sheet import Clips

SUBJECTS: dict[str, Callable[[], Clips]] = {
    "goblin": partial(figure_clips, goblins.GOBLIN, poses.ON_GUARD, attack=poses.slash),
    "goblin_archer": partial(
        figure_clips, goblins.GOBLIN_ARCHER, poses.BOW_AT_REST, attack=poses.shoot
    ),
    "goblin_shaman": warband.shaman_clips,
    "goblin_sapper": warband.sapper_clips,
    "wolf_rider": warband.wolf_rider_clips,
    "ogre": ogre.ogre_clips,
    "iron_hog": iron_hog.iron_hog_clips,
    "war_totem": totems.war_totem_clips,
    "giant_rat": partial(beast_clips, beasts.GIANT_RAT),
    "dire_wolf": partial(beast_clips, beasts.DIRE_WOLF),
    "slime": repertoire.slime_clips,
    "bandit": partial(figure_clips, outlaws.BANDIT, poses.ON_GUARD, attack=poses.slash),
    "cutpurse": thieves.cutpurse_clips,
    "assassin": thieves.assassin_clips,
    "pavisier": highwaymen.pavisier_clips,
    "trapper": highwaymen.trapper_clips,
    "skeleton": partial(figure_clips, undead.SKELETON, poses.ON_GUARD, attack=poses.slash),
    "ghoul": ghoul.ghoul_clips,
    "wraith": spirits.wraith_clips,
    "banshee": spirits.banshee_clips,
    "bone_knight": bone_knight.bone_knight_clips,
    "pale_abbot": abbot.abbot_clips,
    "phylactery": totems.phylactery_clips,
    "orc_brute": partial(repertoire.hulk_clips, brutes.ORC_BRUTE, foe_poses.LOOMING),
    "troll": partial(repertoire.hulk_clips, brutes.TROLL, foe_poses.HUNCHED),
    "dragon": repertoire.dragon_clips,
    "renegade": partial(figure_clips, outlaws.RENEGADE, foe_poses.LOOMING, attack=foe_poses.cleave),
    "warlock": repertoire.warlock_clips,
    "gnashtooth": partial(repertoire.hulk_clips, brutes.GNASHTOOTH, foe_poses.WARLIKE),
    "barrow_king": partial(
        figure_clips, undead.BARROW_KING, foe_poses.LOOMING, attack=foe_poses.cleave
    ),
    "redhand": repertoire.redhand_clips,
    "boar": partial(creature_clips, boar.BOAR),
    "burrower": partial(creature_clips, burrower.BURROWER),
    "harpy": partial(creature_clips, harpy.HARPY),
    "giant_spider": partial(creature_clips, spiders.GIANT_SPIDER),
    "broodmother": partial(creature_clips, spiders.BROODMOTHER),
    "egg_sac": eggs.egg_sac_clips,
    "bog_toad": partial(creature_clips, toad.BOG_TOAD),
    "wisp": partial(creature_clips, wisp.WISP),
    "bog_hag": partial(creature_clips, hag.BOG_HAG),
    "hydra": partial(creature_clips, hydra.HYDRA),
    "ice_imp": partial(creature_clips, imp.ICE_IMP),
    "ice_guard": partial(creature_clips, guard.ICE_GUARD),
    "frost_witch": partial(creature_clips, witch.FROST_WITCH),
    "yeti": partial(creature_clips, yeti.YETI),
    "mammoth": partial(creature_clips, mammoth.MAMMOTH),
    "rime_jarl": partial(creature_clips, jarl.RIME_JARL),
    "ice_pillar": pillar.ice_pillar_clips,
}
