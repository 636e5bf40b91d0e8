"""The crowns' names, which follow their colours, and what passes between crowns."""

from game.content.catalogue import Content
from game.rules.kingdom.entities import FIRST_CROWN, NEUTRAL, Owner
from game.rules.kingdom.events import Event, EventKind
from game.text import _, mark
from game.text.figures import given_name, noun

_NAMES = (
    mark("The Blue Crown"),
    mark("The Violet Crown"),
    mark("The Amber Crown"),
    mark("The White Crown"),
)


def crown_name(owner: Owner) -> str:
    return _("Neutral") if owner == NEUTRAL else _(_NAMES[owner - FIRST_CROWN])


def handover_words(event: Event, content: Content) -> str:
    if not event.subject:
        gained, lost = _("{name} has joined your kingdom."), _("{name} has left your kingdom.")
    elif event.subject in content.units:
        gained = _("{name} the {thing} has entered your service.")
        lost = _("{name} the {thing} has left your service.")
    else:
        gained, lost = _("The {thing} is now yours."), _("The {thing} is no longer yours.")
    words = gained if event.kind is EventKind.JOINED else lost
    return words.format(name=given_name(event.name), thing=noun(content, event.subject))
