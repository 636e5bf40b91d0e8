"""The definition of a campaign, as its file gives it."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import field
from typing import Annotated, NamedTuple

from pydantic import Field

from game import limits
from game.content.campaigns.requirements import Requirement, parts_of
from game.content.fields import Count, OneOrMore, Points, Rank, Text, definition
from game.content.script.steps import FlagValue
from game.content.yaml_file import KeyPath

Pixel = tuple[Points, Points]
_Party = Annotated[Count, Field(le=limits.VETERANS)]
_Requirements = OneOrMore[Requirement]


class Standing(NamedTuple):
    """How far a campaign has got."""

    won: Collection[str]
    flags: Mapping[str, int]


@definition
class Stage:
    """One mission of a campaign."""

    at: Pixel
    """Its place on the picture, in pixels from the top left corner."""
    level: str = ""
    """The name of its map's file, without the suffix, or a built-in level's id. If left out, it is
    the mission's own id."""
    summary: Text = ""
    """A few words on the campaign's map. If left out, they are the first paragraph of its `story`.
    """
    art: str = ""
    """The art of a building or a unit, or an icon, that stands at its place."""
    act: str = ""
    """The id of the act that it belongs to."""
    unlock: _Requirements = ()
    """It can be played while all of these hold. Without any, it is open as soon as its act is."""
    locked_text: Text = ""
    """Says what unlocks it, in place of the wording that the game generates."""
    hidden: bool = False
    """It is not on the map until it opens."""
    from_: OneOrMore[str] | None = None
    """The missions from which a path is drawn to it. If left out, they are those that unlock it."""
    via: Annotated[tuple[Pixel, ...], Field(max_length=20)] = ()
    """Points on the picture that its paths bend through."""
    veterans: _Party | None = None
    """The most veterans that can come to this mission, if that is not the campaign's `most`."""


@definition
class Act:
    """A group of missions under one heading."""

    name: Text
    """Its heading."""
    introduction: Text = ""
    """Told once, when its first mission opens."""
    unlock: _Requirements = ()
    """Its missions can be played only while all of these hold."""
    music: str = ""
    """What plays on the campaign's map while this is the latest act that has opened."""


@definition
class Landmark:
    """A small picture on the map, which shows what has happened there."""

    at: Pixel
    """Its place on the picture, in pixels from the top left corner."""
    art: str = "rally"
    """The art of a building or a unit, or an icon."""
    text: Text
    """Shown when the mouse is over it, and under The story so far."""
    if_: _Requirements = ()
    """It is shown while all of these hold."""


@definition
class Epilogue:
    """A paragraph after the ending."""

    text: Text
    """Its words."""
    if_: _Requirements = ()
    """It is told only if all of these hold."""


@definition
class VeteranTerms:
    """Which heroes can come along to a later mission, and for how much of its starting gold."""

    most: _Party = limits.VETERANS
    """How many can come to one mission."""
    from_level: Rank = 2
    """A hero who ends a victory with at least this level becomes a veteran."""
    price: Count = 100
    """What each costs, before its levels and relics."""
    price_per_level: Count = 50
    """Added for each of its levels."""
    price_per_relic: Count = 100
    """Added for each relic that it bears."""


@definition
class Campaign:
    """A file in a mod's `campaigns` folder. Progress is kept under the file's name."""

    name: Text
    """Its title."""
    introduction: Text = ""
    """Told when it is begun."""
    ending: Text = ""
    """Told when it is won."""
    epilogues: tuple[Epilogue, ...] = ()
    """Further paragraphs of the ending, which may depend on what was chosen."""
    picture: str = ""
    """The path of its map's picture, from this file. If left out, the map is a parchment of
    1600 by 1000 pixels."""
    music: str = ""
    """What plays on its map: a file or a folder in `music`, or a stock piece."""
    flags: dict[str, FlagValue] = field(default_factory=dict)
    """The flags that are carried from mission to mission, with the numbers that they start with."""
    veterans: VeteranTerms | None = None
    """If left out, no heroes come along. Write `{}` for the usual terms."""
    acts: Annotated[dict[str, Act], Field(max_length=limits.MISSIONS)] = field(default_factory=dict)
    """Its acts in order, by id."""
    missions: Annotated[dict[str, Stage], Field(min_length=1, max_length=limits.MISSIONS)]
    """Its missions in order, by id. Progress is kept under these ids."""
    marks: Annotated[tuple[Landmark, ...], Field(max_length=limits.LANDMARKS)] = ()
    """Small pictures on the map that show past choices."""
    victory: _Requirements = ()
    """It is won once all of these hold. Without any, it is won when no mission is left to win."""
    leads_to: str = ""
    """A level or a realm that is offered after the ending, named as a mission's `level` is."""

    @property
    def carries_anything(self) -> bool:
        return bool(self.flags or self.veterans)

    def level_of(self, mission: str) -> str:
        return self.missions[mission].level or mission

    def unlock_of(self, mission: str) -> tuple[Requirement, ...]:
        """Its act's requirements, and its own."""
        stage = self.missions[mission]
        return (*self.acts[stage.act].unlock, *stage.unlock) if stage.act else stage.unlock

    def missions_among(self, names: Iterable[str]) -> list[str]:
        """The missions that a `won` stands for."""
        given = set(names)
        return [name for name, it in self.missions.items() if name in given or it.act in given]

    def holds(self, requirements: Iterable[Requirement], standing: Standing) -> bool:
        return all(self._holds(it, standing) for it in requirements)

    def open_missions(self, standing: Standing) -> list[str]:
        """Those that are unlocked, and not yet won."""
        unwon = (it for it in self.missions if it not in standing.won)
        return [it for it in unwon if self.holds(self.unlock_of(it), standing)]

    def is_won(self, standing: Standing) -> bool:
        if self.victory:
            return self.holds(self.victory, standing)
        return bool(standing.won) and not self.open_missions(standing)

    def party_for(self, mission: str) -> int:
        """The most veterans that can come to a mission."""
        own = self.missions[mission].veterans
        return 0 if not self.veterans else self.veterans.most if own is None else own

    def paths_to(self, mission: str) -> tuple[str, ...]:
        """The missions from which a path leads to this one. One from an act leaves its last."""
        stage = self.missions[mission]
        if stage.from_ is not None:
            return stage.from_
        asked = (
            it for at, it in parts_of(stage.unlock or self.unlock_of(mission)) if "not" not in at
        )
        names = (name for it in asked if it.at_most is None for name in it.won)
        return tuple(dict.fromkeys(self.missions_among([it])[-1] for it in names))

    def requirements(self) -> Iterator[tuple[KeyPath, Requirement]]:
        """Every requirement of the file, and those inside them."""
        for name, act in self.acts.items():
            yield from parts_of(act.unlock, ("acts", name, "unlock"))
        for name, stage in self.missions.items():
            yield from parts_of(stage.unlock, ("missions", name, "unlock"))
        for index, mark in enumerate(self.marks):
            yield from parts_of(mark.if_, ("marks", index, "if"))
        for index, epilogue in enumerate(self.epilogues):
            yield from parts_of(epilogue.if_, ("epilogues", index, "if"))
        yield from parts_of(self.victory, ("victory",))

    def _holds(self, it: Requirement, standing: Standing) -> bool:
        if it.won:
            missions = self.missions_among(it.won)
            return it.admits(sum(each in standing.won for each in missions), len(missions))
        if it.flag:
            return it.admits(standing.flags.get(it.flag, 0), 1)
        if it.not_:
            return not self._holds(it.not_, standing)
        if it.any:
            return any(self._holds(each, standing) for each in it.any)
        return self.holds(it.all, standing)
