#!/usr/bin/env python3
"""Set Goldmarch up in .venv, then start, check or bundle it. This needs nothing but Python.

    python3 tools/run.py [ARGS]                        goldmarch ARGS
    python3 tools/run.py test [--slow] [PYTEST ARGS]   ruff, mypy, import-linter and pytest
    python3 tools/run.py bundle                        a program that needs no Python, in dist/

It must run on Python 3.6, to fetch a newer one: hence the quoted annotations.
"""

import ctypes.util
import hashlib
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
WINDOWS = sys.platform == "win32"
LINUX = sys.platform == "linux"
UV_HELP = "https://docs.astral.sh/uv/getting-started/installation/"


class Package(NamedTuple):
    """A library or program that Linux must provide, and its package under each manager."""

    provides: str
    apt: str
    dnf: str
    pacman: str


LIBRARIES = [
    Package("GL", "libgl1 libgl1-mesa-dri", "mesa-libGL mesa-dri-drivers", "libglvnd mesa"),
    Package("EGL", "libegl1", "mesa-libEGL", "libglvnd"),
    Package("fontconfig", "libfontconfig1", "fontconfig", "fontconfig"),
    Package("openal", "libopenal1", "openal-soft", "openal"),
]
TEST_PROGRAMS = [
    Package("Xvfb", "xvfb xauth", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    Package("xdotool", "xdotool", "xdotool", "xdotool"),
    Package("setxkbmap", "x11-xkb-utils", "setxkbmap", "xorg-setxkbmap"),
    Package("glslangValidator", "glslang-tools", "glslang", "glslang"),
    Package("git", "git", "git", "git"),
]
BUNDLE_PROGRAMS = [Package("objdump", "binutils", "binutils", "binutils")]
VENV_MODULE = Package(
    "ensurepip", "python{}.{}-venv".format(*sys.version_info), "python3", "python"
)


class Task(NamedTuple):
    """What a command needs beyond the game: extras of pyproject.toml, and programs on Linux."""

    extras: "list[str]"
    programs: "list[Package]"


PLAY = Task([], [])
TEST = Task(["bundle", "dev"], TEST_PROGRAMS + BUNDLE_PROGRAMS)
BUNDLE = Task(["bundle"], BUNDLE_PROGRAMS)
TASKS = {"test": TEST, "bundle": BUNDLE}

CHECKS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
PYTEST = ["pytest", "-n", "2", "--dist", "loadgroup"]


class SetupError(Exception):
    """Set-up cannot go on. The message says what to do."""


def main(arguments: "list[str]") -> int:
    task = TASKS.get(arguments[0], PLAY) if arguments else PLAY
    try:
        have_venv = venv_works()
        provide(missing_packages(task, have_venv=have_venv))
        if not have_venv:
            create_venv()
        install(task.extras)
        if task is TEST:
            return run_checks(arguments[1:])
        return build_bundle(arguments[1:]) if task is BUNDLE else start_game(arguments)
    except SetupError as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130


def missing_packages(task: Task, *, have_venv: bool) -> "list[Package]":
    if not LINUX:
        return []
    missing = [package for package in LIBRARIES if not ctypes.util.find_library(package.provides)]
    missing += [package for package in task.programs if not shutil.which(package.provides)]
    if not have_venv and not importlib.util.find_spec(VENV_MODULE.provides):
        missing.append(VENV_MODULE)
    return missing


def provide(packages: "list[Package]") -> None:
    """Install system packages, or say how to. Either way go on: not every command needs them."""
    if not packages:
        return
    if shutil.which("apt-get"):
        names = " ".join(package.apt for package in packages)
        if os.geteuid() == 0 and apt_install(names.split()):
            return
        line = "sudo apt-get update && sudo apt-get install " + names
    elif shutil.which("dnf"):
        line = "sudo dnf install " + " ".join(package.dnf for package in packages)
    elif shutil.which("pacman"):
        line = "sudo pacman -S --needed " + " ".join(package.pacman for package in packages)
    else:
        say("Install these with your package manager: " + ", ".join(p.provides for p in packages))
        return
    say("Some system packages are missing. To install them, run:\n\n    " + line + "\n")


def apt_install(names: "list[str]") -> bool:
    say("Installing system packages: " + " ".join(names))
    apt_get = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    succeeds([*apt_get, "update"])  # One dead source fails this, yet the rest may serve.
    return succeeds([*apt_get, "install", "--yes", "--no-install-recommends", *names])


def python_range() -> str:
    """The project's `requires-python`, such as ">=3.11,<3.14". Old Pythons cannot parse TOML."""
    text = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    return str(re.findall(r'^requires-python = "(.+)"', text, re.MULTILINE)[0])


def is_supported(version: "tuple[int, int]") -> bool:
    oldest, too_new = ((3, int(minor)) for minor in re.findall(r"3\.(\d+)", python_range()))
    return oldest <= version < too_new


def venv_works() -> bool:
    """False too if making it was cut short, or if its Python has since been removed or replaced."""
    probe = [program("python"), "-c", "import pip, sys; print(*sys.version_info[:2])"]
    try:
        major, minor = subprocess.check_output(probe, stderr=subprocess.DEVNULL).split()
    except (OSError, subprocess.CalledProcessError):
        return False
    return is_supported((int(major), int(minor)))


def create_venv() -> None:
    if is_supported(sys.version_info[:2]):
        say(f"Creating {VENV}")
        if not succeeds([sys.executable, "-m", "venv", "--clear", str(VENV)]):
            raise SetupError(f"Could not create {VENV}; see the messages above.")
        return
    wanted = python_range()
    say(f"Goldmarch needs Python {wanted}, so uv will get one.")
    with tempfile.TemporaryDirectory() as scratch:
        uv = shutil.which("uv") or fetch_uv(Path(scratch))
        shutil.rmtree(VENV, ignore_errors=True)
        if not (uv and succeeds([uv, "venv", "--seed", "--python", wanted, str(VENV)])):
            raise SetupError(
                f"Could not get a Python {wanted}. Install one and run this with it, "
                f"or install uv ({UV_HELP}) and try again."
            )


def fetch_uv(folder: Path) -> "str | None":
    """Install uv in a throwaway environment. It is a plain program, so any Python will do."""
    pip_install = [program("python", folder), "-m", "pip", "install", "--quiet"]
    # The pip of an old Python cannot read uv's wheels; 21.3.1 is the last that runs on 3.6.
    pip = "pip==21.3.1" if sys.version_info[:2] < (3, 9) else "pip"
    fetched = (
        succeeds([sys.executable, "-m", "venv", str(folder)])
        and succeeds([*pip_install, pip])
        and succeeds([*pip_install, "--ignore-requires-python", "--only-binary=uv", "uv"])
    )
    return program("uv", folder) if fetched else None


def install(extras: "list[str]") -> None:
    """Install the checkout as editable, unless that was done for this pyproject.toml and place."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / "goldmarch-installed.txt"
    installed = stamp.read_text(encoding="utf-8").split() if stamp.exists() else []
    if {digest, *extras} <= set(installed):
        return
    say("Installing Goldmarch's dependencies; the first time, this takes a minute or two.")
    pip_install = [program("python"), "-m", "pip", "install", "--disable-pip-version-check"]
    project = ".[{}]".format(",".join(extras)) if extras else "."
    if not succeeds([*pip_install, "--quiet", "--editable", project]):
        raise SetupError("Could not install the dependencies; see pip's messages above.")
    escape_checkout_path()
    stamp.write_text(" ".join([digest, *extras]), encoding="utf-8")


def escape_checkout_path() -> None:
    """Rewrite the editable install's .pth file in ASCII.

    It is written in UTF-8, but Python before 3.13 reads it in the system's code page.
    """
    packages = "Lib/site-packages" if WINDOWS else "lib/python*/site-packages"
    for path in VENV.glob(packages + "/*goldmarch.pth"):
        path.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", encoding="ascii")


def run_checks(pytest_arguments: "list[str]") -> int:
    """Run every check, even after one fails, so that one run shows all that is wrong."""
    failed = []
    for name, *options in [*CHECKS, [*PYTEST, *pytest_arguments]]:
        title = " ".join([name, *options])
        say("== " + title)
        if subprocess.call([program(name), *options], cwd=ROOT):
            failed.append(title)
    say("Failed: " + ", ".join(failed) if failed else "All checks passed.")
    return 1 if failed else 0


def build_bundle(arguments: "list[str]") -> int:
    return subprocess.call([program("python"), "-m", "tools.bundle", *arguments], cwd=ROOT)


def start_game(arguments: "list[str]") -> int:
    command = [program("goldmarch"), *arguments]
    if not WINDOWS:  # There execv neither waits nor quotes its arguments.
        os.execv(command[0], command)
    return subprocess.call(command)


def program(name: str, venv: "Path | None" = None) -> str:
    folder = venv or VENV
    return str(folder / "Scripts" / f"{name}.exe" if WINDOWS else folder / "bin" / name)


def succeeds(command: "list[str]") -> bool:
    # Standard output belongs to the game, whose --json promises nothing else there.
    return subprocess.call(command, cwd=ROOT, stdout=sys.stderr) == 0


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
