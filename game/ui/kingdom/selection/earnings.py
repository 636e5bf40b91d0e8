"""The parts of a building's panel that depend on its place: its houses, its road, its raids."""

from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.queries.earnings import HoldingReport
from game.rules.kingdom.queries.town import BuildingReport
from game.text import _
from game.text.figures import clock, number, percent, tiles
from game.text.kingdom.abilities import modifier_figures
from game.text.kingdom.holdings import holding_figures, per_minute
from game.ui.kingdom.selection.parts import Lines
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import fact
from game.ui.kit.layout import Column, Touch
from game.ui.kit.widgets import Meter, Text


def place_lines(ui: UiState, report: BuildingReport) -> Lines:
    """For one of the crown's own."""
    holding = ui.view.report_holding(report.seen.id)
    lines = _houses(ui, report) + _premium(ui, report) + (_tenure(ui, holding) if holding else [])
    return [Column(lines, gap=2)] if lines else []


def offer_lines(ui: UiState, report: BuildingReport) -> Lines:
    """What claiming a free holding would bring, and what it would draw."""
    if not (holding := ui.view.report_holding(report.seen.id)):
        return []
    kind = report.seen.type
    figures = [(_("Income"), per_minute(holding.income))] if holding.income else []
    figures += [
        *holding_figures(kind, report.seen.level),
        *modifier_figures(ui.content, kind.modifiers),
    ]
    figures += [(_("To the castle"), tiles(holding.distance))]
    if holding.raid_strength:
        figures += [(_("Strength of the first raid"), number(round(holding.raid_strength)))]
    advice = []
    if holding.raid_strength and (raids := kind.holding and kind.holding.raids):
        figures += [(_("Raided about every"), clock(raids.every_seconds * TICKS_PER_SECOND))]
        advice.append(_("It will need a guard."))
    if holding.income:
        advice.append(_("Its gold waits out there, until a collector fetches it."))
    words = Text(" ".join(advice), theme.SMALL) if advice else None
    return [Column([*(fact(*it) for it in figures), words], gap=1)]


def _houses(ui: UiState, report: BuildingReport) -> Lines:
    if not (ring := ui.view.report_catchment(report.seen.id)):
        return []
    shared = sum(it.households for it in ring.homes if it.id in ring.shared)
    bare = Text(
        _("No house touches its ring. Build some beside it."), theme.SMALL.tinted(theme.BAD)
    )
    return [
        fact(_("Households in its ring"), number(ring.households)) if ring.homes else bare,
        fact(_("Shared with another market"), number(shared)) if shared else None,
    ]


def _premium(ui: UiState, report: BuildingReport) -> Lines:
    now, best = ui.view.report_premium(report.seen.id)
    about = _(
        "Each trip in a row adds to the pay, until the mule is hurt. Farther posts can add more."
    )
    words = _("{now} of {best}").format(now=percent(now), best=percent(best))
    title = _("Premium for a safe road")
    return [Touch(fact(title, words), tip=Tip(title, about))] if best else []


def _tenure(ui: UiState, holding: HoldingReport) -> Lines:
    seen, now = holding.seen, ui.survey.tick
    lines: Lines = [fact(*it) for it in holding_figures(seen.type, seen.level)]
    if holding.grows_at is not None:
        lines.append(fact(_("Grows, if left in peace, in"), clock(max(holding.grows_at - now, 0))))
    if holding.raid_at is not None:
        guard, raid = ui.view.report_garrison(seen.id), holding.raid_strength
        odds = f"{number(round(raid))} : {number(round(guard.at_home))}"
        about = _("Heroes, guards and towers near it count. Its own walls only buy time.")
        title = _("Raiders against defenders")
        lines.append(fact(_("Next raid in"), clock(max(holding.raid_at - now, 0))))
        lines.append(Touch(fact(title, odds), tip=Tip(title, about)))
        lines.append(
            Meter(guard.share_of(raid), theme.BAD if raid > guard.at_home else theme.GOOD, 6)
        )
    return lines
