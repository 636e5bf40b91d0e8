"""A running kingdom: its world, its computer rulers, its chronicles and its recording."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import ClassVar

from game.content.fields import TICKS_PER_MINUTE
from game.content.geometry import Point
from game.content.levels.files import Scenario
from game.content.rulers import STEWARD, RulerType
from game.play.chronicler import keep_chronicle
from game.play.session import Session
from game.play.suspended_realm import check_suspended
from game.rulers import ruler_of
from game.rules.kingdom.commands import Command, Refusal, issue
from game.rules.kingdom.entities import Fog, Outcome, Owner
from game.rules.kingdom.events import Event
from game.rules.kingdom.founding import create_world
from game.rules.kingdom.tick import tick
from game.rules.kingdom.view import CrownView
from game.rules.kingdom.world import World
from game.storage.chronicle import Chronicle, CrownRecord
from game.storage.journeys import Leg
from game.storage.recording import COMMANDS, Moment, Order, Snapshot, restore, take_snapshot
from game.storage.saves import Extras, PackedSave, View, packed_kingdom, read_save


@dataclass
class Game(Session):
    """A kingdom in play."""

    world: World
    extras: Extras
    ruler: str | RulerType = "idle"
    """The computer ruler that plays the player's crown. In a person's game it is the idle one."""
    records: bool = True
    news: list[Event] = field(default_factory=list)
    """The player's new chronicle entries from the last tick."""
    kind = "kingdom"
    is_replay: ClassVar[bool] = False

    @classmethod
    def start(
        cls,
        scenario: Scenario,
        seed: int,
        difficulty: str,
        ruler: str | RulerType = "idle",
        leg: Leg | None = None,
    ) -> "Game":
        world = create_world(
            scenario.content, scenario.level, seed, difficulty, leg.party if leg else ()
        )
        return cls(world, Extras(scenario.scenery, leg=leg), ruler)

    @classmethod
    def load(cls, path: Path, ruler: str = "idle") -> "Game":
        world, extras = read_save(path)
        if extras.suspended:
            check_suspended(extras.suspended, path)
        return cls(world, extras, ruler)

    @property
    def is_over(self) -> bool:
        """Whether the player has won or lost. Other crowns may still be in play."""
        return self.view.outcome is not Outcome.RUNNING

    @property
    def has_begun(self) -> bool:
        return self.time > 0 or super().has_begun

    @property
    def level_id(self) -> str:
        return self.world.level.id

    @property
    def level_name(self) -> str:
        return self.world.level.mission.name

    @property
    def time(self) -> int:
        return self.world.tick

    @property
    def tavern_mission_key(self) -> str:
        return self.extras.suspended.key if self.extras.suspended else ""

    def relocate_mods(self, locate: Callable[[str], str]) -> None:
        scenery = self.extras.scenery
        moves = {it: locate(it) for it in scenery.mods}
        collage = scenery.collage and scenery.collage.relocated(moves)
        self.extras.scenery = replace(scenery, mods=tuple(moves.values()), collage=collage)

    def restarted(self) -> "Game":
        world = self.world
        scenario = Scenario(world.content, world.level, self.extras.scenery)
        game = Game.start(scenario, world.seed, world.difficulty, self.ruler, self.extras.leg)
        game.extras.code, game.extras.suspended = self.extras.code, self.extras.suspended
        if self.extras.suspended:  # a tavern's mission stays in its campaign's playthrough
            game.extras.playthrough = self.extras.playthrough.branch()
        return game

    def rewound(self, snapshot: Snapshot, view: View | None = None) -> "Game":
        """A new game that plays on from a snapshot. Raises ValueError if that is damaged.

        It opens on `view` if that land was known by then, or else on the castle.
        """
        moment, recording = restore(snapshot, self.world), self.extras.recording.up_to(snapshot)
        extras = replace(
            self.extras,
            crowns=moment.crowns,
            recording=recording,
            view=view
            if view and _is_explored(moment.world, self.extras.player, view[:2])
            else None,
            steward_spans=[
                (start, min(end, snapshot.tick))
                for start, end in self.extras.steward_spans
                if start < snapshot.tick
            ],
            playthrough=self.extras.playthrough.branch(),
        )
        return Game(moment.world, extras, self.ruler)

    def replayed(self) -> "Game":
        again = self._replay_from_last_snapshot(self.rewound)
        has_a_tick_failed = self.is_changing and not self.order_in_hand
        again._run_without_rulers(until=self.time - has_a_tick_failed)
        return Game(again.world, replace(self.extras, crowns=again.extras.crowns))

    def command(self, command: Command) -> Refusal | None:
        return self._issue(self.extras.player, command)

    def step(self) -> list[Event]:
        self._start_recording()
        self._rule()
        return self._tick()

    def take_events(self) -> list[Event]:
        """Enter each crown's events in its chronicle, and return the player's."""
        told = list(self.view.events)
        for owner, crown in self.world.crowns.items():
            news = keep_chronicle(
                self.extras.crowns[owner].chronicle, self.views[owner], crown.events
            )
            crown.events.clear()
            if owner == self.extras.player:
                self.news = news
        return told

    def _issue(self, owner: Owner, command: Command) -> Refusal | None:
        order = Order.of(self.time, command, COMMANDS, owner)
        return self._record(order, lambda: issue(self.world, self.world.crowns[owner], command))

    def _tick(self) -> list[Event]:
        with self._changing():
            tick(self.world)
            events = self.take_events()
        if self.time % TICKS_PER_MINUTE == 0 and not self.world.is_over:
            self._take_snapshot()
        return events

    def _rule(self) -> None:
        for owner in (crown.id for crown in self.world.crowns_in_play()):
            rival = self.world.level.rulers.get(owner, STEWARD)
            ruler = ruler_of(self.ruler if owner == self.extras.player else rival)
            for command in ruler(self.views[owner], self.extras.crowns[owner].ruler_memory):
                self._issue(owner, command)

    def _run_without_rulers(self, until: int) -> None:
        while self.time < until and not self.world.is_over:
            self._tick()

    def _repeat(self, order: Order) -> None:
        self._run_without_rulers(until=order.tick)
        self._issue(order.issuer, order.command(COMMANDS))

    def _pack(self) -> PackedSave:
        return packed_kingdom(self.world, self.extras)

    def _snapshot(self, orders: int) -> Snapshot:
        return take_snapshot(Moment(self.world, self.extras.crowns), orders)

    def __post_init__(self) -> None:
        self.views = {owner: CrownView(self.world, owner) for owner in self.world.crowns}
        for owner in self.views:
            self.extras.crowns.setdefault(owner, CrownRecord())

    @property
    def view(self) -> CrownView:
        """The view of the crown that is played at this machine."""
        return self.views[self.extras.player]

    @property
    def chronicle(self) -> Chronicle:
        return self.extras.crowns[self.extras.player].chronicle


def _is_explored(world: World, owner: Owner, spot: Point) -> bool:
    is_on_the_map = world.level.bounds.holds(spot)
    return is_on_the_map and bool(world.crowns[owner].fog[int(spot[1]), int(spot[0])] != Fog.UNSEEN)
