"""Copies the modders' pages into a mod, since a modder has the game but not its repository."""

import re
from os.path import normpath
from pathlib import Path

from game.modding.kit import write_changed
from game.resources import DOCS

GUIDE = "guide"
"""The folder of a mod that holds the pages."""
FIRST_PAGE = Path(GUIDE, "modding.md")
_LINK = re.compile(r"\]\((?!https?:)([^)#]+)")


def write_guide(mod: Path) -> list[Path]:
    """Write the guide, and return the changed files."""
    files = {f"{GUIDE}/{it.relative_to(DOCS).as_posix()}": it.read_bytes() for it in guide_files()}
    return write_changed(mod, files)


def guide_files() -> list[Path]:
    """The first page, all that it leads to, and the examples, which are copied whole."""
    found = [DOCS / FIRST_PAGE.name, *sorted((DOCS / "example").rglob("*"))]
    for page in (it for it in found if it.suffix == ".md"):  # `found` grows meanwhile
        for link in _LINK.findall(page.read_text("utf-8")):
            if (target := Path(normpath(page.parent / link))) not in found:
                found.append(target)
    return [it for it in found if it.is_file() and it.is_relative_to(DOCS)]
