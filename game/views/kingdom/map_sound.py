"""Plays a mission's sounds: its events and dialogue, the player's orders, and units' replies."""

from collections.abc import Iterator

from game.audio.cues import Cues, effect
from game.audio.earshot import Earshot
from game.audio.mixer import Cue
from game.audio.studio import Studio
from game.audio.theme import Theme
from game.render.camera import Camera
from game.rules.kingdom.events import Event, EventKind
from game.text.kingdom.dialogue import character_of, speaking_kind
from game.ui.kingdom.state import UiState


class MapSound:
    def __init__(self, studio: Studio, ui: UiState, camera: Camera) -> None:
        self._studio, self._ui, self._camera = studio, ui, camera
        self._cues = Cues(studio.table, studio.library, ui.content)
        self._theme = Theme(
            studio.table.music,
            studio.can_play,
            ui.content.units,
            ui.view.level.mission.music,
            ui.game.chronicle.bosses_met,
        )
        self._events: list[Event] = []
        self._tick, self._selections = ui.survey.tick, ui.selections
        self._line: tuple[int, int] | None = None
        """The id of the line on show, and the tick at which it runs out."""
        self._line_stops_the_game = False

    @property
    def music(self) -> str:
        return self._theme.wanted(self._ui.view.outcome, self._ui.view.music)

    def note(self, events: list[Event], news: list[Event]) -> None:
        self._events += [*events, *(it for it in news if it.kind is EventKind.HINT)]

    def update(self) -> None:
        cues = [*self._orders(), self._answer(), self._speech(), *self._world()]
        self._studio.hear(cues, Earshot(*self._camera.visible(), self._ui.pace.speed))

    def _orders(self) -> Iterator[Cue | None]:
        orders, self._ui.orders = self._ui.orders, []
        for order in orders:
            self._events += order.events
            if order.refused:
                yield effect(self._studio.table.interface["refusal"])
            else:
                yield self._cues.of_order(order.command)

    def _answer(self) -> Cue | None:
        ui = self._ui
        if ui.selections == self._selections:
            return None
        self._selections = ui.selections
        if not (report := ui.view.report_unit(ui.selected)):
            is_a_building = ui.selected in ui.survey.buildings
            return effect(self._studio.table.interface["building"]) if is_a_building else None
        if report.hero:
            return self._cues.of_unit(report.seen, ui.reply(report)[0])
        return self._cues.of_unit(report.seen)

    def _speech(self) -> Cue | None:
        view, content = self._ui.view, self._ui.content
        report = view.report_line()
        shown = (report.id, view.tick + report.ticks_left) if report else None
        if shown == self._line:
            return None
        if self._line_stops_the_game:  # the player has read on
            self._studio.hush()
        self._line, self._line_stops_the_game = shown, bool(report and report.stops_the_game)
        if not report:
            return None
        line = report.line
        if character := character_of(line, content, view.level.mission):
            return self._cues.of_line([line.voice, character.voice], None)
        return self._cues.of_line([line.voice], content.units.get(speaking_kind(line, view.level)))

    def _world(self) -> Iterator[Cue | None]:
        survey, events, self._events = self._ui.survey, self._events, []
        yield from map(self._cues.of_event, events)
        yield from map(self._cues.of_unit, self._theme.watch(survey))
        if survey.tick != self._tick:
            yield from self._cues.of_doings(survey, self._tick)
            self._tick = survey.tick
