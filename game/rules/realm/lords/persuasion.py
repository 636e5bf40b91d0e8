"""Approaching a lord, and challenging one."""

from collections.abc import Collection
from dataclasses import dataclass

from game.content.realm.catalogue import Role, Trait
from game.rules.realm.entities import Lord
from game.rules.realm.events import Tiding
from game.rules.realm.lords.fealty import break_away, swear
from game.rules.realm.state import Realm

_PACES = Trait.SWIFT, Trait.SLOW


@dataclass(frozen=True)
class Appeal:
    """The terms of a persuasion score, in the order in which they are applied."""

    shared: tuple[Trait, ...]
    disloyal: int
    factor: int
    liege: int
    artefact: int

    @property
    def total(self) -> int:
        return (len(self.shared) + self.disloyal) * self.factor + self.liege + self.artefact


def appeal(realm: Realm, speaker: Lord, traits: Collection[Trait], liege: int) -> Appeal:
    """The speaker's appeal to a lord with these traits and this liege."""
    rules = realm.content.persuasion
    return Appeal(
        tuple(it for it in speaker.traits if it in traits and it not in _PACES),
        rules.disloyal * (Trait.LOYAL not in traits),
        rules.treacherous_factor if Trait.TREACHEROUS in traits else 1,
        rules.liege * (liege == speaker.id),
        rules.artefact * any(item.artefact for item in realm.borne_by(speaker)),
    )


def foregone(speaker: Lord, other: Lord) -> bool | None:
    """The result of an approach if the lords' roles fix it, or None if the score decides."""
    if other.role is Role.HEIR:
        return speaker.role is Role.SEER
    return False if other.role else None


def would_yield(realm: Realm, speaker: Lord, other: Lord) -> bool:
    if (answer := foregone(speaker, other)) is not None:
        return answer
    return (
        appeal(realm, speaker, other.traits, other.liege).total >= realm.content.persuasion.needed
    )


def approach(realm: Realm, speaker: Lord, other: Lord) -> None:
    """Has one lord try to persuade another on the same square."""
    if knowledge := realm.knowledge.get(speaker.commander):
        knowledge.acquainted = sorted({*knowledge.acquainted, other.id})
    if would_yield(realm, speaker, other):
        realm.counts.persuasions += 1
        swear(realm, other, speaker)
        return
    if realm.side_of(other) == realm.side_of(speaker):
        break_away(realm, other)
    realm.tell_of(speaker, Tiding.SPURNED, other.id)
    challenge(realm, speaker)


def challenge(realm: Realm, lord: Lord) -> None:
    """Commits a lord and every stranger on his square to battle, which ends their day."""
    for each in (lord, *realm.strangers_at(lord.at, realm.side_of(lord))):
        each.fighting, each.quarters = True, 0
