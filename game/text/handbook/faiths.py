"""The page on faiths, and the section on a building's boon."""

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.text import _
from game.text.handbook.page import Address, Chapter, Link, Page, Section
from game.text.handbook.topic import buildings_with, see_topics, topic
from game.text.kingdom.boons import boon_figures


def faiths(content: Content) -> Page:
    about = _(
        "Each level of the castle opens a pair of rival shrines. Finishing one shuts out the "
        "other for good, even if it later falls."
    )
    lines = [
        _(
            "A shrine hires a class of its own, opens three spells and gives a boon. The spells "
            "and the boon last while one of its kind stands."
        ),
        _("Choose by the land: where will the fighting be, and where will your gold lie?"),
        _(
            "The spellbook lists every spell, and what opens it. You can cast from it, or put a "
            "spell on a key of the bar. The bar is remembered from game to game."
        ),
    ]
    shrines = buildings_with(content, lambda it: _(it.boon.name) if it.boon else "")
    sections = Section("", lines), shrines, see_topics("spell range")
    return topic("faiths", "faith_sun", _("Faiths"), about, *sections)


def boon_section(content: Content, building: BuildingType) -> Section:
    if not (boon := building.boon):
        return Section()
    links = [Link(Address(Chapter.STATUSES, boon.cloak))] if boon.cloak else []
    links += [Link(Address(Chapter.FOLK, boon.revenants.unit))] if boon.revenants else []
    lines = [_(boon.description)] if boon.description else []
    return Section(
        _("Boon"), lines, boon_figures(content, boon), links=links, converse=_("Comes from")
    )
