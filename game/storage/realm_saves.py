"""Saved realms, with their commands and a snapshot of each dawn."""

from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter

from game.content.catalogue import Content
from game.content.realm.level import Square
from game.rules.realm import commands
from game.rules.realm.castles import commands as castles
from game.rules.realm.castles import dealings
from game.rules.realm.gate import Command
from game.rules.realm.hosts import commands as hosts
from game.rules.realm.houses import commands as houses
from game.rules.realm.state import Realm
from game.storage import codec
from game.storage.migrations import Document
from game.storage.playthroughs import Playthrough
from game.storage.realm_validation import flaws
from game.storage.recording import Recording, Snapshot, packed_snapshot, unpacking
from game.storage.saves import PackedSave, Summary, playthrough_id, reading_save

REALM_COMMANDS: dict[str, type[Command]] = {
    "wait": commands.Wait,
    "face": commands.Face,
    "step": commands.Step,
    "cross": commands.Cross,
    "rest": commands.Rest,
    "approach": commands.Approach,
    "attack": commands.Attack,
    "recruit": commands.Recruit,
    "use": commands.Use,
    "give": commands.Give,
    "upgrade": castles.Upgrade,
    "unqueue": castles.Unqueue,
    "cancel_upgrade": castles.CancelUpgrade,
    "finish_now": castles.FinishNow,
    "research": castles.Research,
    "cancel_research": castles.CancelResearch,
    "train": castles.Train,
    "cancel_training": castles.CancelTraining,
    "enlist": castles.Enlist,
    "raise_outpost": castles.RaiseOutpost,
    "station": castles.Station,
    "set_steward": castles.SetSteward,
    "allow_spending": castles.AllowSpending,
    "trade": dealings.Trade,
    "deposit": dealings.Deposit,
    "deliver": dealings.Deliver,
    "end_mission": dealings.EndMission,
    "ride_out": dealings.RideOut,
    "send_host": hosts.SendHost,
    "recall": hosts.Recall,
    "form_alliance": hosts.FormAlliance,
    "invite": hosts.Invite,
    "ask_for_help": hosts.AskForHelp,
    "offer": houses.Offer,
    "accept": houses.Accept,
    "decline": houses.Decline,
    "unfriend": houses.Unfriend,
    "leave_fellowship": houses.LeaveFellowship,
    "gift": houses.Gift,
    "seclude": houses.Seclude,
    "set_policy": houses.SetPolicy,
    "raise_state_building": houses.RaiseStateBuilding,
}
"""Commands by their names in recordings. A class may be renamed; its name here may not."""


@dataclass
class Seat:
    """One player's interface state in a realm."""

    lord: int = 0
    """The selected lord."""
    letters_read: int = 0
    day_begun: int = 1
    """The last day whose dawn report the player has seen."""
    lessons: list[str] = field(default_factory=list)
    """The hints that have been followed or dismissed."""
    waits: int = 0
    """In hot-seat play, the minutes that the player has agreed to wait."""
    letters_told: int = 0
    """The number of the player's latest letter when their turn ended."""


@dataclass
class RealmExtras:
    """What is saved beside the state, and is no part of its hash."""

    mods: tuple[str, ...] = ()
    house: int = 0
    """The house of the player whose turn it is."""
    seats: dict[int, Seat] = field(default_factory=dict)
    goals: dict[int, Square] = field(default_factory=dict)
    """Where each lord's planned ride ends."""
    recording: Recording = field(default_factory=Recording)
    """The campaign's recording, whose ticks are game minutes."""
    source: str = ""
    """The path of the map that it was started from. Empty for a built-in map."""
    content: Content | None = None
    """The kingdom game as the mods changed it, for the taverns' missions. None without mods."""
    playthrough: Playthrough = field(default_factory=Playthrough)


_EXTRAS = TypeAdapter(RealmExtras)


def packed_realm(realm: Realm, extras: RealmExtras) -> PackedSave:
    summary = Summary(
        realm.level.tale.name,
        0,
        day=realm.day,
        playthrough=extras.playthrough.id,
        source=extras.source,
    )
    return PackedSave(summary, "realm", codec.as_json(realm), _EXTRAS.dump_json(extras))


def read_realm_save(path: Path) -> tuple[Realm, RealmExtras]:
    with reading_save(path, "realm") as document:
        realm, extras = decode_realm_save(document)
        extras.playthrough.id = playthrough_id(extras.playthrough.id, document.get("digest"))
    return realm, extras


def decode_realm_save(document: Document) -> tuple[Realm, RealmExtras]:
    """Read a realm and its extras from a save's JSON. Raises ValueError if it is damaged."""
    realm = codec.decode_realm(document["realm"])
    extras = _EXTRAS.validate_python(document.get("extras"))
    _check(realm)
    return realm, extras


def snapshot_of(realm: Realm, orders: int) -> Snapshot:
    state = codec.as_json(realm, without={"content", "level"})
    return packed_snapshot(realm.minute, orders, b'{"realm":%b}' % state)


def restore_realm(snapshot: Snapshot, later: Realm) -> Realm:
    """Unpack a snapshot, with the level and content of `later`. Raises ValueError if damaged."""
    with unpacking(snapshot) as document:
        realm = codec.decode_realm(
            document["realm"] | {"content": later.content, "level": later.level}
        )
        _check(realm)
    return realm


def _check(realm: Realm) -> None:
    if flaw := next(flaws(realm), None):
        raise ValueError(flaw)
