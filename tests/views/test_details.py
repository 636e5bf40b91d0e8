"""The Details panel, and the panels of shops, offices, collectors and caravans."""

import pytest

from game.content.geometry import Rect
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build, Upgrade
from game.rules.kingdom.economy.tills import fill_till
from game.rules.kingdom.entities import FIRST_CROWN, Step
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.scenario.random_events import befall
from game.rules.kingdom.town.sites import add_building
from game.storage.codec import state_hash
from tests.worlds import (
    EMPTY_CASTLE,
    FAR_SIGHT,
    PLAIN_MARKET,
    building,
    crown,
    give,
    set_hp,
    unit,
    units,
)

HEROES = [
    ("warrior", 20.5, 12.5, "Ёлка"),
    ("ranger", 30.5, 30.5, "Zoë"),
    ("rogue", 5.5, 30.5, "Nib"),
]


def changed(player):
    """After the test has reached into the kingdom."""
    player.ui.look_again()
    player.wait(0.4)


def is_in_view(player, at):
    """On the part of the map that no panel covers."""
    player.wait(1)
    x, y = player.on_map(*at)
    on_screen = 0 < x < player.window.width and 0 < y < player.window.height
    return on_screen and not player.view.canvas.spot_at(*player.window.to_units(x, y))


def test_one_click_says_where_the_gold_is_and_a_second_goes_there(play):
    player = play(changes=EMPTY_CASTLE, buildings=[("smithy", 40, 30), ("house", 3, 30)])
    world = player.ui.game.world
    smithy = building(world, "smithy")
    give(world, smithy.till, 600)
    give(world, building(world, "house").till, 15)
    player.ui.do(PostBounty(50, spot=(46, 2)))
    player.hover("gold")
    assert "treasury 1,950 Waiting in tills 615 Carried by collectors 0 Lying in bounties 50" in (
        player.reads()
    )
    assert "Owed to returning caravans 0 In heroes' purses 0" in player.reads()
    player.click("gold")
    for words in (
        "1,950 Spendable 615 In tills 0 With collectors 50 In bounties",
        "Smithy: the till is full",
        "No collector is on the road",
        "Smithy No collector can reach it 600",
        "House: too little for a trip 15",
    ):
        assert words in player.reads()
    player.click(f"till_full {smithy.id}")
    assert player.ui.selected == smithy.id
    assert is_in_view(player, smithy.footprint.centre)


def test_every_idle_gold_line_links_to_its_place(play):
    player = play(buildings=[("smithy", 40, 30), ("smithy", 3, 30)])
    world = player.ui.game.world
    first, second = (each for each in world.town(crown(world)) if each.kind == "smithy")
    first.off_rounds = True
    give(world, first.till, 90)
    give(world, second.till, 15)
    player.ui.do(PostBounty(50, spot=(46, 2)))
    (bounty,) = crown(world).bounties.values()
    bounty.posted_at -= 600
    player.press("K")
    for name, at in (
        (f"off_rounds {first.id}", first.footprint.centre),
        (f"below_threshold {second.id}", second.footprint.centre),
        (f"unwanted_bounty {bounty.id}", bounty.spot),
    ):
        player.click(name)
        assert name.endswith(f" {player.ui.selected}")
        assert is_in_view(player, at)
    assert "Smithy 2: too little" in player.reads()


def test_the_accounts_add_up_to_the_treasury_and_the_chart_has_each_minute(play):
    player = play(buildings=[("market", 18, 12)], changes=PLAIN_MARKET)
    world = player.ui.game.world
    player.ui.do(Build("house", (10, 18)))
    player.click("speed 8")
    player.wait_for(lambda: world.tick > 300)
    player.press("SPACE")
    player.press("K")
    player.scroll((200, 200), -8)
    taxes = crown(world).ledger.totals["taxes"]
    assert (
        f"Income Taxes {taxes} In all {taxes} Spending Construction 80 In all 80" in player.reads()
    )
    assert f"Balance {crown(world).treasury.gold:,}" in player.reads()
    player.hover("minute 1")
    assert f"Minute 1 Income +{taxes} Spending −80" in player.reads()
    player.scroll((200, 200), -30)
    assert "Market 0 120" in player.reads() or "Market 60 120" in player.reads()
    assert "0:00 Construction: house the treasury −80 0:00 Opening balance" in player.reads()


