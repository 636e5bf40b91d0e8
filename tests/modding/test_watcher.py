"""A watched realm starts afresh when its map, its tale or its mod's lore is saved."""

import shutil
from pathlib import Path

import pytest

from game.modding.watcher import Watcher
from game.play.campaign import Campaign
from game.resources import MAPS


@pytest.fixture
def realm(tmp_path: Path) -> Path:
    shutil.copytree(MAPS / "tilesets", tmp_path / "tilesets")
    (tmp_path / "mod.yaml").write_text("name: Mine")
    shutil.copy(MAPS / "wintermark.yaml", tmp_path / "mine.yaml")
    return Path(shutil.copy(MAPS / "wintermark.tmx", tmp_path / "mine.tmx"))


def reloaded(watcher: Watcher) -> object:
    assert [watcher.has_changed(), watcher.has_changed()] == [False, True]
    return watcher.load()


def test_a_realm_is_started_again_as_its_lore_is_added_broken_and_mended(realm: Path) -> None:
    watcher, lore = Watcher(realm, [], 1, "normal"), realm.parent / "realm/changes.yaml"
    assert isinstance(watcher.load(), Campaign)
    assert not watcher.has_changed()
    lore.parent.mkdir()
    lore.write_text("day: {quarters: many}")
    assert reloaded(watcher) is None
    assert [it.file for it in watcher.problems] == [lore]
    lore.write_text("day: {quarters: 40}")
    assert isinstance(campaign := reloaded(watcher), Campaign)
    assert (campaign.realm.lore.day.quarters, watcher.problems) == (40, [])


def test_a_difficulty_that_the_realm_lacks_is_a_problem(realm: Path) -> None:
    watcher = Watcher(realm, [], 1, "gentle")
    assert watcher.load() is None
    assert "`gentle` is unknown" in str(watcher.problems[0])
