"""A tavern's mission: its level, its saves, its steward, and the way back."""

import itertools
import shutil
from dataclasses import replace

import pytest

from game.content.fields import TICKS_PER_MINUTE
from game.content.mods import load_content
from game.content.realm.castles import Good
from game.errors import InputError
from game.generate.recipe import SMALLEST, choices
from game.generate.tables import tables
from game.generate.tavern_missions import tavern_scenario
from game.modding.shelf import find_moved_mods, mods_folder
from game.play import tavern_missions
from game.play.game import Game
from game.play.opening import load_any
from game.play.realm_game import RealmGame
from game.play.rescue import rescue
from game.play.suspended_realm import realm_game_in
from game.play.tavern_missions import Commission, Regency, champion_of, come_back
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.entities.hero import Deed, DeedKind
from game.rules.realm.castles.dealings import RideOut
from game.rules.realm.castles.model import Champion
from game.rules.realm.castles.tavern import has_a_mission, tavern_mission
from game.storage.codec import state_hash
from game.text.realm.champions import champion_story, champion_title
from tests.realm_worlds import FIRST, lord, make_scenario, prince
from tests.tavern_missions import add_hero, tavern_campaign, win
from tests.worlds import crown, view

GROWN = {"barracks": 4, "tavern": 4, "market": 4, "watchtower": 4}


def begin(**more):
    campaign, stronghold = tavern_campaign(**more)
    return campaign, Commission.at(campaign, stronghold.id, "Thorkane").begin()


def play(game, ticks):
    for _ in range(ticks):
        game.step()


def standing(game):
    return sorted(it.kind for it in game.world.buildings.values())


def test_the_level_is_the_smallest_under_snow_and_named_for_the_stronghold():
    _, game = begin()
    level = game.world.level
    assert (level.bounds.width, game.extras.scenery.theme) == (SMALLEST, "snow")
    assert (level.mission.name, game.extras.code) == ("Thorkane", "")


def test_the_castles_buildings_stand_and_work_from_the_start():
    (_, bare), (_, grown) = begin(levels=dict.fromkeys(GROWN, 3)), begin(levels=GROWN)
    town = {"warrior_guild", "tavern", "market", "tower"}
    assert not town & {*standing(bare)}
    assert town <= {*standing(grown)}
    buildings = {it.kind: it for it in grown.world.buildings.values()}
    assert grown.command(Hire(buildings["warrior_guild"].id)) is None
    play(grown, TICKS_PER_MINUTE)
    assert len([*grown.world.heroes(crown(grown.world))]) == 1


def test_the_castles_level_adds_to_the_treasury():
    (_, poor), (campaign, rich) = begin(), begin(levels={"quarry": 9})
    more = 8 * campaign.realm.content.tavern.gold_a_level
    assert crown(rich.world).treasury.gold - crown(poor.world).treasury.gold == more


@pytest.mark.parametrize(
    ("land", "terrain"), [("G... .C.. .... ....", "valley"), ("Gfff fCff ffff ffff", "woodland")]
)
def test_the_land_round_the_castle_gives_the_terrain(land, terrain):
    _, game = begin(land=land)
    assert game.world.level.mission.story == tables().terrains[terrain].story


def test_the_realms_difficulty_is_the_kingdoms_if_it_has_one_of_that_name():
    assert begin(difficulty="hard")[1].world.difficulty == "hard"
    grim = "difficulties: {grim: {name: Grim, march_day: 1, queens_men: 200, hidden_traits: 8}}"
    assert begin(difficulty="grim", changes=grim)[1].world.difficulty == "normal"


@pytest.mark.slow
def test_every_kind_of_mission_fits_the_smallest_map_with_a_building_for_each_of_the_castles():
    campaign, stronghold = tavern_campaign()
    usual, content = tavern_mission(campaign.realm, stronghold), load_content()
    town = ("warrior_guild", "market", "tower", "temple") * 4 + ("tavern",)
    for seed, (terrain, enemies, goal) in enumerate(itertools.product(*choices().values())):
        terms = replace(usual, seed=seed, terrain=terrain, enemies=enemies, goal=goal, town=town)
        kinds = [it.kind for it in tavern_scenario(terms, "Full", content).level.buildings]
        assert kinds.count("temple") == 4


