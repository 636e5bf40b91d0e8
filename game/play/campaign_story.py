"""Where a campaign stands after some victories: its flags, its veterans and its open missions."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property

from game import limits
from game.content.campaigns.campaign import Landmark, Standing
from game.content.campaigns.files import CampaignFile
from game.rules.kingdom.heroes.veterans import Veteran
from game.storage.journeys import Victory

INTRODUCTION, ENDING = "(introduction)", "(ending)"


class Access(Enum):
    WON = auto()
    OPEN = auto()
    LOCKED = auto()
    SHUT = auto()
    """It can no longer open."""


class StorySoFar:
    """A victory in a mission that the campaign no longer has is ignored."""

    def __init__(self, file: CampaignFile, victories: Sequence[Victory]) -> None:
        self.file, self.campaign = file, file.campaign
        self.victories = [it for it in victories if it.mission in self.campaign.missions]

    def before(self, mission: str) -> "StorySoFar":
        """As it was when this mission was won, or as it is if that has not been."""
        won = [it.mission for it in self.victories]
        return (
            StorySoFar(self.file, self.victories[: won.index(mission)]) if mission in won else self
        )

    @cached_property
    def standing(self) -> Standing:
        flags = dict(self.campaign.flags)
        for victory in self.victories:
            for name, number in flags.items():
                changed = victory.flags.get(name, number) + victory.added.get(name, 0)
                flags[name] = min(max(changed, -limits.NUMBER), limits.NUMBER)
        return Standing([it.mission for it in self.victories], flags)

    @cached_property
    def open_missions(self) -> list[str]:
        return self.campaign.open_missions(self.standing)

    @cached_property
    def access(self) -> dict[str, Access]:
        """Of each mission that is on the map."""
        every = {it: self._access_to(it) for it in self.campaign.missions}
        return {
            name: it
            for name, it in every.items()
            if it in (Access.WON, Access.OPEN) or not self.campaign.missions[name].hidden
        }

    @property
    def tally(self) -> tuple[int, int]:
        """How many missions are won, and how many on the map are not shut."""
        return len(self.victories), sum(it is not Access.SHUT for it in self.access.values())

    @property
    def is_won(self) -> bool:
        return self.campaign.is_won(self.standing)

    @property
    def acts(self) -> list[str]:
        """Those that have begun."""
        reached = (*self.standing.won, *self.open_missions)
        begun = {self.campaign.missions[it].act for it in reached}
        return [it for it in self.campaign.acts if it in begun]

    @property
    def marks(self) -> list[Landmark]:
        return [it for it in self.campaign.marks if self.campaign.holds(it.if_, self.standing)]

    @property
    def ending(self) -> list[str]:
        campaign = self.campaign
        told = (it.text for it in campaign.epilogues if campaign.holds(it.if_, self.standing))
        return [*filter(None, (campaign.ending, *told))]

    @property
    def milestones(self) -> list[str]:
        """All that has opened, in the order of telling: acts and missions go by their ids."""
        return [INTRODUCTION, *self.acts, *self.open_missions, *[ENDING] * self.is_won]

    @cached_property
    def veterans(self) -> list[Veteran]:
        """Those who wait to be chosen, the most seasoned first."""
        waiting: list[Veteran] = []
        for victory in self.victories if (terms := self.campaign.veterans) else ():
            stayed = [it for it in waiting if it.key not in victory.party]
            back = [it for it in victory.survivors if terms and it.past.level >= terms.from_level]
            by_key: dict[str, Veteran] = {}
            for each in sorted([*back, *stayed], key=lambda it: it.seasoning, reverse=True):
                by_key.setdefault(each.key, each)
            waiting = [*by_key.values()][: limits.WAITING_VETERANS]
        return waiting

    def _access_to(self, mission: str) -> Access:
        if mission in self.standing.won:
            return Access.WON
        if mission in self.open_missions:
            return Access.OPEN
        return Access.LOCKED if self.file.futures.may_open(mission, self.standing) else Access.SHUT
