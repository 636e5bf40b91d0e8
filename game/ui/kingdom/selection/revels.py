"""The parts of a building's panel for tourneys and fairs."""

from game.content.definitions.splendours import Fairground, Lists
from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.commands.revels import CryTourney, OpenFair
from game.rules.kingdom.entities.revels import Fair, Tourney
from game.text import _
from game.text.figures import clock, given_name, number, percent, title
from game.ui.kingdom.orders import order_button
from game.ui.kingdom.selection.parts import Lines, person_link
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import coins, fact, gauge, heading
from game.ui.kit.layout import Column
from game.ui.kit.widgets import Text, Widget

_FORECAST_SECONDS = 1.0


def tourney_lines(ui: UiState, ground: int, lists: Lists) -> Lines:
    revels = ui.view.report_revels()
    lines: Lines = [heading(_("Tourney"))]
    if revels.tourney and revels.tourney.ground == ground:
        return lines + _tourney_under_way(ui, revels.tourney, lists)
    keen = ui.steady(
        "tourney",
        (ground, ui.pace.paused and ui.looks),
        _FORECAST_SECONDS,
        lambda: [ui.view.would_enter(ground, it) for it in lists.purses],
    )
    lines += [Text(_("Put up a purse:"), theme.SMALL)]
    lines += [_purse(ui, ground, lists, *it) for it in zip(lists.purses, keen, strict=True)]
    lines += [_rest(ui, revels.next_tourney_at)]
    return lines + [fact(_("Last champion"), given_name(it)) for it in revels.champions[-1:]]


def fair_lines(ui: UiState, ground: int, terms: Fairground) -> Lines:
    revels, prospect = ui.view.report_revels(), ui.recall(ui.view.fair_prospect, ground)
    lines: Lines = [heading(_("A fair"))]
    if revels.fair and revels.fair.ground == ground:
        return lines + _fair_under_way(ui, revels.fair, terms)
    if not prospect:
        return []
    about = _("Its till must be emptied by collectors. No one buys while an enemy is near.")
    figures = (
        (_("Lasts"), clock(terms.seconds * TICKS_PER_SECOND)),
        (_("Each hero spends, of its purse"), percent(terms.hero_percent)),
    )
    tip = Tip(_("Open a fair"), about, figures)
    thieves = f"{title(ui.content, terms.thief)} × {prospect.thieves}"
    return [
        *lines,
        order_button(ui, "open fair", tip.title, OpenFair(ground), tip=tip, main=True),
        _rest(ui, revels.next_fair_at),
        fact(_("Villagers within reach"), number(prospect.villagers)),
        fact(_("Takings, at best, before heroes"), coins(prospect.takings)),
        fact(_("It will draw"), thieves) if prospect.thieves else None,
    ]


def _purse(ui: UiState, ground: int, lists: Lists, purse: int, keen: int) -> Widget:
    label = _("Would come: {count}").format(count=keen)
    about = _("Those who enter leave their work until they are beaten. The champion takes all.")
    figures = ((_("Experience for each bout"), number(purse * lists.experience_percent // 100)),)
    tip = Tip(_("Put up this purse"), about, figures)
    return order_button(ui, f"purse {purse}", label, CryTourney(ground, purse), tip=tip, main=True)


def _rest(ui: UiState, until: int) -> Widget | None:
    left = until - ui.survey.tick
    return fact(_("Ready again in"), clock(left)) if left > 0 else None


def _tourney_under_way(ui: UiState, tourney: Tourney, lists: Lists) -> Lines:
    label = _("A bout") if tourney.has_begun else _("Heroes gather")
    full = (lists.bout_seconds if tourney.has_begun else lists.gathering_seconds) * TICKS_PER_SECOND
    left = tourney.until - ui.survey.tick
    field = tourney.contenders if tourney.has_begun else ui.view.bound_for_the_lists()
    reports = filter(None, map(ui.view.report_unit, field))
    return [
        fact(_("The prize"), coins(tourney.purse.gold)),
        gauge(label, full - left, full, theme.BLUE, clock(left)),
        Column([person_link(ui, it) for it in reports], gap=3),
    ]


def _fair_under_way(ui: UiState, fair: Fair, terms: Fairground) -> Lines:
    full = terms.seconds * TICKS_PER_SECOND
    left = fair.opened_at + full - ui.survey.tick
    alarm = Text(_("An enemy is near, and no one buys."), theme.STRONG.tinted(theme.BAD))
    return [
        gauge(_("The fair is open"), left, full, theme.BLUE, clock(left)),
        fact(_("Taken so far"), coins(fair.takings)),
        alarm if fair.is_scattered else None,
    ]
