"""Keeps the landscape and the overhead map in step with the UI state."""

import math

from game.content.geometry import tile_of
from game.content.realm.level import HEADINGS, Square
from game.render.camera import Camera
from game.render.palette import WHITE, faded
from game.render.realm.billboards import Billboards
from game.render.realm.hours import NIGHT
from game.render.realm.layers import RealmLayer
from game.render.realm.marks import Marks
from game.render.realm.overhead import Overhead
from game.render.realm.pose import Glide, Pose
from game.render.realm.vista import Vista
from game.ui.realm.state import RealmUiState
from game.views.window import GameWindow

_GLIDE_SECONDS, _RIDING_SECONDS, _NIGHTFALL_SECONDS = 0.42, 0.3, 1.4
_MAP_ZOOM = 1.2


class RealmPicture:
    def __init__(self, window: GameWindow, ui: RealmUiState) -> None:
        self._window, self._ui, self._atlas = window, ui, window.atlas
        self._vista, self._overhead = (
            Vista(window.ctx, window.atlas),
            Overhead(window.ctx, window.atlas),
        )
        self.camera = Camera(*ui.lord.at.centre, _MAP_ZOOM * window.ui_scale)
        self._glide = Glide(self._pose())
        self._shown: dict[bool, object] = {}
        self.seconds = 0.0

    @property
    def is_still(self) -> bool:
        return self._glide.is_still

    def advance(self, seconds: float) -> None:
        self.seconds += seconds
        self._glide.advance(seconds)
        self.follow()

    def follow(self) -> None:
        pose, ui = self._pose(), self._ui
        is_a_turn_of_day = (pose.hour == NIGHT) != (self._glide.goal.hour == NIGHT)
        seconds = _RIDING_SECONDS if ui.is_riding else _GLIDE_SECONDS
        self._glide.aim(pose, _NIGHTFALL_SECONDS if is_a_turn_of_day else seconds)

    def draw(self, pointed: Square | None) -> None:
        ui, settings = self._ui, self._ui.settings
        self.follow()
        self._catch_up()
        if not ui.on_the_map:
            is_plain = settings.renderer == "plain"
            self._vista.draw(
                self.camera, self._glide.pose, self.seconds, still=self.is_still, plain=is_plain
            )
            return
        marks = Marks(self._atlas, self.camera, ui.realm, ui.chart, settings.colour_blind)
        layers = {*settings.realm_layers} if ui.layers_shown else set()
        layers |= {RealmLayer.TUNNELS} if ui.lord.at.below else set()
        has_reach = RealmLayer.REACH in layers and ui.can_go_on(ui.lord)
        marks.show_layers(layers, ui.outlook.reach if has_reach else None)
        if RealmLayer.MARCHES in layers:
            marks.show_marches(ui.outlook.marches, ui.house.id)
        if pointed:
            marks.outline(pointed, faded(WHITE, 0.9))
        if ride := ui.ride:
            marks.show_ride(ride)
        marks.show_things(ui.lord.id)
        self._overhead.draw(self.camera, marks.sketches, self.seconds, gliding=self._window.is_live)

    def square_at(self, x: float, y: float) -> Square | None:
        """The square at a window point. For a lord in a tunnel, a known passage is preferred."""
        ui = self._ui
        self._catch_up()
        if not ui.on_the_map:
            at = self._vista.pick(self.camera, self._glide.pose, x, y)
            return at if at and ui.realm.level.holds(at) else None
        if not ui.realm.level.holds(at := Square(*tile_of(self.camera.to_world(x, y)))):
            return None
        is_a_passage = ui.lord.at.below and ui.chart.places[at.across.cell] >= 0
        return at.across if is_a_passage and not ui.realm.place_at(at).mouth else at

    def _catch_up(self) -> None:
        ui, colour_blind = self._ui, self._ui.settings.colour_blind
        now = ui.outlook, colour_blind, not ui.on_the_map and ui.goals.get(ui.lord.id)
        if self._shown.get(ui.on_the_map) == now:
            return
        self._shown[ui.on_the_map] = now
        if ui.on_the_map:
            self._overhead.show(ui.realm, ui.chart)
        else:
            trail = ui.ride.squares if ui.ride else ()
            boards = Billboards(self._atlas, ui.realm, ui.chart, ui.lord, trail, colour_blind)
            self._vista.show(ui.realm, ui.chart, ui.lord.at, boards)

    def _pose(self) -> Pose:
        realm, lord = self._ui.realm, self._ui.lord
        hour = NIGHT if realm.is_night else 1 - min(lord.quarters / realm.content.day.quarters, 1)
        bearing, mist = lord.facing * math.tau / len(HEADINGS), self._ui.chart.misty[lord.at.cell]
        return Pose(lord.at.centre, bool(lord.at.below), bearing, hour, float(mist))
