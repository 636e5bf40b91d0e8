"""The events that are worth telling the player, in words."""

from dataclasses import dataclass

from game.content.catalogue import Content
from game.content.definitions.tuning.treasury import Fortune
from game.content.definitions.units import BountyKind
from game.content.geometry import Point
from game.content.levels.level import FindKind
from game.content.levels.mission import Mission
from game.content.script.steps import Step
from game.content.stances import Stance
from game.rules.kingdom.events import STANCE_EVENTS, Event, EventKind
from game.text import _, mark
from game.text.figures import boss_name, given_name, noun, number, relic_name, title
from game.text.kingdom.answers import common_objection_words
from game.text.kingdom.crowns import (
    STANCE_ICONS,
    change_of_stance,
    crown_name,
    failed_claim_words,
    handover_words,
    reminder_words,
)
from game.text.kingdom.dialogue import answer_words, line_words, worded
from game.text.kingdom.goals import failure_words, goal_words
from game.text.kingdom.petitions import PETITION_EVENTS, petition_words
from game.text.kingdom.threats import threat_title


@dataclass(frozen=True)
class News:
    words: str
    icon: str = "crown"
    alarm: bool = False
    at: Point | None = None
    entity: int = 0


_ALARMS = {
    EventKind.THIEVES_DRAWN: (
        "hood",
        mark("Thieves have heard of the fair, and are on their way."),
    ),
    EventKind.HERO_FELL: ("skull", mark("{name} the {thing} has fallen.")),
    EventKind.COLLECTOR_FELL: ("skull", mark("A collector was killed, carrying {amount} gold.")),
    EventKind.HERALD_FELL: ("skull", mark("Your herald has fallen, and his spell range with him.")),
    EventKind.TRAVELLER_ATTACKED: ("warning", mark("{name} is under attack!")),
    EventKind.TRAVELLER_FELL: ("skull", mark("{name} has fallen.")),
    EventKind.CARAVAN_ATTACKED: ("mule", mark("A caravan is under attack!")),
    EventKind.CARAVAN_FELL: ("skull", mark("A caravan has been lost.")),
    EventKind.HERO_RESTLESS: ("flee", mark("{name} the {thing} is thinking of leaving.")),
    EventKind.HERO_LEFT: ("flee", mark("{name} the {thing} has left your service.")),
    EventKind.BUILDING_ATTACKED: ("warning", mark("The {thing} is under attack!")),
    EventKind.BUILDING_FAILING: (
        "warning",
        mark("The {thing} is down to {amount}% of its health!"),
    ),
    EventKind.BUILDING_FELL: ("warning", mark("The {thing} has been destroyed.")),
    EventKind.RAID_MUSTERING: ("horn", mark("A raid is mustering at the {thing}.")),
    EventKind.HOLDING_THREATENED: ("horn", mark("Raiders are gathering to take the {thing}.")),
    EventKind.HOLDING_OVERRUN: (
        "warning",
        mark("The {thing} has been overrun. Clear it, and it can be claimed again."),
    ),
    EventKind.WAVE_COMING: ("horn", mark("Enemies are on their way.")),
    EventKind.STRANGERS_COMING: ("horn", mark("Enemies are on their way.")),
    EventKind.DEADLINE_NEAR: ("warning", mark("Time is running out: {goal}")),
    EventKind.GOLD_STOLEN: ("sack", mark("The {thing} is making off with {amount} gold.")),
    EventKind.FIND_LOST: ("skull", mark("The stranded wagon has been overrun.")),
    EventKind.EXPEDITION_DISBANDED: (
        "expedition",
        mark("Too few mustered against the {thing}. A higher bounty may draw more."),
    ),
}
_OTHER_NEWS = {
    EventKind.GUILD_OUTGROWN: (
        "level_up",
        mark("The {thing} has no more to teach. Upgrade it, and its heroes will rise again."),
    ),
    EventKind.ENCHANTED: ("enchantment", mark("{name} has bought a power: {thing}.")),
    EventKind.TOURNEY_BEGAN: (
        "tourney",
        mark("The tourney begins. Heroes in the lists: {amount}."),
    ),
    EventKind.TOURNEY_WON: ("tourney", mark("{name} is champion, and takes {amount} gold.")),
    EventKind.TOURNEY_OFF: (
        "tourney",
        mark("Too few stayed for the tourney. Its purse is returned."),
    ),
    EventKind.FAIR_ENDED: ("fair", mark("The fair is over. It took {amount} gold.")),
    EventKind.BUILT: ("hammer", mark("The {thing} is built.")),
    EventKind.SPRANG_UP: ("warning", mark("A {thing} has sprung up, unasked.")),
    EventKind.UPGRADED: ("upgrade", mark("The {thing} is now level {amount}.")),
    EventKind.LAIR_SIGHTED: ("explore", mark("The {thing} has been found.")),
    EventKind.LAIR_DESTROYED: ("destroy", mark("The {thing} lies in ruins.")),
    EventKind.BOUNTY_WON: ("coin", mark("A bounty of {amount} gold has been won.")),
    EventKind.TILL_ROBBED: ("sack", mark("{name} has stolen {amount} gold from the {thing}.")),
    EventKind.EXPEDITION_FORMED: ("expedition", mark("Heroes are mustering against the {thing}.")),
    EventKind.EXPEDITION_LEFT: ("expedition", mark("The expedition against the {thing} sets out.")),
    EventKind.BOSS_FELL: ("boss", mark("{name} is slain!")),
    EventKind.CHARTER_TAKEN: ("charter", mark("A charter is sealed: {thing}.")),
    EventKind.RESEARCHED: ("research", mark("Research is done: {thing}.")),
    EventKind.RESURRECTED: ("resurrect", mark("{name} the {thing} lives again.")),
    EventKind.LAND_FULL: (
        "crown",
        mark("The land is too crowded. No more will come until some have fallen."),
    ),
    EventKind.RELIEF: (
        "crown",
        mark("The guilds have sent {amount} gold, so that one can be built."),
    ),
    EventKind.SITE_TAKEN: (
        "hammer",
        mark("Another crown has built there already. You pay nothing."),
    ),
    EventKind.SITE_LOST: (
        "hammer",
        mark("The land there has changed, and the work is called off. You pay nothing for it."),
    ),
    EventKind.CLAIM_SIGHTED: (
        "pledge",
        mark("A neutral {thing} has been found. It can be claimed."),
    ),
    EventKind.INSTALMENT_PAID: ("ledger", mark("An instalment of {amount} gold is paid.")),
    EventKind.CROWN_FELL: ("crown", mark("{name} is out of the game.")),
    EventKind.WAVE_SIGHTED: ("wave", mark("A wave is in sight.")),
    EventKind.GOAL_MET: ("tick", mark("Done: {goal}")),
    EventKind.GOAL_SET: ("crown", mark("A new goal: {goal}")),
    EventKind.OFFERED: ("upgrade", mark("Now on offer: {thing}.")),
    EventKind.GOLD_LAID: ("chest", mark("A chest of {amount} gold lies there for the taking.")),
    EventKind.CHARTED: ("explore", mark("Your scouts have looked into the dark.")),
    EventKind.GOLD_FORFEITED: ("sack", mark("The treasury loses {amount} gold.")),
    EventKind.TRAVELLER_SET_OUT: ("road", mark("{name} sets out.")),
    EventKind.TRAVELLER_STRANDED: ("road", mark("{name} has no way onward, and waits for one.")),
    EventKind.TRAVELLER_ARRIVED: ("road", mark("{name} has arrived.")),
    EventKind.RELIC_SIGHTED: ("relic", mark("A relic has been seen: {relic}.")),
    EventKind.RELIC_TAKEN: ("relic", mark("{name} has taken up {relic}.")),
    EventKind.RELIC_DROPPED: ("relic", mark("A relic lies on the ground: {relic}.")),
    EventKind.RELIC_DELIVERED: ("relic", mark("{name} has brought {relic} to the castle.")),
    EventKind.RELIC_GONE: ("relic", mark("A relic is gone: {relic}.")),
}
_AGAINST_A_BOSS = {
    EventKind.EXPEDITION_FORMED: mark("Heroes are mustering. {name} is their quarry."),
    EventKind.EXPEDITION_LEFT: mark("The expedition sets out. {name} is its quarry."),
    EventKind.EXPEDITION_DISBANDED: mark(
        "{name} is too much for the few who mustered. A higher bounty may draw more."
    ),
}
_FINDS: dict[tuple[EventKind, str], str] = {
    (EventKind.FIND_FOUND, FindKind.WAGON): mark(
        "A stranded wagon is beset by monsters. Its supplies are worth {amount} gold."
    ),
    (EventKind.FIND_FOUND, FindKind.CACHE): mark(
        "A guarded cache of {amount} gold has been found. Put a bounty on its guardian."
    ),
    (EventKind.FIND_FOUND, FindKind.TREASURE): mark(
        "A treasure of {amount} gold lies under this lair."
    ),
    (EventKind.FIND_WON, FindKind.WAGON): mark(
        "The wagon is saved, and the treasury gains {amount} gold."
    ),
    (EventKind.FIND_WON, FindKind.CACHE): mark(
        "The cache lies open, with {amount} gold for the heroes."
    ),
    (EventKind.FIND_WON, FindKind.TREASURE): mark(
        "The treasure is dug up: {amount} gold for the heroes."
    ),
}


