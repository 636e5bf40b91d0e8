"""A game's recording: its orders, and periodic snapshots from which to replay them."""

import base64
import json
import platform
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from typing import Any, TypeVar

import zstandard
from pydantic import TypeAdapter

from game.content.catalogue import Content
from game.content.fields import adapter_of
from game.content.levels.mission import Mission
from game.rules.kingdom.commands import Command
from game.rules.kingdom.commands.bounties import (
    CancelBounty,
    OfferBountyTo,
    PostBounty,
    PostRally,
    RaiseBounty,
)
from game.rules.kingdom.commands.charters import TakeCharter
from game.rules.kingdom.commands.claims import Claim
from game.rules.kingdom.commands.construction import Build, Demolish, LayRoad, Upgrade
from game.rules.kingdom.commands.debts import PayInstalment
from game.rules.kingdom.commands.debug import AddGold, LiftFog
from game.rules.kingdom.commands.dialogue import GiveAnswer
from game.rules.kingdom.commands.guilds import Hire, SetHireFloor
from game.rules.kingdom.commands.heralds import HireHerald
from game.rules.kingdom.commands.jobs import CancelJob, MoveJob, PauseJob
from game.rules.kingdom.commands.keep_away import PlantKeepAway, RaiseKeepAway, RemoveKeepAway
from game.rules.kingdom.commands.petitions import AnswerPetition
from game.rules.kingdom.commands.research import CancelResearch, StartResearch
from game.rules.kingdom.commands.revels import CryTourney, OpenFair
from game.rules.kingdom.commands.spells import Cast
from game.rules.kingdom.commands.subscriptions import Subscribe
from game.rules.kingdom.commands.taxes import SetOnRounds, SetTaxPolicy, SetUrgent
from game.rules.kingdom.commands.temple import Resurrect
from game.rules.kingdom.commands.walls import RaiseWall
from game.rules.kingdom.commands.waves import CallWave
from game.rules.kingdom.entities import Owner
from game.rules.kingdom.world import World
from game.storage import codec
from game.storage.chronicle import CrownRecord
from game.storage.migrations import Document, current_format, migrate
from game.storage.validation import first_flaw, records_flaw

COMMANDS: dict[str, type[Command]] = {
    "build": Build,
    "upgrade": Upgrade,
    "demolish": Demolish,
    "lay_road": LayRoad,
    "raise_wall": RaiseWall,
    "cancel_job": CancelJob,
    "move_job": MoveJob,
    "pause_job": PauseJob,
    "hire": Hire,
    "set_hire_floor": SetHireFloor,
    "post_bounty": PostBounty,
    "raise_bounty": RaiseBounty,
    "cancel_bounty": CancelBounty,
    "offer_bounty_to": OfferBountyTo,
    "post_rally": PostRally,
    "plant_keep_away": PlantKeepAway,
    "raise_keep_away": RaiseKeepAway,
    "remove_keep_away": RemoveKeepAway,
    "hire_herald": HireHerald,
    "set_tax_policy": SetTaxPolicy,
    "set_on_rounds": SetOnRounds,
    "set_urgent": SetUrgent,
    "cast": Cast,
    "take_charter": TakeCharter,
    "start_research": StartResearch,
    "cancel_research": CancelResearch,
    "resurrect": Resurrect,
    "subscribe": Subscribe,
    "cry_tourney": CryTourney,
    "open_fair": OpenFair,
    "call_wave": CallWave,
    "claim": Claim,
    "pay_instalment": PayInstalment,
    "answer": GiveAnswer,
    "answer_petition": AnswerPetition,
    "lift_fog": LiftFog,
    "add_gold": AddGold,
}
"""Commands by their names in recordings. A class may be renamed; its name here may not."""
C = TypeVar("C")
_RECORDS = TypeAdapter(dict[Owner, CrownRecord])
SNAPSHOT_BYTES = 16 * 2**20
"""The size limit of all of a recording's snapshots together."""


