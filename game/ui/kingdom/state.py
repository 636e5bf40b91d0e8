"""The interface's state in a mission. Panels read it, and their buttons change it."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import partial
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar, TypeVarTuple, cast

from game.content.catalogue import Content
from game.content.definitions.units import Role
from game.content.geometry import Point
from game.errors import InputError
from game.play.chronicler import SORTS, Weight
from game.play.pace import Pace
from game.rules.kingdom.ai.pursuits.rule import Mood
from game.rules.kingdom.commands import Command, Refusal
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.queries.people import Roll, UnitReport
from game.rules.kingdom.queries.registers import Filter, Register
from game.rules.kingdom.queries.survey import SeenBuilding, SeenKeepAway, SeenUnit, Survey
from game.rules.kingdom.view import CrownView
from game.storage.chronicle import Chronicle
from game.storage.settings import Settings
from game.text import _
from game.text.crash import error_words
from game.text.kingdom.news import News, news_of
from game.text.kingdom.people import doing_words
from game.text.kingdom.refusals import refusal_words
from game.text.kingdom.replies import reply_of
from game.ui.kingdom.alarm_causes import still_holds
from game.ui.kingdom.tool_kinds import Tool
from game.ui.notices import Notices, Urgency

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
_REPLY_SECONDS = 4.0
_DIALOGUE = EventKind.PETITIONED, EventKind.SPOKE, EventKind.ANSWERED
_NEVER_DROPPED = EventKind.WAVE_COMING, EventKind.DEADLINE_NEAR


class Page(StrEnum):
    KINGDOM = auto()
    REGISTERS = auto()
    CHRONICLE = auto()


@dataclass
class Details:
    page: Page | None = None
    register: Register = Register.HEROES
    filter: Filter | None = None
    sort_column: int | None = None
    search: str = ""
    typing: bool = False


class GivenOrder(NamedTuple):
    command: Command
    refused: bool
    events: list[Event]


class PanelGame(Protocol):
    """As much of a running game as the panels may use. It does not include the world."""

    is_replay: ClassVar[bool]

    @property
    def view(self) -> CrownView: ...

    @property
    def chronicle(self) -> Chronicle: ...

    @property
    def is_over(self) -> bool: ...

    def command(self, command: Command) -> Refusal | None: ...


@dataclass(eq=False)
class UiState:
    game: PanelGame
    settings: Settings
    pace: Pace = field(default_factory=Pace)
    notices: Notices = field(default_factory=Notices)
    selected: int = 0
    selections: int = 0
    """The number of selections made, so that each new panel opens scrolled to the top."""
    marked: int = 0
    """The entity that is highlighted on the map without being selected."""
    following: bool = False
    tool: Tool | None = None
    details: Details = field(default_factory=Details)
    layers_shown: bool = False
    charters_shown: bool = False
    spellbook_shown: bool = False
    picked_spell: str = ""
    """The spell in the book that is to be cast, or put on the bar."""
    rivals_shown: tuple[str, ...] = ()
    """The kinds of building that are laid side by side, for one to be chosen."""
    legend_shown: bool = True
    side_list: str = "goals"
    tools_folded: bool = False
    """Whether the left panel's list has the room of the build menu too."""
    open_plan: int | None = None
    """The plan whose goals the player has asked to see."""
    whole_story: bool = False
    """Whether a hero's panel lists every deed, or only the latest."""
    build_page: int = 0
    seconds: float = 0.0
    """The time on this screen, by the wall clock."""
    extra_gold: int = 0
    """How far above or below the usual price the next bounty is to be."""
    bounty_classes: tuple[str, ...] = ()
    """The classes whose guilds the next bounty is to be offered to. Empty for all."""
    pointed_spot: Point = (0.0, 0.0)
    pointed_entity: int = 0
    """What the mouse last pointed at on the map."""
    destination: Point | None = None
    """Where the camera is gliding to."""
    folded_petition: int | None = None
    """The line of the petition that the player has put aside."""
    doomed: int = 0
    """The building that a second click will demolish."""
    training_at: int = 0
    """The guild whose next training is being chosen."""
    looks: int = 0
    """A count that rises whenever the kingdom changes, to invalidate caches."""
    orders: list[GivenOrder] = field(default_factory=list)
    """The orders whose sounds have not been played yet."""

    def __post_init__(self) -> None:
        self._steadied: dict[str, tuple[object, float, Any]] = {}
        self.bosses: dict[int, SeenUnit] = {}
        """Those in sight and, as they were last seen, those that a keep-away flag has hidden."""
        self.look_again()
        for lair in self.survey.buildings.values():
            if lair.mustering:  # in a game that has just been loaded
                self.tell(
                    Event(EventKind.RAID_MUSTERING, lair.footprint.centre, lair.id, lair.kind)
                )

    @property
    def view(self) -> CrownView:
        return self.game.view

    @property
    def content(self) -> Content:
        return self.view.content

    @property
    def heroes(self) -> Roll:
        return self.recall(self.view.roll, Role.HERO)

    @property
    def awaits_an_answer(self) -> bool:
        """Whether a line of dialogue has stopped the game. A replay has its answers on record."""
        report = self.view.report_line()
        return bool(report and report.stops_the_game and not self.game.is_replay)

    @property
    def is_held(self) -> bool:
        """Whether the game waits for the player to answer, or to finish reading."""
        is_reading = self.charters_shown or self.spellbook_shown or bool(self.rivals_shown)
        return is_reading or self.awaits_an_answer

    def name_of(self, building: SeenBuilding) -> str:
        """A building's name, numbered if the town has several of its kind."""
        places, name = self.recall(_places_among_kin, self, building.kind), _(building.type.name)
        numbered = len(places) > 1 and building.id in places and not building.type.wall
        return f"{name} {places[building.id]}" if numbered else name

    def doing(self, report: UnitReport) -> str:
        place = self.survey.buildings.get(report.inside or report.bound_for)
        return doing_words(report, self.content, self.name_of(place) if place else "")

    def reply(self, hero: UnitReport) -> tuple[Mood, str]:
        """What the selected hero says, held long enough to be read."""
        tick = self.view.tick
        return self.steady("reply", self.selections, _REPLY_SECONDS, lambda: reply_of(hero, tick))

    def look_again(self) -> None:
        """Drop cached answers, because the kingdom has changed."""
        self.looks += 1
        self.survey: Survey = self.view.survey()
        self._recalled: dict[Hashable, Any] = {}
        flagged = [it for it in self.bosses.values() if self.flag_over(it.at)]
        self.bosses = {
            it.id: it for it in sorted(flagged + self.survey.bosses, key=lambda it: it.id)
        }

    def flag_over(self, spot: Point) -> SeenKeepAway | None:
        flags = self.survey.keep_aways.values()
        return next((it for it in flags if math.dist(it.at, spot) <= it.radius), None)

    def recall(self, work_out: Callable[[*Ts], T], *arguments: *Ts) -> T:
        """Calls a function at most once for these arguments between two changes of the kingdom."""
        key = work_out, arguments
        if key not in self._recalled:
            self._recalled[key] = work_out(*arguments)
        return cast(T, self._recalled[key])

    def steady(self, name: str, state: object, seconds: float, work_out: Callable[[], T]) -> T:
        """Keeps an answer for this long by the wall clock, unless `state` changes."""
        kept = self._steadied.get(name)
        if not kept or kept[0] != state or self.seconds - kept[1] >= seconds:
            kept = self._steadied[name] = state, self.seconds, work_out()
        return cast(T, kept[2])

    def do(self, command: Command) -> bool:
        earlier = len(self.view.events)
        if refusal := self.game.command(command):
            self.notices.warn(refusal_words(refusal))
        self.orders.append(GivenOrder(command, bool(refusal), list(self.view.events[earlier:])))
        self.look_again()
        return refusal is None

    def tell(self, event: Event) -> None:
        if event.kind is EventKind.PETITIONED:
            self.folded_petition = None
        if event.kind is EventKind.BOSS_FELL:
            self.bosses.pop(event.entity, None)
        wanted = self.settings.small_pop_ups or SORTS[event.kind][1] is not Weight.SMALL
        is_on_show = event.kind is EventKind.HINT and not self.selected  # as the counsel
        is_on_show |= event.kind in _DIALOGUE and not self.game.is_replay
        if (
            wanted
            and not is_on_show
            and (news := news_of(event, self.content, self.view.level.mission))
        ):
            holds, stands = partial(self._still_holds, event), event.kind is EventKind.WAVE_COMING
            self.notices.report(news, _urgency(event, news), holds, stands=stands)

    def _still_holds(self, event: Event) -> bool:
        return still_holds(event, self.view, self.survey)

    def latest_alarm(self) -> tuple[News, int] | None:
        """The latest alarm that has a position, repeats included, and its tick."""
        for entry in reversed(self.game.chronicle.entries):
            news = news_of(entry.event, self.content, self.view.level.mission)
            if news and news.alarm and news.at:
                return news, entry.latest_tick
        return None

    def take_tool(self, tool: Tool) -> None:
        """Pick up a tool, or put it down if it is already in hand."""
        self.tool, self.extra_gold = None if tool == self.tool else tool, 0
        self.bounty_classes = ()
        self.turn_to(None)

    def turn_to(self, page: Page | None) -> None:
        self.details.page, self.details.typing, self.details.search = page, False, ""
        self.spellbook_shown, self.rivals_shown = False, ()
        if page:
            self.tool = None

    def show_sheet(self, rivals: tuple[str, ...] = (), *, spellbook: bool = False) -> None:
        """Open the spellbook or a choice among buildings, or with neither, close it."""
        self.turn_to(None)
        self.tool, self.picked_spell, self.charters_shown = None, "", False
        self.rivals_shown, self.spellbook_shown = rivals, spellbook

    def open_list(self, name: str) -> None:
        self.side_list = name
        self.turn_to(None)

    def select(self, entity: int) -> None:
        self.selected, self.following, self.doomed, self.extra_gold = entity, False, 0, 0
        self.whole_story, self.training_at = False, 0
        self.marked, self.selections, self.bounty_classes = 0, self.selections + 1, ()

    def show(self, entity: int) -> None:
        self.select(entity)
        self.tool = None
        self.destination = self.place_of(entity)

    def visit(self, entity: int, at: Point | None) -> None:
        """Go to a place, and select what was there if it still is."""
        now_at = self.place_of(entity)
        self.select(entity if now_at else 0)
        self.destination = now_at or at

    def point_out(self, entity: int, at: Point) -> None:
        self.select(0)
        self.marked, self.destination = entity, at

    def go_to(self, news: News) -> None:
        self.visit(news.entity, news.at)

    def place_of(self, entity: int) -> Point | None:
        """An entity's position, or None if it is gone or out of sight."""
        if building := self.survey.buildings.get(entity):
            return building.footprint.centre
        flag = self.survey.flags.get(entity) or self.survey.keep_aways.get(entity)
        if thing := flag or self.survey.chests.get(entity):
            return thing.at
        report = self.view.report_unit(entity)
        return report.seen.at if report else None

    def keep_settings(self) -> None:
        try:
            self.settings.store()
        except InputError as error:
            self.notices.warn(error_words(error))


def _urgency(event: Event, news: News) -> Urgency:
    if event.kind in (EventKind.BOSS_FELL, EventKind.TACTICS_CHANGED):
        return Urgency.BOSS
    if SORTS[event.kind][1] is Weight.GRAVE or event.kind in _NEVER_DROPPED:
        return Urgency.LOSS
    return Urgency.ALARM if news.alarm else Urgency.USUAL


def _places_among_kin(ui: UiState, kind: str) -> dict[int, int]:
    ids = (
        building.id
        for building in ui.survey.buildings.values()
        if (building.kind, building.owner) == (kind, ui.view.owner)
    )
    return {each: place for place, each in enumerate(ids, start=1)}
