"""Finds the mod in a zip, and writes its files into a folder. Nothing in the zip is trusted."""

import io
import re
import shutil
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game import limits
from game.content.mods import DATA_FOLDERS, MANIFEST, YAML_SUFFIXES
from game.content.zips.names import TOO_MANY, Parts, is_litter, objections
from game.errors import InputError

_ENCRYPTED, _UTF_8 = 0x1, 0x800
_LONGEST_READ = 4 * 2**20
_LARGEST_ZIP = limits.ZIP_BYTES + 2 * _LONGEST_READ
_LONGEST_SHOWN = 120


@dataclass(frozen=True)
class ZippedMod:
    """An open zip whose names and declared sizes have been checked."""

    name: str
    """The mod's id: the name of its folder in the zip or, if it has none, the zip's."""
    files: dict[Parts, ZipInfo]
    strays: list[str]
    """The files that lie beside the mod's folder, and are not unpacked."""
    archive: ZipFile

    def extract(self, folder: Path) -> None:
        for parts, entry in self.files.items():
            path = folder.joinpath(*parts)
            path.parent.mkdir(parents=True, exist_ok=True)
            # zipfile stops at the declared size, and then fails the checksum if that was a lie.
            with self.archive.open(entry) as source, path.open("xb") as target:
                shutil.copyfileobj(source, target)


class _GuardedFile(io.FileIO):
    """Refuses one long read, which is how zipfile takes in a list of millions of names."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _LONGEST_READ:
            raise _refusal(Path(str(self.name)), (), TOO_MANY)
        return super().read(size)


def check_zip_size(path: Path) -> None:
    limits.check_file(path, _LARGEST_ZIP)


@contextmanager
def opened_archive(path: Path) -> Iterator[ZipFile]:
    """Raises InputError, also for damage that shows only when a file in it is read."""
    try:
        with _GuardedFile(path) as file, ZipFile(file) as archive:
            yield archive
    except (BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error) as error:
        raise InputError.worded(
            path, "is not a zip, or is damaged or cut short; get a new copy of it"
        ) from error


@contextmanager
def opened_zip(path: Path) -> Iterator[ZippedMod]:
    with opened_archive(path) as archive:
        yield _mod_in(archive, path)


def _mod_in(archive: ZipFile, path: Path) -> ZippedMod:
    entries = [*_files_in(archive, path)]
    for parts, words in objections((parts, it.file_size) for parts, it in entries):
        raise _refusal(path, parts, words)
    root = _root_of([parts for parts, _ in entries], path)
    name = root[-1] if root else path.stem.strip(". ") or "mod"
    files = {parts[len(root) :]: it for parts, it in entries if parts[: len(root)] == root}
    strays = ["/".join(parts) for parts, _ in entries if parts[: len(root)] != root]
    return ZippedMod(name, files, strays, archive)


def _files_in(archive: ZipFile, path: Path) -> Iterator[tuple[Parts, ZipInfo]]:
    for name, entry in zip(_names_in(archive), archive.infolist(), strict=True):
        name = name.replace("\\", "/")  # as PowerShell writes them
        parts = tuple(it for it in name.split("/") if it not in ("", "."))
        if ".." in parts or re.match(r"/.|[A-Za-z]:", name):
            raise _refusal(path, (name,), "it would land outside the mod; do not use this zip")
        if name.endswith("/") or not parts or is_litter(parts):
            continue
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise _refusal(path, parts, "it is a link; put the file itself in its place")
        if entry.flag_bits & _ENCRYPTED:
            raise InputError.worded(path, "has a password; unpack it, and use the folder")
        # The other methods put no bound on what one read unpacks.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise InputError.worded(
                path, "is packed in a way that the game cannot read; unpack it, and use the folder"
            )
        if entry.header_offset not in range(_LARGEST_ZIP):
            raise BadZipFile
        yield parts, entry


def _names_in(archive: ZipFile) -> list[str]:
    """The names as their maker saw them.

    macOS writes UTF-8 without saying so. Windows writes its DOS code page, where whole words of
    high bytes are Cyrillic and lone ones are accents.
    """
    entries = archive.infolist()
    unmarked = {it: it.orig_filename.encode("cp437") for it in entries if not it.flag_bits & _UTF_8}
    joined = b"/".join(unmarked.values())
    is_utf_8 = joined.decode(errors="ignore").encode() == joined
    encoding = (
        "utf-8" if is_utf_8 else "cp866" if re.search(rb"[\x80-\xff]{3}", joined) else "cp850"
    )
    names = (
        unmarked[it].decode(encoding) if it in unmarked else it.orig_filename for it in entries
    )
    return [normalize("NFC", it) for it in names]


def _root_of(files: list[Parts], path: Path) -> Parts:
    """The mod's folder in the zip: the outermost with a manifest, or else with data."""
    roots = {it[:-1] for it in files if it[-1] == MANIFEST} or {
        it[:depth]
        for it in files
        for depth, folder in enumerate(it[:-1])
        if folder in DATA_FOLDERS and PurePosixPath(it[-1]).suffix.lower() in YAML_SUFFIXES
    }
    if not roots:
        raise InputError.worded(path, "is not a mod: there is no {file} in it", file=MANIFEST)
    outermost = min(roots, key=len)
    if any(it[: len(outermost)] != outermost for it in roots):
        raise InputError.worded(path, "holds several mods; unpack it, and use their folders")
    return outermost


def _refusal(path: Path, parts: Parts, words: str) -> InputError:
    name = "".join(it if it.isprintable() else "?" for it in "/".join(parts)[:_LONGEST_SHOWN])
    return InputError(path, f"`{name}`: {words}" if name else words)
