"""Houses, their letters, and the battles of their hosts, in words."""

from game.content.realm.level import Square
from game.rules.realm.combat.battle import Battle
from game.rules.realm.hosts.model import MarchPurpose, Post
from game.rules.realm.houses.model import Achievement
from game.rules.realm.letters import Letter, Topic
from game.rules.realm.state import Realm
from game.text import _, mark
from game.text.figures import number
from game.text.kingdom.news import News
from game.text.realm import names, times
from game.text.realm.refusals import excuse_words

ERRANDS = {
    MarchPurpose.ATTACK: mark("Attack"),
    MarchPurpose.RAID: mark("Raid"),
    MarchPurpose.HOLD: mark("Hold"),
}
ACHIEVEMENTS = {
    Achievement.VICTOR: ("slay", mark("Victor"), mark("Lead an attack or a raid that succeeds.")),
    Achievement.PLUNDERER: ("sack", mark("Plunderer"), mark("Carry off loot in a raid.")),
    Achievement.BULWARK: ("shield", mark("Bulwark"), mark("Beat off hosts from your own walls.")),
    Achievement.CONQUEROR: ("crown", mark("Conqueror"), mark("Take a stronghold with hosts.")),
    Achievement.WARLORD: ("horn", mark("Warlord"), mark("Lead a full alliance into battle.")),
    Achievement.GIANT_SLAYER: ("boss", mark("Wall-breaker"), mark("Take a great fortress.")),
}
# The icon, whether it is bad news, and the words.
_TOPICS = {
    Topic.RESEARCHED: ("research", False, mark("Research is done: {thing}.")),
    Topic.MISSION_WON: ("tankard", False, mark("The mission from {place} is won, and has paid.")),
    Topic.MISSION_LOST: ("tankard", False, mark("The mission from {place} has failed.")),
    Topic.ACHIEVED: ("level_up", False, mark("Your house has earned a title: {thing}.")),
    Topic.ATTACK_SIGHTED: ("horn", True, mark("{house} marches on {place}! It is due on {when}.")),
    Topic.HELP_ASKED: ("shield", True, mark("{house} asks for a host to hold at {place}.")),
    Topic.HELP_COMING: ("shield", False, mark("{house} sends {amount} men to hold at {place}.")),
    Topic.INVITED: (
        "expedition",
        False,
        mark("{house} invites you to “{alliance}”, which reaches {place} on {when}."),
    ),
    Topic.JOINED: ("pledge", False, mark("{house} joins “{alliance}” with {amount} men.")),
    Topic.LEFT: ("flee", True, mark("{house} takes {amount} men out of “{alliance}”.")),
    Topic.DISBANDED: ("flee", True, mark("{house} has called off “{alliance}”. All return.")),
    Topic.DECLINED: ("refusal", False, mark("{house} says no: “{why}”")),
    Topic.RECALLED: ("flee", False, mark("{house} has recalled its host from {place}.")),
    Topic.SENT_HOME: ("flee", False, mark("{house} sends your host home from {place}.")),
    Topic.TURNED_BACK: (
        "flee",
        False,
        mark("Things have changed at {place}, and your host has turned for home."),
    ),
    Topic.CAME_HOME: ("road", False, mark("A host is back at {place}.")),
    Topic.SCATTERED: ("skull", True, mark("With no castle to return to, a host has scattered.")),
    Topic.FRIENDSHIP_OFFERED: ("pledge", False, mark("{house} offers you its friendship.")),
    Topic.FELLOWSHIP_OFFERED: ("pledge", False, mark("{house} asks you to join its fellowship.")),
    Topic.FRIENDS: ("pledge", False, mark("{house} is now your friend.")),
    Topic.UNFRIENDED: ("refusal", True, mark("{house} is no longer your friend.")),
    Topic.FELLOW_JOINED: ("crown", False, mark("{house} has joined the fellowship.")),
    Topic.FELLOW_LEFT: ("refusal", True, mark("{house} has left the fellowship.")),
    Topic.FELLOW_STORMED: ("destroy", True, mark("{house} has lost {place}.")),
    Topic.GIFT: ("coin", False, mark("{house} sends you a gift of {amount} gold.")),
}


def house_name(realm: Realm, house: int) -> str:
    if not house:
        return _("No house")
    return _("House {name}").format(name=names.short_name(realm, realm.houses[house].founder))


def post_name(realm: Realm, post: Post) -> str:
    at = realm.strongholds[post.stronghold].at
    if post.outpost:
        return _("the outpost of {name}").format(name=names.square_name(realm, at))
    return names.place_name(realm, at)


def usual_alliance_name(realm: Realm, at: Square) -> str:
    return _("The march on {name}").format(name=names.square_name(realm, at))


def alliance_name(realm: Realm, alliance: int) -> str:
    at = realm.square_of(realm.hosts[alliance].target)
    return realm.alliances[alliance].name or usual_alliance_name(realm, at)


def letter_news(realm: Realm, reader: int, letter: Letter) -> News:
    at = letter.at.centre if letter.at else None
    if letter.battle:
        words, is_lost = battle_headline(realm, reader, letter.battle)
        return News(words, "slay", is_lost, at)
    icon, is_bad, words = _TOPICS[letter.topic]
    if letter.topic is Topic.CAME_HOME and letter.amount:
        words = mark("A host is back at {place}, with {amount} goods.")
    text = _(words).format(
        house=house_name(realm, letter.house),
        place=names.place_name(realm, letter.at) if letter.at else "",
        amount=number(letter.amount),
        when=times.moment(letter.amount),
        alliance=letter.subject or (letter.at and usual_alliance_name(realm, letter.at)),
        why=excuse_words(letter.why) if letter.why else "",
        thing=_thing(realm, letter),
    )
    return News(text, icon, is_bad, at)


def _thing(realm: Realm, letter: Letter) -> str:
    if letter.topic is Topic.ACHIEVED:
        return _(ACHIEVEMENTS[Achievement(letter.subject)][1])
    return (
        _(realm.content.research[letter.subject].name) if letter.topic is Topic.RESEARCHED else ""
    )


def battle_headline(realm: Realm, reader: int, battle: Battle) -> tuple[str, bool]:
    """A battle's headline, and whether it went badly for the reader."""
    has_attacked = battle.leader and any(
        it.house == reader and it.side == battle.fighters[0].side for it in battle.fighters
    )
    has_fallen = battle.captured or (battle.leader and battle.victor == battle.fighters[0].side)
    if battle.is_a_raid:
        words = _("{house} has raided {place}, and carried off {loot} goods.")
        words = words if battle.loot else _("{house} has raided {place}, and got nothing.")
        has_fallen = bool(battle.loot)
    elif not battle.leader:
        words = _("{place} has fallen by night.") if has_fallen else _("{place} has held by night.")
    elif has_fallen:
        words = _("{house} has stormed {place}.")
    else:
        words = _("{house} has been beaten off from {place}.")
    text = words.format(
        house=house_name(realm, battle.leader),
        place=names.place_name(realm, battle.at),
        loot=number(battle.loot),
    )
    return names.capital(text), bool(has_attacked) != bool(has_fallen)
