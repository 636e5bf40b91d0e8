"""A map with two castles, played from both by stewards."""

import json
import shutil
from xml.etree import ElementTree

import pytest

from game.play.opening import open_game
from game.resources import MAPS
from game.storage.codec import state_hash


@pytest.fixture
def level(tmp_path):
    """Alder Ford, with a second castle."""
    shutil.copytree(MAPS / "tilesets", tmp_path / "tilesets")
    shutil.copytree(MAPS / "templates", tmp_path / "templates")
    shutil.copy(MAPS / "alder_ford.yaml", tmp_path / "two.yaml")
    tree = ElementTree.parse(MAPS / "alder_ford.tmx")
    box = {"x": "2176", "y": "1920", "width": "192", "height": "160"}
    castle = ElementTree.SubElement(
        tree.find("objectgroup"), "object", box, id="900", type="castle"
    )
    properties = ElementTree.SubElement(castle, "properties")
    ElementTree.SubElement(properties, "property", name="owner", type="int", value="2")
    tree.write(tmp_path / "two.tmx")
    return "two.tmx"


def test_both_build_and_the_game_saves_rewinds_and_replays(level, tmp_path, goldmarch):
    save = tmp_path / "two.goldmarch"
    report = json.loads(goldmarch(f"simulate {level} --ticks 700 --save {save.name} --json")[1])
    assert [it["name"] for it in report["crowns"]] == ["The Blue Crown", "The Violet Crown"]
    assert report["books_balance"]
    assert all(it["heroes"]["hired"] for it in report["crowns"])
    assert goldmarch(f"replay {save.name} --verify")[0] == 0

    game = open_game(str(save), 1, "normal", ruler="steward")
    assert {order.issuer for order in game.extras.recording.orders} == {1, 2}
    again = game.rewound(game.extras.recording.snapshots[-1])
    while again.world.tick < game.world.tick:
        again.step()
    assert state_hash(again.world) == state_hash(game.world)


@pytest.mark.slow
def test_two_stewards_play_to_the_end(level, goldmarch):
    report = json.loads(goldmarch(f"simulate {level} --json")[1])
    assert report["books_balance"]
    assert "running" not in [it["outcome"] for it in report["crowns"]]
