"""The list of open bounties, including those under the fog."""

from functools import partial

from game.rules.kingdom.queries.survey import Flag
from game.text import _, ngettext
from game.text.kingdom.people import bounty_words
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.controls import coins, icon
from game.ui.kit.layout import Column, Row, Touch
from game.ui.kit.widgets import Text, Widget


def bounty_list(ui: UiState) -> Widget:
    nothing = Text(_("Right-click a monster, a lair or the dark to post one."), theme.SMALL)
    return Column([_row(ui, flag) for flag in ui.survey.flags.values()] or [nothing], gap=4)


def _row(ui: UiState, flag: Flag) -> Widget:
    name = Text(bounty_words(flag.kind, flag.subject, ui.content), theme.Type(13), wrap=False)
    if flag.muster:
        note = Text(_("An expedition is mustering"), theme.SMALL)
    elif count := len(flag.takers):
        going = ngettext("{count} hero is going", "{count} heroes are going", count)
        note = Text(going.format(count=count), theme.SMALL)
    else:
        note = Text(_("No one is going"), theme.SMALL.tinted(theme.BAD))
    row = Row([icon(flag.kind, 22), Column([name, note], gap=-2, grow=True), coins(flag.gold)])
    return Touch(row, f"bounty {flag.id}", partial(ui.show, flag.id), entity=flag.id)
