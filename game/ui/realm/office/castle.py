"""One castle's screen: its name, its stores, and the tab that is open."""

from collections.abc import Callable
from functools import partial

from game.content.realm.castles import PRODUCERS, Good
from game.rules.realm.castles import works, yields
from game.rules.realm.castles.commands import AllowSpending, SetSteward
from game.rules.realm.entities import Stronghold
from game.text import _, mark
from game.text.figures import number, signed
from game.text.realm import names
from game.text.realm.castles import GOODS
from game.text.realm.times import whole_hours
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, grid, switch, tab
from game.ui.kit.layout import Column, Frame, Place, Row, Touch
from game.ui.kit.widgets import Meter, Text, Widget
from game.ui.realm.desk import RealmDesk
from game.ui.realm.doors import Doors
from game.ui.realm.office import buildings, market, research, tavern, troops
from game.ui.realm.office.papers import Tab
from game.ui.realm.office.pieces import good_icon

_TABS = {
    Tab.BUILDINGS: mark("Buildings"),
    Tab.RESEARCH: mark("Research"),
    Tab.TROOPS: mark("Troops"),
    Tab.MARKET: mark("Market"),
    Tab.TAVERN: mark("Tavern"),
}
_TABS_WIDTH = 500


def castle_room(desk: RealmDesk, doors: Doors) -> Widget:
    castles, office = desk.castles, desk.office
    if not castles:
        return Place(
            Text(
                _("Your house has no castle. Take a stronghold, or win its lord over."), theme.STORY
            )
        )
    it = min(castles, key=lambda each: (each.id != office.castle, each.at.steps_to(desk.lord.at)))
    office.castle = it.id
    bodies: dict[Tab, Callable[[RealmDesk, Stronghold], Widget]] = {
        Tab.BUILDINGS: buildings.buildings_tab,
        Tab.RESEARCH: research.research_tab,
        Tab.TROOPS: troops.troops_tab,
        Tab.MARKET: market.market_tab,
        Tab.TAVERN: partial(tavern.tavern_tab, open_venture=doors.open_venture),
    }
    tabs = [
        tab(f"tab {each}", _(words), partial(desk.show_castle, it.id, each), each is office.tab)
        for each, words in _TABS.items()
    ]
    top = Row(
        [
            *_name(desk, it),
            Place(steward_switch(desk, it, _("Steward"))),
            Place(spending_switch(desk, it, _("May buy"))),
            Frame(Row(tabs, 0), width=_TABS_WIDTH),
        ],
        gap=8,
    )
    stores = grid([_store(desk, it, good) for good in PRODUCERS], columns=len(PRODUCERS))
    return Column([top, stores, Frame(bodies[office.tab](desk, it), grow=True)], gap=6)


def steward_switch(desk: RealmDesk, it: Stronghold, label: str) -> Widget:
    about = _(
        "He builds, researches, trains and sells here, every few hours. You can still give orders."
    )
    is_on = it.castle.has_a_steward
    toggle = partial(desk.do, SetSteward(it.id, not is_on))
    return switch(f"steward {it.id}", label, toggle, on=is_on, tip=Tip(_("Steward"), about))


def spending_switch(desk: RealmDesk, it: Stronghold, label: str) -> Widget:
    about = _(
        "With your leave, the steward buys what this castle lacks, with any of your gold above"
        " {gold}. Without it he spends none."
    ).format(gold=number(desk.realm.lore.steward.keeps_gold))
    is_on = it.castle.may_spend_gold
    toggle, tip = partial(desk.do, AllowSpending(it.id, not is_on)), Tip(_("Leave to buy"), about)
    return switch(f"spending {it.id}", label, toggle, on=is_on, tip=tip)


def _name(desk: RealmDesk, it: Stronghold) -> list[Widget]:
    castles, realm = desk.castles, desk.realm
    level = _("level {level} of {cap}").format(
        level=it.castle.level, cap=works.level_cap(realm, it.castle)
    )
    about = Tip(_("Castle level"), _("The sum of its buildings' levels. The Citadel limits it."))
    title = Text(names.square_name(realm, it.at), theme.Type(20, theme.GOLD, True), wrap=False)
    arrows = [
        Place(
            button(
                name,
                sign,
                partial(
                    desk.show_castle,
                    castles[(castles.index(it) + step) % len(castles)].id,
                    desk.office.tab,
                ),
                tip=Tip(words),
                key=key,
                pad=(9, 1),
            )
        )
        for name, sign, step, words, key in (
            ("last castle", "‹", -1, _("The castle before"), "Left"),
            ("next castle", "›", 1, _("The next castle"), "Right"),
        )
        if len(castles) > 1
    ]
    return [*arrows, title, Touch(Text(level, theme.SMALL, wrap=False), tip=about, grow=True)]


def fullness(desk: RealmDesk, it: Stronghold, good: Good) -> tuple[str, theme.Colour]:
    hours = yields.hours_to_fill(desk.realm, it, good)
    if hours is None:
        return _("idle"), theme.NOTE
    return (
        (_("full in {span}").format(span=whole_hours(hours)), theme.NOTE)
        if hours
        else (_("full"), theme.GOLD)
    )


def _store(desk: RealmDesk, it: Stronghold, good: Good) -> Widget:
    stock, room = it.castle.stock.get(good, 0), yields.room(desk.realm, it, good)
    rate = _("{amount} an hour").format(amount=signed(yields.hourly(desk.realm, it)[good]))
    words, colour = fullness(desk, it, good)
    lines = [
        Row(
            [
                Text(number(stock), theme.STRONG, wrap=False),
                Text(f"/ {number(room)}", theme.SMALL, wrap=False, grow=True),
            ],
            4,
        ),
        Meter(stock / max(room, 1), theme.GOLD if stock >= room else theme.BLUE, 5),
        Text(
            f"{signed(yields.hourly(desk.realm, it)[good])}, {words}",
            theme.Type(12, colour),
            wrap=False,
        ),
    ]
    about = {
        Good.FOOD: _("Hosts carry it."),
        Good.PEOPLE: _(
            "Troops are trained from them. Each level of each building keeps some busy."
        ),
    }.get(good, _("It pays for buildings, research and troops."))
    cell = Frame(
        Row([good_icon(good, 30), Column(lines, gap=0, grow=True)], gap=8), theme.SLIP, (8, 3)
    )
    return Touch(cell, f"store {good}", tip=Tip(_(GOODS[good]), f"{about} {names.capital(rate)}."))
