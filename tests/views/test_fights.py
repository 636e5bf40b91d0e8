"""What the panels say of an enemy, and that nothing covers the middle of a fight."""

import pytest

from game.rules.kingdom.combat.damage import hit
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.entities import MONSTERS, Blow
from game.ui.kingdom.hud import middle_of_the_view
from tests.worlds import FAR_SIGHT, QUIET, building, set_hp, unit

BONY = """
units:
  dummy: {resists: {arrow: 60}, weak_to: {holy: 50}}
buildings:
  nest: {lair: {brood: [dummy]}}
"""


@pytest.fixture
def player(play):
    return play(
        changes=[*QUIET, FAR_SIGHT, BONY],
        units=[("dummy", 22, 14)],
        buildings=[("nest", 22, 18), ("house", 4, 20)],
    )


@pytest.mark.parametrize("kind", ["dummy", "nest"])
def test_an_enemys_panel_and_its_bountys_say_whom_to_send(player, kind):
    def assert_it_advises():
        player.view.refresh()
        player.wait()
        assert all(it in player.reads() for it in ("Arrows", "Holy", "Best against it", "Poor"))
        assert player.find("suited cleric")
        player.hover("unsuited ranger")
        assert "Damage here" in player.reads()

    world = player.ui.game.world
    enemy = (unit if kind == "dummy" else building)(world, kind)
    player.ui.select(enemy.id)
    assert_it_advises()
    assert player.ui.do(PostBounty(200, enemy.id))
    player.ui.select(*player.ui.survey.flags)
    assert_it_advises()


def test_an_alarm_goes_soon_after_the_last_blow(player):
    def is_up():
        return any("under attack" in it.words for it in player.ui.notices.showing)

    world = player.ui.game.world
    hit(world, Blow(0, 5, MONSTERS), building(world, "house"))
    player.wait_for(is_up, 1)
    player.wait(2)
    assert is_up()
    player.wait(2)
    assert not is_up()


def test_a_bosss_bar_alarms_and_tooltips_keep_off_the_middle(play):
    player = play(changes=[*QUIET, FAR_SIGHT], units=[("gnashtooth", 29, 14)])
    world, middle = player.ui.game.world, middle_of_the_view(player.window.area)
    boss = unit(world, "gnashtooth")
    set_hp(world, boss, world.hp(boss) // 2)
    player.ui.select(boss.id)
    player.wait_for(lambda: player.view.canvas.spot_named("notice"), 2)
    for name in ("boss", "notice"):
        assert not player.view.canvas.spot_named(name).area.overlaps(middle)
    player.press("SPACE")
    tipped = [it for it in player.view.canvas.spots if it.tip and it.area.height > 8]
    assert len(tipped) > 20
    for spot in tipped:
        player.window.pointer = player._point_at(spot.area.centre)
        overlay = player.window.new_canvas({})
        player.view.paint_overlay(overlay)
        assert not any(it.area.overlaps(middle) for it in overlay.strokes), spot.name


def test_damage_numbers_are_a_setting_that_reaches_the_map(player):
    assert not player.view.picture.scene.stage.damage_numbers
    player.press("ESCAPE")
    player.click("settings")
    player.click("damage_numbers")
    player.press("ESCAPE")
    player.press("ESCAPE")
    assert player.view.picture.scene.stage.damage_numbers


def test_an_alarm_that_names_a_buildings_health_gives_way_to_a_graver_one(player):
    def alarms():
        return [it.words for it in player.ui.notices.showing if "down to" in it.words]

    world = player.ui.game.world
    house = building(world, "house")
    full = house.hp
    for share in (0.5, 0.25):
        house.hp = int(full * share) + 1
        hit(world, Blow(0, 5, MONSTERS), house)
        player.wait(1)
    (latest,) = alarms()
    assert "down to 2" in latest
