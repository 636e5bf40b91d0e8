"""The rules of dealing with other crowns, and with what belongs to none."""

from game.content.catalogue import Content
from game.content.stances import Stance
from game.text import _
from game.text.handbook.page import Page, Section
from game.text.handbook.topic import see_topics, topic
from game.text.kingdom.crowns import stance_meaning, stance_words


def other_crowns(content: Content) -> Page:
    about = _(
        "Up to four crowns share a land, each in its own colour. Select anything of theirs to see "
        "how they stand to you. A rival may be racing you for the same goals."
    )
    ending = _(
        "A crown whose castle falls is out of the game, and its town and people are gone. "
        "To defeat one, put a bounty on its castle. To outlast one, you need only keep your own."
    )
    stances = (Section(stance_words(it), [stance_meaning(it)]) for it in Stance)
    sections = *stances, Section(_("A crown's fall"), [ending]), see_topics("bounties", "victory")
    return topic("crowns", "crown", _("Other crowns"), about, *sections)
