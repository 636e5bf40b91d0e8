"""A house's reports and refusals, and how its campaign ended."""

from game.content.realm.castles import Building
from game.content.realm.catalogue import PRINCIPALS, Role
from game.rules.realm.events import Report, Tiding
from game.rules.realm.state import Ending, Realm, Verdict
from game.text import _, mark, ngettext
from game.text.figures import number, uncapital
from game.text.kingdom.news import News
from game.text.realm import names
from game.text.realm.castles import at_its_level
from game.text.realm.names import lord_name
from game.text.realm.prose import battle_title, line_up

# The icon, whether it is bad news, and the words.
_TIDINGS = {
    Tiding.REFRESHED: ("heal", False, mark("{lord} drinks at the fountain, and is refreshed.")),
    Tiding.UNHORSED: ("warning", True, mark("{lord} has lost a horse, and must go on foot.")),
    Tiding.ITEM_FOUND: ("chest", False, mark("{lord} finds {item}.")),
    Tiding.ITEM_USED: ("wand", False, mark("{lord} calls on the power of {item}.")),
    Tiding.ITEM_LIES: ("search", False, mark("The watchers say: “Seek {item} at {where}.”")),
    Tiding.LORD_IS: ("search", False, mark("The watchers say: “{other} is at {where}.”")),
    Tiding.PERSUADED: ("pledge", False, mark("{other} is won over, and is yours to command.")),
    Tiding.HOUSE_JOINED: ("crown", False, mark("The house of {other} joins your fellowship.")),
    Tiding.SPURNED: ("refusal", True, mark("{other} will not listen. Tonight there is battle.")),
    Tiding.ATTACKING: ("slay", False, mark("{lord} gives battle at {place} tonight.")),
    Tiding.SLAIN: ("skull", True, mark("{lord} has been slain.")),
    Tiding.CAPTURED: ("crown", False, mark("{lord} has taken {place}.")),
    Tiding.STRONGHOLD_LOST: ("destroy", True, mark("{lord} has taken {place} from you.")),
    Tiding.DESERTED: ("refusal", True, mark("{lord} has gone over to another side.")),
    Tiding.ENEMY_NEAR: ("horn", True, mark("{lord} sees the Queen's banners: {other} is near.")),
    Tiding.QUEEN_MARCHES: ("horn", True, mark("{lord} has her army, and marches on the Prince.")),
}
_OF_ITEMS = Tiding.ITEM_FOUND, Tiding.ITEM_USED, Tiding.ITEM_LIES
_VERDICTS = {
    Verdict.DEFEAT: (mark("The Queen has won"), mark("The Prince is dead, and the winter stays.")),
    Verdict.WORTHY: (mark("A worthy victory"), mark("The Heir is home, though the Queen lives.")),
    Verdict.NOBLE: (mark("A noble victory"), mark("The Queen is dead, but not all came home.")),
    Verdict.CONQUEST: (
        mark("The war is won"),
        mark("The last of her great fortresses has fallen."),
    ),
    Verdict.OVERWHELMING: (
        mark("An overwhelming victory"),
        mark("The Queen is dead, and all four have come home."),
    ),
}
MOST_MARKS = 2 * len(PRINCIPALS)


def news_of(realm: Realm, house: int, report: Report) -> News:
    at, side = report.at.centre if report.at else None, realm.houses[house].fellowship
    if report.kind is Tiding.ENCOUNTER:
        return News(*_encounter(realm, report), at=at, entity=report.lord)
    if report.kind is Tiding.BATTLE:
        battle = realm.knowledge[house].battles[report.amount]
        is_lost = battle.victor not in (None, side)
        words = f"{battle_title(realm, battle, side)} {line_up(realm, battle, side)}"
        return News(words, "slay", is_lost, at, report.lord)
    if report.kind in (Tiding.UPGRADED, Tiding.TRAINED):
        return News(*_of_a_castle(realm, report), at=at)
    icon, is_bad, words = _TIDINGS[report.kind]
    if report.kind is Tiding.LORD_IS and not report.amount:
        words = mark("The watchers say: “{other} fell at {where}.”")
    is_an_item = report.kind in _OF_ITEMS
    text = _(words).format(
        lord=lord_name(realm, report.lord),
        other=lord_name(realm, report.other) if report.other and not is_an_item else "",
        item=names.item_noun(realm, report.other) if is_an_item else "",
        place=names.place_name(realm, report.at) if report.at else "",
        where=names.whereabouts(realm, report.at) if report.at else "",
    )
    is_bad &= report.kind is not Tiding.SLAIN or realm.side_of(realm.lords[report.lord]) == side
    return News(text, icon, is_bad, at, report.lord)


def _encounter(realm: Realm, report: Report) -> tuple[str, str, bool]:
    met, lord = realm.content.encounters[report.subject], lord_name(realm, report.lord)
    if met.kills:
        words = ngettext(
            "{lord} slays the {thing}, and loses {count} soldier.",
            "{lord} slays the {thing}, and loses {count} soldiers.",
            report.amount,
        )
        words = words if report.amount else _("{lord} slays the {thing}.")
        text = words.format(lord=lord, thing=uncapital(_(met.name)), count=number(report.amount))
        return text, "slay", False
    text = _("{lord} finds {thing}.").format(lord=lord, thing=uncapital(_(met.name)))
    return f"{text} {_(met.description)}", "warning" if met.is_a_bane else "clover", met.is_a_bane


def _of_a_castle(realm: Realm, report: Report) -> tuple[str, str, bool]:
    castle = names.square_name(realm, report.at) if report.at else ""
    if report.kind is Tiding.UPGRADED:
        thing = at_its_level(realm.content, Building(report.subject), report.amount)
        return _("Built at {castle}: {thing}.").format(castle=castle, thing=thing), "hammer", False
    thing = f"{_(realm.content.troops[report.subject].name)} ({number(report.amount)})"
    return _("Trained at {castle}: {thing}.").format(castle=castle, thing=thing), "recruit", False


def verdict_words(realm: Realm, ending: Ending) -> tuple[str, str]:
    title, words = _VERDICTS[ending.verdict]
    if ending.verdict is Verdict.DEFEAT and realm.roles[Role.PRINCE].alive:
        words = (
            mark("The passes have closed, and her great fortresses still stand.")
            if realm.level.tale.war_days
            else mark("The Heir can never come home, and no blade can slay the Queen.")
        )
    return _(title), _(words)