def test_a_policy_sets_both_orders_and_each_can_be_set_alone(play):
    player = play()
    player.press("K")
    for name, orders in (
        ("policy 0", (150, 9)),
        ("threshold 20", (20, 9)),
        ("caution 6", (20, 6)),
        ("policy 2", (20, 4)),
    ):
        player.click(name)
        policy = crown(player.ui.game.world).policy
        assert (policy.threshold, policy.caution) == orders


def test_a_till_is_taken_off_the_rounds_or_emptied_first_from_its_panel(play):
    player = play(buildings=[("smithy", 10, 20)])
    world = player.ui.game.world
    smithy = building(world, "smithy")
    player.click(player.on_map(12, 21))
    assert "Collected once it holds 40" in player.reads()
    assert "To the castle 8 tiles" in player.reads()
    player.click("on rounds")
    give(world, smithy.till, 70)
    player.wait(2)
    assert "Till 70 / 600 Off the rounds" in player.reads()
    player.click("urgent")
    player.wait(0.6)
    player.click("collector")
    assert "Walking to: Smithy" in player.reads()
    assert "Waiting in that till 70" in player.reads()
    player.press("C")
    player.wait_for(lambda: unit(world, "collector").purse.gold)
    assert "Being carried here 70" in player.reads()
    assert "tiles away Carrying 70 gold home" in player.reads()


def test_a_shops_panel_shows_who_is_coming_and_who_came(play):
    player = play(buildings=[("smithy", 10, 20)], units=HEROES[:1])
    world = player.ui.game.world
    give(world, unit(world, "warrior").purse, 100)
    player.click(player.on_map(12, 21))
    player.scroll((1100, 400), -10)
    player.wait_for(lambda: "On the way Ёлка" in player.reads(), 5)
    player.wait_for(lambda: building(world, "smithy").custom.visits)
    player.scroll((1100, 400), -10)
    assert "Spent by heroes 100 Visits 1 Mean walk here" in player.reads()
    assert "Ёлка 100" in player.reads()


def test_placing_a_trading_post_shows_the_limit_the_route_and_the_pay(play):
    player = play((80, 36), changes=FAR_SIGHT)
    world = player.ui.game.world
    player.click("build trading_post")
    assert "It needs a castle of level 2." in player.reads()
    building(world, "castle").level = 2
    changed(player)
    player.click("build trading_post")
    player.camera.x = 56
    player.hover(player.on_map(57, 13.5))
    assert "To the castle 44 tiles At least 45 tiles" in player.reads()
    assert "Its door must lie outside the ring" in player.reads()
    refused = player.window.picture()
    player.hover(player.on_map(58, 13.5))
    assert "To the castle 45 tiles Pay for a trip 27" in player.reads()
    assert "Its door must" not in player.reads()
    assert player.window.picture().crop((250, 300, 600, 500)) != refused.crop((250, 300, 600, 500))
    player.click(player.on_map(58, 13.5))
    player.click("speed 8")
    player.wait_for(lambda: units(world, "caravan") and unit(world, "caravan").owed)
    player.wait_for(lambda: unit(world, "caravan").task.step is Step.RETURNING)
    assert "Returning, owed 27 gold" in player.reads()


def test_a_turn_of_fortune_pops_up_with_a_link_and_its_time_is_shown(play):
    player = play()
    player.press("SPACE")
    befall(player.ui.game.world, crown(player.ui.game.world), "black_market")
    changed(player)
    assert "A black market has sprung up" in player.reads()
    player.hover("fortune")
    assert "1:30" in player.reads()
    player.click("notice")
    assert player.ui.selected == crown(player.ui.game.world).castle


