"""What every test shares: options, markers, a display, and a home folder of its own."""

import gc
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

SCREEN = "2560x1440x24"
OPEN_DISPLAY = "import pyglet.display; pyglet.display.get_display()"
os.environ["PYGLET_AUDIO"] = "silent"  # no test may play through the developer's speakers


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")
    parser.addoption("--archive", help="test this archive of the bundle, and do not build one")


def pytest_itemcollected(item):
    """A test that asks for a display needs OpenGL, so `-m "not opengl"` leaves it out."""
    if "display" in item.fixturenames:
        item.add_marker("opengl")
    # One process has all the windows, or on a desktop they would take each other's focus.
    group = "windows" if "display" in item.fixturenames else item.path.stem
    item.add_marker(pytest.mark.xdist_group(group))


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_collection_finish():
    """The modules and tests stay to the end, so the garbage collector need not visit them again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """Apart from the other temporary folders, all of which pytest lists to number each new one."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def goldmarch_home(homes, monkeypatch):
    """Keep tests away from the developer's own settings, saves and language."""
    home = Path(tempfile.mkdtemp(dir=homes))
    monkeypatch.setenv("GOLDMARCH_HOME", str(home))
    monkeypatch.setenv("LANGUAGE", "en")
    return home


@pytest.fixture(scope="session")
def display():
    """The name of a display that windows can open on. Import arcade only after asking for it."""
    if sys.platform != "linux" or _display_works():
        yield os.environ.get("DISPLAY", "")
        return
    if not shutil.which("Xvfb"):
        pytest.fail("Window tests need a display or Xvfb: run `python3 tools/run.py test`.")
    # -displayfd picks a free number and prints it once the server is ready. Without -noreset the
    # server forgets its keyboard layout, and refuses clients for a moment, as each window closes.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", SCREEN, "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            if not number:
                pytest.fail("Xvfb did not start.")
            with pytest.MonkeyPatch.context() as patch:
                patch.setenv("DISPLAY", f":{number}")
                yield f":{number}"
        finally:
            server.terminate()


def _display_works():
    # In another process, so that a failed attempt leaves no state behind in pyglet.
    return bool(os.environ.get("DISPLAY")) and (
        subprocess.run([sys.executable, "-c", OPEN_DISPLAY], capture_output=True).returncode == 0
    )
