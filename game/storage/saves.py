"""Saved games: each holds the state, its level and its content."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

import zstandard
from pydantic import TypeAdapter, ValidationError

from game.content.levels.scenery import Scenery
from game.content.mistakes.values import first_fault
from game.errors import InputError
from game.rules.kingdom.entities import FIRST_CROWN, Owner
from game.rules.kingdom.world import World
from game.storage import codec
from game.storage.chronicle import CrownRecord
from game.storage.envelope import check_size, first_bytes, sealed, unsealed
from game.storage.files import write_atomically
from game.storage.journeys import Leg
from game.storage.migrations import Document, current_format, migrate, migrate_summary
from game.storage.playthroughs import Playthrough
from game.storage.recording import Recording, Snapshot
from game.storage.validation import first_flaw, records_flaw

SUFFIX = ".goldmarch"
View = tuple[float, float, float]
"""The camera's x, y and zoom."""
_HEAD = re.compile(r'\{"digest":"(\w{64})",\s*"format":\s*(\d{1,9}),\s*"summary":\s*')
_HEAD_BYTES = 2**16  # room for the summary, with its picture
_LONGEST_TITLE = 200


@dataclass(frozen=True)
class SuspendedRealm:
    """The campaign to which a tavern's mission returns."""

    stronghold: int
    campaign: Snapshot
    """The campaign's whole save. It is packed once, so it adds little to each autosave."""
    realm: str = ""
    """The campaign's name, for the list of saves."""

    @property
    def key(self) -> str:
        """A key that identifies this mission within its campaign."""
        return f"{self.stronghold} {self.campaign.tick}"


@dataclass
class Extras:
    """What is saved beside the state, and is no part of its hash."""

    scenery: Scenery
    player: Owner = FIRST_CROWN
    """The crown that is played at this machine."""
    crowns: dict[Owner, CrownRecord] = field(default_factory=dict)
    view: View | None = None
    recording: Recording = field(default_factory=Recording)
    code: str = ""
    """The skirmish code, if this is a skirmish."""
    suspended: SuspendedRealm | None = None
    leg: Leg | None = None
    """Its place in a campaign, if it is a mission of one."""
    source: str = ""
    """The path of the map that it was started from. Empty for a built-in map."""
    steward_spans: list[tuple[int, int]] = field(default_factory=list)
    """The ticks from and to which the steward has ruled a tavern's mission."""
    playthrough: Playthrough = field(default_factory=Playthrough)


@dataclass(frozen=True)
class Summary:
    mission: str
    tick: int
    name: str = ""
    """The name as the player typed it. The file's name may differ."""
    picture: str = ""
    """A small JPEG, in base 64."""
    day: int = 0
    """The day in a realm, or 0 in a kingdom."""
    playthrough: str = ""
    suspended: str = ""
    """The key of the tavern's mission that this is."""
    realm: str = ""
    """The name of the campaign, if this is a tavern's mission."""
    source: str = ""


_EXTRAS, _SUMMARY = TypeAdapter(Extras), TypeAdapter(Summary)


class PackedSave:
    """A game at one moment. It may be written later, and from any thread."""

    def __init__(self, summary: Summary, kind: str, state: bytes, extras: bytes) -> None:
        self._summary, self._parts = summary, (kind.encode(), state, extras)

    def write(self, path: Path, name: str = "", picture: str = "") -> None:
        text = self.as_json(name, picture)
        check_size(path, len(text))
        write_atomically(path, sealed(text))

    def as_json(self, name: str = "", picture: str = "") -> bytes:
        about = self._summary
        titles = {"mission": about.mission[:_LONGEST_TITLE], "realm": about.realm[:_LONGEST_TITLE]}
        summary = json.dumps(asdict(replace(about, name=name, picture=picture)) | titles).encode()
        table = b'{"format":%d,"summary":%b,"%b":%b,"extras":%b}'
        return table % (current_format(), summary, *self._parts)


