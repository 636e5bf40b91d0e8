"""Issues a player's commands, and defines those for the clock and for lords."""

from abc import abstractmethod
from dataclasses import dataclass

from game.content.realm.catalogue import Power, Role
from game.content.realm.level import HEADINGS, Square
from game.content.realm.tuning import MINUTES_PER_DAY
from game.rules.realm.clock import judge_the_war, run_clock
from game.rules.realm.councils.sitting import answer_pleas
from game.rules.realm.entities import Lord
from game.rules.realm.events import Tiding
from game.rules.realm.gate import Command, carry_out
from game.rules.realm.houses.bonds import review_bonds
from game.rules.realm.land.sight import look_about
from game.rules.realm.lords import items
from game.rules.realm.lords.journeys import can_cross, rest, take_step
from game.rules.realm.lords.persuasion import approach, challenge
from game.rules.realm.refusals import Why
from game.rules.realm.state import Realm


def issue(realm: Realm, house: int, command: Command) -> Why | None:
    """Carry out a player's command. Computer houses answer its requests at once."""
    if why := carry_out(realm, house, command):
        return why
    if not isinstance(command, Wait):  # Running the clock does all of this itself.
        review_bonds(realm)
        answer_pleas(realm)
        judge_the_war(realm)
        look_about(realm)
    return None


@dataclass(frozen=True)
class Wait(Command):
    minutes: int
    watchful: bool = False
    """The clock stops early if a player is attacked, is asked for a host, or has one in battle."""

    def objection(self, realm: Realm, house: int) -> Why | None:
        return None if 0 < self.minutes <= MINUTES_PER_DAY else Why.OUT_OF_RANGE

    def apply(self, realm: Realm, house: int) -> None:
        run_clock(realm, self.minutes, watchful=self.watchful)


@dataclass(frozen=True)
class LordsCommand(Command):
    lord: int

    def objection(self, realm: Realm, house: int) -> Why | None:
        lord = realm.lords.get(self.lord)
        if not (lord and lord.alive and lord.commander == house):
            return Why.NOT_YOURS
        return self.hindrance(realm, lord)

    def apply(self, realm: Realm, house: int) -> None:
        self.do(realm, realm.lords[self.lord])

    @abstractmethod
    def hindrance(self, realm: Realm, lord: Lord) -> Why | None: ...

    @abstractmethod
    def do(self, realm: Realm, lord: Lord) -> None: ...


def _by_night(realm: Realm) -> Why | None:
    return Why.NIGHT if realm.is_night else None


def _out_of_time(realm: Realm, lord: Lord) -> Why | None:
    if lord.fighting and not realm.is_night:
        return Why.FIGHTING
    return _by_night(realm) or (None if lord.quarters else Why.NO_TIME)


def _cannot_enter(realm: Realm, lord: Lord, at: Square) -> Why | None:
    if why := _out_of_time(realm, lord):
        return why
    if at != lord.at and lord.energy <= realm.content.vigour.spent:
        return Why.SPENT
    return None if realm.is_open(at) else Why.NO_WAY


def _bar_to_meeting(realm: Realm, lord: Lord, at: Square) -> Why | None:
    """An approach may come to blows, so seclusion bars it too."""
    if realm.is_secluded(lord.commander):
        return Why.SECLUDED
    if realm.is_a_sanctuary(at):
        return Why.THEY_ARE_SECLUDED
    return Why.IN_A_TUNNEL if at.below else _cannot_enter(realm, lord, at)


@dataclass(frozen=True)
class Face(LordsCommand):
    heading: int

    def hindrance(self, realm: Realm, lord: Lord) -> Why | None:
        return None if 0 <= self.heading < len(HEADINGS) else Why.OUT_OF_RANGE

    def do(self, realm: Realm, lord: Lord) -> None:
        lord.facing = self.heading


@dataclass(frozen=True)
class Step(LordsCommand):
    heading: int

    def hindrance(self, realm: Realm, lord: Lord) -> Why | None:
        if not 0 <= self.heading < len(HEADINGS):
            return Why.OUT_OF_RANGE
        to, side = lord.at.ahead(self.heading), realm.side_of(lord)
        if why := _cannot_enter(realm, lord, to):
            return why
        if realm.strangers_at(to, side) and not to.below:
            return Why.STRANGERS
        return Why.SHUT if realm.is_shut(to, side) else None

    def do(self, realm: Realm, lord: Lord) -> None:
        take_step(realm, lord, lord.at.ahead(self.heading))


