"""Each rule that the crown can use, reached through the screen."""

import pytest

from game.rules.kingdom.entities import JobKind
from game.storage.settings import read_settings
from game.text.figures import number
from tests.player import RIGHT
from tests.worlds import DUMMY, NEST, UNARMED_CASTLE, building, crown, give, set_hp, unit, units


def test_a_ghost_shows_its_price_or_why_the_spot_is_refused(play):
    player = play(paint=[("~", 22, 14, 3, 3)])
    player.click("build market")
    player.hover(player.on_map(12, 20))
    assert "Price 400" in player.reads()
    player.hover(player.on_map(23, 15))
    assert "A building needs clear, dry ground." in player.reads()
    player.click(player.on_map(23, 15))
    assert len(player.ui.game.world.buildings) == 1
    player.click(player.on_map(23, 15), RIGHT)
    assert (player.ui.tool, crown(player.ui.game.world).bounties) == (None, {})


def test_a_tooltip_gives_the_hotkey_and_the_hotkey_works(play):
    player = play()
    player.hover("layers")
    assert "Map layers M" in player.reads()
    player.hover("build market")
    assert "Market 1" in player.reads()
    player.press("_1")
    assert player.ui.tool.kind == "market"


def test_a_road_is_laid_by_dragging(play):
    player = play()
    player.press("R")
    player.drag(player.on_map(12.5, 17.5), player.on_map(17.5, 19.5))
    player.wait_for(lambda: not crown(player.ui.game.world).jobs)
    roads = player.ui.game.world.roads
    assert (roads.sum(), roads[17, 12], roads[19, 17]) == (8, True, True)


def test_jobs_are_reordered_paused_and_cancelled_in_the_works_list(play):
    player = play()
    player.press("SPACE")
    for kind, x in (("house", 12), ("tower", 20)):
        player.click(f"build {kind}")
        player.click(player.on_map(x, 19))
    world = player.ui.game.world
    house, tower = crown(world).jobs
    player.click("works")
    player.click(f"first {tower.id}")
    player.click(f"pause {tower.id}")
    assert (crown(world).jobs, tower.paused) == ([tower, house], True)
    player.click(f"cancel {tower.id}", times=2)
    assert (crown(world).jobs, crown(world).treasury.gold) == ([house], 2000 - house.paid)


def test_a_shop_shows_its_till_and_is_upgraded_or_demolished_from_its_panel(play):
    player = play(buildings=[("market", 10, 18)])
    world = player.ui.game.world
    player.press("SPACE")
    give(world, building(world, "market").till, 35)
    player.click(player.on_map(12, 19))
    assert "Till 35 / 600" in player.reads()
    player.press("U")
    assert [job.kind for job in crown(world).jobs] == [JobKind.UPGRADE]
    player.click("demolish", times=2)
    assert len(world.buildings) == 2
    player.click("really demolish")
    assert len(world.buildings) == 1


def test_a_guild_hires_by_itself_down_to_the_floor_that_is_set(play):
    player = play(buildings=[("warrior_guild", 10, 18)], gold=600)
    player.click(player.on_map(12, 19))
    player.click("auto hire")
    player.wait(1)
    assert not units(player.ui.game.world, "warrior")
    player.click("lower floor")
    player.wait(1)
    assert len(units(player.ui.game.world, "warrior")) == 2


def test_a_hotkey_that_cannot_work_says_why(play):
    player = play(buildings=[("warrior_guild", 10, 18)], gold=100)
    player.click(player.on_map(12, 19))
    player.press("H")
    assert "The treasury is 50 gold short." in player.reads()


@pytest.mark.slow
def test_trainings_are_shown_side_by_side_before_one_is_bought_and_a_tourney_is_cried(play):
    player = play(buildings=[("warrior_guild", 18, 10), ("tourney_ground", 18, 15)])
    world = player.ui.game.world
    player.click(player.on_map(20, 11.5))
    player.click("upgrade")
    assert "Shuts out: Shield wall." in player.reads()
    assert player.find("train berserkers")[1] == player.find("train shield_wall")[1]
    assert crown(world).treasury.gold == 2000
    player.click("train shield_wall")
    assert world.buildings[player.ui.selected].trainings == {2: "shield_wall"}
    player.click(player.on_map(20.5, 17))
    player.click("purse 200")
    assert "Heroes gather" in player.reads()


def test_a_right_click_with_too_little_gold_offers_what_there_is(play):
    player = play(gold=30, changes="buildings: {castle: {sight: 8}}")
    player.click(player.on_map(17, 24), RIGHT)
    assert [it.gold for it in player.ui.survey.flags.values()] == [30]
    assert "held only 30 gold" in player.reads()
    player.click(player.on_map(17, 24), RIGHT)
    assert "50 gold short" in player.reads()


