"""How a computer house answers requests, and its reason when it refuses."""

from game.content.realm.tuning import MINUTES_PER_HOUR
from game.rules.realm.councils.levies import best_host
from game.rules.realm.gate import Command, check
from game.rules.realm.hosts.alliances import bar_to_joining
from game.rules.realm.hosts.commands import SendHost
from game.rules.realm.hosts.model import MarchPurpose, Post
from game.rules.realm.houses.commands import Accept, Decline
from game.rules.realm.houses.model import Asking, Plea
from game.rules.realm.refusals import Why
from game.rules.realm.state import Realm

_HOURS_AGAINST_LORDS, _HOURS_TO_SPARE = 36, 4


def answer(realm: Realm, plea: Plea) -> Command:
    match plea.asking:
        case Asking.HELP:
            choice = _help(realm, plea)
        case Asking.ALLIANCE:
            choice = _joining(realm, plea)
        case _:
            choice = _bond(realm, plea)
    return Decline(plea.id, choice) if isinstance(choice, Why) else choice


def goodwill_needed(realm: Realm, asking: Asking) -> int:
    rules = realm.content.bonds
    return rules.friendship if asking is Asking.FRIENDSHIP else rules.fellowship


def _bond(realm: Realm, plea: Plea) -> Command | Why:
    is_cool = realm.houses[plea.to].goodwill.get(plea.sender, 0) < goodwill_needed(
        realm, plea.asking
    )
    return check(realm, plea.to, Accept(plea.id)) or (Why.DISTRUST if is_cool else Accept(plea.id))


def _help(realm: Realm, plea: Plea) -> Command | Why:
    assert plea.post
    if not (plea.needed_at or _has_enemies_near(realm, plea.post)):
        return Why.NO_THREAT
    return host_to_hold(realm, plea.to, plea.post, plea.needed_at)


def host_to_hold(realm: Realm, house: int, post: Post, needed_at: int) -> SendHost | Why:
    """The best host to hold a post until just after a known attack, or else for some nights."""
    hours = _HOURS_AGAINST_LORDS
    if needed_at:
        hours = (needed_at - realm.minute) // MINUTES_PER_HOUR + _HOURS_TO_SPARE
    wish = SendHost(
        post, post, MarchPurpose.HOLD, {}, min(hours, realm.content.hosts.longest_hours)
    )
    return best_host(realm, house, wish, by=needed_at)


def _has_enemies_near(realm: Realm, post: Post) -> bool:
    """Whether the post's holder has just seen any of the Queen's lords nearby."""
    stronghold, reach = realm.strongholds[post.stronghold], realm.content.councils.threat_reach
    known = realm.knowledge.get(stronghold.house)
    seen = (it for it in known.lords.values() if it.turn >= realm.turn - 1) if known else ()
    return any(
        it.side == realm.queens_side and it.at.steps_to(stronghold.at) <= reach for it in seen
    )


def _joining(realm: Realm, plea: Plea) -> Command | Why:
    """Answers an invitation with a host little larger than the leader's, or with a refusal."""
    founder, rules = realm.hosts[plea.alliance], realm.content.councils
    holder = realm.strongholds[founder.target.stronghold].house
    if why := bar_to_joining(realm, plea.to, plea.alliance):
        return why
    if holder and realm.are_close(plea.to, holder):
        return Why.A_FELLOW
    if (most := founder.men * rules.matches // 100) < rules.fewest:
        return Why.TOKEN_HOST
    wish = SendHost(founder.target, founder.target, founder.errand, {}, alliance=plea.alliance)
    return best_host(realm, plea.to, wish, most=most)
