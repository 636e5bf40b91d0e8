"""Saved realms, with their commands and a snapshot of each dawn."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter

from game.content.realm.level import HEADINGS, Square
from game.content.realm.lore import Role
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
    goals: dict[int, Square] = field(default_factory=dict)
    """Where each lord's planned ride ends."""
    recording: Recording = field(default_factory=Recording)
    """Its ticks are game minutes."""


_EXTRAS = TypeAdapter(CampaignExtras)
_HEADINGS = range(len(HEADINGS))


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
    """What would break the rules, though each field is well formed. Each check needs the last."""
    level, lore = realm.level, realm.lore
    if level.grid.ndim != 3 or level.grid.max() >= len(level.legend):
        yield "its map cannot be read"
    if {*level.legend} - lore.places.keys():
        yield "its map has places that are unknown"
    grids = [it for known in realm.knowledge.values() for it in (known.seen, known.watched)]
    if any(grid.shape != level.grid.shape for grid in (realm.stocked, *grids)):
        yield "its grids are not of its map's size"
    if realm.difficulty not in lore.difficulties:
        yield f"the difficulty `{realm.difficulty}` is unknown"
    if not realm.knowledge or realm.knowledge.keys() - realm.houses.keys():
        yield "it has no player's house"
    for role in (it for it in (Role.PRINCE, Role.QUEEN) if it not in realm.roles):
        yield f"it has no {role}"
    yield from _flaws_of_lords(realm)
    yield from _flaws_of_things(realm)


def _flaws_of_lords(realm: Realm) -> Iterator[str]:
    for number, lord in realm.lords.items():
        if lord.house not in realm.houses or lord.liege not in (0, *realm.lords):
            yield f"lord {number} serves no one who exists"
        if lord.id != number or lord.people not in realm.lore.peoples or not realm.is_open(lord.at):
            yield f"lord {number} cannot be where or what he is"
        gait = realm.gait_of(lord)
        if not (gait.mounted if lord.mounted else gait.on_foot) or lord.facing not in _HEADINGS:
            yield f"lord {number} cannot travel as he is"
    for number in realm.lords:
        above = [number]
        while liege := realm.lords[above[-1]].liege:
            if liege in above:
                yield f"the lieges of lord {number} go round in a circle"
            above.append(liege)


def _flaws_of_things(realm: Realm) -> Iterator[str]:
    for number, it in realm.strongholds.items():
        is_held = it.house in (0, *realm.houses) and it.people in realm.lore.peoples
        if not (is_held and realm.is_open(it.at)):
            yield f"stronghold {number} cannot be where or whose it is"
    for number, item in realm.items.items():
        is_real = item.artefact in ("", *realm.lore.artefacts) and realm.level.holds(item.at)
        if not (is_real and item.bearer in (0, *realm.lords)):
            yield f"item {number} cannot be where or what it is"
    for known in realm.knowledge.values():
        if known.lords.keys() - realm.lords.keys() or known.items.keys() - realm.items.keys():
            yield "it tells of a lord or an item that does not exist"
