"""One table of all of a house's castles."""

from functools import partial

from game.content.realm.castles import MATERIALS, Good
from game.rules.realm.books import total
from game.rules.realm.castles.commands import SetSteward
from game.rules.realm.castles.yields import room
from game.rules.realm.entities import Stronghold
from game.rules.realm.queries.marches import Whose
from game.text import _
from game.text.figures import number
from game.text.realm import names
from game.text.realm.castles import GOODS, building_name
from game.text.realm.times import span
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, icon
from game.ui.kit.layout import Column, Frame, Place, Row, Scroll, Touch
from game.ui.kit.lists import LongList
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.office.castle import fullness, spending_switch, steward_switch
from game.ui.realm.office.pieces import table_row
from game.ui.realm.state import RealmUiState

_GOODS = *MATERIALS, Good.FOOD
_WIDTHS = 0, 68, 82, 82, 82, 82, 68, 150, 92, 72
_ROW_HEIGHT = 46


def castles_room(ui: RealmUiState) -> Widget:
    def appoint() -> None:
        for it in without:
            ui.do(SetSteward(it.id, on=True))

    castles = ui.castles
    without = [it for it in castles if not it.castle.has_a_steward]
    titles = [
        _("Castle"),
        _("Level"),
        *(_(GOODS[it]) for it in _GOODS),
        _("Troops"),
        _("Being built"),
        _("Steward"),
        _("May buy"),
    ]
    rows = LongList(len(castles), _ROW_HEIGHT, lambda place: _row(ui, castles[place]))
    lines = [
        Frame(
            Row(
                [Frame(table_row(titles, _WIDTHS, theme.SUM), grow=True), Frame(Text(""), width=3)]
            ),
            pad=(8, 0),
        ),
        Scroll("castles", rows, gutter=True, grow=True),
        Place(
            button("all stewards", _("A steward for every castle"), appoint if without else None),
            across=1,
        ),
    ]
    return Frame(Column(lines), theme.SLIP, (12, 10))


def _row(ui: RealmUiState, it: Stronghold) -> Widget:
    def store(good: Good) -> Widget:
        words, colour = fullness(ui, it, good)
        stock = it.castle.stock.get(good, 0)
        figure = Text(
            number(stock),
            theme.STRONG.tinted(theme.GOLD if stock >= room(realm, it, good) else theme.INK),
            1,
        )
        return Place(
            Column([figure, Text(words, theme.Type(11, colour), 1, wrap=False)], -3), across=1
        )

    realm, castle = ui.realm, it.castle
    is_threatened = any(
        each.whose is Whose.ENEMY and each.target.stronghold == it.id for each in ui.outlook.marches
    )
    name = Text(
        names.square_name(realm, it.at),
        theme.STRONG.tinted(theme.LINK),
        wrap=False,
        grow=True,
    )
    doing = Text(_("Waiting") if castle.queue else _("Nothing"), theme.BODY.tinted(theme.GOLD), 1)
    if work := min(castle.works, key=lambda each: each.done_at, default=None):
        doing = Text(
            f"{building_name(realm.content, work.building)}, {span(work.done_at - realm.minute)}",
            theme.SMALL,
            1,
            wrap=False,
        )
    cells: list[Widget | str] = [
        Row([icon("horn", 18) if is_threatened else None, name]),
        number(castle.level),
        *map(store, _GOODS),
        number(total(castle.troops)),
        doing,
        Place(Frame(steward_switch(ui, it, ""), width=26), across=1),
        Place(Frame(spending_switch(ui, it, ""), width=26), across=1),
    ]
    row = Frame(table_row(cells, _WIDTHS), theme.RECESS, (8, 0))
    return Frame(
        Touch(row, f"castle {it.id}", partial(ui.show_castle, it.id), Tip(_("Open the castle"))),
        pad=(0, 2),
    )
