"""The list of open bounties, including those under the fog."""

from functools import partial

from game.rules.kingdom.queries.survey import Flag, SeenKeepAway
from game.text import _, ngettext
from game.text.figures import clock
from game.text.kingdom.people import bounty_words
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.controls import coins, icon
from game.ui.kit.layout import Column, Row, Touch
from game.ui.kit.widgets import Text, Widget


def bounty_list(ui: UiState) -> Widget:
    nothing = Text(_("Right-click a monster, a lair or the dark to post one."), theme.SMALL)
    rows = [_keep_away_row(ui, flag) for flag in ui.survey.keep_aways.values()]
    rows += [_row(ui, flag) for flag in ui.survey.flags.values()]
    return Column(rows or [nothing], gap=4)


def _keep_away_row(ui: UiState, flag: SeenKeepAway) -> Widget:
    note = Text(clock(flag.until - ui.survey.tick), theme.SMALL)
    return _entry(ui, flag, "keep_away", _("Keep-away flag"), note)


def _row(ui: UiState, flag: Flag) -> Widget:
    if flag.muster:
        note = Text(_("An expedition is mustering"), theme.SMALL)
    elif count := len(flag.takers):
        going = ngettext("{count} hero is going", "{count} heroes are going", count)
        note = Text(going.format(count=count), theme.SMALL)
    else:
        note = Text(_("No one is going"), theme.SMALL.tinted(theme.BAD))
    return _entry(ui, flag, flag.kind, bounty_words(flag.kind, flag.subject, ui.content), note)


def _entry(
    ui: UiState, flag: Flag | SeenKeepAway, picture: str, words: str, note: Widget
) -> Widget:
    name = Text(words, theme.Type(13), wrap=False)
    row = Row([icon(picture, 22), Column([name, note], gap=-2, grow=True), coins(flag.gold)])
    return Touch(row, f"bounty {flag.id}", partial(ui.show, flag.id), entity=flag.id)
