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
from game.ui.realm.desk import RealmDesk
from game.ui.realm.office.grounds import portrait
from game.ui.realm.office.pieces import SIDE_WIDTH, aside, box, hindrance, order, panel, price


def tavern_tab(desk: RealmDesk, it: Stronghold, open_venture: Callable[[int], None]) -> Widget:
    orders = [_order(desk, it, *each) for each in enumerate(tavern.deliveries(desk.realm, it))]
    about = aside(_("Merchants pay better than the Market. They come with new orders each dawn."))
    side = panel("orders", [heading(_("Delivery orders")), about, *orders], width=SIDE_WIDTH)
    picture = Place(portrait(desk.realm.lore, it.castle, Building.TAVERN, 170), down=0)
    mission = Row([picture, Column(_mission(desk, it, open_venture), gap=7, grow=True)], gap=16)
    return Row([panel("mission", [mission, *_champion(desk, it)]), side], gap=8)


def _order(desk: RealmDesk, it: Stronghold, place: int, delivery: tavern.Delivery) -> Widget:
    is_met = place in it.castle.delivered
    goods = price({delivery.good: delivery.amount}, None if is_met else it.castle.stock)
    deliver = order(
        desk, f"deliver {place}", _("Delivered") if is_met else _("Deliver"), Deliver(it.id, place)
    )
    return box(
        [Row([Frame(Place(goods), grow=True), Place(coins(delivery.gold)), deliver], gap=10)]
    )


def _mission(
    desk: RealmDesk, it: Stronghold, open_venture: Callable[[int], None]
) -> list[Widget | None]:
    realm, venture = desk.realm, tavern.venture(desk.realm, it)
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
    why = hindrance(desk, EndMission(it.id, won=False))
    go = button(
        "mission",
        _("See the mission…"),
        None if why else partial(open_venture, it.id),
        key="Enter",
        main=True,
    )
    pay = price(venture.pay | {Good.GOLD: venture.pay_gold})
    return [
        *lines,
        aside(_("A win pays this, and its best hero can ride out as your lord:")),
        pay,
        Place(go, across=0),
        why,
    ]


def champion_lines(desk: RealmDesk, champion: Champion) -> list[Widget]:
    content = desk.campaign.kingdom_content
    return [
        Text(champion_title(champion, content), theme.STRONG),
        Text(" ".join(champion_story(champion, content)), theme.SMALL),
    ]


def _champion(desk: RealmDesk, it: Stronghold) -> list[Widget]:
    if not (champion := it.castle.champion):
        return []
    men = tavern.lord_from(desk.realm, it, champion).men
    words = _("Ride out as a lord, with {men} men").format(men=number(men))
    lines = [
        Text(_(champion.name), theme.TITLE),
        order(desk, "ride out", words, RideOut(it.id), main=True),
        *champion_lines(desk, champion),
    ]
    return [heading(_("A hero waits here")), box(lines)]
