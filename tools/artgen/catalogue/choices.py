"""What a crown may choose to hold or build: holdings, shrines, quarters and late works."""

from collections.abc import Callable
from functools import partial

from tools.artgen import faiths
from tools.artgen.buildings import festivities, holdings, quarters, shrines
from tools.artgen.buildings.clips import building_clips, guild_clips
from tools.artgen.buildings.enchanter import enchanter, runes
from tools.artgen.buildings.great_work import LEVELS, great_work
from tools.artgen.buildings.motion import Motion
from tools.artgen.framing import Builder
from tools.artgen.motes import mote_clips
from tools.artgen.sheet import Clips


def _levels(build: Callable[..., None], count: int) -> list[list[Builder]]:
    return [[partial(build, level=level + 1)] for level in range(count)]


def _shrine(
    build: Builder, faith: faiths.Faith, motion: Motion | None = None
) -> Callable[[], Clips]:
    return partial(guild_clips, build, partial(shrines.badge, faith=faith), motion)


SUBJECTS: dict[str, Callable[[], Clips]] = {
    "motes": mote_clips,
    "mine": partial(
        building_clips,
        *_levels(holdings.mine, 3),
        footprint=(3, 3),
        motion=Motion(holdings.winding_wheel, 10),
    ),
    "mill": partial(
        building_clips, [holdings.mill], footprint=(3, 3), motion=Motion(holdings.sails, 18)
    ),
    "hamlet": partial(building_clips, *_levels(holdings.hamlet, 3), footprint=(4, 4)),
    "old_ruin": partial(
        building_clips, [holdings.old_ruin], footprint=(3, 3), ground="grass", paved=True
    ),
    "toll_house": partial(building_clips, [holdings.toll_house], footprint=(2, 2), paved=True),
    "hearth_shrine": _shrine(shrines.hearth_shrine, faiths.HEARTH),
    "hunt_shrine": _shrine(shrines.hunt_shrine, faiths.HUNT),
    "sun_shrine": _shrine(shrines.sun_shrine, faiths.SUN),
    "moon_shrine": _shrine(shrines.moon_shrine, faiths.MOON),
    "storm_shrine": _shrine(
        shrines.storm_shrine, faiths.STORM, Motion(shrines.lightning, 24, outline=0)
    ),
    "grave_shrine": _shrine(shrines.grave_shrine, faiths.GRAVE),
    "elf_quarter": partial(
        building_clips, [quarters.elf_quarter], footprint=(4, 3), ground="grass", paved=True
    ),
    "gaming_house": partial(building_clips, [quarters.gaming_house], footprint=(3, 3), paved=True),
    "gnome_quarter": partial(building_clips, [quarters.gnome_quarter], footprint=(4, 3)),
    "slum": partial(building_clips, [quarters.slum], footprint=(2, 2), ground="blight"),
    "giant_quarter": partial(building_clips, [quarters.giant_quarter], footprint=(4, 3)),
    "enchanter": partial(
        building_clips,
        *_levels(enchanter, 2),
        footprint=(3, 3),
        paved=True,
        motion=Motion(runes, 16),
    ),
    "tourney_ground": partial(building_clips, [festivities.tourney_ground], footprint=(5, 4)),
    "fairground": partial(
        building_clips,
        [festivities.fairground],
        footprint=(4, 4),
        motion=Motion(festivities.great_wheel, 24),
    ),
    "great_work": partial(
        building_clips, *_levels(great_work, len(LEVELS)), footprint=(6, 5), paved=True, sitter=-1
    ),
}