def _unwanted_words(event: Event, content: Content) -> str:
    enough = _("{gold} gold would be enough.").format(gold=number(event.amount))
    reason = common_objection_words(event.name)
    opening = _("No hero will explore there.")
    if event.subject == BountyKind.RALLY:
        opening = _("No hero comes to your rally flag.")
    elif event.subject:
        target = boss_name(content, event.subject) or title(content, event.subject)
        opening = _("No hero takes this bounty: {target}.").format(target=target)
    return " ".join((opening, reason, enough if event.amount else _("No sum would do.")))


def _scripted_news(event: Event, step: Step, content: Content) -> News:
    hint = worded(step.hint, content, event.subject, event.name)
    hint = "" if step.wave else hint  # a wave's warning already shows it
    gift = _("The treasury gains {gold} gold.").format(gold=number(step.gold)) * bool(step.gold)
    sight = _("Your scouts have looked into the dark.") * bool(step.reveal and not hint)
    words = " ".join(filter(None, (hint, sight, gift)))
    return News(words, "coin" if step.gold else "lesson", False, event.at, event.entity)


def _threat_news(event: Event) -> News | None:
    if event.kind is EventKind.THREAT_SCOUTED:
        threat = threat_title(event.name, event.amount)
        words = _("Your lookouts send early word. {threat}!").format(threat=threat)
        return News(words, "explore", False, event.at, event.entity)
    if event.kind is EventKind.WAVE_BEATEN:
        prize = _("Your prize is {gold} gold.").format(gold=number(event.amount))
        words = " ".join([_("A wave is beaten."), *[prize] * bool(event.amount)])
        return News(words, "wave", False, event.at, event.entity)
    if event.kind is EventKind.COLLECTOR_FELL and not event.amount:
        return News(_("A collector was killed."), "skull", True, event.at, event.entity)
    return None


