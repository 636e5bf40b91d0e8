"""The first mission, played through the window system's own mouse and keyboard."""

import subprocess
import sys
from contextlib import contextmanager

import pytest

from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.queries.land import nearest_site
from game.storage.codec import state_hash
from tests.player import RIGHT, Player, X11Player
from tests.worlds import building, crown


@pytest.fixture
def player(window):
    window.navigator.show_title()
    window.dispatch_events()
    return X11Player(window) if sys.platform == "linux" else Player(window)


@contextmanager
def keyboard_layout(name):
    if sys.platform != "linux":  # elsewhere pyglet reports a key by its place
        yield
        return
    settings = subprocess.check_output(["setxkbmap", "-query"], text=True)
    before = dict(line.split(":", 1) for line in settings.splitlines())
    subprocess.run(["setxkbmap", name], check=True)
    try:
        yield
    finally:
        restore = [
            "-layout",
            before["layout"].strip(),
            "-variant",
            before.get("variant", "").strip(),
        ]
        subprocess.run(["setxkbmap", *restore], check=True)


def begin_the_story(player):
    for name in ("new", "campaign goldmarch", "close", "play", "begin"):
        player.click(name)


def test_from_the_menu_to_a_bounty_won_and_back_through_a_save(player):
    begin_the_story(player)
    world = player.ui.game.world

    x, y = nearest_site(
        world, crown(world), "ranger_guild", building(world, "castle").footprint.door
    )
    player.click("build ranger_guild")
    player.click(player.on_map(x + 2, y + 1.5))
    guild = building(world, "ranger_guild")
    player.click("speed 8")
    player.wait_for(lambda: guild.level == 1)
    player.click("speed 1")
    player.press("H")
    assert len(guild.residents) == 1

    chart = player.view.canvas.spot_named("minimap").area
    player.click(
        (
            round(chart.x + chart.width * 0.3),
            player.window.height - round(chart.y + chart.height * 0.75),
        )
    )
    player.click(player.on_map(player.camera.x, player.camera.y), RIGHT)
    player.press("X")
    (bounty,) = crown(world).bounties.values()
    assert (bounty.kind, bounty.pot.gold) == ("explore", 100)

    player.press("M")
    assert "Gold in transit" in player.reads()

    player.press("SPACE")
    player.press("F5")
    saved = state_hash(world)
    player.click("speed 8")
    player.wait_for(lambda: crown(world).tally.bounties_won == 1)
    assert crown(world).ledger.totals[Flow.REWARDS] == 100

    player.press("F9")
    assert state_hash(player.ui.game.world) == saved != state_hash(world)


def test_digits_need_no_shift_under_a_french_layout(player):
    begin_the_story(player)
    with keyboard_layout("fr"):
        player.press("_1")
    assert player.ui.tool.kind == "warrior_guild"


def test_hotkeys_work_under_a_russian_layout(player, window, monkeypatch):
    from pyglet.window import key

    begin_the_story(player)
    symbols, handle = [], player.view.on_key_press
    monkeypatch.setattr(
        player.view, "on_key_press", lambda *it: (symbols.append(it[0]), handle(*it))
    )
    with keyboard_layout("ru"):
        player.press("M")
        assert player.ui.layers_shown
        player.press("M")
        assert not player.ui.layers_shown
    assert (symbols[0] != key.M) == (sys.platform == "linux"), "the layout did not take effect"
