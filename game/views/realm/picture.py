"""Keeps the landscape and the overhead map in step with the desk."""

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
from game.ui.realm.desk import RealmDesk
from game.views.host import Host

_GLIDE_SECONDS, _RIDING_SECONDS, _NIGHTFALL_SECONDS = 0.42, 0.3, 1.4
_MAP_ZOOM = 1.2


class RealmPicture:
    def __init__(self, host: Host, desk: RealmDesk) -> None:
        self._host, self._desk, self._atlas = host, desk, host.atlas
        self._vista, self._overhead = Vista(host.ctx, host.atlas), Overhead(host.ctx, host.atlas)
        self.camera = Camera(*desk.lord.at.centre, _MAP_ZOOM * host.ui_scale)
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
        pose, desk = self._pose(), self._desk
        is_a_turn_of_day = (pose.hour == NIGHT) != (self._glide.goal.hour == NIGHT)
        seconds = _RIDING_SECONDS if desk.is_riding else _GLIDE_SECONDS
        self._glide.aim(pose, _NIGHTFALL_SECONDS if is_a_turn_of_day else seconds)

    def draw(self, pointed: Square | None) -> None:
        desk, settings = self._desk, self._desk.settings
        self.follow()
        self._catch_up()
        if not desk.on_the_map:
            is_plain = settings.renderer == "plain"
            self._vista.draw(
                self.camera, self._glide.pose, self.seconds, still=self.is_still, plain=is_plain
            )
            return
        marks = Marks(self._atlas, self.camera, desk.realm, desk.chart, settings.colour_blind)
        layers = {*settings.realm_layers} if desk.layers_shown else set()
        layers |= {RealmLayer.TUNNELS} if desk.lord.at.below else set()
        has_reach = RealmLayer.REACH in layers and desk.can_go_on(desk.lord)
        marks.show_layers(layers, desk.outlook.reach if has_reach else None)
        if RealmLayer.MARCHES in layers:
            marks.show_marches(desk.outlook.marches, desk.house.id)
        if pointed:
            marks.outline(pointed, faded(WHITE, 0.9))
        if ride := desk.ride:
            marks.show_ride(ride)
        marks.show_things(desk.lord.id)
        self._overhead.draw(self.camera, marks.sketches, self.seconds, gliding=self._host.is_live)

    def square_at(self, x: float, y: float) -> Square | None:
        """For a lord in a tunnel, a known passage comes before the land over it."""
        desk = self._desk
        self._catch_up()
        if not desk.on_the_map:
            at = self._vista.pick(self.camera, self._glide.pose, x, y)
            return at if at and desk.realm.level.holds(at) else None
        if not desk.realm.level.holds(at := Square(*tile_of(self.camera.to_world(x, y)))):
            return None
        is_a_passage = desk.lord.at.below and desk.chart.places[at.across.cell] >= 0
        return at.across if is_a_passage and not desk.realm.place_at(at).mouth else at

    def _catch_up(self) -> None:
        desk, colour_blind = self._desk, self._desk.settings.colour_blind
        now = desk.outlook, colour_blind, not desk.on_the_map and desk.goals.get(desk.lord.id)
        if self._shown.get(desk.on_the_map) == now:
            return
        self._shown[desk.on_the_map] = now
        if desk.on_the_map:
            self._overhead.show(desk.realm, desk.chart)
        else:
            trail = desk.ride.squares if desk.ride else ()
            boards = Billboards(self._atlas, desk.realm, desk.chart, desk.lord, trail, colour_blind)
            self._vista.show(desk.realm, desk.chart, desk.lord.at, boards)

    def _pose(self) -> Pose:
        realm, lord = self._desk.realm, self._desk.lord
        hour = NIGHT if realm.is_night else 1 - min(lord.quarters / realm.lore.day.quarters, 1)
        bearing, mist = lord.facing * math.tau / len(HEADINGS), self._desk.chart.misty[lord.at.cell]
        return Pose(lord.at.centre, bool(lord.at.below), bearing, hour, float(mist))
