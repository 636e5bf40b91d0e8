"""A castle's Tavern: today's orders, its mission, and the hero who waits there."""

from collections.abc import Callable
from functools import partial

from game.content.realm.castles import Building, Good
from game.rules.realm.castles import tavern
from game.rules.realm.castles.dealings import Deliver, EndMission, RideOut
from game.rules.realm.castles.model import Champion
from game.rules.realm.entities import Stronghold
from game.text import _
from game.text.figures import number
from game.text.realm.champions import champion_story, champion_title
from game.ui.kit import theme
from game.ui.kit.controls import button, coins, heading
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.office.grounds import portrait
from game.ui.realm.office.pieces import SIDE_WIDTH, aside, box, hindrance, order, panel, price
from game.ui.realm.state import RealmUiState


def tavern_tab(
    ui: RealmUiState, it: Stronghold, open_tavern_mission: Callable[[int], None]
) -> Widget:
    orders = [_order(ui, it, *each) for each in enumerate(tavern.deliveries(ui.realm, it))]
    about = aside(_("Merchants pay better than the Market. They come with new orders each dawn."))
    side = panel("orders", [heading(_("Delivery orders")), about, *orders], width=SIDE_WIDTH)
    picture = Place(portrait(ui.realm.content, it.castle, Building.TAVERN, 170), down=0)
    mission = Row(
        [picture, Column(_mission(ui, it, open_tavern_mission), gap=7, grow=True)], gap=16
    )
    return Row([panel("mission", [mission, *_champion(ui, it)]), side], gap=8)


def _order(ui: RealmUiState, it: Stronghold, place: int, delivery: tavern.Delivery) -> Widget:
    is_met = place in it.castle.delivered
    goods = price({delivery.good: delivery.amount}, None if is_met else it.castle.stock)
    deliver = order(
        ui, f"deliver {place}", _("Delivered") if is_met else _("Deliver"), Deliver(it.id, place)
    )
    return box(
        [Row([Frame(Place(goods), grow=True), Place(coins(delivery.gold)), deliver], gap=10)]
    )


def _mission(
    ui: RealmUiState, it: Stronghold, open_tavern_mission: Callable[[int], None]
) -> list[Widget | None]:
    realm, tavern_mission = ui.realm, tavern.tavern_mission(ui.realm, it)
    about = _(
        "The heroes here will rid the land round the castle of its monsters, if a crown will pay "
        "them. "
        "Rule that little kingdom yourself, or leave it to the steward. No time passes in the "
        "realm."
    )
    lines: list[Widget | None] = [heading(_("Mission")), Text(about, theme.Type(15))]
    if realm.day < it.castle.next_mission_day:
        return [
            *lines,
            aside(_("The next mission comes on day {day}.").format(day=it.castle.next_mission_day)),
        ]
    why = hindrance(ui, EndMission(it.id, won=False))
    go = button(
        "mission",
        _("See the mission…"),
        None if why else partial(open_tavern_mission, it.id),
        key="Enter",
        main=True,
    )
    pay = price(tavern_mission.pay | {Good.GOLD: tavern_mission.pay_gold})
    return [
        *lines,
        aside(_("A win pays this, and its best hero can ride out as your lord:")),
        pay,
        Place(go, across=0),
        why,
    ]


def champion_lines(ui: RealmUiState, champion: Champion) -> list[Widget]:
    content = ui.realm_game.kingdom_content
    return [
        Text(champion_title(champion, content), theme.STRONG),
        Text(" ".join(champion_story(champion, content)), theme.SMALL),
    ]


def _champion(ui: RealmUiState, it: Stronghold) -> list[Widget]:
    if not (champion := it.castle.champion):
        return []
    men = tavern.lord_from(ui.realm, it, champion).men
    words = _("Ride out as a lord, with {men} men").format(men=number(men))
    lines = [
        Text(_(champion.name), theme.TITLE),
        order(ui, "ride out", words, RideOut(it.id), main=True),
        *champion_lines(ui, champion),
    ]
    return [heading(_("A hero waits here")), box(lines)]