def test_a_row_is_shown_by_a_click_and_opened_by_a_double_click_and_orders_nothing(play):
    player = play(units=HEROES)
    player.press("SPACE")
    world, before = player.ui.game.world, state_hash(player.ui.game.world)
    ranger = unit(world, "ranger")
    player.press("L")
    player.click("row 1")
    assert is_in_view(player, world.position(ranger))
    assert "Follow" not in player.reads()
    player.click("row 1", times=2)
    assert (player.ui.selected, "Follow" in player.reads()) == (ranger.id, True)
    assert state_hash(world) == before


def test_a_register_is_searched_and_filtered_and_typing_sets_off_no_hotkey(play):
    player = play(units=HEROES)
    player.press("SPACE")
    set_hp(player.ui.game.world, unit(player.ui.game.world, "rogue"), 50)
    changed(player)

    def rows():
        return [name for name in ("Ёлка", "Zoë", "Nib") if f"{name} · Level" in player.reads()]

    player.press("L")
    player.click("search")
    player.press("M")
    player.type("ЕЛК")
    assert (rows(), player.ui.layers_shown) == (["Ёлка"], False)
    player.click("clear search")
    player.click("filter wounded")
    assert rows() == ["Nib"]
    player.click("search")
    player.type("zoe")
    assert (rows(), "Nothing matches" in player.reads()) == ([], True)
    player.click("filter all")
    assert rows() == ["Zoë"]


def test_each_register_lists_its_own_or_says_what_would_fill_it(play):
    player = play(buildings=[("market", 18, 12)], units=[("goblin", 45.5, 33.5)])
    player.press("SPACE")
    player.ui.do(Upgrade(building(player.ui.game.world, "market").id))
    player.press("L")
    for register, words in (
        ("heroes", "Build a guild and hire a hero"),
        ("guilds", "Each guild that you build"),
        ("jobs", "Upgrade the market In hand 0% 500"),
        ("incomes", "Market Collected once it holds 40"),
    ):
        player.click(register)
        assert words in player.reads()


def test_a_list_of_500_rows_draws_only_those_in_view(play):
    player = play((128, 128), changes="buildings: {house: {residents: []}}")
    player.press("SPACE")
    for place in range(500):
        add_building(
            player.ui.game.world,
            FIRST_CROWN,
            "house",
            Rect(place % 25 * 4, 30 + place // 25 * 4, 2, 2),
            1,
        )
    changed(player)
    player.press("L")
    player.click("incomes")
    player.drag(player.find("register incomes None  bar"), (440, 1))
    names = [spot.name for spot in player.view.canvas.spots if spot.name.startswith("row ")]
    assert (names[-1], "House 500" in player.reads()) == ("row 499", True)
    assert len(names) < 20


@pytest.mark.parametrize("key", ["K", "L"])
def test_a_build_hotkey_puts_the_book_away(play, key):
    player = play()
    player.press(key)
    player.press("_4")
    assert (player.ui.tool.kind, player.ui.details.page) == ("cleric_guild", None)


def test_after_choosing_a_register_letters_are_a_search_and_a_column_sorts(play):
    player = play(buildings=[("market", 18, 12), ("smithy", 10, 20)])
    world = player.ui.game.world
    player.press("SPACE")
    give(world, building(world, "smithy").till, 30)
    player.click(player.on_map(20, 13))
    player.press("L")
    player.click("incomes")
    player.press("U")
    assert crown(world).jobs == []
    player.click("sort 0")
    player.click("row 0", times=2)
    assert player.ui.selected == building(world, "smithy").id


def test_gold_that_is_carried_lost_or_dropped_is_accounted_for(play):
    player = play(buildings=[("smithy", 30, 20), ("house", 3, 30)])
    world = player.ui.game.world
    collector = unit(world, "collector")
    fill_till(world, crown(world).ledger.outside, building(world, "smithy"), 650, Flow.INCOME)
    player.press("K")
    player.wait_for(lambda: collector.task.step is Step.RETURNING)
    assert "Carrying 400 gold home 400 Smithy No collector is free for it" in player.reads()
    set_hp(world, collector, 0)
    player.wait(1)
    assert "A slain collector's 400 gold" in player.reads()
    player.scroll((200, 200), -14)
    assert "Gold lost from full and fallen tills 50" in player.reads()