def _crowns_news(event: Event, content: Content) -> News | None:
    if event.kind in (EventKind.JOINED, EventKind.SECEDED):
        is_a_loss = event.kind is EventKind.SECEDED
        return News(handover_words(event, content), "crown", is_a_loss, event.at, event.entity)
    if event.kind is EventKind.CLAIM_FAILED:
        return News(failed_claim_words(event), "refusal", False, event.at, event.entity)
    if event.kind in (EventKind.INSTALMENT_DUE, EventKind.INSTALMENT_SHORT):
        is_short = event.kind is EventKind.INSTALMENT_SHORT
        return News(reminder_words(event), "ledger", is_short, event.at, event.entity)
    if event.kind in STANCE_EVENTS:
        stance, words = change_of_stance(event)
        return News(words, STANCE_ICONS[stance], stance is Stance.WAR, event.at, event.entity)
    return None


def fortune_words(fortune: Fortune, gold: int) -> str:
    return _(fortune.text).replace("{gold}", number(gold))


def _authors_news(event: Event, content: Content, mission: Mission) -> News | None:
    """The news for an event whose text comes from a level or a mod."""
    if event.kind in (EventKind.FORTUNE, EventKind.FORTUNE_ENDED):
        fortune = content.fortunes[event.subject]
        over = _("{event}: it is over.").format(event=_(fortune.name))
        begins = event.kind is EventKind.FORTUNE
        words = fortune_words(fortune, event.amount) if begins else over
        return News(words, fortune.art, bool(fortune.forces), event.at, event.entity)
    if event.kind in PETITION_EVENTS:
        return News(petition_words(event, content), "petition", False, event.at, event.entity)
    if event.kind is EventKind.EDICT_ENDED:
        edict = content.edicts[event.subject]
        return News(_("{event}: it is over.").format(event=_(edict.name)), edict.art, at=event.at)
    if event.kind is EventKind.TACTICS_CHANGED:
        text = content.triggers_of(event.subject)[event.amount].text
        return News(_(text), "boss", True, event.at, event.entity) if text else None
    if event.kind is EventKind.MARVEL_RAISED and (marvel := content.marvels.get(event.subject)):
        words = f"{_(marvel.name)}. {_(marvel.description)}"
        return News(words, marvel.art, False, event.at, event.entity)
    if event.kind is EventKind.HINT:
        return News(_(mission.hints[event.amount].text), "lesson", False, event.at, event.entity)
    if event.kind is EventKind.SCRIPTED:
        return _scripted_news(event, mission.script.nodes[event.amount].step, content)
    if event.kind is EventKind.SPOKE and (line := mission.script.nodes[event.amount].step.say):
        words = line_words(line, content, mission, event.subject, event.name)
        return News(words, "lesson", False, event.at, event.entity)
    if event.kind is EventKind.ANSWERED:
        words = answer_words(
            mission.script.replies[event.amount].answer, content, event.subject, event.name
        )
        return News(words, "crown", False, event.at, event.entity)
    return None


