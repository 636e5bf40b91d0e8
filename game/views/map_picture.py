"""Keeps the scene and the minimap in step with the desk, doing no more work than has to be."""

from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from game.render.camera import Camera
from game.render.focus import Focus
from game.render.shaders import Box
from game.rules.kingdom.events import Event
from game.rules.kingdom.queries.layers import Layer, marks
from game.rules.kingdom.queries.people import report_unit
from game.text import _
from game.ui.desk import Desk
from game.ui.tools import Preview, preview, telling_layers
from game.views.host import Host

_CHART_SECONDS = 0.4
_BLINK_SECONDS = 0.45


class MapPicture:
    def __init__(self, host: Host, desk: Desk) -> None:
        self._desk, self.scene = desk, host.new_scene(desk.game)
        self._missing, self._told_missing = host.atlas.missing, set[str]()
        self.preview = Preview()
        self.seconds = 0.0
        self.willing: tuple[int, ...] = ()
        self._marked_for: object = None
        self._chart: Image.Image | None = None
        self._chart_at, self._blink = 0.0, False
        self.show(desk.game.take_events(), desk.game.news)

    def show(self, events: list[Event], news: list[Event]) -> None:
        """The kingdom has changed: this is what happened, and this is worth telling."""
        desk = self._desk
        desk.look_again()
        self._shown = desk.looks
        self._is_a_lair_mustering = any(it.mustering for it in desk.survey.buildings.values())
        self.scene.update(desk.survey, events)
        for event in news:
            desk.tell(event)

    def catch_up(self) -> bool:
        """With any command given since, and with the clock. True if the panels are behind."""
        desk = self._desk
        for name in sorted(self._missing - self._told_missing):
            self._told_missing.add(name)
            desk.notices.warn(_("The picture {name} is missing.").format(name=name))
        behind = desk.looks != self._shown
        if behind:
            self.show(desk.game.take_events(), desk.game.news)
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
        self, camera: Camera, hovered: int, *, with_tool: bool, hidden: Sequence[Box] = ()
    ) -> None:
        desk = self._desk
        self._mark()
        focus = self.preview.focus if with_tool or self.preview.stays else Focus()
        focus = replace(focus, selected=desk.selected or desk.marked, hovered=hovered)
        focus.willing = self.willing
        report = desk.recall(report_unit, desk.kingdom, desk.selected)
        if report and report.hero and report.hero.aim:
            flag = desk.survey.flags.get(report.hero.aim.target) if report.readiness else None
            focus.aim = (flag and flag.muster) or report.hero.aim.spot
        plain = desk.settings.renderer == "plain"
        self.scene.draw(camera, desk.pace.fraction, self.seconds, focus, plain=plain, hidden=hidden)

    def _mark(self) -> None:
        """Work out the ghost and the layers again, if anything that they depend on has changed."""
        desk = self._desk
        chosen = desk.settings.layers if desk.layers_shown else []
        layers = [layer for layer in Layer if layer in chosen or layer in telling_layers(desk)]
        pointed = desk.tool and (desk.pointed_spot, desk.pointed_entity, desk.extra_gold)
        inputs = desk.looks, desk.tool, pointed, layers, desk.settings.colour_blind
        if inputs != self._marked_for:
            self.preview, self._marked_for = preview(desk), inputs
            shown = {it: desk.recall(marks, desk.kingdom, it) for it in layers}
            self.scene.show_layers(shown, colour_blind=desk.settings.colour_blind)
