"""The pages of the families of monsters."""

from collections.abc import Iterator

from game.content.catalogue import Content
from game.text import _
from game.text.handbook.page import Address, Chapter, Link, Page, Section
from game.text.handbook.parts import building_address, unit_address


def family_pages(content: Content) -> Iterator[Page]:
    for key, family in content.families.items():
        kin = (name for name, it in content.units.items() if it.family == key and not it.variant_of)
        homes = (
            name
            for name, it in content.buildings.items()
            if content.family_of(name) == key and not it.variant_of
        )
        feuds, at_war = (
            [Link(Address(Chapter.FAMILIES, it)) for it in family.feuds],
            _("At war with"),
        )
        sections = [
            Section(_("The answer"), [_(family.answer)] if family.answer else []),
            Section(at_war, links=feuds, converse=at_war),
            Section(
                _("Monsters"),
                links=[Link(unit_address(content, it)) for it in kin],
                converse=_("Family"),
            ),
            Section(
                _("Lairs"),
                links=[Link(building_address(content, it)) for it in homes],
                converse=_("Family"),
            ),
        ]
        address = Address(Chapter.FAMILIES, key)
        yield Page(address, _(family.name), _(family.description), family.art, sections)
