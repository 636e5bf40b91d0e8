"""The settings. Each applies at once and is remembered."""

from functools import partial

from game.audio.table import Slider
from game.text import LANGUAGES, _, use_language
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, grid, rule, slider, switch
from game.ui.kit.layout import Frame, Row
from game.ui.kit.widgets import Text, Widget
from game.views.menus.dialogs import choice, dialog, keep_settings, wide
from game.views.screen import Screen

_SCALES = (0.75, 0.9, 1.0, 1.12, 1.25, 1.5)
_CAPS = 0, 30, 60, 120, 144
_VOLUME_STEPS = 20


class SettingsView(Screen):
    def build(self) -> Widget:
        body = [
            self._volume(Slider.MUSIC, _("Music")),
            self._volume(Slider.EFFECTS, _("Sound effects")),
            self._volume(Slider.VOICES, _("Voices")),
            rule(),
            grid(
                [
                    self._switch("fullscreen", _("Full screen")),
                    self._switch("vsync", _("Vertical sync")),
                ],
                2,
            ),
            self._switch("edge_scroll", _("Move the map at the window's edge")),
            grid(
                [
                    self._switch("colour_blind", _("Colour-blind-safe map layers")),
                    self._switch("damage_numbers", _("Damage numbers")),
                ],
                2,
            ),
            self._switch("small_pop_ups", _("Show hints and small news")),
            self._switch("pause_unfocused", _("Pause when the window loses focus")),
            grid(
                [
                    self._switch("pause_on_alarm", _("Pause on an alarm")),
                    self._switch("glide_to_moments", _("Glide to great moments")),
                ],
                2,
            ),
            Row(
                [
                    Text(_("Language"), theme.STRONG, grow=True),
                    *map(self._language, ["", *LANGUAGES]),
                ],
                4,
            ),
            Row(
                [Text(_("Interface size"), theme.STRONG, grow=True), *map(self._scale, _SCALES)], 4
            ),
            Row(
                [
                    Text(_("Graphics"), theme.STRONG, grow=True),
                    self._renderer("full", _("Rich"), _("Soft fog, cloud shadows, day and night.")),
                    self._renderer("plain", _("Plain"), _("Faster on a weak machine.")),
                ],
                4,
            ),
            Row([Text(_("Frames a second"), theme.STRONG, grow=True), *map(self._cap, _CAPS)], 4),
        ]
        back = wide(choice("back", _("Back"), self.window.pop, "Esc"))
        keys = wide(choice("keys", _("Keys"), self.window.navigator.open_keys))
        return dialog(self, _("Settings"), body, [keys, back], 600)

    def _volume(self, which: Slider, label: str) -> Widget:
        share = getattr(self.window.settings, which.setting)

        def move(to: float) -> None:
            to = round(to * _VOLUME_STEPS) / _VOLUME_STEPS
            if to != getattr(self.window.settings, which.setting):
                self._set(which.setting, to)
            self.window.studio.sample(which)

        track = slider(which.setting, share, move, 280)
        figure = Frame(Text(f"{share:.0%}", theme.STRONG, align=1, wrap=False), width=44)
        return Row([Text(label, theme.STRONG, grow=True), track, figure], 8)

    def _renderer(self, name: str, label: str, about: str) -> Widget:
        choose, chosen = partial(self._set, "renderer", name), self.window.settings.renderer == name
        return button(f"renderer {name}", label, choose, tip=Tip(label, about), lit=chosen)

    def _cap(self, cap: int) -> Widget:
        label, choose = (
            str(cap) if cap else _("As the display"),
            partial(self._set, "frame_cap", cap),
        )
        return button(f"frame cap {cap}", label, choose, lit=self.window.settings.frame_cap == cap)

    def _language(self, code: str) -> Widget:
        def choose() -> None:
            use_language(code)
            self._set("language", code)

        name = LANGUAGES.get(code) or _("As the system")
        return button(f"language {code}", name, choose, lit=self.window.settings.language == code)

    def _switch(self, name: str, label: str) -> Widget:
        on = getattr(self.window.settings, name)
        return switch(name, label, partial(self._set, name, not on), on=on)

    def _scale(self, scale: float) -> Widget:
        window, name, label = self.window, f"scale {scale}", f"{scale:.0%}"
        if scale > 1 and scale * window.usual_scale > window.largest_scale + 0.005:
            return button(name, label, None, tip=Tip(label, _("The window is too small for it.")))
        action = partial(self._set, "ui_scale", scale)
        return button(name, label, action, lit=window.settings.ui_scale == scale)

    def _set(self, name: str, value: object) -> None:
        window = self.window
        setattr(window.settings, name, value)
        if name in ("fullscreen", "vsync"):
            window.apply_display_settings()
        window.refresh()
        keep_settings(window)
