"""The state: its treasury, its wages and dues, and the regions with their buildings."""

from game.content.realm.castles import MATERIALS, Good
from game.rules.realm.books import Purse, add
from game.rules.realm.houses import states
from game.rules.realm.houses.commands import RaiseStateBuilding, SetPolicy
from game.text import _
from game.text.figures import decimal, number, percent, signed
from game.text.realm import names
from game.text.realm.castles import GOODS
from game.text.realm.letters import house_name
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import fact, grid, heading
from game.ui.kit.layout import Column, Frame, Row, Touch
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.office.pieces import (
    SIDE_WIDTH,
    aside,
    box,
    good_icon,
    order,
    panel,
    price,
    table_row,
)
from game.ui.realm.state import RealmUiState

_WAGE_STEP, _DUES_STEP = 10, 5
_WIDTHS = 0, 84, 84


def state_room(ui: RealmUiState) -> Widget:
    realm = ui.realm
    owned = states.regions_of(realm, ui.house.fellowship)
    about = _(
        "A state owns a region by holding its chief city. Each castle there then pays the "
        "treasury, at no cost to itself."
    )
    others = [_foreign(ui, it) for it in realm.regions.cities if it not in owned]
    regions = [
        aside(about),
        *(_region(ui, it) for it in owned),
        *[heading(_("Other regions"))] * bool(others),
        *others,
    ]
    return Row(
        [
            panel("treasury", [*_treasury(ui, owned), *_policy(ui)], width=SIDE_WIDTH),
            panel("regions", regions),
        ],
        gap=8,
    )


def _treasury(ui: RealmUiState, regions: list[int]) -> list[Widget]:
    realm, side = ui.realm, ui.house.fellowship
    goods: Purse = {}
    levels, treasury = 0, realm.states[side].treasury
    for more, its_levels in (states.tribute(realm, it) for it in regions):
        add(goods, more)
        levels += its_levels
    hourly = {good: signed(goods.get(good, 0)) for good in MATERIALS}
    hourly[Good.GOLD] = f"+{decimal(levels / realm.content.bonds.levels_a_gold)}"
    rows = [
        table_row(
            [Row([good_icon(good), Text(_(GOODS[good]))]), number(treasury.get(good, 0)), rate],
            _WIDTHS,
            theme.STRONG,
        )
        for good, rate in hourly.items()
    ]
    head = fact(_("Head of state"), house_name(realm, states.head_of(realm, side)))
    titles = table_row([_("Treasury"), "", _("An hour")], _WIDTHS, theme.HEADING)
    return [head, fact(_("Houses"), number(len(realm.members(side)))), titles, Column(rows, gap=2)]


def _policy(ui: RealmUiState) -> list[Widget]:
    def setting(name: str, label: str, value: int, lower: SetPolicy, higher: SetPolicy) -> Widget:
        buttons = order(ui, f"{name} less", "−", lower), order(ui, f"{name} more", "+", higher)
        return Row(
            [Text(label, theme.HEADING, grow=True), Text(percent(value), theme.STRONG), *buttons]
        )

    realm, side = ui.realm, ui.house.fellowship
    wages, dues = realm.states[side].wages, realm.states[side].dues
    return [
        setting(
            "wages",
            _("Wages"),
            wages,
            *(SetPolicy(wages + it, dues) for it in (-_WAGE_STEP, _WAGE_STEP)),
        ),
        aside(_("Each dawn, this share of the treasury's gold is divided among the houses.")),
        fact(_("Your wage, as things stand"), signed(states.wage(realm, side))),
        setting(
            "dues",
            _("Dues"),
            dues,
            *(SetPolicy(wages, dues + it) for it in (-_DUES_STEP, _DUES_STEP)),
        ),
        aside(_("Each dawn, each house pays in this share of the gold that it has not banked.")),
        fact(_("Your dues, as things stand"), signed(-(ui.house.gold * dues // 100))),
    ]


def _region(ui: RealmUiState, region: int) -> Widget:
    realm = ui.realm
    goods, levels = states.tribute(realm, region)
    city = names.square_name(realm, realm.strongholds[realm.regions.cities[region]].at)
    about = _("Chief city: {city}; castles: {count}").format(
        city=city, count=len(realm.regions.strongholds[region])
    )
    income = price(goods | {Good.GOLD: levels // realm.content.bonds.levels_a_gold})
    top = Row(
        [
            Text(_(realm.level.regions[region].name), theme.Type(17, bold=True)),
            Text(about, theme.SMALL, 1, grow=True),
            Touch(Frame(income, width=250), tip=Tip(_("An hour"))),
        ],
        gap=10,
    )
    return box(
        [top, grid([_building(ui, region, it) for it in realm.content.state_buildings], columns=2)]
    )


def _building(ui: RealmUiState, region: int, name: str) -> Widget:
    realm, kind = ui.realm, ui.realm.content.state_buildings[name]
    level, treasury = (
        realm.state_buildings[region].get(name, 0),
        realm.states[ui.house.fellowship].treasury,
    )
    title = Text(
        _("{building}, level {level}").format(building=_(kind.name), level=level),
        theme.STRONG,
        wrap=False,
    )
    gain = Text(f"{_(GOODS[kind.good])} +{percent(kind.percent * level)}", theme.SMALL, wrap=False)
    about = _(
        "Your state's castles in this region yield {share} more of it for each level."
    ).format(share=percent(kind.percent))
    build = order(
        ui,
        f"raise {region} {name}",
        _("Upgrade"),
        RaiseStateBuilding(region, name),
        about=about,
        main=True,
    )
    cost = price(states.next_price(realm, region, name), treasury) if level < kind.cap else None
    return Frame(
        Column(
            [Row([good_icon(kind.good, 28), Column([title, gain], -3, grow=True), build]), cost],
            gap=2,
        ),
        theme.SLIP,
        (8, 5),
    )


def _foreign(ui: RealmUiState, region: int) -> Widget:
    realm = ui.realm
    at = realm.strongholds[realm.regions.cities[region]].at
    words = _("Its chief city has not been found.")
    if held := ui.chart.strongholds.get(at):
        words = (
            f"{names.capital(names.place_name(realm, at))}: {house_name(realm, held.seen.house)}"
        )
    return fact(_(realm.level.regions[region].name), words)