def packed_kingdom(world: World, extras: Extras) -> PackedSave:
    summary = Summary(
        world.level.mission.name,
        world.tick,
        playthrough=extras.playthrough.id,
        source=extras.source,
    )
    if suspended := extras.suspended:
        summary = replace(summary, suspended=suspended.key, realm=suspended.realm)
    return PackedSave(summary, "kingdom", codec.as_json(world), _EXTRAS.dump_json(extras))


def looks_like_a_save(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(len(zstandard.FRAME_HEADER)) == zstandard.FRAME_HEADER
    except OSError:
        return False


def read_save(path: Path) -> tuple[World, Extras]:
    with reading_save(path, "kingdom") as document:
        world = codec.decode(document.get("kingdom"))
        extras = _EXTRAS.validate_python(document.get("extras"))
        if flaw := first_flaw(world) or records_flaw(world, extras.crowns):
            raise ValueError(flaw)
        if extras.player not in world.crowns:
            raise ValueError("its player has no crown")
        extras.playthrough.id = playthrough_id(extras.playthrough.id, document.get("digest"))
    return world, extras


@contextmanager
def reading_save(path: Path, kind: str) -> Iterator[Document]:
    """Yield a save's migrated JSON.

    A ValueError in the block is reported as damage, in preference to a mismatched digest.
    """
    document, is_intact = _read_document(path)
    if ("realm" in document) != (kind == "realm"):
        held, command = (
            ("realm", "realm simulate") if "realm" in document else ("kingdom", "simulate")
        )
        raise InputError(path, f"is a saved {held}; use `goldmarch play` or `goldmarch {command}`")
    try:
        migrate(document)
        yield document
    except ValidationError as error:
        raise _damaged(path, error) from error
    except ValueError as error:
        raise InputError.worded(path, "is a damaged save: {why}", why=error) from error
    if not is_intact:
        raise InputError.worded(path, "has been edited since it was saved")


def holds_a_realm(path: Path) -> bool:
    return "realm" in _read_document(path)[0]


def saved_level(path: Path) -> tuple[str, str, str]:
    """Whether it holds a kingdom or a realm, and its level's id and name."""
    document = _read_document(path)[0]
    kind = "realm" if "realm" in document else "kingdom"
    try:
        level = document[kind]["level"]
        return kind, level["id"], level["tale" if kind == "realm" else "mission"]["name"]
    except (KeyError, TypeError) as error:
        raise InputError.worded(path, "is not a Goldmarch save") from error


def playthrough_id(stored: str, digest: object) -> str:
    """The stored playthrough id or, if there is none, a stable one made from the digest."""
    return stored or re.sub(r"\W", "", str(digest))[:16]


def read_summary(path: Path) -> Summary | None:
    """Read only a save's summary. None if that is damaged or from a newer release.

    The rest is not read, so a save that has a summary may still fail to load.
    """
    text = first_bytes(path, _HEAD_BYTES).decode("latin-1")  # the summary itself is ASCII
    if not (head := _HEAD.match(text)) or int(head[2]) > current_format():
        return None
    try:
        stored = json.JSONDecoder().raw_decode(text, head.end())[0]
        summary = _SUMMARY.validate_python(migrate_summary(stored, int(head[2])))
    except (ValueError, RecursionError):
        return None
    return replace(summary, playthrough=playthrough_id(summary.playthrough, head[1]))


def _read_document(path: Path) -> tuple[Document, bool]:
    document, is_intact = unsealed(path)
    version = document.get("format") if isinstance(document, dict) else None
    if not (isinstance(document, dict) and isinstance(version, int) and version >= 1):
        raise InputError.worded(path, "is not a Goldmarch save")
    if version > current_format():
        raise InputError.worded(
            path,
            "was saved by a newer Goldmarch (format {version}); please update",
            version=version,
        )
    return document, is_intact


def _damaged(path: Path, error: ValidationError) -> InputError:
    why = first_fault(error).split("; ")[0] if error.errors()[0]["loc"] else "a part is missing"
    return InputError.worded(path, "is a damaged save: {why}", why=why)
