"""Buildings, lairs, props and icons."""

from collections.abc import Callable
from functools import partial

from tools.artgen.buildings import (
    abbey,
    arcane,
    caves,
    dwarves,
    fens,
    glacier,
    guilds,
    haunts,
    holy,
    lairs,
    nests,
    raiders,
    shops,
    thieves_den,
    town,
    trade,
    war_camp,
)
from tools.artgen.buildings.castle import castle
from tools.artgen.buildings.clips import (
    building_clips,
    guild_clips,
    levelled_clips,
    ruin_clips,
    scaffold_clips,
)
from tools.artgen.buildings.joinery import gate_clips, wall_clips
from tools.artgen.buildings.library import library
from tools.artgen.catalogue import choices
from tools.artgen.icons import icon_clips
from tools.artgen.props import prop_clips
from tools.artgen.render import SCENERY
from tools.artgen.sheet import Clips
from tools.artgen.signs import sign_clips

_HOUSES = [town.thatched_cottage, town.tiled_cottage, town.town_house]
_lair_clips = partial(building_clips, ground="blight", style=SCENERY)

SUBJECTS: dict[str, Callable[[], Clips]] = {
    "castle": partial(levelled_clips, castle, footprint=(6, 5)),
    "house": partial(building_clips, _HOUSES, footprint=(2, 2)),
    "tower": partial(building_clips, [town.watchtower], footprint=(2, 2), paved=True),
    "wall": wall_clips,
    "gate": gate_clips,
    "warrior_guild": partial(guild_clips, guilds.warrior_guild, guilds.warrior_badge),
    "ranger_guild": partial(guild_clips, guilds.ranger_guild, guilds.ranger_badge),
    "rogue_guild": partial(guild_clips, guilds.rogue_guild, guilds.rogue_badge),
    "wizard_guild": partial(guild_clips, arcane.wizard_guild, arcane.wizard_badge),
    "cleric_guild": partial(guild_clips, holy.cleric_guild, holy.cleric_badge),
    "paladin_guild": partial(guild_clips, holy.paladin_guild, holy.paladin_badge),
    "necromancer_guild": partial(guild_clips, arcane.necromancer_guild, arcane.necromancer_badge),
    "dwarf_guild": partial(guild_clips, dwarves.dwarf_guild, dwarves.dwarf_badge),
    "temple": partial(building_clips, [holy.temple], footprint=(5, 4), paved=True),
    "crypt": partial(building_clips, [holy.crypt], footprint=(3, 3), paved=True),
    "spire": partial(building_clips, [arcane.spire], footprint=(2, 2), paved=True),
    "market": partial(levelled_clips, shops.market, footprint=(4, 3)),
    "smithy": partial(levelled_clips, shops.smithy, footprint=(4, 3)),
    "tavern": partial(building_clips, [trade.tavern], footprint=(4, 3)),
    "library": partial(levelled_clips, library, footprint=(4, 3)),
    "tax_office": partial(building_clips, [trade.tax_office], footprint=(3, 3), paved=True),
    "trading_post": partial(building_clips, [trade.trading_post], footprint=(4, 3)),
    "rat_warren": partial(_lair_clips, [lairs.rat_warren], footprint=(3, 3)),
    "wolf_den": partial(_lair_clips, [lairs.wolf_den], footprint=(4, 3)),
    "goblin_camp": partial(_lair_clips, [lairs.goblin_camp], footprint=(4, 3)),
    "goblin_fort": partial(_lair_clips, [lairs.goblin_fort], footprint=(6, 4)),
    "spider_nest": partial(_lair_clips, [nests.spider_nest], footprint=(4, 3)),
    "harpy_crag": partial(_lair_clips, [nests.harpy_crag], footprint=(3, 3)),
    "hag_hut": partial(_lair_clips, [fens.hag_hut], footprint=(3, 3)),
    "ice_spire": partial(_lair_clips, [glacier.ice_spire], footprint=(4, 3)),
    "war_camp": partial(_lair_clips, [war_camp.war_camp], footprint=(4, 3)),
    "thieves_den": partial(_lair_clips, [thieves_den.thieves_den], footprint=(4, 3)),
    "ruined_abbey": partial(_lair_clips, [abbey.ruined_abbey], footprint=(5, 4)),
    "slime_pit": partial(_lair_clips, [haunts.slime_pit], footprint=(3, 3)),
    "bandit_hideout": partial(_lair_clips, [raiders.bandit_hideout], footprint=(4, 3)),
    "orc_hold": partial(_lair_clips, [raiders.orc_hold], footprint=(5, 4)),
    "troll_cave": partial(_lair_clips, [caves.troll_cave], footprint=(4, 3)),
    "barrow": partial(_lair_clips, [haunts.barrow], footprint=(4, 3)),
    "dragon_roost": partial(_lair_clips, [caves.dragon_roost], footprint=(6, 4)),
    **choices.SUBJECTS,
    "scaffold": scaffold_clips,
    "ruin": ruin_clips,
    "props": prop_clips,
    "icons": icon_clips,
    "signs": sign_clips,
}
