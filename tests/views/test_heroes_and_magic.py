"""Quotes, expeditions, spells, walls, research and the temple, as a player meets them."""

import pytest

from game.content.definitions.units import BountyKind
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.queries.layers import Layer
from game.ui.kingdom.bounty_draft import post_offer
from game.ui.kingdom.tools import telling_layers
from tests.player import RIGHT
from tests.worlds import (
    EMPTY_CASTLE,
    FAR_SIGHT,
    NO_TRAITS,
    QUIET,
    building,
    crown,
    set_hp,
    unit,
    units,
)

DEN = "buildings: {nest: {levels: [{hp: 500}], lair: {brood: [dire_wolf], sallies: [7]}}}"


def paused(player):
    player.press("SPACE")
    return player


def test_while_a_price_is_set_takers_light_up_and_the_rest_give_a_reason_and_a_price(play):
    heroes = [("rogue", 12, 18, "Nib"), ("wizard", 14, 18, "Orrin")]
    player = paused(play(changes=QUIET, units=[*heroes, ("troll", 26, 14)]))
    world = player.ui.game.world
    wizard = unit(world, "wizard")
    player.click(player.on_map(*world.position(unit(world, "troll"))))
    assert "Orrin Too dangerous at level 1" in player.reads()
    assert wizard.id not in player.view.picture.willing
    player.hover(f"hero {wizard.id}")
    assert "would do." in player.reads()
    player.click(f"price {wizard.id}")
    assert wizard.id in player.view.picture.willing
    player.press("ENTER")
    [flag] = player.ui.survey.flags.values()
    assert wizard.id in flag.takers


def test_a_click_pins_the_target_while_the_mouse_crosses_the_map_to_a_price(play):
    player = paused(
        play(
            changes=QUIET,
            units=[("wizard", 14, 18), ("troll", 22, 14)],
            buildings=[("house", 24, 16)],
        )
    )
    world = player.ui.game.world
    player.press("B")
    player.click(player.on_map(22, 14))
    player.hover(player.on_map(25, 17))
    player.click(f"price {unit(world, 'wizard').id}")
    player.click(player.on_map(22, 14))
    [flag] = player.ui.survey.flags.values()
    assert (flag.subject, len(flag.takers)) == ("troll", 1)


def test_a_refusers_price_raises_a_posted_bounty_in_one_click(play):
    player = paused(play(changes=QUIET, units=[("wizard", 14, 18), ("troll", 26, 14)]))
    world = player.ui.game.world
    player.click(player.on_map(*world.position(unit(world, "troll"))), RIGHT)
    assert "No one just now." in player.reads()
    player.click(f"price {unit(world, 'wizard').id}")
    [flag] = player.ui.survey.flags.values()
    assert flag.takers


@pytest.mark.parametrize("way", ["right click", "panel"])
def test_a_guard_bounty_is_posted_on_a_building(play, way):
    player = paused(play(changes=QUIET, buildings=[("house", 20, 12)], units=[("warrior", 12, 18)]))
    if way == "panel":
        player.click(player.on_map(21, 13))
        player.press("G")
        assert "standing guard for 1:30" in player.reads()
        player.press("ENTER")
    else:
        player.click(player.on_map(21, 13), RIGHT)
    [flag] = player.ui.survey.flags.values()
    assert (flag.kind, "Guard the house" in player.reads()) == (BountyKind.GUARD, True)


@pytest.fixture
def expedition(play):
    places = [("nest", 92, 10), ("market", 20, 3), ("tavern", 26, 3)]
    band = [("warrior", 90 - x, 28) for x in (0, 2, 4)] + [("cleric", 82, 28, "Hild")]
    player = play((100, 36), changes=[*QUIET, FAR_SIGHT, DEN], buildings=places, units=band)
    post_offer(player.ui, PostBounty(2000, building(player.ui.game.world, "nest").id))
    player.wait_for(lambda: "Expedition" in player.reads())
    return player


