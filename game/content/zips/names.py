"""The names and sizes that a mod's zip may hold, so that it unpacks alike on every system."""

import re
from collections.abc import Iterable, Iterator
from fnmatch import translate
from pathlib import PurePath

from game import limits

Parts = tuple[str, ...]
"""A file's path in a zip: its folders, and its name."""

TOO_MANY = f"it has more than {limits.ZIP_FILES:,} files and folders; leave some out"
_LITTER = (
    ".*", "__macosx", "thumbs.db", "desktop.ini", "icon\r", "*~", "#*#", "*.bak", "*.orig", "*.swp",
    "*.tmp", "*.tiled-session",
)  # fmt: skip
_IS_LITTER = re.compile("|".join(map(translate, _LITTER)), re.IGNORECASE).match
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]')
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)


def is_a_zip(path: PurePath) -> bool:
    return path.suffix.lower() == ".zip"


def is_litter(parts: Iterable[str]) -> bool:
    """Whether a file is hidden, or was left by an editor or a file manager."""
    return any(map(_IS_LITTER, parts))


def objections(files: Iterable[tuple[Parts, int]]) -> Iterator[tuple[Parts, str]]:
    """What keeps files of these names and sizes out of a zip. A fix follows a `; `.

    An objection to the whole has no path.
    """
    seen: dict[str, tuple[Parts, bool]] = {}
    total = 0
    for parts, size in files:
        if words := _objection_to_file(parts, size) or _clash(parts, seen):
            yield parts, words
        total += size
        if len(seen) > limits.ZIP_FILES:
            yield (), TOO_MANY
            return
    if total > limits.ZIP_BYTES:
        yield (), f"its files come to more than {limits.ZIP_BYTES >> 20} MB; leave some out"


def _objection_to_file(parts: Parts, size: int) -> str:
    if len("/".join(parts).encode(errors="replace")) > limits.ZIP_PATH_BYTES:
        return f"its path is longer than {limits.ZIP_PATH_BYTES} bytes; shorten it"
    if size > limits.FILE_BYTES:
        return f"it is larger than {limits.FILE_BYTES >> 20} MB; make it smaller"
    for name in parts:
        if sign := _FORBIDDEN.search(name):
            return f"Windows forbids {sign[0]!r} in a name; rename it"
        if name.endswith((".", " ")):
            return "Windows forbids a name that ends in a dot or a space; rename it"
        if device := _DEVICE.match(name):
            return f"Windows keeps the name `{device[1]}` for a device; rename it"
    return ""


def _clash(parts: Parts, seen: dict[str, tuple[Parts, bool]]) -> str:
    """Note a file and its folders in `seen`, and say if one is there already as something else."""
    for depth in range(1, len(parts) + 1):
        key, is_a_folder = "/".join(parts[:depth]).casefold(), depth < len(parts)
        if key in seen and not (is_a_folder and seen[key] == (parts[:depth], True)):
            other = "/".join(seen[key][0])
            return f"it clashes with `{other}`, as case is ignored on some systems; rename one"
        seen[key] = parts[:depth], is_a_folder
    return ""
