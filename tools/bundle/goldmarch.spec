"""PyInstaller's recipe for the game. Run it through `python3 tools/run.py bundle`."""

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

from game.resources import ROOT
from tools.bundle import licences
from tools.bundle.icon import draw_icon

HERE = ROOT / "tools" / "bundle"
# Optional imports of our dependencies, which the game never reaches.
UNUSED_PACKAGES = [
    "_distutils_hack", "hypothesis", "mypy", "pkg_resources", "pygments", "pytest", "rich",
    "setuptools", "PIL._avif", "PIL._imagingcms", "scipy.integrate", "scipy.interpolate",
    "scipy.optimize", "scipy.signal", "scipy.stats", "zstandard._cffi", "zstandard.backend_cffi",
]
# These would each need a native library that differs between systems.
UNUSED_STANDARD_MODULES = [
    "_bz2", "_hashlib", "_lzma", "_ssl", "_uuid", "curses", "readline", "sqlite3", "tkinter",
]

analysis = Analysis(
    [HERE / "launcher.py"],
    pathex=[str(ROOT)],
    hookspath=[str(HERE / "hooks")],
    excludes=UNUSED_PACKAGES + UNUSED_STANDARD_MODULES,
)
if sys.platform == "linux":
    # The player's graphics driver is loaded into our process, and needs the player's own
    # libstdc++, X11 and the rest. The build machine's older copies would shadow them.
    analysis.exclude_system_libraries()

contents = [*analysis.scripts, *analysis.pure, *analysis.binaries, *analysis.datas]
sources = [Path(source) for _name, source, kind in contents if source and kind != "SYMLINK"]
Path(CONF["distpath"], licences.FILE_NAME).write_text(licences.notices(sources), "utf-8")

icon = str(Path(CONF["workpath"], "icon.png"))
draw_icon().save(icon)
modules = PYZ(analysis.pure)


def executable(name, *, console):
    return EXE(
        modules,
        analysis.scripts,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else icon,
        exclude_binaries=True,
    )


executables = [executable("goldmarch", console=sys.platform == "linux")]
if sys.platform == "win32":  # there a terminal neither waits for a windowed program nor shows it
    executables.append(executable("goldmarch-console", console=True))
folder = COLLECT(*executables, analysis.binaries, analysis.datas, name="goldmarch")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Goldmarch.app",
        icon=icon,
        version=version("goldmarch"),
        bundle_identifier="game.goldmarch",
        info_plist={"LSApplicationCategoryType": "public.app-category.strategy-games"},
    )
