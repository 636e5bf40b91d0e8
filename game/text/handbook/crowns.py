"""The rules of dealing with other crowns, and with what belongs to none."""

from game.content.catalogue import Content
from game.content.stances import Stance
from game.text import _
from game.text.figures import tiles
from game.text.handbook.page import Page, Section
from game.text.handbook.parts import span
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


def claims(content: Content) -> Page:
    about = _(
        "What stands on grey ground is neutral: it belongs to no crown and pays no one. "
        "It may join you in the course of a story."
    )
    how = _(
        "A neutral building with a flag beside it has a price. Select it and claim it, and it is "
        "yours, with its people and all that belongs with it. Your collectors must then walk there."
    )
    fog = _("If it is out of sight and turns out to be beset or taken, you pay nothing.")
    clear = ((_("No enemy or lair within"), tiles(content.rules.claims.clear_distance)),)
    sections = Section(_("Claiming"), [how, fog], clear), see_topics("collectors", "crowns")
    return topic("claims", "pledge", _("Neutral places"), about, *sections)


def debts(content: Content) -> Page:
    about = _(
        "A goal may ask for a sum by instalments. The list of goals shows what is due and when, "
        "and the goal fails if one is missed. Only gold in the treasury counts."
    )
    taken = _(
        "If you cannot win without the goal, each instalment is taken when it falls due. "
        "Otherwise you must pay it yourself."
    )
    early = _("You can pay early. The later instalments keep their times.")
    warning = ((_("Warning"), span(content.rules.debts.warning_seconds)),)
    sections = Section(_("Paying"), [taken, early], warning), see_topics("collectors", "victory")
    return topic("debts", "ledger", _("Instalments"), about, *sections)