@dataclass(frozen=True)
class Cross(LordsCommand):
    """Enter or leave a tunnel. The other side is unseen, so strangers there do not bar it."""

    def hindrance(self, realm: Realm, lord: Lord) -> Why | None:
        if not can_cross(realm, lord.at):
            return Why.NO_MOUTH
        return _cannot_enter(realm, lord, lord.at.across)

    def do(self, realm: Realm, lord: Lord) -> None:
        take_step(realm, lord, lord.at.across)
        if lord.at.below and not realm.is_open(lord.at.ahead(lord.facing)):
            ways = (it for it in lord.at.around() if realm.is_open(it))
            lord.facing = next(map(lord.at.heading_to, ways), lord.facing)


@dataclass(frozen=True)
class Rest(LordsCommand):
    def hindrance(self, realm: Realm, lord: Lord) -> Why | None:
        return _out_of_time(realm, lord)

    def do(self, realm: Realm, lord: Lord) -> None:
        rest(realm, lord)


@dataclass(frozen=True)
class Approach(LordsCommand):
    """Approach a lord who is directly ahead, or on the same square."""

    other: int

    def hindrance(self, realm: Realm, lord: Lord) -> Why | None:
        other = realm.lords.get(self.other)
        is_there = other and other.alive and other.at in (lord.at, lord.at.ahead(lord.facing))
        if not (other and is_there) or other.commander:
            return Why.NO_ONE_THERE
        return _bar_to_meeting(realm, lord, other.at)

    def do(self, realm: Realm, lord: Lord) -> None:
        other = realm.lords[self.other]
        if other.at != lord.at:
            take_step(realm, lord, other.at)
        if lord.alive:
            approach(realm, lord, other)


@dataclass(frozen=True)
class Attack(LordsCommand):
    """Attack the strangers or the stronghold directly ahead."""

    def hindrance(self, realm: Realm, lord: Lord) -> Why | None:
        to, side = lord.at.ahead(lord.facing), realm.side_of(lord)
        if not (realm.strangers_at(to, side) or realm.is_shut(to, side)):
            return Why.NO_ONE_THERE
        return _bar_to_meeting(realm, lord, to)

    def do(self, realm: Realm, lord: Lord) -> None:
        take_step(realm, lord, lord.at.ahead(lord.facing))
        if lord.alive:
            challenge(realm, lord)
            realm.tell_of(lord, Tiding.ATTACKING)


@dataclass(frozen=True)
class Recruit(LordsCommand):
    """Take men from the garrison or, with a negative number, leave them in it."""

    men: int

    def hindrance(self, realm: Realm, lord: Lord) -> Why | None:
        rules, stronghold = realm.content.garrisons, realm.stronghold_at(lord.at)
        if not stronghold or realm.is_shut(lord.at, realm.side_of(lord)):
            return Why.NO_GARRISON
        if self.men > 0 and lord.men + self.men > rules.largest_army:
            return Why.ARMY_FULL
        spare = max(stronghold.garrison - rules.least, 0)
        return _by_night(realm) or (
            None if self.men and -lord.men <= self.men <= spare else Why.TOO_FEW
        )

    def do(self, realm: Realm, lord: Lord) -> None:
        realm.strongholds[realm.stronghold_ids[lord.at]].garrison -= self.men
        lord.men += self.men


@dataclass(frozen=True)
class Use(LordsCommand):
    item: int

    def hindrance(self, realm: Realm, lord: Lord) -> Why | None:
        if not (item := realm.items.get(self.item)) or item.bearer != lord.id:
            return Why.NOT_BORNE
        artefact, heir = realm.content.artefacts.get(item.artefact), realm.roles.get(Role.HEIR)
        if artefact and artefact.only_for_its_owner and item.owner != lord.id:
            return Why.CANNOT_READ
        if items.power_of(realm, item) is Power.SEEK and not (heir and heir.alive):
            return Why.NO_HEIR
        return Why.USED if item.used else _by_night(realm)

    def do(self, realm: Realm, lord: Lord) -> None:
        items.use(realm, lord, realm.items[self.item])


@dataclass(frozen=True)
class Give(LordsCommand):
    item: int
    other: int

    def hindrance(self, realm: Realm, lord: Lord) -> Why | None:
        if not (item := realm.items.get(self.item)) or item.bearer != lord.id:
            return Why.NOT_BORNE
        fellows = (it.id for it in realm.lords_at(lord.at) if it.commander == lord.commander)
        return _by_night(realm) if self.other in {*fellows} - {lord.id} else Why.NO_ONE_THERE

    def do(self, realm: Realm, lord: Lord) -> None:
        realm.items[self.item].bearer = self.other
