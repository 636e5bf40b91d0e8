"""Build the program for this system: a folder named goldmarch, and an archive of it."""

import argparse
import platform
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from game.resources import ROOT
from tools.bundle import licences

_FOLDER = "goldmarch"
_SPEC = Path(__file__).with_name("goldmarch.spec")
_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def build(folder: Path) -> None:
    """Run PyInstaller, and replace `folder` with what a player gets."""
    with tempfile.TemporaryDirectory() as scratch:
        work, dist = Path(scratch, "work"), Path(scratch, "dist")
        options = ["--log-level=WARN", f"--workpath={work}", f"--distpath={dist}"]
        subprocess.run([sys.executable, "-m", "PyInstaller", *options, _SPEC], check=True)
        if folder.exists():
            shutil.rmtree(folder)
        if sys.platform == "darwin":
            shutil.copytree(dist / "Goldmarch.app", folder / "Goldmarch.app", symlinks=True)
        else:
            shutil.move(dist / _FOLDER, folder)
        shutil.copy(dist / licences.FILE_NAME, folder)


def pack(folder: Path) -> Path:
    """Write the archive beside the folder. Only tar keeps links and the right to execute."""
    name = f"goldmarch-{version('goldmarch')}-{_SYSTEM}-{platform.machine().lower()}"
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(folder.parent / name), kind, folder.parent, folder.name))


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/run.py bundle", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="by default, dist/")
    folder = parser.parse_args().out.resolve() / _FOLDER
    print("Building; this takes a few minutes.", flush=True)
    build(folder)
    archive = pack(folder)
    unpacked = sum(it.lstat().st_size for it in folder.rglob("*") if not it.is_dir())
    print(f"{folder}: {unpacked / 1e6:.0f} MB\n{archive}: {archive.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
