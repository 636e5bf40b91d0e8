"""The form that every page of the rules has: some prose, its figures, and where to read on."""

from collections.abc import Callable

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.text import _
from game.text.handbook.page import Address, Chapter, Link, Page, Section
from game.text.handbook.parts import building_address


def topic(key: str, art: str, title: str, about: str, *sections: Section) -> Page:
    return Page(Address(Chapter.RULES, key), title, about, art, list(sections))


def see_topics(*keys: str) -> Section:
    return Section(_("See also"), links=[Link(Address(Chapter.RULES, key)) for key in keys])


def buildings_with(content: Content, note: Callable[[BuildingType], str]) -> Section:
    """Links to and from each building of which there is something to note."""
    notes = {kind: note(it) for kind, it in content.buildings.items() if not it.variant_of}
    links = [Link(building_address(content, kind), it) for kind, it in notes.items() if it]
    return Section(_("Buildings"), links=links, converse=_("See also"))