def test_a_win_pays_and_its_best_living_hero_rides_out_with_his_name_and_story():
    campaign, game = begin()
    before = state_hash(campaign.realm)
    add_hero(game, "Tam", level=2, kills=90)
    best = add_hero(game, "Wyn", level=7, kills=41).hero
    add_hero(game, "Turncoat", level=9).hero.has_left = True
    win(game)
    after = come_back(game)
    assert state_hash(campaign.realm) == before
    (stronghold,) = after.realm.strongholds.values()
    gold = [it.realm.houses[it.house].purse[Good.GOLD] for it in (campaign, after)]
    assert gold[1] - gold[0] == after.realm.content.tavern.pay_gold
    assert after.command(RideOut(stronghold.id)) is None
    champion = after.realm.lords[max(after.realm.lords)].champion
    assert champion == Champion("Wyn", "ranger", 7, 41, best.traits, tuple(best.story))
    assert state_hash(after.replayed().realm) == state_hash(after.realm)


@pytest.mark.parametrize("outcome", [Outcome.RUNNING, Outcome.DEFEAT])
def test_a_mission_that_is_lost_or_given_up_pays_nothing_and_is_spent(outcome):
    campaign, game = begin()
    add_hero(game, "Wyn")
    crown(game.world).outcome = outcome
    realm = come_back(game).realm
    (stronghold,) = realm.strongholds.values()
    assert (stronghold.castle.champion, has_a_mission(realm, stronghold)) == (None, False)
    assert realm.houses[campaign.house].purse == campaign.realm.houses[campaign.house].purse


def test_a_win_with_no_hero_alive_has_no_champion():
    assert champion_of(view(begin()[1].world)) is None


def test_a_save_a_restart_a_rewind_and_a_rescue_all_keep_the_way_back(tmp_path):
    campaign, game = begin()
    play(game, 5)
    game.save(tmp_path / "middle")
    others = (
        load_any(tmp_path / "middle"),
        game.restarted(),
        game.rewound(game.extras.recording.snapshots[0]),
        load_any(rescue(RuntimeError(), game).save),
    )
    for other in others:
        waiting = realm_game_in(other.extras.suspended)
        assert state_hash(waiting.realm) == state_hash(campaign.realm)
        assert waiting.extras == campaign.extras


def test_a_mods_mountain_of_gold_can_be_saved_and_loaded(tmp_path):
    begin(changes="tavern: {gold_a_level: 1000000000}")[1].save(tmp_path / "rich")
    assert crown(Game.load(tmp_path / "rich").world).treasury.gold > 10**6


def test_the_turn_stays_with_the_house_that_took_the_mission():
    scenario = make_scenario("G... ..C. ....", lords=[lord(2, 1, seat=True)])
    campaign = RealmGame.start(scenario, 1, "normal", players=2)
    campaign.extras.house = FIRST
    (stronghold,) = campaign.realm.strongholds
    game = Commission.at(campaign, stronghold, "Second").begin()
    win(game)
    after = come_back(game)
    assert after.house == after.extras.recording.orders[-1].issuer == FIRST


@pytest.mark.parametrize(
    "spoil",
    [
        lambda it: replace(it, campaign=replace(it.campaign, packed=it.campaign.packed[:-400])),
        lambda it: replace(it, campaign=replace(it.campaign, packed="")),
        lambda it: replace(it, stronghold=99),
    ],
)
def test_a_save_whose_campaign_is_damaged_is_refused_by_name_and_left_alone(tmp_path, spoil):
    _, game = begin()
    game.extras.suspended = spoil(game.extras.suspended)
    game.save(path := tmp_path / "spoilt.goldmarch")
    before = path.read_bytes()
    with pytest.raises(InputError, match=r"spoilt\.goldmarch: is a damaged save: the realm"):
        Game.load(path)
    assert path.read_bytes() == before


def test_the_stewards_time_counts_from_the_handing_over_and_to_run_out_is_to_lose(monkeypatch):
    monkeypatch.setattr(tavern_missions, "STEWARDS_MINUTES", 1)
    _, game = begin()
    play(game, 20)
    regency = Regency(game)
    play(regency, 2 * TICKS_PER_MINUTE)
    assert (regency.is_over, game.world.tick) == (True, 20 + TICKS_PER_MINUTE)
    assert crown(game.world).tally.buildings_raised
    assert not come_back(regency.game).extras.recording.orders[-1].arguments["won"]
    assert regency.handed_back().ruler == "idle"


