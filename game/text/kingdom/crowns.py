"""The crowns' names, which follow their colours, and what passes between crowns."""

from game.content.catalogue import Content
from game.content.fields import TICKS_PER_SECOND
from game.content.stances import Stance
from game.rules.kingdom.commands import Why
from game.rules.kingdom.entities import FIRST_CROWN, NEUTRAL, Owner
from game.rules.kingdom.events import Event, EventKind
from game.text import _, mark
from game.text.figures import clock, given_name, noun, number

_NAMES = (
    mark("The Blue Crown"),
    mark("The Violet Crown"),
    mark("The Amber Crown"),
    mark("The White Crown"),
)


STANCE_ICONS = {Stance.PEACE: "scales", Stance.WAR: "slay", Stance.ALLIED: "shield"}
_STANCES = {
    Stance.PEACE: mark("At peace with you"),
    Stance.WAR: mark("At war with you"),
    Stance.ALLIED: mark("Your ally"),
}
_MEANINGS = {
    Stance.PEACE: mark("Your people and theirs leave each other alone, and your gates are shut."),
    Stance.WAR: mark(
        "Your heroes, guards and towers fight theirs. "
        "You can put bounties and spells on their people and buildings."
    ),
    Stance.ALLIED: mark("You see what they see, use each other's gates, and win together."),
}
_CHANGES = {
    EventKind.WAR_BEGAN: (Stance.WAR, mark("{crown} is now at war with you!")),
    EventKind.PEACE_MADE: (Stance.PEACE, mark("{crown} has made peace with you.")),
    EventKind.ALLIANCE_MADE: (Stance.ALLIED, mark("{crown} is now your ally.")),
    EventKind.ALLIANCE_ENDED: (Stance.PEACE, mark("{crown} is no longer your ally.")),
}


def stance_words(stance: Stance) -> str:
    return _(_STANCES[stance])


def stance_meaning(stance: Stance) -> str:
    return _(_MEANINGS[stance])


def neighbour_words(owner: Owner, stance: Stance) -> str:
    return f"{stance_words(stance)}: {crown_name(owner)}"


def change_of_stance(event: Event) -> tuple[Stance, str]:
    """The new stance that an event tells of, and its words."""
    stance, words = _CHANGES[event.kind]
    return stance, _(words).format(crown=crown_name(event.amount))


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


def failed_claim_words(event: Event) -> str:
    if event.name == Why.ENEMY_NEAR:
        return _("Your envoy found enemies there, and claimed nothing. You pay nothing.")
    return _("Your envoy found nothing left to claim. You pay nothing.")


def reminder_words(event: Event) -> str:
    words = _("An instalment of {gold} gold falls due in {time}.")
    if event.kind is EventKind.INSTALMENT_SHORT:
        words = _("An instalment of {gold} gold falls due in {time}, and the treasury is short!")
    seconds = int(event.name) if event.name.isdecimal() else 0
    return words.format(gold=number(event.amount), time=clock(seconds * TICKS_PER_SECOND))
