"""Training, outposts, the Market, the Bank and the Tavern."""

import pytest

from game.content.realm.castles import Good
from game.content.realm.catalogue import Trait
from game.content.realm.level import Square
from game.rules.dice import Dice
from game.rules.realm.castles import market, tavern
from game.rules.realm.castles.commands import CancelTraining, Enlist, RaiseOutpost, Station, Train
from game.rules.realm.castles.dealings import Deliver, Deposit, EndMission, RideOut, Trade
from game.rules.realm.castles.model import Champion
from game.rules.realm.combat.casualties import slay
from game.rules.realm.commands import Step, Wait
from game.rules.realm.hosts.model import MarchPurpose, Post
from game.rules.realm.letters import Topic
from game.rules.realm.refusals import Why
from game.storage.codec import state_hash
from game.storage.realm_validation import flaws
from tests.realm_worlds import (
    ASLEEP,
    FELLOW,
    FRIEND,
    PRINCE,
    QUIET,
    SOUTH,
    build,
    castle,
    do,
    letters,
    lord,
    make_realm,
    marchland,
    next_dawn,
    refusal,
    refused,
    reloaded,
    send,
    supply,
)

STEADY = (*QUIET, ASLEEP, "{market: {swing: 0}, bonds: {wages: 0}}")
HERO = Champion("Brienne", "warrior", 4, traits=("timid", "curious"))


@pytest.fixture
def realm():
    realm = marchland(changes=STEADY)
    supply(realm, wood=5000, stone=5000, ore=5000, people=5000)
    return realm


def gold(realm, house=PRINCE):
    return realm.houses[house].gold


def stock(realm):
    return [castle(realm).stock[it] for it in ("wood", "stone", "ore", "people")]


@pytest.mark.parametrize(
    ("barracks", "arsenal", "minutes"), [(1, 1, 800), (2, 1, 728), (11, 1, 400), (11, 26, 200)]
)
def test_training_is_faster_by_the_barracks_and_again_by_the_arsenal(
    realm, barracks, arsenal, minutes
):
    build(realm, barracks=barracks, arsenal=arsenal)
    do(realm, Train(PRINCE, "spearmen", 100), Wait(minutes - 1))
    assert (stock(realm), gold(realm), castle(realm).troops) == ([4500, 4800, 4700, 4800], 300, {})
    do(realm, Wait(1))
    assert castle(realm).troops == {"spearmen": 100}


@pytest.mark.parametrize(
    ("short", "why"), [({"ore": 150}, Why.NO_GOODS), ({"people": 101}, Why.NO_PEOPLE)]
)
def test_troops_need_goods_and_people(realm, short, why):
    supply(realm, **short)
    assert refusal(realm, Train(PRINCE, "spearmen", 50)) is None
    assert refused(realm, Train(PRINCE, "spearmen", 51)) is why


def test_troops_at_home_away_and_in_training_all_need_beds(realm):
    supply(realm, spearmen=30)
    send(realm, FELLOW, MarchPurpose.HOLD, hours=1, spearmen=40)
    do(realm, Train(PRINCE, "spearmen", 50))
    assert refusal(realm, Train(PRINCE, "spearmen", 10)) is None
    assert refused(realm, Train(PRINCE, "spearmen", 11)) is Why.NO_BEDS


@pytest.mark.parametrize(("kind", "barracks"), [("riders", 5), ("sappers", 8)])
def test_better_troops_need_a_better_barracks(realm, kind, barracks):
    build(realm, barracks=barracks - 1)
    assert refused(realm, Train(PRINCE, kind, 1)) is Why.NEEDS_BARRACKS
    build(realm, barracks=barracks)
    assert refusal(realm, Train(PRINCE, kind, 1)) is None


def test_dwarves_train_no_riders_and_no_one_trains_nothing(realm):
    realm.strongholds[PRINCE].people = "dwarf"
    assert refused(realm, Train(PRINCE, "riders", 1)) is Why.NO_HORSES
    for kind, men in [("dragons", 1), ("spearmen", 0), ("spearmen", -5)]:
        assert refused(realm, Train(PRINCE, kind, men)) is Why.OUT_OF_RANGE


@pytest.mark.parametrize(
    ("place", "done_at"), [(0, [830, 1070]), (1, [880, 1120]), (2, [880, 960])]
)
def test_a_cancelled_batch_returns_four_fifths_and_the_later_ones_move_up(realm, place, done_at):
    batches = [50, 10, 30]
    do(realm, *(Train(PRINCE, "spearmen", it) for it in batches), Wait(270))
    do(realm, CancelTraining(PRINCE, place))
    assert [it.done_at for it in castle(realm).batches] == done_at
    assert stock(realm)[0] == 4550 + 4 * batches[place]
    assert refused(realm, CancelTraining(PRINCE, 2)) is Why.OUT_OF_RANGE


