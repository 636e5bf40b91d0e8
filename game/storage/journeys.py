"""A player's way through one campaign: its victories in order, from which all else follows."""

from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict, Field

from game.rules.kingdom.heroes.veterans import Veteran


@dataclass(frozen=True)
class Leg:
    """Which mission of which campaign a game is. Its flags are in its level."""

    campaign: str
    mission: str
    record: str
    """Where its marks are kept."""
    after: tuple[str, ...] = ()
    """The ids of the victories that led up to it."""
    party: tuple[Veteran, ...] = ()


class Victory(BaseModel):
    model_config = ConfigDict(extra="allow")

    id: str
    mission: str
    flags: dict[str, int] = Field(default_factory=dict)
    """The new numbers of the flags that it set."""
    added: dict[str, int] = Field(default_factory=dict)
    """What it added to the flags that it only adds to."""
    party: list[str] = Field(default_factory=list)
    """The keys of the veterans who came to it."""
    survivors: list[Veteran] = Field(default_factory=list)


class Journey(BaseModel):
    model_config = ConfigDict(extra="allow")

    victories: list[Victory] = Field(default_factory=list)
    weighed: list[str] = Field(default_factory=list)
    """The id of each victory that has ever been counted or turned down, so that one which is
    looked at again is not counted after a fresh start."""
    told: list[str] = Field(default_factory=list)
    """What the campaign's map last showed as open, so that it can tell what is new."""

    def before(self, mission: str) -> list[Victory]:
        """The victories before the one in this mission, or all if it is not won."""
        missions = [it.mission for it in self.victories]
        return self.victories[: missions.index(mission) if mission in missions else None]

    def note_weighed(self, *ids: str) -> None:
        self.weighed = list(dict.fromkeys([*self.weighed, *ids]))
