"""A running game: the kingdom, whoever rules it, and the record that is kept of it."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import ClassVar

from game.content.fields import TICKS_PER_MINUTE
from game.content.geometry import Point
from game.content.levels.files import Scenario
from game.play.chronicler import keep_chronicle
from game.play.suspended_campaign import check_suspended
from game.rulers import RULERS
from game.rules.kingdom.commands import Command, Refusal, issue
from game.rules.kingdom.entities import Fog, Outcome, Owner
from game.rules.kingdom.events import Event
from game.rules.kingdom.founding import create_world
from game.rules.kingdom.tick import tick
from game.rules.kingdom.view import CrownView
from game.rules.kingdom.world import World
from game.storage.chronicle import Chronicle, CrownRecord
from game.storage.recording import COMMANDS, Moment, Order, Snapshot, restore, take_snapshot
from game.storage.saves import Extras, PackedSave, View, packed_kingdom, read_save

_RIVALS_RULER = "steward"


@dataclass
class Game:
    world: World
    extras: Extras
    ruler: str = "idle"
    """The computer ruler that plays the player's crown. In a person's game it is the idle one."""
    records: bool = True
    news: list[Event] = field(default_factory=list)
    """What the chronicle has entered in the last tick."""
    is_changing: bool = False
    """Still true afterwards only if an error has left the state half changed."""
    order_in_hand: Order | None = None
    is_replay: ClassVar[bool] = False

    @classmethod
    def start(cls, scenario: Scenario, seed: int, difficulty: str, ruler: str = "idle") -> "Game":
        world = create_world(scenario.content, scenario.level, seed, difficulty)
        return cls(world, Extras(scenario.scenery), ruler)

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
        return any(self.position)

    @property
    def level_id(self) -> str:
        return self.world.level.id

    @property
    def level_name(self) -> str:
        return self.world.level.mission.name

    @property
    def position(self) -> tuple[int, int]:
        """The time and the number of orders given. It changes whenever the game does."""
        return self.world.tick, len(self.extras.recording.orders)

    def packed(self) -> PackedSave:
        if not self.extras.recording.snapshots:
            self._keep_recording()
        return packed_kingdom(self.world, self.extras)

    def save(self, path: Path, name: str = "", picture: str = "") -> None:
        self.packed().write(path, name, picture)

    def restarted(self) -> "Game":
        """From the start, with the level and content that this game carries."""
        world = self.world
        scenario = Scenario(world.content, world.level, self.extras.scenery)
        game = Game.start(scenario, world.seed, world.difficulty, self.ruler)
        game.extras.code, game.extras.suspended = self.extras.code, self.extras.suspended
        if self.extras.suspended:  # the campaign goes on
            game.extras.playthrough = self.extras.playthrough.branch()
        return game

    def rewound(self, snapshot: Snapshot, view: View | None = None) -> "Game":
        """As it was then, to be played on. Raises ValueError if the snapshot is damaged.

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

    def command(self, command: Command) -> Refusal | None:
        return self._issue(self.extras.player, command)

    def step(self) -> list[Event]:
        self._keep_recording()
        self._rule()
        self.is_changing = True
        tick(self.world)
        events = self.take_events()
        self.is_changing = False
        if self.world.tick % TICKS_PER_MINUTE == 0 and self.records and not self.world.is_over:
            self._take_snapshot()
        return events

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
        self._keep_recording()
        order = Order.of(self.world.tick, command, COMMANDS, owner)
        self.is_changing, self.order_in_hand = True, order
        refusal = issue(self.world, self.world.crowns[owner], command)
        self.is_changing, self.order_in_hand = False, None
        if self.records and not refusal:
            self.extras.recording.orders.append(order)
        return refusal

    def _rule(self) -> None:
        for owner in (crown.id for crown in self.world.crowns_in_play()):
            ruler = RULERS[self.ruler if owner == self.extras.player else _RIVALS_RULER]
            for command in ruler(self.views[owner], self.extras.crowns[owner].ruler_memory):
                self._issue(owner, command)

    def _keep_recording(self) -> None:
        recording = self.extras.recording
        if self.records and not recording.snapshots:
            self._take_snapshot()
        if self.records:
            recording.note_this_build()

    def _take_snapshot(self) -> None:
        recording = self.extras.recording
        recording.add(take_snapshot(Moment(self.world, self.extras.crowns), len(recording.orders)))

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
