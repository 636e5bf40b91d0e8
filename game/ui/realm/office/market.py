"""A castle's Market and Bank."""

from game.content.realm.castles import MATERIALS, Building, Good
from game.content.realm.tuning import MINUTES_PER_HOUR
from game.rules.realm.books import total
from game.rules.realm.castles import market
from game.rules.realm.castles.dealings import Deposit, Trade
from game.rules.realm.entities import Stronghold
from game.text import _
from game.text.figures import number, percent, signed
from game.text.realm.castles import GOODS
from game.ui.kit import theme
from game.ui.kit.controls import fact, gauge, heading
from game.ui.kit.layout import Column, Place, Row
from game.ui.kit.widgets import Gap, Text, Widget
from game.ui.realm.office.grounds import portrait
from game.ui.realm.office.pieces import SIDE_WIDTH, aside, box, good_icon, order, panel, picker
from game.ui.realm.state import RealmUiState

_USUAL, _STEP = 100, 10
_HOURS_SHOWN, _HOURS_A_BAR, _CHART_HEIGHT = 48, 3, 34


def market_tab(ui: RealmUiState, it: Stronghold) -> Widget:
    about = _("Prices drift by the hour, and each trade moves them. They include a tax of {share}.")
    note = aside(about.format(share=percent(ui.realm.content.market.tax)))
    stalls = panel("stalls", [note, *(_stall(ui, it, good) for good in MATERIALS)])
    return Row([stalls, panel("bank", _bank(ui, it), width=SIDE_WIDTH)], gap=8)


def _stall(ui: RealmUiState, it: Stronghold, good: Good) -> Widget:
    realm, castle = ui.realm, it.castle
    chooser, amount = picker(
        ui.office.amounts,
        f"lot {good}",
        market.depth(realm, castle),
        _USUAL,
        _STEP,
        least=_STEP,
        width=130,
    )
    cost, gain = (market.quote(realm, castle, good, each).total for each in (amount, -amount))
    going = _("{gold} gold a thousand").format(
        gold=round(market.going_price(realm, good, realm.minute))
    )
    top = Row(
        [
            Text(_(GOODS[good]), theme.Type(17, bold=True)),
            Text(going, theme.SMALL, grow=True),
            _chart(ui, good),
        ],
        gap=12,
    )
    buttons = [
        order(
            ui,
            f"sell {good}",
            _("Sell for {gold}").format(gold=number(-gain)),
            Trade(it.id, good, -amount),
        ),
        order(
            ui,
            f"buy {good}",
            _("Buy for {gold}").format(gold=number(cost)),
            Trade(it.id, good, amount),
        ),
    ]
    return box(
        [
            Row(
                [
                    Place(good_icon(good, 48)),
                    Column([top, Row([chooser, *buttons], gap=8)], gap=4, grow=True),
                ],
                gap=12,
            )
        ]
    )


def _chart(ui: RealmUiState, good: Good) -> Widget:
    """A bar chart of a good's price over the last two days."""
    realm, rules = ui.realm, ui.realm.content.market
    usual, bars = max(rules.prices.goods[good], 1), []
    for ago in range(_HOURS_SHOWN, -1, -_HOURS_A_BAR):
        price = market.going_price(realm, good, realm.minute - ago * MINUTES_PER_HOUR)
        height = _CHART_HEIGHT * (0.55 + 0.45 * (price / usual - 1) * 100 / max(rules.swing, 1))
        bars.append(
            Place(Gap(5, max(height, 1), theme.flat(theme.FAINT if ago else theme.GOLD, 1)), down=1)
        )
    return Row([Gap(height=_CHART_HEIGHT), *bars], gap=2)


def _bank(ui: RealmUiState, it: Stronghold) -> list[Widget]:
    realm, held = ui.realm, total(it.castle.bank)
    limit = market.deposit_limit(realm, it.castle)
    chooser, gold = picker(ui.office.amounts, "sum", max(limit, held), _USUAL, _STEP, least=_STEP)
    about = _("It pays your house {share} each dawn. Whoever takes the castle takes the deposit.")
    buttons = [
        order(ui, "deposit", _("Deposit"), Deposit(it.id, gold)),
        order(ui, "withdraw", _("Withdraw"), Deposit(it.id, -min(gold, held))),
    ]
    return [
        heading(_("Bank")),
        portrait(realm.content, it.castle, Building.BANK, 120),
        aside(about.format(share=percent(realm.content.market.interest))),
        gauge(_("Deposited"), held, limit, theme.GOLD),
        fact(_("Interest at dawn"), signed(total(market.interest(realm, it)))),
        chooser,
        Row(buttons),
    ]
