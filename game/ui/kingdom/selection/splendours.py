"""The parts of a building's panel for an enchanter, a great work, and instalments."""

from game.content.definitions.splendours import Enchanter
from game.rules.kingdom.commands.subscriptions import Subscribe
from game.rules.kingdom.queries.survey import SeenBuilding
from game.text import _
from game.text.figures import number
from game.text.kingdom.splendours import marvel_figures
from game.ui.kingdom.orders import order_button
from game.ui.kingdom.selection.parts import Lines
from game.ui.kingdom.selection.trainings import knack_chip
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import DIMMED, coins, fact, gauge, heading, icon
from game.ui.kit.layout import Column, Flow, Place, Row, Touch
from game.ui.kit.widgets import Text, Widget


def enchanter_lines(ui: UiState, seen: SeenBuilding, terms: Enchanter) -> Lines:
    clientele = ui.recall(ui.view.report_clientele, seen.id)
    prices = " / ".join(map(number, terms.prices[: seen.level]))
    return [
        heading(_("Powers")),
        Flow([knack_chip(ui, ui.content.enchantments[it], it) for it in terms.wares], gap=10),
        fact(_("A hero pays"), prices),
        fact(_("Can pay for one now"), number(len(clientele.able))),
        fact(_("Too poor for one"), number(len(clientele.saving))),
    ]


def instalment_lines(ui: UiState, seen: SeenBuilding) -> Lines:
    if not (terms := ui.view.report_subscription(seen.id)):
        return []
    about = _("The crew begins once all is paid. What is paid is lost if the building falls.")
    tip = Tip(_("Pay a part"), about)
    label = _("Paid for level {level}").format(level=terms.level)
    pay = order_button(ui, "subscribe", tip.title, Subscribe(seen.id), tip=tip, main=True)
    return [gauge(label, terms.paid, terms.price, theme.GOLD), pay]


def marvel_lines(ui: UiState, seen: SeenBuilding) -> Lines:
    levels = enumerate(seen.type.levels, start=1)
    rows = [_marvel(ui, seen, level) for level, it in levels if it.marvel]
    return [Column(rows, gap=4)] if rows else []


def _marvel(ui: UiState, seen: SeenBuilding, level: int) -> Widget:
    """Only the next to come is described in full, to leave room."""
    terms, is_built = seen.type.levels[level - 1], level <= seen.level
    marvel = ui.content.marvels[terms.marvel]
    picture = icon(marvel.art, 22, theme.WHITE if is_built else DIMMED)
    name = Text(_(marvel.name), theme.STRONG if is_built else theme.BODY, grow=True)
    row = Row([picture, name, icon("tick") if is_built else Place(coins(terms.price))])
    about = Text(_(marvel.description), theme.SMALL) if level == seen.level + 1 else None
    tip = Tip(_(marvel.name), _(marvel.description), marvel_figures(ui.content, marvel))
    return Touch(Column([row, about], gap=1), f"marvel {terms.marvel}", tip=tip)
