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
from game.ui.realm.doors import Doors
from game.ui.realm.office import buildings, market, research, tavern, troops
from game.ui.realm.office.papers import Tab
from game.ui.realm.office.pieces import good_icon
from game.ui.realm.state import RealmUiState

_TABS = {
    Tab.BUILDINGS: mark("Buildings"),
    Tab.RESEARCH: mark("Research"),
    Tab.TROOPS: mark("Troops"),
    Tab.MARKET: mark("Market"),
    Tab.TAVERN: mark("Tavern"),
}
_TABS_WIDTH = 500


def castle_room(ui: RealmUiState, doors: Doors) -> Widget:
    castles, office = ui.castles, ui.office
    if not castles:
        return Place(
            Text(
                _("Your house has no castle. Take a stronghold, or win its lord over."), theme.STORY
            )
        )
    it = min(castles, key=lambda each: (each.id != office.castle, each.at.steps_to(ui.lord.at)))
    office.castle = it.id
    bodies: dict[Tab, Callable[[RealmUiState, Stronghold], Widget]] = {
        Tab.BUILDINGS: buildings.buildings_tab,
        Tab.RESEARCH: research.research_tab,
        Tab.TROOPS: troops.troops_tab,
        Tab.MARKET: market.market_tab,
        Tab.TAVERN: partial(tavern.tavern_tab, open_tavern_mission=doors.open_tavern_mission),
    }
    tabs = [
        tab(f"tab {each}", _(words), partial(ui.show_castle, it.id, each), each is office.tab)
        for each, words in _TABS.items()
    ]
    top = Row(
        [
            *_name(ui, it),
            Place(steward_switch(ui, it, _("Steward"))),
            Place(spending_switch(ui, it, _("May buy"))),
            Frame(Row(tabs, 0), width=_TABS_WIDTH),
        ],
        gap=8,
    )
    stores = grid([_store(ui, it, good) for good in PRODUCERS], columns=len(PRODUCERS))
    return Column([top, stores, Frame(bodies[office.tab](ui, it), grow=True)], gap=6)


def steward_switch(ui: RealmUiState, it: Stronghold, label: str) -> Widget:
    about = _(
        "He builds, researches, trains and sells here, every few hours. You can still give orders."
    )
    is_on = it.castle.has_a_steward
    toggle = partial(ui.do, SetSteward(it.id, not is_on))
    return switch(f"steward {it.id}", label, toggle, on=is_on, tip=Tip(_("Steward"), about))


def spending_switch(ui: RealmUiState, it: Stronghold, label: str) -> Widget:
    about = _(
        "With your leave, the steward buys what this castle lacks, with any of your gold above"
        " {gold}. Without it he spends none."
    ).format(gold=number(ui.realm.content.steward.keeps_gold))
    is_on = it.castle.may_spend_gold
    toggle, tip = partial(ui.do, AllowSpending(it.id, not is_on)), Tip(_("Leave to buy"), about)
    return switch(f"spending {it.id}", label, toggle, on=is_on, tip=tip)


def _name(ui: RealmUiState, it: Stronghold) -> list[Widget]:
    castles, realm = ui.castles, ui.realm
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
                    ui.show_castle,
                    castles[(castles.index(it) + step) % len(castles)].id,
                    ui.office.tab,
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


def fullness(ui: RealmUiState, it: Stronghold, good: Good) -> tuple[str, theme.Colour]:
    hours = yields.hours_to_fill(ui.realm, it, good)
    if hours is None:
        return _("idle"), theme.NOTE
    return (
        (_("full in {span}").format(span=whole_hours(hours)), theme.NOTE)
        if hours
        else (_("full"), theme.GOLD)
    )


def _store(ui: RealmUiState, it: Stronghold, good: Good) -> Widget:
    stock, room = it.castle.stock.get(good, 0), yields.room(ui.realm, it, good)
    rate = _("{amount} an hour").format(amount=signed(yields.hourly(ui.realm, it)[good]))
    words, colour = fullness(ui, it, good)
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
            f"{signed(yields.hourly(ui.realm, it)[good])}, {words}",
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
