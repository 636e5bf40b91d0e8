"""The picker of map layers, with a legend for each that is chosen."""

from functools import cache, partial

from game.render.layers.legend import swatch
from game.rules.kingdom.queries.layers import Layer, Status
from game.text import _, mark
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import card, switch
from game.ui.kit.layout import Column, Row, Scroll, Touch
from game.ui.kit.widgets import Picture, Text, Widget

_WIDTH, _FOLDED = 232, 170
_swatch = cache(swatch)
_NAMES = {
    Layer.SUPPLY: (
        mark("Supply"),
        mark(
            "A monster inside a shop's ring scares its customers off. A line joins each market to "
            "each house that it draws on."
        ),
    ),
    Layer.GOLD: (
        mark("Gold in transit"),
        mark(
            "Each till's sum, each collector's path and each caravan's road. A small ring marks a "
            "place that carriers shun."
        ),
    ),
    Layer.WORKS: (mark("Works"), mark("The crew's jobs, numbered in the order it takes them.")),
    Layer.THREATS: (
        mark("Known threats"),
        mark(
            "Each lair that has been seen, and each known raid or wave: its way, its troops, the "
            "seconds until it sets out, and its strength against the town's."
        ),
    ),
    Layer.SPELLS: (
        mark("Spell range"),
        mark("Where the crown's spells can be cast, and the chains of spires that carry them."),
    ),
    Layer.HOLDINGS: (
        mark("Holdings"),
        mark("Each known holding and its gold a minute. What stands in its ring defends it."),
    ),
}
_LEGENDS = {
    Layer.SUPPLY: {
        Status.WELL: mark("Shop is safe"),
        Status.WATCH: mark("Not open, or shared"),
        Status.TROUBLE: mark("Customers scared off"),
    },
    Layer.GOLD: {
        Status.WELL: mark("All is well"),
        Status.WATCH: mark("Passed by, or risky"),
        Status.TROUBLE: mark("Overflowing, or hunted"),
    },
    Layer.WORKS: {
        Status.WELL: mark("In hand"),
        Status.WATCH: mark("Paused"),
        Status.TROUBLE: mark("Monsters near"),
    },
    Layer.THREATS: {Status.WATCH: mark("Lair"), Status.TROUBLE: mark("A raid or a wave")},
    Layer.SPELLS: {
        Status.WELL: mark("Range, and links"),
        Status.WATCH: mark("Not finished yet"),
        Status.TROUBLE: mark("Spire is not linked"),
    },
    Layer.HOLDINGS: {
        Status.WELL: mark("Yours"),
        Status.WATCH: mark("To be claimed"),
        Status.TROUBLE: mark("A raid is coming"),
    },
}


def layers_panel(ui: UiState) -> Widget:
    def fold() -> None:
        ui.legend_shown = not ui.legend_shown

    words = _("Hide the legend") if ui.legend_shown else _("Show the legend")
    lines = [_entry(ui, layer) for layer in Layer]
    lines.append(Touch(Text(words, theme.ASIDE), "legend", fold))
    return card(Scroll("layers", Column(lines)), _WIDTH if ui.legend_shown else _FOLDED, pad=10)


def _entry(ui: UiState, layer: Layer) -> Widget:
    (name, about), chosen = _NAMES[layer], layer in ui.settings.layers
    tip = Tip(_(name), _(about))
    lines = [switch(f"layer {layer}", _(name), partial(_toggle, ui, layer), on=chosen, tip=tip)]
    for status, words in _LEGENDS[layer].items() if chosen and ui.legend_shown else ():
        key = layer, status, ui.settings.colour_blind
        lines.append(Row([Picture(key, _swatch(*key), 44, 18), Text(_(words), theme.SMALL)]))
    return Column(lines, gap=2)


def _toggle(ui: UiState, layer: Layer) -> None:
    others = [each for each in ui.settings.layers if each != layer]
    ui.settings.layers = others if layer in ui.settings.layers else [*others, layer]
    ui.keep_settings()
