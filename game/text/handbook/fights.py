"""What the signs in a fight mean."""

from game.content.catalogue import Content
from game.text import _
from game.text.handbook.page import Page, Section
from game.text.handbook.topic import see_topics, topic


def reading_a_fight(content: Content) -> Page:
    about = _("The map shows who is hitting whom, and who is winning.")
    blows = [
        _("Each blow is a lunge or a missile: blue if it is your people's, and red if not."),
        _("A grey shield marks a blow that was resisted, and a split gold one a weakness."),
        _("Damage numbers can be turned on in the settings."),
        _("Select or point at a fighter, and lines lead to its target and from its attackers."),
    ]
    sides = [
        _("Your people's health bars are rimmed in blue."),
        _("The white part of a health bar is what the last blow took."),
        _("Icons over the bar are statuses. Harmful ones are rimmed in red."),
        _(
            "The bar over a large fight counts those who stand their ground on each side, and "
            "weighs their strength. Blue is yours."
        ),
        _("A notch on a boss's bar is where it will change its tactics."),
        _("Under the bar is what you must do about them. A dashed red ring is deadly ground."),
    ]
    enemies = [
        _(
            "The panel of a monster, of a lair or of a bounty on either says what it resists, "
            "what it is weak to, and which classes hurt it most."
        ),
        _("A flier is above its shadow. Only missiles and magic reach it."),
    ]
    sections = (
        Section(_("Blows"), blows),
        Section(_("Who is winning"), sides),
        Section(_("Whom to send"), enemies),
        see_topics("combat", "bounties"),
    )
    return topic("fights", "weakness", _("Reading a fight"), about, *sections)