def test_troops_can_fill_the_garrison_from_which_lords_recruit(realm):
    supply(realm, spearmen=280)
    assert refused(realm, Enlist(PRINCE, "spearmen", 276)) is Why.GARRISON_FULL
    assert refused(realm, Enlist(PRINCE, "riders", 1)) is Why.NO_TROOPS
    do(realm, Enlist(PRINCE, "spearmen", 275))
    assert (realm.strongholds[PRINCE].garrison, castle(realm).troops) == (1275, {"spearmen": 5})


def test_an_outpost_stands_on_land_beside_its_castle_and_troops_go_to_and_fro(realm):
    supply(realm, spearmen=100)
    assert refused(realm, Station(PRINCE, "spearmen", 1)) is Why.UNKNOWN_PLACE
    do(
        realm,
        RaiseOutpost(PRINCE),
        Station(PRINCE, "spearmen", 60),
        Station(PRINCE, "spearmen", -9),
    )
    assert (stock(realm)[:3], castle(realm).outpost.at) == ([4600, 4800, 4900], Square(0, 0))
    assert realm.troops_at(Post(PRINCE, True)) == {"spearmen": 51}
    assert {refused(realm, Station(PRINCE, "spearmen", it)) for it in (50, 0, -52)} == {
        Why.NO_TROOPS
    }
    assert refused(realm, RaiseOutpost(PRINCE)) is Why.DONE_ALREADY


def test_an_outpost_needs_land_and_goods():
    assert refused(make_realm("C#"), RaiseOutpost(PRINCE)) is Why.NO_LAND
    assert refused(make_realm("C."), RaiseOutpost(PRINCE)) is Why.NO_GOODS


def test_selling_lowers_the_price_and_the_tax_goes_to_the_regions_state(realm):
    """200 wood at 0.2 less 7.5%, and then less 22.5%. A tenth is tax."""
    do(realm, Trade(PRINCE, Good.WOOD, -200))
    assert (gold(realm), stock(realm)[0]) == (300 + 37 - 4, 4800)
    do(realm, Trade(PRINCE, Good.WOOD, -200))
    assert (gold(realm), realm.states[PRINCE].treasury) == (333 + 31 - 4, {"gold": 8})
    assert refused(realm, Trade(PRINCE, Good.WOOD, -1)) is Why.MARKET_SPENT
    do(realm, Wait(60))
    assert refusal(realm, Trade(PRINCE, Good.WOOD, -40)) is None
    assert refused(realm, Trade(PRINCE, Good.WOOD, -41)) is Why.MARKET_SPENT


def test_buying_needs_gold_and_room(realm):
    """100 ore at 0.26 and 3.75%, and a tenth in tax."""
    supply(realm, ore=20, gold=29)
    assert refused(realm, Trade(PRINCE, Good.ORE, 100)) is Why.NO_GOLD
    supply(realm, gold=30)
    assert refused(realm, Trade(PRINCE, Good.ORE, 101)) is Why.NO_ROOM
    assert refused(realm, Trade(PRINCE, Good.ORE, 10**400)) is Why.NO_ROOM
    assert refused(realm, Trade(PRINCE, Good.ORE, -21)) is Why.NO_GOODS
    assert refused(realm, Trade(PRINCE, Good.FOOD, -1)) is Why.OUT_OF_RANGE
    do(realm, Trade(PRINCE, Good.ORE, 100))
    assert (gold(realm), stock(realm)[2]) == (0, 120)


def test_prices_wander_by_up_to_a_quarter():
    realm = marchland()
    prices = [market.going_price(realm, Good.WOOD, 60 * hour) for hour in range(2000)]
    assert 150 <= min(prices) < 170 < 230 < max(prices) <= 250


def test_no_run_of_trades_within_the_hour_makes_gold_even_with_the_tax_back(realm):
    build(realm, wood_store=20)
    supply(realm, gold=1000)
    dice, most = Dice(1), 1000
    for _run in range(30):
        for _trade in range(5):
            command = Trade(PRINCE, Good.WOOD, dice.pick([1, 3, 50, 399]) * dice.pick([1, -1]))
            do(realm, *[command] * (not refusal(realm, command)))
        do(realm, *[Trade(PRINCE, Good.WOOD, it) for it in [5000 - stock(realm)[0]] if it])
        now = gold(realm) + realm.states[PRINCE].treasury.get("gold", 0)
        assert now <= most
        most = now


@pytest.mark.parametrize(
    ("level", "most"),
    [*enumerate([500, 1000, 1800, 3000, 4500, 6500, 9000, 12000, 16000, 20000], 1)],
)
def test_a_banks_level_limits_its_deposits(realm, level, most):
    build(realm, bank=level)
    supply(realm, gold=30000)
    assert refusal(realm, Deposit(PRINCE, most)) is None
    assert refusal(realm, Deposit(PRINCE, most + 1)) is Why.BANK_FULL


