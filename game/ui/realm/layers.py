"""The picker of a realm map's layers, with their legend."""

from functools import partial

from game.render.palette import Rgb
from game.render.realm.layers import MIST, REACH, TUNNEL, RealmLayer
from game.render.realm.looks import banner_colour
from game.rules.realm.queries.chart import Standing
from game.text import _, mark
from game.text.realm.names import STANDINGS
from game.ui.kit import theme
from game.ui.kit.canvas import Action
from game.ui.kit.controls import card, switch
from game.ui.kit.layout import Column, Place, Row, Scroll
from game.ui.kit.widgets import Gap, Text, Widget
from game.ui.realm.state import RealmUiState

_NAMES = {
    RealmLayer.REACH: mark("Today's ride"),
    RealmLayer.ALLEGIANCES: mark("Allegiances"),
    RealmLayer.THREATS: mark("Known threats"),
    RealmLayer.MARCHES: mark("Marches"),
    RealmLayer.MIST: mark("Mist"),
    RealmLayer.TUNNELS: mark("Tunnels"),
}


def layers_panel(ui: RealmUiState, keep_settings: Action) -> Widget:
    def toggle(layer: RealmLayer) -> None:
        ui.settings.realm_layers = sorted({*ui.settings.realm_layers} ^ {layer.value})
        keep_settings()

    lines = []
    for layer, name in _NAMES.items():
        is_on = layer in ui.settings.realm_layers
        lines.append(switch(f"layer {layer}", _(name), partial(toggle, layer), on=is_on))
        lines += [_key(*each) for each in _legend(ui, layer) if is_on]
    return card(Scroll("layers", Column(lines, gap=3)), 216, pad=10)


def _legend(ui: RealmUiState, layer: RealmLayer) -> list[tuple[Rgb, str]]:
    colour = partial(banner_colour, colour_blind=ui.settings.colour_blind)
    sides = [*Standing]
    return {
        RealmLayer.REACH: [(REACH, _("Within this lord's hours"))],
        RealmLayer.ALLEGIANCES: [(colour(it), _(STANDINGS[it])) for it in sides],
        RealmLayer.THREATS: [(colour(Standing.ENEMY), _("A night's march for an enemy"))],
        RealmLayer.MARCHES: [
            (colour(Standing.OWN), _("Your hosts")),
            (colour(Standing.ALLIED), _("Allies and guests")),
            (colour(Standing.ENEMY), _("Attacks on you")),
        ],
        RealmLayer.MIST: [(MIST, _("Seen today"))],
        RealmLayer.TUNNELS: [(TUNNEL, _("Passages, and ways in"))],
    }[layer]


def _key(colour: Rgb, words: str) -> Widget:
    swatch = Place(Gap(20, 10, theme.flat((*colour, 255), 3)))
    return Row([swatch, Text(words, theme.SMALL, grow=True)])