def test_the_stewards_turns_add_up_across_a_save_and_go_back_with_a_rewind(tmp_path):
    _, game = begin()
    play(Regency(game), 100)
    play(game, 150)
    game.save(tmp_path / "middle")
    regency = Regency(Game.load(tmp_path / "middle"))
    play(regency, 120)
    game = regency.handed_back()
    assert Regency(game).ticks == 220
    assert [Regency(game.rewound(it)).ticks for it in game.extras.recording.snapshots] == [0, 150]


@pytest.mark.slow
def test_the_steward_wins_a_mission_by_playing_it():
    regency = Regency(begin(levels=GROWN)[1])
    while not regency.is_over:
        regency.step()
    (stronghold,) = come_back(regency.game).realm.strongholds.values()
    champion = stronghold.castle.champion
    assert champion.level > 2
    assert len(champion_story(champion, load_content())) == len(champion.story) > 3


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("tavern: {goals: [bos]}", "line 1: tavern.goals.0: `bos` is unknown here; did you mean"),
        ("buildings: {bank: {in_missions: castle}}", "`castle` cannot stand in a mission's town"),
    ],
)
def test_a_mod_that_names_what_the_kingdom_lacks_is_told_by_its_file(tmp_path, text, words):
    (tmp_path / "realm").mkdir()
    (tmp_path / "realm/mine.yaml").write_text(text)
    with pytest.raises(InputError) as raised:
        begin(changes=text, mods=[tmp_path])
    assert "mine.yaml" in str(raised.value)
    assert words in str(raised.value)


@pytest.fixture
def saved_with_a_mod(tmp_path):
    """A campaign, its castle and its mod's folder, as they are after the mod has gone."""

    def save_and_load(*, is_carried):
        (mod := tmp_path / "foresters").joinpath("data").mkdir(parents=True)
        (mod / "data/mine.yaml").write_text("units: {ranger: {name: Forester}}")
        scenario = make_scenario("G... .C.. ....", prince=prince(1, 1))
        campaign = RealmGame.start(replace(scenario, mods=(str(mod),)), 1, "normal")
        if not is_carried:  # as in the first format
            campaign.extras.content = None
        campaign.save(tmp_path / "saved")
        moved = mod.rename(tmp_path / "moved")
        return RealmGame.load(tmp_path / "saved"), *campaign.realm.strongholds, moved

    return save_and_load


def test_a_campaign_carries_its_mods_kingdom_for_its_missions(saved_with_a_mod):
    campaign, castle, _ = saved_with_a_mod(is_carried=True)
    dawn = campaign.extras.recording.snapshots[0]
    for it in (campaign, campaign.restarted(), campaign.rewound(dawn)):
        commission = Commission.at(it, castle, "Thorkane")
        assert commission.begin().world.content.units["ranger"].name == "Forester"
        assert not commission.lost_mods
    title = champion_title(Champion("Wyn", "ranger", 2), campaign.kingdom_content)
    assert title.endswith("forester, 0 kills")


def test_a_campaign_that_carries_no_mod_plays_without_it_until_it_is_found(saved_with_a_mod):
    campaign, castle, moved = saved_with_a_mod(is_carried=False)
    commission = Commission.at(campaign, castle, "Thorkane")
    assert commission.lost_mods == ("foresters",)
    assert commission.begin().world.content.units["ranger"].name == "Ranger"
    shutil.copytree(moved, mods_folder() / "foresters")
    find_moved_mods(campaign)
    shutil.rmtree(mods_folder())
    content = Commission.at(campaign, castle, "Thorkane").scenario.content
    assert content.units["ranger"].name == "Forester"


def test_a_champion_is_told_of_as_in_the_kingdom_even_if_his_mod_is_gone():
    story = (
        Deed(1, DeedKind.FIRST_KILL, "goblin"),
        Deed(2, DeedKind.RAZED_LAIR, "toad_pond"),
        Deed(3, DeedKind.WON_BOUNTY, "explore", 150),
    )
    ranger, content = Champion("Wyn", "ranger", 7, 41, story=story), load_content()
    assert champion_title(ranger, content) == "Level 7 ranger, 41 kills"
    assert champion_title(replace(ranger, kind="bard", kills=1), content) == "Level 7 hero, 1 kill"
    first, last = champion_story(ranger, content)
    assert ("goblin" in first, "150" in last) == (True, True)
