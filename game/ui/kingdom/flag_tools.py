"""The buttons of the keep-away flag and the rally flag."""

from functools import partial

from game.content.definitions.units import BountyKind
from game.text import _
from game.text.figures import clock, number, tiles
from game.ui.kingdom.state import UiState
from game.ui.kingdom.tool_kinds import Posting, Tool, WarningOff
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, icon
from game.ui.kit.layout import Place, Row
from game.ui.kit.widgets import Widget


def flag_tools(ui: UiState) -> Widget:
    away, bounties = ui.content.rules.keep_away, ui.content.rules.bounties
    warning = _tip(
        _("Keep-away flag"),
        _(
            "Pays heroes to break off and stay out of its ring. The timid, the wounded and the "
            "loyal heed it soonest. Point at the map to see who would."
        ),
        away.usual,
        away.radius,
        away.ticks,
    )
    rally = _tip(
        _("Rally flag"),
        _(
            "Pays heroes to gather there, hold the ground and fight what comes. Those who like "
            "a stand-up fight come soonest. Point at the map to see who would."
        ),
        bounties.usual_price(BountyKind.RALLY),
        bounties.rally_radius,
        bounties.rally_ticks,
    )
    is_rallying = isinstance(ui.tool, Posting) and ui.tool.is_rally
    buttons = [
        _button(ui, "keep_away", WarningOff(), warning, "V", lit=ui.tool == WarningOff()),
        _button(ui, "rally", Posting(is_rally=True), rally, "N", lit=is_rallying),
    ]
    return Row(buttons, gap=3)


def _tip(title: str, words: str, price: int, radius: float, ticks: int) -> Tip:
    figures = (_("Usual price"), number(price)), (_("Radius"), tiles(radius))
    return Tip(title, words, (*figures, (_("Lasts"), clock(ticks))))


def _button(ui: UiState, name: str, tool: Tool, tip: Tip, key: str, *, lit: bool) -> Widget:
    take, face = partial(ui.take_tool, tool), Place(icon(name, 22))
    return button(f"{name} tool", face, take, tip=tip, key=key, lit=lit, pad=(4, 2))
