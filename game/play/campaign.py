"""A running realm: its state, whoever rules the player's house, and the record that is kept."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from game.content.catalogue import Content
from game.content.mods import is_a_mod, load_content
from game.content.realm.level import RealmScenario
from game.errors import InputError
from game.rulers.realm import REALM_RULERS
from game.rules.realm.clock import minutes_to_dawn
from game.rules.realm.commands import Wait, issue
from game.rules.realm.founding import found_realm
from game.rules.realm.gate import Command, check
from game.rules.realm.knowledge import Knowledge
from game.rules.realm.letters import URGENT
from game.rules.realm.refusals import Why
from game.rules.realm.state import Realm
from game.storage.campaigns import (
    REALM_COMMANDS,
    CampaignExtras,
    Seat,
    packed_campaign,
    read_campaign,
    restore_realm,
    snapshot_of,
)
from game.storage.recording import Order, Snapshot
from game.storage.saves import PackedSave


@dataclass
class Campaign:
    realm: Realm
    extras: CampaignExtras
    order_in_hand: Command | None = None
    """Still there afterwards only if an error has left the state half changed."""

    @classmethod
    def start(
        cls, scenario: RealmScenario, seed: int, difficulty: str, players: int = 1
    ) -> "Campaign":
        realm = found_realm(scenario.content, scenario.level, seed, difficulty, players)
        campaign = cls(realm, CampaignExtras(scenario.mods))
        campaign.carry_mods()
        campaign._note_the_dawn()
        return campaign

    @classmethod
    def load(cls, path: Path) -> "Campaign":
        return cls(*read_campaign(path))

    @property
    def house(self) -> int:
        """Of the player whose turn it is."""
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
    def has_begun(self) -> bool:
        return bool(self.extras.recording.orders)

    @property
    def level_id(self) -> str:
        return self.realm.level.id

    @property
    def level_name(self) -> str:
        return self.realm.level.tale.name

    @property
    def position(self) -> tuple[int, int]:
        """The time and the number of orders given. It changes whenever the game does."""
        return self.realm.minute, len(self.extras.recording.orders)

    @property
    def mods_at_hand(self) -> list[Path]:
        """Those of its mods whose folders are still there."""
        return [it for it in map(Path, self.extras.mods) if is_a_mod(it)]

    @cached_property
    def kingdom_content(self) -> Content:
        """For naming the kingdom game's things. Without the mods' own, it is the base game's."""
        return self.extras.content or load_content()

    def carry_mods(self) -> None:
        """Copies what the mods make of the kingdom game into the save, so that it outlives them."""
        if self.extras.mods and not self.extras.content:
            with suppress(InputError):  # it is told when a mission is opened
                self.extras.content = load_content([*map(Path, self.extras.mods)])

    def check(self, command: Command) -> Why | None:
        return check(self.realm, self.house, command)

    def command(self, command: Command) -> Why | None:
        order, day = (
            Order.of(self.realm.minute, command, REALM_COMMANDS, self.house),
            self.realm.day,
        )
        self.order_in_hand = command
        why = issue(self.realm, self.house, command)
        self.order_in_hand = None
        if not why:
            self.extras.recording.orders.append(order)
        if self.realm.day != day:
            self._note_the_dawn()
        return why

    def pass_on(self, wait: Wait) -> Wait | None:
        """The next player has the turn. When all are ready, gives the shortest of their waits.

        One who has been called on since ending a turn gets another.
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
        """What is left of it, and then the night."""
        for house in self.players:
            self.extras.house = house
            for command in REALM_RULERS[ruler](self.realm, self.house):
                self.command(command)
        self.extras.house = self.players[0]
        self.command(Wait(minutes_to_dawn(self.realm)))

    def packed(self) -> PackedSave:
        return packed_campaign(self.realm, self.extras)

    def save(self, path: Path, name: str = "", picture: str = "") -> None:
        self.packed().write(path, name, picture)

    def restarted(self) -> "Campaign":
        realm = self.realm
        scenario = RealmScenario(realm.content, realm.level, self.extras.mods)
        again = Campaign.start(scenario, realm.seed, realm.difficulty, len(self.players))
        again.extras.content = self.extras.content or again.extras.content
        return again

    def rewound(self, snapshot: Snapshot) -> "Campaign":
        """As it was at that dawn. Raises ValueError if the snapshot is damaged."""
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
        return Campaign(realm, extras)

    def replayed(self) -> "Campaign":
        """From the last dawn, by the orders that have been carried out since."""
        recording = self.extras.recording
        again = self.rewound(recording.snapshots[-1])
        for order in recording.orders[recording.snapshots[-1].orders :]:
            again.extras.house = order.issuer
            again.command(order.command(REALM_COMMANDS))
        again.extras.house = self.house
        return again

    def _is_called(self, house: int) -> bool:
        letters, told = self.realm.knowledge[house].letters, self._seat_of(house).letters_told
        return any(it.number > told and it.topic in URGENT for it in letters)

    def _seat_of(self, house: int) -> Seat:
        return self.extras.seats.setdefault(house, Seat())

    def _note_the_dawn(self) -> None:
        recording = self.extras.recording
        recording.note_this_build()
        recording.add(snapshot_of(self.realm, len(recording.orders)))
