"""Saved realms, with their commands and a snapshot of each dawn."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter

from game.rules.realm import commands
from game.rules.realm.state import Realm
from game.storage import codec
from game.storage.recording import Recording, Snapshot, packed_snapshot, unpacking
from game.storage.saves import PackedSave, Summary, reading_save

REALM_COMMANDS: dict[str, type[commands.Command]] = {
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
}
"""Recordings hold these names, so a class may be renamed and its name here may not."""


@dataclass
class CampaignExtras:
    """What is saved beside the state, and is no part of its hash."""

    mods: tuple[str, ...] = ()
    lord: int = 0
    """The one in hand."""
    recording: Recording = field(default_factory=Recording)
    """Its ticks are game minutes."""


_EXTRAS = TypeAdapter(CampaignExtras)


def packed_campaign(realm: Realm, extras: CampaignExtras) -> PackedSave:
    summary = Summary(realm.level.tale.name, 0, day=realm.day)
    return PackedSave(summary, "realm", codec.as_json(realm), _EXTRAS.dump_json(extras))


def read_campaign(path: Path) -> tuple[Realm, CampaignExtras]:
    with reading_save(path, "realm") as document:
        realm = codec.decode_realm(document["realm"])
        extras = _EXTRAS.validate_python(document.get("extras"))
        _check(realm)
    return realm, extras


def snapshot_of(realm: Realm, orders: int) -> Snapshot:
    state = codec.as_json(realm, without={"lore", "level"})
    return packed_snapshot(realm.minute, orders, b'{"realm":%b}' % state)


def restore_realm(snapshot: Snapshot, later: Realm) -> Realm:
    """`later` lends its level and lore. Raises ValueError if the snapshot is damaged."""
    with unpacking(snapshot) as document:
        realm = codec.decode_realm(document["realm"] | {"lore": later.lore, "level": later.level})
        _check(realm)
    return realm


def _check(realm: Realm) -> None:
    if flaw := next(_flaws(realm), None):
        raise ValueError(flaw)


def _flaws(realm: Realm) -> Iterator[str]:
    """What would break the rules, though each field is well formed."""
    grids = [it for known in realm.knowledge.values() for it in (known.seen, known.watched)]
    if any(grid.shape != realm.level.grid.shape for grid in (realm.stocked, *grids)):
        yield "its grids are not of its map's size"
    if realm.difficulty not in realm.lore.difficulties:
        yield f"the difficulty `{realm.difficulty}` is unknown"
    if not realm.knowledge or realm.knowledge.keys() - realm.houses.keys():
        yield "it has no player's house"
    for lord in realm.lords.values():
        if lord.house not in realm.houses or lord.liege not in (0, *realm.lords):
            yield f"lord {lord.id} serves no one who exists"
        if lord.people not in realm.lore.peoples or not realm.is_open(lord.at):
            yield f"lord {lord.id} cannot be where or what he is"
