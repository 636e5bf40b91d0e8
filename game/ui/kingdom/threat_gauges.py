"""What the top bar and the list of threats share: the dial, the balance of might and the call."""

import math
from functools import cache, partial

from PIL import Image, ImageDraw

from game.physics.portable import COMPASS
from game.rules.kingdom.commands.waves import CallWave
from game.rules.kingdom.queries.matchups import NOTABLE_EDGE
from game.rules.kingdom.queries.threats import Garrison, NextWave, ThreatReport
from game.text import _
from game.text.figures import number, seconds
from game.text.kingdom.threats import (
    A_MATCH,
    make_up_figures,
    peril,
    strength_figures,
    threat_title,
    timing_words,
    verdict_words,
)
from game.ui.kingdom.orders import order_button
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import icon
from game.ui.kit.widgets import Meter, Picture, Widget

_GARRISON_SECONDS = 1.0  # weighing every hero is too slow for each tick of a large war
_MOST_CLASSES = 3
_DIAL_PIXELS = 192
_ARROW = (0.98, 0.5), (0.74, 0.0), (0.98, -0.5), (0.14, 0.0)
"""The corners of the dial's arrow, in radii along and across its bearing."""


def garrison(ui: UiState, ward: int = 0) -> Garrison:
    """The town's, or that of the holding of this id."""
    weigh = partial(ui.view.report_garrison, ward)
    return ui.steady(f"garrison {ward}", None, _GARRISON_SECONDS, weigh)


def title_of(ui: UiState, threat: ThreatReport) -> str:
    if ward := ui.survey.buildings.get(threat.ward):
        return _("A raid on: {holding}").format(holding=ui.name_of(ward))
    return threat_title(threat.kind, threat.heading)


def dial(heading: int | None, size: float) -> Widget:
    """An arrow that comes at the town from a threat's side, or a horn if that is unknown."""
    if heading is None:
        return icon("horn", size)
    return Picture(("dial", heading), _dial_image(heading), size, size)


def peril_colour(ui: UiState, enemy: float, ward: int = 0) -> theme.Colour:
    excess = peril(enemy, garrison(ui, ward)) - A_MATCH
    return theme.BAD if excess > 0 else theme.GOOD if excess < 0 else theme.GOLD


def balance(ui: UiState, enemy: float, ward: int = 0) -> Widget:
    """A meter that is half full when the enemy is as strong as the town."""
    return Meter(garrison(ui, ward).share_of(enemy), peril_colour(ui, enemy, ward), 6)


def threat_tip(ui: UiState, threat: ThreatReport) -> Tip:
    title, timing = title_of(ui, threat), timing_words(threat)
    if not threat.units:
        unknown = _("Only its horn was heard. A tower or a ranger on its side would tell more.")
        return Tip(title, f"{timing}\n{unknown}")
    town = garrison(ui, threat.ward)
    figures = make_up_figures(threat.units, ui.content) + strength_figures(threat.might, town)
    lines = [timing, verdict_words(threat.might, town), _whom_to_send(ui, threat)]
    if total := might_together(ui):
        figures += ((_("All attacks together"), number(round(total))),)
    return Tip(title, "\n".join(filter(None, lines)), figures)


def might_together(ui: UiState) -> float:
    """The might of all known attacks on the town, or 0 unless that of several is known."""
    mights = [it.might for it in ui.recall(ui.view.report_threats) if it.units and not it.ward]
    return math.fsum(mights) if len(mights) > 1 else 0


def is_outmatched(ui: UiState) -> bool:
    """Whether all the known attacks together are stronger than the town."""
    total = math.fsum(it.might for it in ui.recall(ui.view.report_threats) if not it.ward)
    return total > 0 and peril(total, garrison(ui)) > A_MATCH


def _whom_to_send(ui: UiState, threat: ThreatReport) -> str:
    """The classes that have an edge on a band's mightiest kind."""
    matchups = ui.recall(ui.view.matchups, threat.units[0][0])
    best = [it.hero for it in matchups if it.edge >= 1 + NOTABLE_EDGE][:_MOST_CLASSES]
    names = ", ".join(_(ui.content.units[it].name) for it in best)
    return names and f"{_('Best against it')}: {names}"


def wave_tip(ui: UiState, wave: NextWave, title: str, about: str) -> Tip:
    town = garrison(ui)
    words = f"{verdict_words(wave.might, town)}\n{about}"
    return Tip(title, words, strength_figures(wave.might, town))


def call_button(ui: UiState, wave: NextWave) -> Widget:
    about = _("It comes in {time}, and you get {gold} gold once it is beaten.").format(
        time=seconds(ui.content.rules.threats.call_ticks), gold=number(wave.prize)
    )
    tip = wave_tip(ui, wave, _("Call the next wave"), about)
    label = _("Call it now: +{gold} gold").format(gold=number(wave.prize))
    return order_button(ui, "call wave", label if wave.prize else tip.title, CallWave(), tip=tip)


@cache
def _dial_image(heading: int) -> Image.Image:
    image, radius = Image.new("RGBA", (_DIAL_PIXELS, _DIAL_PIXELS)), _DIAL_PIXELS / 2
    draw, (east, south) = ImageDraw.Draw(image), COMPASS[heading]
    draw.circle((radius, radius), radius * 0.86, theme.DARK, theme.NOTE, math.ceil(radius / 14))
    draw.circle((radius * (1 - east / 8), radius * (1 - south / 8)), radius / 5, theme.BLUE)
    inset = radius / math.hypot(*_ARROW[0])
    corners = [
        (radius + (out * east - side * south) * inset, radius + (out * south + side * east) * inset)
        for out, side in _ARROW
    ]
    draw.polygon(corners, theme.BAD)
    return image.reduce(3)
