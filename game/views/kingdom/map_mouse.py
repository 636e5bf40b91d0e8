"""What clicks and drags on the map itself do."""

import math
from dataclasses import dataclass, replace

import arcade

from game.content.geometry import Point
from game.render.camera import Camera
from game.rules.kingdom.commands.bounties import PostBounty, RaiseBounty
from game.ui.kingdom.bounty_draft import offer_for, pin_or_post, post_what_can_be_afforded
from game.ui.kingdom.state import UiState
from game.ui.kingdom.tool_kinds import Dragging, Placing, WarningOff
from game.ui.kingdom.tools import preview
from game.views.kingdom.camera_control import DRAG_FROM


@dataclass
class MapMouse:
    ui: UiState
    camera: Camera
    _pressed_at: Point | None = None
    _pressed_on: int = 0
    _panning: bool = False

    @property
    def is_held(self) -> bool:
        return self._pressed_at is not None

    def press(self, at: Point, button: int) -> None:
        ui = self.ui
        # A monster may have run out from under the mouse by the time the button comes up.
        self._pressed_at, self._pressed_on, self._panning = at, ui.pointed_entity, False
        if button == arcade.MOUSE_BUTTON_LEFT and isinstance(ui.tool, Dragging):
            ui.tool = replace(ui.tool, start=ui.pointed_spot)

    def drag(self, at: Point, moved: Point) -> None:
        ui = self.ui
        if self._pressed_at is None or (isinstance(ui.tool, Dragging) and ui.tool.start):
            return
        if not self._panning and math.dist(at, self._pressed_at) >= DRAG_FROM:
            self._panning, moved = True, (at[0] - self._pressed_at[0], at[1] - self._pressed_at[1])
        if self._panning:
            self.pan(moved)

    def pan(self, moved: Point) -> None:
        """Drags the map by `moved` points, and stops following any unit."""
        self.camera.pan(-moved[0], -moved[1])
        self.ui.following, self.ui.destination = False, None

    def cancel(self) -> None:
        self._pressed_at = None
        if isinstance(self.ui.tool, Dragging):
            self.ui.tool = replace(self.ui.tool, start=None)

    def release(self, button: int, *, keep_tool: bool) -> None:
        clicked, self._pressed_at = self._pressed_at and not self._panning, None
        if not clicked:
            return
        ui = self.ui
        ui.pointed_entity = self._pressed_on
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._use_tool(keep_tool) if ui.tool else ui.select(ui.pointed_entity)
        elif button == arcade.MOUSE_BUTTON_RIGHT and ui.tool:
            ui.tool = None
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            ui.extra_gold, ui.bounty_classes = 0, ()
            post_what_can_be_afforded(ui, offer_for(ui, ui.pointed_entity, ui.pointed_spot))

    def _use_tool(self, keep_tool: bool) -> None:
        ui = self.ui
        tool, command = ui.tool, preview(ui).command
        assert command
        if isinstance(command, PostBounty | RaiseBounty):
            pin_or_post(ui, command)
        elif isinstance(tool, Dragging):
            ui.do(command)
            ui.tool = replace(tool, start=None)
        elif ui.do(command) and not keep_tool:
            ui.tool = None
            if isinstance(tool, Placing):
                ui.select(max(ui.survey.buildings))
            elif isinstance(tool, WarningOff):
                ui.select(max(ui.survey.keep_aways))
