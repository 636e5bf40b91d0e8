"""The pages of relics, and the rules of relics and of escorts."""

from collections.abc import Iterator

from game.content.catalogue import Content
from game.content.definitions.units import Role
from game.text import _
from game.text.figures import distance, given_name
from game.text.handbook.abilities import trigger_sections
from game.text.handbook.page import Address, Chapter, Page, Section
from game.text.handbook.parts import unit_links
from game.text.handbook.topic import see_topics, topic
from game.text.kingdom.abilities import modifier_figures


def relic_pages(content: Content) -> Iterator[Page]:
    for key, relic in content.relics.items():
        sections = [
            Section(figures=modifier_figures(content, relic.modifiers)),
            *trigger_sections(content, relic.triggers),
            Section(_("Can be borne by"), links=unit_links(content, relic.classes)),
            see_topics("relics"),
        ]
        address = Address(Chapter.RELICS, key)
        yield Page(address, given_name(relic.name), _(relic.description), relic.art, sections)


def relics(content: Content) -> Page:
    about = _("There is only one of each relic. It works for the hero who bears it.")
    lines = [
        _("It lies in a chest, or a monster or a lair holds it and leaves it on falling."),
        _("Heroes pick up those that are near. Put a bounty on the chest to bring one from afar."),
        _("Some can be borne by certain classes only. The others leave them lying."),
        _("A hero who dies or leaves drops it, and anyone may take it up."),
    ]
    home = _(
        "If a goal asks for a relic, its bearer carries it to the castle and leaves it there. "
        "Wounds, danger or a large bounty may come first."
    )
    sections = Section("", lines), Section(_("Bringing one home"), [home]), see_topics("bounties")
    return topic("relics", "relic", _("Relics"), about, *sections)


def escorts(content: Content) -> Page:
    about = _("A traveller takes no orders. The map shows the way ahead, and where it ends.")
    lines = [
        _("Select the traveller, and pay for a guard. A larger bounty draws more heroes."),
        _("Guards keep pace, fight whatever comes near, and are paid at the journey's end."),
        _("A traveller stops when a monster is near, and waits where there is no way yet."),
        _("If one whom you must escort falls, the goal fails."),
    ]
    figures = (
        (_("Stops for an enemy within"), distance(content.rules.travellers.wariness)),
        (_("Guards stay within"), distance(content.rules.bounties.watch_distance)),
    )
    who = Section(links=unit_links(content, content.units_with(Role.TRAVELLER)))
    sections = Section("", lines, figures), who, see_topics("bounties")
    return topic("escorts", "road", _("Escorts"), about, *sections)
