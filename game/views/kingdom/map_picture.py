"""Keeps the scene and the minimap in step with the UI state, updating only what has changed."""

from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from game.play.game import Game
from game.render.camera import Camera
from game.render.gl.shaders import Box
from game.render.kingdom.focus import Focus
from game.rules.kingdom.events import Event
from game.rules.kingdom.queries.layers import Layer
from game.text import _
from game.ui.kingdom.state import UiState
from game.ui.kingdom.tools import Preview, preview, telling_layers
from game.views.window import GameWindow

_CHART_SECONDS = 0.4
_BLINK_SECONDS = 0.45
_WEIGHING_SECONDS = 0.5


class MapPicture:
    def __init__(self, window: GameWindow, game: Game, ui: UiState) -> None:
        self._game, self._ui, self.scene = game, ui, window.new_scene(game)
        self._missing, self._told_missing = window.atlas.missing, set[str]()
        self.preview = Preview()
        self.seconds = 0.0
        self.willing: tuple[int, ...] = ()
        self._marked_for: object = None
        self._weighed, self._drawn = (0, -2 * _WEIGHING_SECONDS), 0
        self._chart: Image.Image | None = None
        self._chart_at, self._blink = 0.0, False
        self.show(self._game.take_events(), self._game.news)

    def show(self, events: list[Event], news: list[Event]) -> None:
        """Updates the scene after a change: animates `events`, and posts notices for `news`."""
        ui = self._ui
        ui.look_again()
        self._shown = ui.looks
        self._is_a_lair_mustering = any(it.mustering for it in ui.survey.buildings.values())
        self.scene.update(ui.survey, events)
        for event in news:
            ui.tell(event)

    def catch_up(self) -> bool:
        """Catches up with new commands and the clock. True if the panels need a refresh."""
        ui = self._ui
        for name in sorted(self._missing - self._told_missing):
            self._told_missing.add(name)
            ui.notices.warn(_("The picture {name} is missing.").format(name=name))
        behind = ui.looks != self._shown
        if behind:
            self.show(self._game.take_events(), self._game.news)
            self._chart = None
        blink = self.seconds / _BLINK_SECONDS % 2 < 1 and self._is_a_lair_mustering
        blinked, self._blink = blink != self._blink, blink
        if blinked:
            self._chart = None
        return behind or blinked

    @property
    def chart(self) -> Image.Image:
        if self._chart is None or self.seconds - self._chart_at >= _CHART_SECONDS:
            picture = self.scene.minimap(blink=self._blink)
            self._chart, self._chart_at = Image.fromarray(picture), self.seconds
        return self._chart

    def draw(
        self,
        camera: Camera,
        hovered: int,
        *,
        with_tool: bool,
        hidden: Sequence[Box] = (),
        panels: Sequence[Box] = (),
    ) -> None:
        ui = self._ui
        self._mark()
        self._weigh_the_fights()
        focus = self.preview.focus if with_tool or self.preview.stays else Focus()
        focus = replace(focus, selected=ui.selected or ui.marked, hovered=hovered)
        focus.willing = self.willing
        report = ui.recall(ui.view.report_unit, ui.selected)
        if report and report.hero and report.hero.aim:
            flag = ui.survey.flags.get(report.hero.aim.target) if report.readiness else None
            focus.aim = (flag and flag.muster) or report.hero.aim.spot
        lit = dict.fromkeys(filter(None, (focus.selected, hovered)))
        focus.duels = tuple(duel for it in lit for duel in ui.recall(ui.view.duels, it))
        self.scene.draw(
            camera,
            ui.pace.fraction,
            self.seconds,
            focus,
            plain=ui.settings.renderer == "plain",
            damage_numbers=ui.settings.damage_numbers,
            hidden=hidden,
            panels=panels,
        )

    def _weigh_the_fights(self) -> None:
        """Now and then, and not in a frame that has already had a tick to show."""
        ui, (looks, seconds) = self._ui, self._weighed
        is_due = looks != ui.looks and self.seconds - seconds >= _WEIGHING_SECONDS
        if is_due and (ui.looks == self._drawn or self.seconds - seconds >= 2 * _WEIGHING_SECONDS):
            self._weighed = ui.looks, self.seconds
            self.scene.show_clashes(ui.view.clashes())
        self._drawn = ui.looks

    def _mark(self) -> None:
        """Work out the ghost and the layers again, if anything that they depend on has changed."""
        ui = self._ui
        chosen = ui.settings.layers if ui.layers_shown else []
        telling = telling_layers(ui)
        layers = [layer for layer in Layer if layer in chosen or layer in telling]
        pointed = ui.tool and (ui.pointed_spot, ui.pointed_entity, ui.extra_gold)
        inputs = ui.looks, ui.tool, pointed, layers, ui.settings.colour_blind
        if inputs != self._marked_for:
            self.preview, self._marked_for = preview(ui), inputs
            shown = {it: ui.recall(ui.view.marks, it) for it in layers}
            self.scene.show_layers(shown, colour_blind=ui.settings.colour_blind)