def test_a_right_click_posts_the_fitting_bounty_and_another_raises_it(play):
    player = play(
        changes=[DUMMY, NEST, UNARMED_CASTLE, "buildings: {castle: {sight: 8}}"],
        buildings=[("nest", 5, 16)],
        units=[("dummy", 14.5, 18.5)],
    )
    for x, y in ((6.5, 17), (14.5, 18.2), (17, 24), (6.5, 17.9)):
        player.click(player.on_map(x, y), RIGHT)
    posted = {each.kind: each.pot.gold for each in crown(player.ui.game.world).bounties.values()}
    assert posted == {"destroy": 350, "slay": 100, "explore": 50}
    player.click("bounties")
    assert "Explore this place No one is going 50" in player.reads()
    player.click("call off")
    assert crown(player.ui.game.world).treasury.gold == 2000 - 150


def test_while_posting_the_heroes_who_would_go_are_named(play):
    tough = "buildings: {nest: {levels: [{hp: 300}], weapon: {attack: 60}}}"
    player = play(
        changes=[NEST, tough], buildings=[("nest", 5, 20)], units=[("warrior", 20.5, 12.5)]
    )
    name = unit(player.ui.game.world, "warrior").hero.name
    player.press("SPACE")
    player.press("B")
    player.hover(player.on_map(6.5, 21))
    assert "No one just now. 700 gold would send someone at once." in player.reads()
    player.hover(player.on_map(3, 8))
    assert "Point at a monster" in player.reads()

    player = play(changes=NEST, buildings=[("nest", 5, 20)], units=[("warrior", 20.5, 12.5)])
    player.press("SPACE")
    player.press("B")
    player.hover(player.on_map(6.5, 21))
    player.press("X")
    assert f"Who would go 1 / 1 {name}" in player.reads()
    player.click(player.on_map(6.5, 21))
    player.click("post")
    assert [each.pot.gold for each in crown(player.ui.game.world).bounties.values()] == [350]


def test_a_heros_panel_gives_the_scores_that_decided(play):
    player = play(units=[("ranger", 20.5, 12.5)])
    world = player.ui.game.world
    ranger = unit(world, "ranger")
    set_hp(world, ranger, 55)
    player.wait(1)
    player.press("SPACE")
    player.hover(f"hero {ranger.id}")
    assert f"{ranger.hero.name} Level 1 ranger Exploring" in player.reads()
    player.click(f"hero {ranger.id}")
    words, (second, *_) = player.reads(), ranger.hero.passed_over
    assert "Health 55 / 60" in words
    assert f"Now Exploring {round(ranger.hero.aim.score)} Suits its class" in words
    assert f"Passed over Idling in town {number(round(second.score))}" in words
    assert "Entered the crown's service." in words


def test_the_layers_start_with_three_chosen_and_the_choice_is_remembered(play):
    player = play(buildings=[("market", 10, 18)])
    player.press("SPACE")

    def map_pixels():
        return player.window.picture().crop((500, 400, 1000, 700))

    bare = map_pixels()
    player.press("M")
    assert player.ui.settings.layers == ["supply", "gold", "threats"]
    assert "Shop is safe" in player.reads()
    assert map_pixels() != bare
    player.click("layer supply")
    assert "Shop is safe" not in player.reads()
    assert map_pixels() == bare
    assert read_settings()[0].layers == ["gold", "threats"]


def test_placing_a_shop_shows_the_supply_layer(play):
    player = play(buildings=[("market", 10, 18)])
    player.press("SPACE")
    player.click("build tax_office")
    without = player.window.picture().crop((500, 400, 1000, 700))
    player.click("build smithy")
    assert player.window.picture().crop((500, 400, 1000, 700)) != without


def test_art_that_is_missing_is_named_and_the_game_goes_on(play):
    player = play(changes="buildings: {castle: {art: palace}}")
    player.wait()
    assert "The picture palace/level_1 is missing." in player.reads()


def test_a_road_that_is_let_go_over_a_panel_is_not_bought(play):
    player = play()
    player.press("R")
    player.drag(player.on_map(12.5, 17.5), (100, 200))
    assert crown(player.ui.game.world).treasury.gold == 2000


def test_the_portraits_stay_where_they_are_when_a_panel_opens(play):
    player = play(units=[("warrior", 20.5 + column, 20.5) for column in range(18)])
    names = [f"hero {each.id}" for each in units(player.ui.game.world, "warrior")]
    before = [player.find(name) for name in names]
    player.click(names[2])
    assert [player.find(name) for name in names] == before
