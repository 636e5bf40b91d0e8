"""Installed as a player would install it, far from the checkout, the game runs and draws."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"

pytestmark = [pytest.mark.slow, pytest.mark.opengl]


def run(*command, cwd):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "PYTHONPATH")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}\n{done.stderr}"
    return done.stdout


def copy_checkout(target):
    """Copy what a commit of the working tree would hold, so that uncommitted work is tested."""
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in names.split("\0"):
        if (ROOT / name).is_file():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, target / name)


def built_wheel(source):
    run(sys.executable, "-m", "build", cwd=source)  # Builds the sdist, then the wheel from that.
    (wheel,) = source.glob("dist/*.whl")
    return str(wheel)


def git_url(source):
    settings = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run("git", "init", cwd=source)
    run("git", "add", "--all", cwd=source)
    run("git", *settings, "commit", "--no-gpg-sign", "--message", "Test", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [built_wheel, git_url])
def test_the_installed_game_simulates_and_takes_a_screenshot(tmp_path, package):
    source, scripts = tmp_path / "source", tmp_path / "venv" / SCRIPTS
    copy_checkout(source)
    run(sys.executable, "-m", "venv", scripts.parent, cwd=tmp_path)
    run(scripts / "python", "-m", "pip", "install", "--no-compile", package(source), cwd=tmp_path)
    source.rename(tmp_path / "gone")

    simulate = ["simulate", "alder_ford", "--ticks", "50", "--json"]
    report = json.loads(run(scripts / "goldmarch", *simulate, cwd=tmp_path))
    assert (report["tick"], report["outcome"], report["books_balance"]) == (50, "running", True)

    run(scripts / "goldmarch", "screenshot", "alder_ford", "--out", "shot.png", cwd=tmp_path)
    with Image.open(tmp_path / "shot.png") as shot:
        colours = shot.convert("RGB").getcolors(maxcolors=shot.width * shot.height)
    assert len(colours) > 1000, "the screenshot is blank or lacks its art"

    run(scripts / "goldmarch", "new", "my_mod", cwd=tmp_path)
    assert "Tiles a tick" in (tmp_path / "my_mod/schemas/data.json").read_text()
    assert (tmp_path / "my_mod/guide/reference/data.md").is_file()
    for level in ("my_mod/levels/first.tmx", "my_mod/levels/first_realm.tmx", "wintermark"):
        checked = json.loads(run(scripts / "goldmarch", "check", level, "--json", cwd=tmp_path))
        assert (checked["ok"], checked["warnings"]) == (True, [])

    simulate = ["realm", "simulate", "wintermark", "--days", "2", "--json"]
    assert json.loads(run(scripts / "goldmarch", *simulate, cwd=tmp_path))["day"] == 3
