"""What a page of the handbook is made of. Its words are already translated."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from game.text.figures import Figures


class Chapter(StrEnum):
    RULES = "rules"
    HEROES = "heroes"
    TRAITS = "traits"
    TRAININGS = "trainings"
    SKILLS = "skills"
    STATUSES = "statuses"
    BUILDINGS = "buildings"
    FOLK = "folk"
    ITEMS = "items"
    ENCHANTMENTS = "enchantments"
    RELICS = "relics"
    SPELLS = "spells"
    RESEARCH = "research"
    CHARTERS = "charters"
    FAMILIES = "families"
    MONSTERS = "monsters"
    LAIRS = "lairs"
    EVENTS = "events"
    PETITIONS = "petitions"
    REALM = "realm"


class Address(NamedTuple):
    chapter: Chapter
    key: str


class Link(NamedTuple):
    to: Address
    note: str = ""


@dataclass
class Section:
    title: str = ""
    lines: list[str] = field(default_factory=list)
    figures: Figures = ()
    table: list[tuple[str, ...]] = field(default_factory=list)
    """Its first row names the columns."""
    links: list[Link] = field(default_factory=list)
    converse: str = ""
    """The heading under which each linked page links back to this one."""

    def __bool__(self) -> bool:
        return bool(self.lines or self.figures or self.table or self.links)


@dataclass
class Page:
    address: Address
    title: str
    about: str
    art: str
    """A clip of `icons`; or, if it has a portrait, the sheet of a unit or a building."""
    sections: list[Section]
    has_portrait: bool = False
    subtitle: str = ""
    portrait: str = ""
    """Shown instead of its art's portrait."""

    def __post_init__(self) -> None:
        self.sections = [section for section in self.sections if section]

    @property
    def icon(self) -> tuple[str, str]:
        return (self.art, "icon") if self.has_portrait else ("icons", self.art)

    @property
    def links(self) -> list[Link]:
        return [link for section in self.sections for link in section.links]

    @cached_property
    def prose(self) -> str:
        words = [self.title, self.subtitle, self.about]
        for section in self.sections:
            words += [section.title, *section.lines]
            words += [cell for row in (*section.figures, *section.table) for cell in row]
        return " ".join(words)
