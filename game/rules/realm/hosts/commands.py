"""Sending and recalling hosts, forming alliances, and asking for help."""

from dataclasses import dataclass

from game.content.realm.castles import Good
from game.content.realm.tuning import MINUTES_PER_HOUR
from game.rules.realm.books import Purse, holds, move, total
from game.rules.realm.gate import Command, first_of
from game.rules.realm.hosts import alliances, plans
from game.rules.realm.hosts.marches import turn_home
from game.rules.realm.hosts.model import Alliance, Host, MarchPurpose, Post, Stage
from game.rules.realm.hosts.scans import scan
from game.rules.realm.houses.bonds import has_pleaded, plead
from game.rules.realm.houses.model import Asking
from game.rules.realm.land.sight import intelligence
from game.rules.realm.letters import Topic
from game.rules.realm.refusals import Why
from game.rules.realm.state import Realm

LONGEST_NAME = 32


@dataclass(frozen=True)
class Itinerary:
    march: int
    food: int
    leaves_at: int
    arrives_at: int
    """The minute at which the host would arrive alone.

    In an alliance it may wait for slower hosts.
    """


@dataclass(frozen=True)
class SendHost(Command):
    origin: Post
    target: Post
    errand: MarchPurpose
    troops: Purse
    hours: int = 0
    """The hours for which the host is to hold its target."""
    delay: int = 0
    """Extra hours of muster, to give allies time to join."""
    alliance: int = 0
    """The alliance that the host joins, or 0."""

    def itinerary(self, realm: Realm, house: int) -> Itinerary | None:
        march = plans.march_minutes(realm, house, self.origin, self.target, self.troops)
        if march is None:
            return None
        leaves_at = realm.minute + realm.content.hosts.muster + self.delay * MINUTES_PER_HOUR
        food = plans.food_for(realm, self.troops, march, self.hours)
        return Itinerary(march, food, leaves_at, leaves_at + march)

    def objection(self, realm: Realm, house: int) -> Why | None:
        bars = self._bar_to_leaving, self._bar_to_target, self._bar_to_troops, self._bar_to_march
        return next(filter(None, (bar(realm, house) for bar in bars)), None)

    def _bar_to_leaving(self, realm: Realm, house: int) -> Why | None:
        home, longest = (
            realm.strongholds.get(self.origin.stronghold),
            realm.content.hosts.longest_hours,
        )
        hours = range(1, longest + 1) if self.errand is MarchPurpose.HOLD else range(1)
        return first_of(
            (not (home and home.house == house and realm.exists(self.origin)), Why.NOT_YOUR_CASTLE),
            (self.hours not in hours or not 0 <= self.delay <= longest, Why.OUT_OF_RANGE),
            (realm.is_secluded(house), Why.SECLUDED),
            (len(realm.hosts_of(house)) >= plans.slots(realm, house), Why.NO_SLOT),
        )

    def _bar_to_target(self, realm: Realm, house: int) -> Why | None:
        if self.alliance:
            if why := alliances.bar_to_joining(realm, house, self.alliance):
                return why
            founder = realm.hosts[self.alliance]
            is_alike = (founder.target, founder.errand) == (self.target, self.errand)
            holder = realm.strongholds[founder.target.stronghold].house
            is_a_fellow = holder in realm.members(realm.houses[house].fellowship)
            return first_of((not is_alike, Why.OUT_OF_RANGE), (is_a_fellow, Why.A_FELLOW))
        known = intelligence(realm, house, self.target.stronghold)
        if not known or (self.target.outpost and not known.outpost) or self.target == self.origin:
            return Why.UNKNOWN_PLACE
        if realm.is_secluded(known.house):
            return Why.THEY_ARE_SECLUDED
        if self.errand is not MarchPurpose.HOLD:
            return Why.A_FELLOW if known.side == realm.houses[house].fellowship else None
        is_full = len(plans.guests(realm, self.target)) >= realm.content.hosts.most_holding
        return first_of(
            (not (known.house and realm.are_close(house, known.house)), Why.NOT_A_FRIEND),
            (is_full, Why.HOLDING_FULL),
        )

    def _bar_to_troops(self, realm: Realm, house: int) -> Why | None:
        is_sound = all(
            kind in realm.content.troops and men >= 0 for kind, men in self.troops.items()
        )
        if not (
            is_sound and total(self.troops) and holds(realm.troops_at(self.origin), self.troops)
        ):
            return Why.NO_TROOPS
        camp = plans.camp_needed(realm, self.troops, self.hours)
        return first_of(
            (total(self.troops) > realm.content.hosts.largest, Why.HOST_TOO_LARGE),
            (camp and camp > plans.camp_of(realm, self.target), Why.NEEDS_CAMP),
        )

    def _bar_to_march(self, realm: Realm, house: int) -> Why | None:
        if not (way := self.itinerary(realm, house)):
            return Why.NO_ROAD
        is_late = self.alliance and way.arrives_at > alliances.latest_arrival(realm, self.alliance)
        food = realm.strongholds[self.origin.stronghold].castle.stock.get(Good.FOOD, 0)
        return first_of((is_late, Why.TOO_SLOW), (food < way.food, Why.NO_FOOD))

    def apply(self, realm: Realm, house: int) -> None:
        way = self.itinerary(realm, house)
        home, target = (realm.strongholds[it.stronghold] for it in (self.origin, self.target))
        assert way
        host = Host(
            realm.new_id(),
            house,
            self.errand,
            self.origin,
            self.target,
            target.house,
            home.people,
            troops={},
            load={},
            march=way.march,
            hours=self.hours,
            leaves_at=way.leaves_at,
            arrives_at=way.arrives_at,
        )
        realm.hosts[host.id] = host
        move(realm.troops_at(self.origin), host.troops, self.troops)
        move(home.castle.stock, host.load, {Good.FOOD: way.food})
        if self.alliance:
            alliances.join(realm, host, self.alliance)
        elif self.errand is MarchPurpose.HOLD and target.house != house:
            realm.write(target.house, Topic.HELP_COMING, house, target.at, host.men)
        answered = house, self.target, self.alliance
        for plea in [
            it for it in realm.pleas.values() if (it.to, it.post, it.alliance) == answered
        ]:
            del realm.pleas[plea.id]