def news_of(event: Event, content: Content, mission: Mission) -> News | None:
    if news := _authors_news(event, content, mission) or _threat_news(event):
        return news
    if news := _crowns_news(event, content):
        return news
    if event.kind is EventKind.BOUNTY_UNWANTED:
        return News(_unwanted_words(event, content), "refusal", False, event.at, event.entity)
    if event.kind is EventKind.GOAL_FAILED:
        words = failure_words(mission.all_goals[event.amount], event.name, content)
        return News(words, "cross", True, event.at, event.entity)
    if template := _FINDS.get((event.kind, event.subject), ""):
        return News(_(template).format(amount=number(event.amount)), "chest", False, event.at)
    told = _ALARMS.get(event.kind) or _OTHER_NEWS.get(event.kind)
    if not told:
        return None
    (icon, template), name = (
        told,
        crown_name(event.rival) if event.rival else given_name(event.name),
    )
    if event.kind in _AGAINST_A_BOSS and (boss := boss_name(content, event.subject)):
        template, name = _AGAINST_A_BOSS[event.kind], boss
    goal = goal_words(mission.all_goals[event.amount], content) if "{goal}" in template else ""
    thing, amount = noun(content, event.subject), number(event.amount)
    relic = relic_name(content, event.subject)
    words = _(template).format(name=name, thing=thing, amount=amount, goal=goal, relic=relic)
    if event.kind is EventKind.WAVE_COMING:
        words = _(mission.wave_texts[event.amount]) or words
    elif event.kind is EventKind.RAID_MUSTERING and event.at is None:
        words = _("A horn sounds out of the dark. A raid from an unseen lair is about to set out.")
    return News(words, icon, event.kind in _ALARMS, event.at, event.entity)
