"""What clicks and drags on the map itself do."""

import math
from dataclasses import dataclass, replace

import arcade

from game.content.geometry import Point
from game.render.camera import Camera
from game.rules.kingdom.commands.bounties import PostBounty, RaiseBounty
from game.ui.desk import Desk
from game.ui.offering import offer_for, pin_or_post, post_offer
from game.ui.tool_kinds import Dragging, Placing
from game.ui.tools import preview
from game.views.steering import DRAG_FROM


@dataclass
class MapMouse:
    desk: Desk
    camera: Camera
    _pressed_at: Point | None = None
    _pressed_on: int = 0
    _panning: bool = False

    def press(self, at: Point, button: int) -> None:
        desk = self.desk
        # A monster may have run out from under the mouse by the time the button comes up.
        self._pressed_at, self._pressed_on, self._panning = at, desk.pointed_entity, False
        if button == arcade.MOUSE_BUTTON_LEFT and isinstance(desk.tool, Dragging):
            desk.tool = replace(desk.tool, start=desk.pointed_spot)

    def drag(self, at: Point, moved: Point) -> None:
        desk = self.desk
        if self._pressed_at is None or (isinstance(desk.tool, Dragging) and desk.tool.start):
            return
        if not self._panning and math.dist(at, self._pressed_at) >= DRAG_FROM:
            self._panning, moved = True, (at[0] - self._pressed_at[0], at[1] - self._pressed_at[1])
        if self._panning:
            self.pan(moved)

    def pan(self, moved: Point) -> None:
        """The map follows the hand."""
        self.camera.pan(-moved[0], -moved[1])
        self.desk.following, self.desk.destination = False, None

    def cancel(self) -> None:
        self._pressed_at = None
        if isinstance(self.desk.tool, Dragging):
            self.desk.tool = replace(self.desk.tool, start=None)

    def release(self, button: int, *, keep_tool: bool) -> None:
        clicked, self._pressed_at = self._pressed_at and not self._panning, None
        if not clicked:
            return
        desk = self.desk
        desk.pointed_entity = self._pressed_on
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._use_tool(keep_tool) if desk.tool else desk.select(desk.pointed_entity)
        elif button == arcade.MOUSE_BUTTON_RIGHT and desk.tool:
            desk.tool = None
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            desk.extra_gold = 0
            post_offer(desk, offer_for(desk, desk.pointed_entity, desk.pointed_spot))

    def _use_tool(self, keep_tool: bool) -> None:
        desk = self.desk
        tool, command = desk.tool, preview(desk).command
        assert command
        if isinstance(command, PostBounty | RaiseBounty):
            pin_or_post(desk, command)
        elif isinstance(tool, Dragging):
            desk.do(command)
            desk.tool = replace(tool, start=None)
        elif desk.do(command) and not keep_tool:
            desk.tool = None
            if isinstance(tool, Placing):
                desk.select(max(desk.survey.buildings))
