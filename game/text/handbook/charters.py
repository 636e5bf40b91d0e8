"""The pages of charters."""

from collections.abc import Iterator

from game.content.catalogue import Content
from game.text import _
from game.text.handbook.page import Address, Chapter, Link, Page, Section
from game.text.handbook.topic import see_topics, topic
from game.text.kingdom.charters import charter_figures


def charter_pages(content: Content) -> Iterator[Page]:
    for key, charter in content.charters.items():
        brought = [Link(Address(Chapter.EVENTS, charter.brings.fortune))] if charter.brings else []
        sections = [
            Section(_("The price"), [_(charter.price)]),
            Section(figures=charter_figures(content, charter)),
            Section(_("Brings"), links=brought, converse=_("Comes from")),
            see_topics("charters"),
        ]
        address = Address(Chapter.CHARTERS, key)
        yield Page(address, _(charter.name), _(charter.gain), charter.art, sections)


def charters(content: Content) -> Page:
    about = _(
        "At the start, and at each new level of the castle, you may seal one of three charters. "
        "Each changes a rule of the kingdom for the rest of the game, and each has a price."
    )
    lines = [
        _("The three are drawn by the game's seed. They wait until you choose."),
        _(
            "Upkeep falls due each minute, and is taken from the gold that is carried home: at "
            "most half of each load. What is left unpaid stays owing."
        ),
        _("The first missions have no charters."),
    ]
    return topic("charters", "charter", _("Charters"), about, Section(lines=lines))
