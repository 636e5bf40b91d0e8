"""The settings. Each applies at once and is remembered."""

from functools import partial

from game.errors import InputError
from game.text import _
from game.ui.kit import theme
from game.ui.kit.controls import button, switch
from game.ui.kit.layout import Row
from game.ui.kit.widgets import Text, Widget
from game.views.dialogs import Message, choice, dialog, wide
from game.views.screen import Screen

_SCALES = (0.75, 1.0, 1.25, 1.5)


class SettingsView(Screen):
    def build(self) -> Widget:
        body = [
            self._switch("fullscreen", _("Full screen")),
            self._switch("edge_scroll", _("Move the map at the window's edge")),
            self._switch("colour_blind", _("Colour-blind-safe map layers")),
            Row(
                [Text(_("Interface size"), theme.STRONG, grow=True), *map(self._scale, _SCALES)], 4
            ),
        ]
        back = wide(choice("back", _("Back"), self.host.pop, "Esc"))
        return dialog(self, _("Settings"), body, [back], 460)

    def _switch(self, name: str, label: str) -> Widget:
        on = getattr(self.host.settings, name)
        return switch(name, label, partial(self._set, name, not on), on=on)

    def _scale(self, scale: float) -> Widget:
        action, lit = partial(self._set, "ui_scale", scale), self.host.settings.ui_scale == scale
        return button(f"scale {scale}", f"{scale:.0%}", action, lit=lit)

    def _set(self, name: str, value: object) -> None:
        host = self.host
        setattr(host.settings, name, value)
        if host.fullscreen != host.settings.fullscreen:
            host.set_fullscreen(host.settings.fullscreen)
        host.refresh()
        try:
            host.settings.store()
        except InputError as error:
            host.push(Message(host, _("The settings will not be remembered"), str(error)))