@dataclass(frozen=True)
class Order:
    tick: int
    name: str
    arguments: dict[str, Any]
    issuer: int
    """The crown that gave it or, in a realm, the house."""

    @classmethod
    def of(cls, tick: int, command: C, kinds: Mapping[str, type[C]], issuer: int) -> "Order":
        name = next(name for name, kind in kinds.items() if kind is type(command))
        return cls(tick, name, adapter_of(kinds[name]).dump_python(command, mode="json"), issuer)

    def command(self, kinds: Mapping[str, type[C]]) -> C:
        """Decode the order's command. Raises ValueError if this release has no such command."""
        if self.name not in kinds:
            raise ValueError(f"`{self.name}` is no command")
        command: C = adapter_of(kinds[self.name]).validate_python(self.arguments)
        return command


@dataclass(frozen=True)
class Snapshot:
    tick: int
    orders: int
    """How many orders had been given when it was taken."""
    format: int
    packed: str
    """The state without the level and content, which never change."""


@dataclass
class Recording:
    made_by: list[str] = field(default_factory=list)
    """Each release and platform that it has been played on."""
    orders: list[Order] = field(default_factory=list)
    snapshots: list[Snapshot] = field(default_factory=list)

    def note_this_build(self) -> None:
        if this_build() not in self.made_by:
            self.made_by.append(this_build())

    def add(self, snapshot: Snapshot) -> None:
        """Add a snapshot, and drop others to fit the size limit. Older ones get wider gaps.

        The first and the last are always kept.
        """
        kept = self.snapshots
        kept.append(snapshot)

        def gap_for_its_age(place: int) -> float:
            before, after = kept[place - 1].tick, kept[place + 1].tick
            return (after - before) / (snapshot.tick - before + 1)

        size = sum(len(it.packed) for it in kept)
        while size > SNAPSHOT_BYTES and len(kept) > 2:
            size -= len(kept.pop(min(range(1, len(kept) - 1), key=gap_for_its_age)).packed)

    def up_to(self, snapshot: Snapshot) -> "Recording":
        kept = self.snapshots[: self.snapshots.index(snapshot) + 1]
        return Recording(list(self.made_by), self.orders[: snapshot.orders], kept)


@dataclass
class Moment:
    world: World
    crowns: dict[Owner, CrownRecord]


@cache
def this_build() -> str:
    return f"Goldmarch {version('goldmarch')} on {platform.system()} {platform.machine()}"


def take_snapshot(moment: Moment, orders: int) -> Snapshot:
    parts = (
        codec.as_json(moment.world, without={"content", "level"}),
        _RECORDS.dump_json(moment.crowns),
    )
    return packed_snapshot(moment.world.tick, orders, b'{"kingdom":%b,"crowns":%b}' % parts)


def packed_snapshot(tick: int, orders: int, table: bytes) -> Snapshot:
    packed = base64.b64encode(zstandard.compress(table)).decode()
    return Snapshot(tick, orders, current_format(), packed)


@contextmanager
def unpacking(snapshot: Snapshot, later: World | None = None) -> Iterator[Document]:
    """Unpack a snapshot. Whatever is wrong with it, here or in the block, becomes one ValueError.

    A kingdom's snapshot holds no content or mission, so its migration borrows those of `later`.
    """
    try:
        document = json.loads(zstandard.decompress(base64.b64decode(snapshot.packed)))
        document["format"] = snapshot.format
        if later and snapshot.format < current_format():
            document["lent_content"] = adapter_of(Content).dump_python(later.content, mode="json")
            mission = later.level.mission
            document["lent_mission"] = adapter_of(Mission).dump_python(mission, mode="json")
        migrate(document)
        yield document
    except (zstandard.ZstdError, ValueError, KeyError, TypeError) as error:
        raise ValueError(f"the snapshot of tick {snapshot.tick} is corrupted") from error


def restore(snapshot: Snapshot, later: World) -> Moment:
    """Unpack a snapshot, with the level and content of `later`. Raises ValueError if damaged."""
    with unpacking(snapshot, later) as document:
        world = codec.decode(document["kingdom"] | {"content": later.content, "level": later.level})
        crowns = _RECORDS.validate_python(document["crowns"])
    if flaw := first_flaw(world) or records_flaw(world, crowns):
        raise ValueError(f"in the snapshot of tick {snapshot.tick}, {flaw}")
    return Moment(world, crowns)
