"""The words of the account book: flows, concerns, and why gold waits."""

from game.content.catalogue import Content
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.queries.business import Wait
from game.rules.kingdom.queries.concerns import Concern, Matter
from game.text import _, mark
from game.text.figures import given_name, noun, number

_FLOWS = {
    Flow.FOUNDING: mark("Opening balance"),
    Flow.TAXES: mark("Taxes"),
    Flow.TRADE: mark("Trade"),
    Flow.REFUNDS: mark("Refunds"),
    Flow.DEMOLITION: mark("Demolition"),
    Flow.LUCK: mark("Luck"),
    Flow.PRIZES: mark("Prizes"),
    Flow.CONSTRUCTION: mark("Construction"),
    Flow.RECRUITING: mark("Recruiting"),
    Flow.BOUNTIES: mark("Bounties"),
    Flow.RESEARCH: mark("Research"),
    Flow.RESURRECTION: mark("Resurrection"),
    Flow.SPELLS: mark("Spells"),
    Flow.REVELS: mark("Tourneys and fairs"),
    Flow.THEFT: mark("Theft"),
    Flow.PAYMENTS: mark("Payments"),
    Flow.FORFEITS: mark("Forfeits"),
    Flow.UPKEEP: mark("Upkeep"),
    Flow.REWARDS: mark("Rewards"),
    Flow.LOOT: mark("Loot"),
    Flow.CHESTS: mark("Chests"),
    Flow.PLUNDER: mark("Plunder"),
    Flow.GEAR: mark("Gear"),
    Flow.SUPPLIES: mark("Supplies"),
    Flow.STUDY: mark("Study"),
    Flow.LEISURE: mark("Leisure"),
    Flow.HAULAGE: mark("Brought by heroes"),
    Flow.BOARD: mark("Heroes' meals"),
    Flow.OFFERINGS: mark("Offerings"),
    Flow.WINNINGS: mark("Winnings"),
    Flow.TITHES: mark("Tithes"),
    Flow.GAMING: mark("Gaming"),
    Flow.TOLLS: mark("Tolls"),
}
_MATTERS = {
    Matter.MONSTER_AT_SHOP: mark("{place}: a monster is scaring customers off"),
    Matter.TILL_FULL: mark("{place}: the till is full, and gold is being lost"),
    Matter.CARAVAN_LOST: mark("{place}: its caravan has been lost"),
    Matter.LOAD_DROPPED: mark("A slain collector's {amount} gold lies where heroes will find it"),
    Matter.NO_COLLECTOR: mark("No collector is on the road, though {amount} gold is waiting"),
    Matter.WAY_SHUNNED: mark("Carriers shun a way until the monsters there are cleared"),
    Matter.HERO_RESTLESS: mark("{name} is thinking of leaving"),
    Matter.GUILD_OUTGROWN: mark("{place}: its heroes rise no higher until it is upgraded"),
    Matter.NOT_SOLD: mark("Heroes could pay for this, but no shop sells it: {thing}"),
    Matter.CASTLE_UPGRADE: mark("The {thing} can be upgraded, for {amount} gold"),
    Matter.OFF_ROUNDS: mark("{place}: off the rounds"),
    Matter.BELOW_THRESHOLD: mark("{place}: too little for a trip"),
    Matter.UNWANTED_BOUNTY: mark("A bounty that no hero has taken for a long while"),
}
_WAITS = {
    Wait.FAIR_IS_OPEN: mark("Left until the fair ends, or it holds a full load"),
    Wait.COLLECTOR_COMING: mark("A collector is on the way"),
    Wait.BEING_EMPTIED: mark("A collector is emptying it"),
    Wait.OFF_ROUNDS: mark("Off the rounds"),
    Wait.BELOW_THRESHOLD: mark("Collected once it holds {threshold}"),
    Wait.MONSTER_BESIDE: mark("Put off: a monster was seen by it"),
    Wait.WAY_UNSAFE: mark("Put off: monsters seen on the way"),
    Wait.WAY_SHUNNED: mark("Put off: carriers shun the way"),
    Wait.OUT_OF_REACH: mark("No collector can reach it"),
    Wait.IN_LINE: mark("Waiting for its turn"),
    Wait.NO_ONE_FREE: mark("No collector is free for it"),
    Wait.LEFT_TO_NEARER: mark("The collectors near it are busy"),
    Wait.COLLECTORS_HIDING: mark("Its collectors are taking cover"),
    Wait.COLLECTORS_LOST: mark("Waiting for a new collector"),
}


def flow_words(flow: Flow) -> str:
    return _(_FLOWS.get(flow, mark("On the way")))


def concern_words(concern: Concern, content: Content, place: str = "") -> str:
    """A concern, in words. `place` is the name of the building that it points to, if any."""
    words = _MATTERS[concern.matter]
    if concern.matter is Matter.NOT_SOLD and place:
        words = mark("{place}: upgrade it, for heroes can pay for its next {thing}")
        if not content.items[concern.subject].tiered:
            words = mark("{place}: upgrade it, for heroes can pay for a {thing}")
    thing, amount = noun(content, concern.subject), number(concern.amount)
    return _(words).format(
        thing=thing, amount=amount, name=given_name(concern.subject), place=place
    )


def wait_words(wait: Wait, threshold: int) -> str:
    return _(_WAITS[wait]).format(threshold=number(threshold))
