"""Checks a mod, and makes the zip that shares it."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game import limits
from game.content.zips.names import Parts, is_a_zip, is_litter, objections
from game.content.zips.reading import opened_archive
from game.errors import InputError, Problem
from game.modding.checkup import check_mod
from game.modding.inventory import Inventory
from game.origins import sealed
from game.tiled.documents import blaming

_SIGNATURE = b"goldmarch pack"
_UNIX, _PLAIN_FILE = 3, 0o100644 << 16


@dataclass(frozen=True)
class Package:
    files: dict[Parts, Path]
    """By path in the zip, which begins with the mod's folder."""
    left_out: dict[str, list[str]]
    """Paths within the mod, by the reason."""
    problems: list[Problem]
    warnings: list[Problem]

    def as_zip(self) -> bytes:
        """The same files always give the same bytes: no date or owner is kept."""
        data = io.BytesIO()
        with ZipFile(data, "w") as archive:
            archive.comment = _SIGNATURE
            for parts, path in sorted(self.files.items()):
                entry = ZipInfo("/".join(parts))
                entry.create_system, entry.external_attr = _UNIX, _PLAIN_FILE
                with blaming(path):
                    archive.writestr(entry, limits.read_bytes(path), ZIP_DEFLATED)
        return data.getvalue()


def is_packed_by_us(path: Path) -> bool:
    try:
        with opened_archive(path) as archive:
            return archive.comment == _SIGNATURE
    except (OSError, InputError):
        return False


def plan_package(folder: Path, others: Sequence[Path], target: Path) -> Package:
    """What a zip of the mod would hold, and all that is wrong. Nothing is written."""
    mod = folder.resolve()
    with sealed(mod):
        found, inventory = check_mod(mod, others), Inventory(mod)
    zips = [it for it in inventory.files if is_a_zip(it) or it == target.resolve()]
    left_out = {
        "hidden files and editors' leftovers": inventory.litter,
        "only for editing": [*filter(inventory.is_only_for_editing, inventory.files)],
        "zips": zips,
    }
    dropped = {path for paths in left_out.values() for path in paths}
    kept = [it for it in inventory.files if it not in dropped]
    files = {_parts(it, mod): it for it in kept}
    problems = [*found.problems, *_of_files(kept, mod), *_of_references(inventory, files)]
    names = {why: [it.relative_to(mod).as_posix() for it in its] for why, its in left_out.items()}
    return Package(files, {why: it for why, it in names.items() if it}, problems, found.warnings)


def _parts(path: Path, mod: Path) -> Parts:
    return tuple(normalize("NFC", it) for it in path.relative_to(mod.parent).parts)


def _of_files(files: list[Path], mod: Path) -> Iterator[Problem]:
    for parts, words in [*objections([((mod.name,), 0)])]:
        yield _problem(mod.parent.joinpath(*parts), words)
        return
    if is_litter([mod.name]):
        yield _problem(mod, "a folder of this name is hidden, and would not be unpacked; rename it")
    for path in (it for it in files if it.is_symlink() or not it.is_file()):
        yield _problem(path, "it is a link, or no ordinary file; put the file itself in its place")
    for parts, words in objections((_parts(it, mod), it.lstat().st_size) for it in files):
        yield _problem(mod.parent.joinpath(*parts) if parts else mod, words)


def _of_references(inventory: Inventory, files: dict[Parts, Path]) -> Iterator[Problem]:
    """Files that the game finds here, and would not find in the zip on every system."""
    mod = inventory.mod
    links = [it for it in inventory.files if it.is_symlink()]
    for path in sorted(it for it in inventory.in_use if it.is_relative_to(mod) and it.exists()):
        is_packed = path not in inventory.of_levels or path.relative_to(mod.parent).parts in files
        if is_litter(path.relative_to(mod).parts):
            yield _problem(path, "it is used, but files of such a name are left out; rename it")
        elif not (is_packed or any(map(path.is_relative_to, links))):
            cause = f"it spells {path.relative_to(mod)} otherwise than that file's own name"
            yield _problem(inventory.of_levels[path], f"{cause}; match its capitals and accents")


def _problem(path: Path, words: str) -> Problem:
    return InputError(path, words).problems[0]
