"""Gathers the licences of the files that PyInstaller has put in the bundle."""

import platform
import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

FILE_NAME = "THIRD-PARTY-LICENSES.txt"
_PREFACE = "Goldmarch contains the following works of others, each under its own terms."
_RULE = "=" * 80
_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice)(?!.*\.pyc?$)", re.IGNORECASE)
_SHARED_LIBRARY = re.compile(r".*\.(dll|dylib)|lib.*\.so[.\d]*", re.IGNORECASE)


def notices(sources: Iterable[Path]) -> str:
    """A section for Python, and one for each installed package that owns any of `sources`."""
    unclaimed = {path.resolve() for path in sources}
    sections = []
    for package in sorted(distributions(), key=lambda it: it.name.lower()):
        files = {Path(it.locate()).resolve() for it in package.files or ()}
        if (shipped := files & unclaimed) and package.name != "goldmarch":
            texts = _texts(it for it in files if _LICENCE_FILE.match(it.name))
            title = f"{package.name} {package.version}"
            sections.append(_section(title, shipped, texts or [_declared_licence(package)]))
        unclaimed -= files
    python = _section(f"Python {platform.python_version()}", unclaimed, _pythons_licence())
    return "\n\n".join([_PREFACE, python, *sections]) + "\n"


def _section(title: str, files: Iterable[Path], texts: list[str]) -> str:
    heading = [_RULE, title]
    if libraries := sorted(it.name for it in files if _SHARED_LIBRARY.fullmatch(it.name)):
        heading.append("Native libraries: " + ", ".join(libraries))
    return "\n\n".join(["\n".join([*heading, _RULE]), *texts])


def _texts(paths: Iterable[Path]) -> list[str]:
    """The files' contents, without repeats."""
    texts = (path.read_text("utf-8", errors="replace").strip() for path in sorted(paths))
    return list(dict.fromkeys(texts))


def _declared_licence(package: Distribution) -> str:
    """What the metadata says, for a package that ships no licence file."""
    fields = package.metadata.json
    if not (licence := fields.get("license_expression") or fields.get("license")):
        raise LookupError(f"{package.name} is in the bundle, but states no licence")
    return f"License: {licence}"


def _pythons_licence() -> list[str]:
    """It lies beside python.exe on Windows, and in the standard library elsewhere."""
    folder = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"))
    if not (texts := _texts(folder.glob("LICENSE*.txt"))):
        raise LookupError(f"Python's licence is not in {folder}")
    return texts
