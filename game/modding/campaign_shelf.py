"""The campaigns that a player has: the game's own, and those of their mods."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.content.campaigns.files import CampaignFile, campaign_key
from game.content.campaigns.inspection import inspect_campaign
from game.content.mods import campaign_files
from game.errors import InputError
from game.modding.shelf import shelved_mods
from game.resources import ASSETS


@dataclass(frozen=True)
class ShelvedCampaign:
    path: Path
    mod: Path | None = None
    others: tuple[Path, ...] = ()
    """Mods among which those that it needs may be."""

    @property
    def key(self) -> str:
        return campaign_key(self.path, self.mod)

    def read(self) -> CampaignFile:
        """Raises InputError if it has a problem."""
        return inspect_campaign(self.path, self.mod, self.others).playable()

    def read_if_sound(self) -> CampaignFile | None:
        with suppress(InputError):
            return self.read()
        return None


def shelved_campaigns(given: Sequence[Path] = ()) -> list[ShelvedCampaign]:
    """The game's own come first. A mod that is `given` replaces the player's of the same id."""
    own = map(ShelvedCampaign, campaign_files(ASSETS))
    mods = shelved_mods(given)
    return [
        *own,
        *(ShelvedCampaign(it, mod, (*given,)) for mod in mods for it in campaign_files(mod)),
    ]


def find_campaign(key: str, mods: Sequence[Path]) -> ShelvedCampaign | None:
    """A saved game's campaign. `mods` are those of the game, which need not be installed."""
    return next((it for it in shelved_campaigns(mods) if it.key == key), None)