def test_an_expeditions_details_show_readiness_healing_and_where_to_stock_up_and_rest(expedition):
    player, world = expedition, expedition.ui.game.world
    assert "Ready 0 / 4" in player.reads()
    assert "On the way to the muster" in player.reads()
    player.scroll((1100, 400), -20)
    assert "Heal Hild Shield Hild" in player.reads()
    assert "Tavern 3 beds free" in player.reads()
    player.click(f"place {building(world, 'market').id}")
    assert player.ui.selected == building(world, "market").id


def test_its_figures_hold_still_for_a_while_but_a_change_of_members_shows_at_once(expedition):
    def strength():
        return player.reads().partition("Strength ")[2].partition(" against")[0]

    player, world = expedition, expedition.ui.game.world
    before = strength()
    set_hp(world, unit(world, "warrior"), 78)
    player.wait(0.5)
    assert strength() == before
    player.wait(2)
    assert int(strength()) < int(before)
    set_hp(world, unit(world, "warrior"), 0)
    player.wait(0.4)
    assert "/ 3" in player.reads()


def test_a_spell_is_aimed_with_its_range_shown_and_cast_by_a_click(play):
    player = paused(play(changes=QUIET, units=[("dummy", 22, 14)]))
    world = player.ui.game.world
    player.press("Y")
    assert telling_layers(player.ui) == [Layer.SPELLS]
    player.hover(player.on_map(18, 18))
    assert "no difference" in player.reads()
    player.click(player.on_map(22, 14))
    assert (world.hp(unit(world, "dummy")), crown(world).ledger.totals[Flow.SPELLS]) == (50, 150)
    assert (player.ui.tool, "5 s" in player.reads()) == (None, True)


def test_a_spire_out_of_range_says_so_before_and_after_it_is_built(play):
    player = paused(play((70, 36), changes=[*QUIET, FAR_SIGHT], buildings=[("spire", 50, 20)]))
    player.ui.show(building(player.ui.game.world, "spire").id)
    player.view.refresh()
    player.wait(2)
    assert "It is not linked" in player.reads()
    player.click("build spire")
    player.hover(player.on_map(46, 18))
    assert "Out of range" in player.reads()


def test_a_wall_is_laid_by_dragging(play):
    player = play(changes=NO_TRAITS)
    player.click("build wall")
    player.drag(player.on_map(20.5, 11.5), player.on_map(20.5, 16.5))
    assert len(player.ui.survey.planned_walls) == 6
    player.wait_for(lambda: len(player.ui.game.world.walls(crown(player.ui.game.world))) == 6)


def test_research_is_started_from_a_buildings_panel_and_its_end_is_told(play):
    player = play(changes=EMPTY_CASTLE)
    player.press("C")
    player.hover("research stout_boots")
    assert "Speed (Carriers) +20%" in player.reads()
    player.click("research stout_boots")
    player.wait_for(lambda: "Research is done: stout boots." in player.reads(), 50)


def test_the_temples_panel_raises_the_fallen(play):
    player = play(
        changes=QUIET, buildings=[("temple", 19, 11)], units=[("warrior", 12, 18, "Maud")]
    )
    world = player.ui.game.world
    maud = unit(world, "warrior")
    set_hp(world, maud, 0)
    player.click(player.on_map(21, 13))
    player.wait(0.5)
    player.click(f"raise {maud.id}")
    assert "Maud the warrior lives again." in player.reads()


def test_a_heros_panel_has_its_skills_and_its_guard_says_whom_it_follows(play):
    player = play(changes=QUIET, units=[("necromancer", 14, 18, "Nyx")])
    world = player.ui.game.world
    player.wait_for(lambda: units(world, "bone_guard"))
    paused(player).press("TAB")
    skill = world.content.skills[next(iter(world.content.units["necromancer"].skills))]
    player.hover(f"slot {skill.art}")
    assert skill.description in player.reads()
    player.click(f"person {unit(world, 'bone_guard').id}")
    assert "Follows Nyx" in player.reads()


def test_a_boss_in_sight_is_named_and_its_change_of_tactics_is_told(play):
    player = play(changes=QUIET, units=[("gnashtooth", 29, 14)])
    assert "Chief Gnashtooth 12,000" in player.reads()
    set_hp(player.ui.game.world, unit(player.ui.game.world, "gnashtooth"), 8000)
    player.wait_for(lambda: "sounds his horn" in player.reads(), 2)
