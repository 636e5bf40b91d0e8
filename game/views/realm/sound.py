"""Chooses a realm's music, and the sound for each command, report and letter."""

from game.content.realm.tuning import MINUTES_PER_DAY
from game.rules.realm.castles.commands import Research, Train, Upgrade
from game.rules.realm.castles.dealings import Deliver, Deposit, Trade
from game.rules.realm.commands import Cross, Face, Step, Wait
from game.rules.realm.events import Report, Tiding
from game.rules.realm.gate import Command
from game.rules.realm.hosts.commands import SendHost
from game.rules.realm.letters import Letter, Topic
from game.ui.realm.state import RealmUiState

_TIDINGS = {
    Tiding.REFRESHED: "realm_blessing",
    Tiding.ITEM_FOUND: "realm_found",
    Tiding.ITEM_USED: "realm_power",
    Tiding.ITEM_LIES: "realm_message",
    Tiding.LORD_IS: "realm_message",
    Tiding.PERSUADED: "realm_persuaded",
    Tiding.SPURNED: "realm_challenge",
    Tiding.ATTACKING: "realm_challenge",
    Tiding.SLAIN: "realm_curse",
    Tiding.UPGRADED: "realm_built",
}
_TOPICS = {
    Topic.BATTLE: "realm_battle",
    Topic.ATTACK_SIGHTED: "realm_challenge",
    Topic.ACHIEVED: "realm_blessing",
    Topic.JOINED: "realm_persuaded",
    Topic.FRIENDS: "realm_persuaded",
}
_ORDERS: dict[type, str] = {
    Upgrade: "realm_building",
    SendHost: "realm_footsteps",
    **dict.fromkeys((Train, Research, Trade, Deposit, Deliver), "realm_coins"),
}


def music_of(ui: RealmUiState) -> str:
    return "realm_night" if ui.realm.is_night else "realm_tunnel" if ui.lord.at.below else "realm"


def sound_of(ui: RealmUiState, deed: Command | Report | Letter | None) -> str:
    match deed:
        case None:
            return "refusal"
        case Step():
            return "realm_hooves" if ui.lord.mounted else "realm_footsteps"
        case Face():
            return "realm_turn"
        case Cross():
            return "realm_descend"
        case Wait() if ui.realm.minute % MINUTES_PER_DAY == ui.realm.content.day.dawn:
            return "realm_dawn"
        case Wait() if ui.realm.minute % MINUTES_PER_DAY == ui.realm.content.day.nightfall:
            return "realm_battle" if ui.realm_game.knowledge.battles else "realm_nightfall"
        case Report(kind=Tiding.ENCOUNTER):
            met = ui.realm.content.encounters[deed.subject]
            boon = "realm_curse" if met.is_a_bane else "realm_blessing"
            return "realm_creature" if met.kills else "realm_horse" if met.mounts else boon
    return _usual_sound(deed)


def _usual_sound(deed: Command | Report | Letter) -> str:
    if isinstance(deed, Letter):
        return _TOPICS.get(deed.topic, "realm_message")
    return _TIDINGS.get(deed.kind, "") if isinstance(deed, Report) else _ORDERS.get(type(deed), "")
