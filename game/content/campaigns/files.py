"""Finds campaign files, and the levels and pictures that they name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.content.campaigns.campaign import Campaign
from game.content.campaigns.futures import Futures
from game.content.levels.files import built_in_levels, level_id, maps_of_mod
from game.content.levels.mission import Mission
from game.content.names import plain
from game.tiled.documents import resolve

PARCHMENT_SIZE = 1600, 1000


@dataclass(frozen=True)
class CampaignFile:
    """A campaign that has no problems, with what it refers to."""

    path: Path
    mod: Path | None
    """None for one of the game's own."""
    campaign: Campaign
    maps: Mapping[str, Path]
    """Each mission's map."""
    missions: Mapping[str, Mission]
    picture: Path | None
    sequel: Path | None

    @property
    def key(self) -> str:
        return campaign_key(self.path, self.mod)

    @cached_property
    def futures(self) -> Futures:
        return Futures(self.campaign, self.missions)

    def record_key(self, mission: str) -> str:
        """Where the player's marks in a mission are kept."""
        return f"{self.key}/{mission}" if self.mod else level_id(self.maps[mission])


def campaign_key(path: Path, mod: Path | None) -> str:
    """What progress and saves know a campaign by. A mod's folder and its zip give the same."""
    return f"{plain(mod.resolve().name)}/{plain(path.stem)}" if mod else path.stem


def levels_by_name(mods: Sequence[Path]) -> dict[str, list[Path]]:
    """The maps that a campaign can name. A later mod's hide an earlier one's, and the game's."""
    levels = {it.id: [it.path] for it in built_in_levels()}
    for mod in mods:
        own: dict[str, list[Path]] = {}
        for path in maps_of_mod(mod):
            own.setdefault(plain(path.stem), []).append(path)
        levels |= own
    return levels


def picture_path(path: Path, picture: str) -> Path:
    """Raises InputError if it leads out of a mod's zip."""
    return resolve(picture.strip(), beside=path)