def test_a_deposit_pays_three_in_the_hundred_each_dawn(realm):
    assert refused(realm, Deposit(PRINCE, 301)) is Why.NO_GOLD
    do(realm, Deposit(PRINCE, 300))
    next_dawn(realm, 2)
    assert refused(realm, Deposit(PRINCE, -301)) is Why.NO_GOLD
    do(realm, Deposit(PRINCE, -300))
    assert gold(realm) == 318


def test_an_order_pays_over_the_market_once_and_dawn_brings_new_ones(realm):
    build(realm, tavern=6, wood_store=9, stone_store=9, ore_store=9)
    orders = tavern.deliveries(realm, realm.strongholds[PRINCE])
    good, amount = orders[2].good, orders[2].amount
    assert (len(orders), refused(realm, Deliver(PRINCE, 3))) == (3, Why.OUT_OF_RANGE)
    supply(realm, **{good: amount - 1})
    assert refused(realm, Deliver(PRINCE, 2)) is Why.NO_GOODS
    supply(realm, **{good: amount})
    do(realm, Deliver(PRINCE, 2))
    paid = amount * {"wood": 320, "stone": 352, "ore": 416}[good] // 1000
    assert (castle(realm).stock[good], gold(realm)) == (0, 300 + paid)
    assert refused(realm, Deliver(PRINCE, 2)) is Why.DONE_ALREADY
    next_dawn(realm)
    assert refusal(realm, Deliver(PRINCE, 2)) is not Why.DONE_ALREADY
    assert tavern.deliveries(realm, realm.strongholds[PRINCE]) != orders


@pytest.mark.parametrize("won", [True, False])
def test_only_a_mission_that_is_won_pays_and_the_next_comes_five_days_on(realm, won):
    build(realm, tavern=2)
    first = tavern.tavern_mission(realm, realm.strongholds[PRINCE])
    do(realm, EndMission(PRINCE, won, HERO))
    assert (stock(realm)[:3], gold(realm)) == ([5000 + 1200 * won] * 3, 300 + 800 * won)
    assert letters(realm)[-1].topic is (Topic.MISSION_WON if won else Topic.MISSION_LOST)
    assert refusal(realm, RideOut(PRINCE)) is (None if won else Why.NO_ONE_THERE)
    next_dawn(realm, 4)
    assert refused(realm, EndMission(PRINCE, True)) is Why.NO_MISSION
    next_dawn(realm)
    assert refusal(realm, EndMission(PRINCE, True)) is None
    assert tavern.tavern_mission(realm, realm.strongholds[PRINCE]).seed != first.seed


def test_a_mission_is_made_from_the_land_and_the_buildings():
    plain, wooded = make_realm("C.. ... ..."), make_realm("Cff fff ...")
    build(wooded, tavern=8, market=4, barracks=3)
    one, other = (tavern.tavern_mission(it, it.strongholds[PRINCE]) for it in (plain, wooded))
    assert (one.terrain, one.enemies, one.town) == ("valley", "weak", ())
    assert (other.terrain, other.enemies, other.town) == ("woodland", "even", ("tavern", "market"))


def test_a_champion_rides_out_once_as_a_lord_with_his_own_id_and_story(realm):
    assert refused(realm, EndMission(PRINCE, True, Champion("No", "one", -1))) is Why.OUT_OF_RANGE
    do(realm, EndMission(PRINCE, True, HERO), RideOut(PRINCE), Step(8, SOUTH))
    hero = realm.lords[8]
    assert (hero.champion, hero.men, hero.liege, hero.at) == (HERO, 400, PRINCE, Square(0, 2))
    assert hero.traits == (Trait.GOOD, Trait.STRONG, Trait.COWARDLY, Trait.SWIFT)
    assert refused(realm, RideOut(PRINCE)) is Why.NO_ONE_THERE
    copy = reloaded(realm)
    for it in (realm, copy):
        next_dawn(it)
    assert (state_hash(copy), [*flaws(realm)]) == (state_hash(realm), [])


def test_a_champion_heads_a_house_whose_lords_are_all_dead():
    realm = marchland(players=4)
    slay(realm, realm.lords[FRIEND])
    do(realm, EndMission(FRIEND, True, HERO), RideOut(FRIEND), house=FRIEND)
    assert (realm.houses[FRIEND].head, realm.lords[8].liege) == (8, 0)


def test_a_champion_takes_no_dead_lords_id():
    realm = make_realm("C..", lords=[lord(2, 0)])
    slay(realm, realm.lords[3])
    do(realm, EndMission(PRINCE, True, HERO), RideOut(PRINCE))
    assert [it.id for it in realm.living()] == [1, 2, 4]