@dataclass(frozen=True)
class Recall(Command):
    """Turns a host back.

    Its owner may order this, and so may the house that it was sent to help.
    """

    host: int

    def objection(self, realm: Realm, house: int) -> Why | None:
        if not (host := realm.hosts.get(self.host)) or house not in _may_recall(realm, host):
            return Why.NOT_YOURS
        return Why.DONE_ALREADY if host.stage is Stage.RETURNING else None

    def apply(self, realm: Realm, house: int) -> None:
        host = realm.hosts[self.host]
        for other in sorted(_may_recall(realm, host) - {house}):
            topic = Topic.SENT_HOME if other == host.house else Topic.RECALLED
            realm.write(other, topic, house, realm.square_of(host.target), host.men)
        alliances.leave(realm, host) if host.alliance else turn_home(realm, host)


def _may_recall(realm: Realm, host: Host) -> set[int]:
    holder = realm.strongholds[host.target.stronghold].house
    is_a_guest = host.errand is MarchPurpose.HOLD and holder and realm.are_close(host.house, holder)
    return {host.house, holder} if is_a_guest else {host.house}


@dataclass(frozen=True)
class FormAlliance(Command):
    host: int
    name: str

    def objection(self, realm: Realm, house: int) -> Why | None:
        if not (host := realm.hosts.get(self.host)) or host.house != house:
            return Why.NOT_YOURS
        return first_of(
            (host.errand is MarchPurpose.HOLD or not host.is_outbound, Why.OUT_OF_RANGE),
            (len(self.name) > LONGEST_NAME or not self.name.isprintable(), Why.OUT_OF_RANGE),
            (host.alliance, Why.DONE_ALREADY),
        )

    def apply(self, realm: Realm, house: int) -> None:
        """Founds the alliance. One without a name is referred to by its target."""
        realm.alliances[self.host] = Alliance(self.host, self.name.strip())
        realm.hosts[self.host].alliance = self.host


def _bar_to_asking(realm: Realm, house: int, other: int, asking: Asking, post: Post) -> Why | None:
    is_close = other != house and other in realm.houses and realm.are_close(house, other)
    return first_of(
        (not is_close, Why.NOT_A_FRIEND),
        (has_pleaded(realm, asking, house, other, post), Why.BUSY),
    )


@dataclass(frozen=True)
class Invite(Command):
    """Invites a house to an alliance.

    One that has answered can be asked again, for another host.
    """

    alliance: int
    other: int

    def objection(self, realm: Realm, house: int) -> Why | None:
        if self.alliance not in realm.alliances or realm.hosts[self.alliance].house != house:
            return Why.NOT_YOURS
        target = realm.hosts[self.alliance].target
        return _bar_to_asking(realm, house, self.other, Asking.ALLIANCE, target)

    def apply(self, realm: Realm, house: int) -> None:
        alliance, founder = realm.alliances[self.alliance], realm.hosts[self.alliance]
        alliance.invited = sorted({*alliance.invited, self.other})
        plead(realm, Asking.ALLIANCE, house, self.other, founder.target, self.alliance)
        at = realm.square_of(founder.target)
        realm.write(self.other, Topic.INVITED, house, at, founder.arrives_at, alliance.name)


@dataclass(frozen=True)
class AskForHelp(Command):
    """Asks another house for a host to hold one of this house's posts."""

    post: Post
    other: int

    def objection(self, realm: Realm, house: int) -> Why | None:
        home = realm.strongholds.get(self.post.stronghold)
        if not (home and home.house == house and realm.exists(self.post)):
            return Why.NOT_YOUR_CASTLE
        why = first_of((realm.is_secluded(house), Why.SECLUDED))
        return why or _bar_to_asking(realm, house, self.other, Asking.HELP, self.post)

    def apply(self, realm: Realm, house: int) -> None:
        coming = [it.arrives_at for it in scan(realm, house) if it.target == self.post]
        needed_at = min(coming, default=0)
        plead(realm, Asking.HELP, house, self.other, self.post, needed_at=needed_at)
        realm.write(self.other, Topic.HELP_ASKED, house, realm.square_of(self.post), needed_at)
