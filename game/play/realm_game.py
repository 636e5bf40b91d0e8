"""A running realm: its state, its players' turns and its recording."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from game.content.catalogue import Content
from game.content.mods import is_a_mod, load_content
from game.content.realm.level import RealmScenario
from game.errors import InputError
from game.play.session import Session
from game.rulers.realm import REALM_RULERS
from game.rules.realm.clock import minutes_to_dawn
from game.rules.realm.commands import Wait, issue
from game.rules.realm.founding import found_realm
from game.rules.realm.gate import Command, check
from game.rules.realm.knowledge import Knowledge
from game.rules.realm.letters import URGENT
from game.rules.realm.refusals import Why
from game.rules.realm.state import Realm
from game.storage.realm_saves import (
    REALM_COMMANDS,
    RealmExtras,
    Seat,
    packed_realm,
    read_realm_save,
    restore_realm,
    snapshot_of,
)
from game.storage.recording import Order, Snapshot
from game.storage.saves import PackedSave


@dataclass
class RealmGame(Session):
    """A realm in play. It takes a snapshot at each dawn."""

    realm: Realm
    extras: RealmExtras
    kind = "realm"

    @classmethod
    def start(
        cls, scenario: RealmScenario, seed: int, difficulty: str, players: int = 1
    ) -> "RealmGame":
        realm = found_realm(scenario.content, scenario.level, seed, difficulty, players)
        realm_game = cls(realm, RealmExtras(scenario.mods))
        realm_game.carry_mods()
        realm_game._start_recording()
        return realm_game

    @classmethod
    def load(cls, path: Path) -> "RealmGame":
        return cls(*read_realm_save(path))

    @property
    def house(self) -> int:
        """The house of the player whose turn it is."""
        return self.extras.house if self.extras.house in self.players else self.players[0]

    @property
    def players(self) -> list[int]:
        return [*self.realm.knowledge]

    @property
    def seat(self) -> Seat:
        return self._seat_of(self.house)

    @property
    def knowledge(self) -> Knowledge:
        return self.realm.knowledge[self.house]

    @property
    def is_over(self) -> bool:
        return self.realm.ending is not None

    @property
    def level_id(self) -> str:
        return self.realm.level.id

    @property
    def level_name(self) -> str:
        return self.realm.level.tale.name

    @property
    def time(self) -> int:
        return self.realm.minute

    @property
    def mods_at_hand(self) -> list[Path]:
        """The folders of the campaign's mods that still exist."""
        return [it for it in map(Path, self.extras.mods) if is_a_mod(it)]

    @cached_property
    def kingdom_content(self) -> Content:
        """The kingdom game's content: the modded copy in the save, or else the base game's."""
        return self.extras.content or load_content()

    def carry_mods(self) -> None:
        """Copy the modded kingdom content into the save, so that it survives the mods' removal."""
        if self.extras.mods and not self.extras.content:
            with suppress(InputError):  # the error is shown when a mission is opened
                self.extras.content = load_content([*map(Path, self.extras.mods)])

    def relocate_mods(self, locate: Callable[[str], str]) -> None:
        self.extras.mods = tuple(map(locate, self.extras.mods))
        self.carry_mods()

    def check(self, command: Command) -> Why | None:
        return check(self.realm, self.house, command)

    def command(self, command: Command) -> Why | None:
        return self._issue(self.house, command)

    def pass_on(self, wait: Wait) -> Wait | None:
        """End a hot-seat turn. Once every player is ready, return the shortest of their waits.

        A player who has had an urgent letter since ending a turn gets another turn.
        """
        self.seat.waits, self.seat.letters_told = wait.minutes, self.knowledge.last_letter
        unready = [it for it in self.players if not self._seat_of(it).waits or self._is_called(it)]
        self.extras.house = (unready or self.players)[0]
        if unready:
            return None
        minutes = min(self._seat_of(it).waits for it in self.players)
        for house in self.players:
            self._seat_of(house).waits = 0
        return replace(wait, minutes=minutes)

    def play_day(self, ruler: str) -> None:
        """Let a computer ruler play each player's house for the rest of the day, then the night."""
        for house in self.players:
            self.extras.house = house
            for command in REALM_RULERS[ruler](self.realm, self.house):
                self.command(command)
        self.extras.house = self.players[0]
        self.command(Wait(minutes_to_dawn(self.realm)))

    def restarted(self) -> "RealmGame":
        realm = self.realm
        scenario = RealmScenario(realm.content, realm.level, self.extras.mods)
        again = RealmGame.start(scenario, realm.seed, realm.difficulty, len(self.players))
        again.extras.content = self.extras.content or again.extras.content
        return again

    def rewound(self, snapshot: Snapshot) -> "RealmGame":
        recording = self.extras.recording.up_to(snapshot)
        realm = restore_realm(snapshot, self.realm)
        seats = {
            house: Seat(
                it.lord,
                realm.knowledge[house].last_letter,
                realm.day,
                [*it.lessons],
                0,
                realm.knowledge[house].last_letter,
            )
            for house, it in self.extras.seats.items()
            if house in realm.knowledge
        }
        extras = replace(
            self.extras,
            house=self.players[0],
            seats=seats,
            goals={},
            recording=recording,
            playthrough=self.extras.playthrough.branch(),
        )
        return RealmGame(realm, extras)

    def replayed(self) -> "RealmGame":
        again = self._replay_from_last_snapshot(self.rewound)
        again.extras.house = self.house
        return again

    def _issue(self, house: int, command: Command) -> Why | None:
        order, day = Order.of(self.time, command, REALM_COMMANDS, house), self.realm.day
        why = self._record(order, lambda: issue(self.realm, house, command))
        if self.realm.day != day:
            self._take_snapshot()
        return why

    def _repeat(self, order: Order) -> None:
        """Only orders move a realm's clock, so it is at the order's time already."""
        self._issue(order.issuer, order.command(REALM_COMMANDS))

    def _pack(self) -> PackedSave:
        return packed_realm(self.realm, self.extras)

    def _snapshot(self, orders: int) -> Snapshot:
        return snapshot_of(self.realm, orders)

    def _is_called(self, house: int) -> bool:
        letters, told = self.realm.knowledge[house].letters, self._seat_of(house).letters_told
        return any(it.number > told and it.topic in URGENT for it in letters)

    def _seat_of(self, house: int) -> Seat:
        return self.extras.seats.setdefault(house, Seat())
