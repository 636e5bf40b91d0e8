"""The overview of all the marches that a house can see, and what it can do about each."""

from functools import partial

from game.content.realm.castles import Building
from game.rules.realm.councils.sides import allies
from game.rules.realm.hosts import plans
from game.rules.realm.hosts.commands import AskForHelp
from game.rules.realm.hosts.model import Post
from game.rules.realm.hosts.scans import warning_hours
from game.rules.realm.houses.model import Asking
from game.rules.realm.queries.marches import Whose
from game.text import _
from game.text.realm import names
from game.text.realm.times import whole_hours
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, fact, heading, icon_button
from game.ui.kit.layout import Frame, Row
from game.ui.kit.widgets import Widget
from game.ui.realm.doors import Doors
from game.ui.realm.office.letters import letter_link, plea_box
from game.ui.realm.office.march import march_box
from game.ui.realm.office.muster import draft_host
from game.ui.realm.office.papers import Draft
from game.ui.realm.office.pieces import SIDE_WIDTH, aside, panel
from game.ui.realm.parts import labelled
from game.ui.realm.state import RealmUiState

_ORDER = Whose.ENEMY, Whose.OWN, Whose.ALLIED, Whose.GUEST
_LATEST_LETTERS = 5


def marches_room(ui: RealmUiState, doors: Doors) -> Widget:
    realm, house = ui.realm, ui.house.id
    marches = sorted(ui.outlook.marches, key=lambda it: _ORDER.index(it.whose))
    calls = [
        plea_box(ui, it)
        for it in realm.pleas.values()
        if it.to == house and it.asking is Asking.HELP
    ]
    blocks = [*calls, *(march_box(ui, it, doors) for it in marches)]
    slots = _("{amount} of {whole}").format(
        amount=len(realm.hosts_of(house)), whole=plans.slots(realm, house)
    )
    side = [
        button(
            "muster",
            labelled("host", _("Send a host…")),
            partial(draft_host, ui, Draft()),
            main=True,
        ),
        fact(_("Hosts out"), slots),
        heading(_("Latest letters")),
        *(letter_link(ui, it) for it in ui.realm_game.knowledge.letters[::-1][:_LATEST_LETTERS]),
        *_watch(ui),
    ]
    none = aside(_("No host of yours is out, and your watch sees none coming."))
    return Row([panel("marches", blocks or [none]), panel("watch", side, width=SIDE_WIDTH)], gap=8)


def _watch(ui: RealmUiState) -> list[Widget]:
    lines = [
        heading(_("Watchtower scans")),
        aside(_("How long before it arrives each castle sees an attack.")),
    ]
    for it in ui.castles:
        hours = warning_hours(ui.realm, it.castle.levels[Building.WATCHTOWER])
        ask = partial(_ask_everyone, ui, Post(it.id))
        tip = Tip(_("Ask for help"), _("Ask your fellows and friends to hold here."))
        warning = Frame(fact(names.square_name(ui.realm, it.at), whole_hours(hours)), grow=True)
        lines.append(Row([warning, icon_button(f"help {it.id}", "shield", ask, tip)]))
    return lines


def _ask_everyone(ui: RealmUiState, post: Post) -> None:
    if not (others := allies(ui.realm, ui.house.id)):
        ui.notices.warn(_("Your house has no fellows or friends."))
    for other in others:
        ui.do(AskForHelp(post, other))
