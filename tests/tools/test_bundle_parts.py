"""The bundle's entry point and its licence file, without building a bundle."""

import sys
from pathlib import Path
from types import SimpleNamespace

import fontpkg
import pytest
import yaml

from tools.bundle import launcher, licences


@pytest.fixture
def double_click(monkeypatch):
    """Run the launcher as Windows runs a windowed program. Gives the status and the boxes shown."""

    def run(*arguments):
        shown = []
        with monkeypatch.context() as patch:
            patch.setattr(launcher, "alert", shown.append)
            patch.setattr(sys, "argv", ["goldmarch", *arguments])
            patch.setattr(sys, "stdout", None)
            patch.setattr(sys, "stderr", None)
            with pytest.raises(SystemExit) as end:
                launcher.main()
        return end.value.code, shown

    return run


def test_input_that_cannot_be_used_is_shown_in_a_box(double_click):
    status, (words,) = double_click("play", "nowhere.tmx")
    assert (status, words.startswith("nowhere.tmx: ")) == (2, True)


def test_a_crash_is_shown_in_a_box(double_click, monkeypatch):
    monkeypatch.setattr("game.cli.main", lambda: {}["lost"])
    status, (words,) = double_click()
    assert (status, words.endswith("KeyError: 'lost'")) == (1, True)


def test_a_game_that_ends_well_shows_no_box_for_its_warnings(double_click, monkeypatch):
    monkeypatch.setattr("game.cli.main", lambda: print("a warning", file=sys.stderr))
    assert double_click() == (0, [])


@pytest.mark.parametrize(
    ("arguments", "terminal", "desktop"),
    [([], False, True), ([], True, False), (["levels"], False, False)],
)
def test_a_terminal_or_a_script_gets_no_box(monkeypatch, arguments, terminal, desktop):
    stderr = SimpleNamespace(isatty=lambda: terminal)
    monkeypatch.setattr(launcher, "sys", SimpleNamespace(argv=["game", *arguments], stderr=stderr))
    assert launcher.was_started_from_the_desktop() == desktop


def test_only_the_owners_of_the_bundled_files_are_credited():
    text = licences.notices([Path(yaml.__file__), Path(fontpkg.__file__), Path("libpython3.so")])
    titles = [section.split()[0] for section in text.split("=" * 80)[1::2]]
    assert titles == ["Python", "fontpkg", "PyYAML"]
    for words in ("Native libraries: libpython3.so", "License: MIT", "Kirill Simonov"):
        assert words in text
