"""Mistakes in a realm's castles, troops, houses and tavern, as `check` tells them."""

import json
import shutil

import pytest

from game.modding.checkup import check_map
from game.modding.starter import FIRST_REALM
from game.play.realm_game import RealmGame
from game.play.tavern_missions import Commission
from game.render.sprites.sheets import SPRITES
from tests.modding.editing import LEVEL, change
from tests.modding.test_realm_check import LORE, TALE, add, found_in

PRINCE, QUEEN, FEY, VASSAL, DWARF = 1, 5, 8, 9, 12
"""Objects of a new mod's realm."""


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        (LORE, "buildings: {baracks: {cap: 3}}", "did you mean `barracks`"),
        (LORE, "buildings: {Lumber mill: {cap: 12}}", "did you mean `lumber_mill`"),
        (LORE, "buildings: {bank: null}", "it cannot be removed"),
        (LORE, "buildings: {bank: {first: 11}}", "no more than `cap`"),
        (LORE, "buildings: {citadel: {first: 0}}", "a castle needs one"),
        (LORE, "buildings: {bank: {cost: {2: 0}}}", "buildings.bank.cost.2"),
        (LORE, "castles: {stores: []}", "at least one entry"),
        (LORE, "research: {charters: {after: charters}}", "come after itself"),
        (LORE, "research: {charters: {after: chatters}}", "did you mean `charters`"),
        (LORE, "research: {charters: {library: 11}}", "no Library can reach"),
        (LORE, "steward: {troops: {spearman: 1}}", "did you mean `spearmen`"),
        (LORE, "state_buildings: {granary: {good: gold}}", "no castle yields gold"),
        (LORE, "bonds: {dues: 90}", "no more than `highest_dues`"),
        (LORE, "tavern: {terrains: {forrest: lakes}}", "did you mean `forest`"),
        (LORE, "tavern: {terrains: {forest: woodlands}}", "did you mean `woodland`"),
        (LORE, "tavern: {enemies: {2: nasty}}", "choose from: weak, even, fierce"),
        (LORE, "tavern: {goals: [lairs, bos]}", "did you mean `boss`"),
        (LORE, "tavern: {traits: {braev: brave}}", "did you mean `brave`"),
        (LORE, "tavern: {traits: {brave: bold}}", "`bold` is unknown"),
        (LORE, "buildings: {bank: {in_missions: markte}}", "did you mean `market`"),
        (LORE, "buildings: {bank: {in_missions: goblin_camp}}", "cannot stand in a mission's town"),
        (TALE, "name: A\ntroops: {spearman: 5}", "did you mean `spearmen`"),
        (TALE, "name: A\nbuildings: {market: 9}", "give a level from 0 to 8"),
        (TALE, "name: A\nbuildings: {citadel: 0}", "give a level from 1 to 10"),
    ],
)
def test_a_mistake_is_told_once_with_its_file_and_line(mod, file, text, words):
    (mod / file).write_text(text)
    found = found_in(mod)
    (problem,) = found.problems
    assert words in str(problem)
    assert (problem.file, bool(problem.line), found.scenario) == (mod / file, True, None)
    assert not [it for it in found.warnings if it.file == mod / file]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("buildings: {bank: {cost: {10: 900000}}}", "no store can ever hold more than"),
        ("buildings: {wood_store: {cost: {4: 5000}}}", "wood_store.cost: level 4 costs 1,666 wood"),
        ("research: {sledges: {cost: {ore: 900000}}}", "it costs 900,000 ore"),
        ("troops: {riders: {cost: {ore: 900000}}}", "one costs 900,000 ore"),
        ("castles: {outpost: {wood: 900000}}", "it costs 900,000 wood"),
        ("research: {library_3: {library: 3}}", "it needs a Library above level 2"),
        ("troops: {riders: {barracks: 21}}", "it needs Barracks above level 20"),
        ("castles: {stores: [100]}", "castles.stores: with this, not all can be had"),
        ("buildings: {library: {first: 0, cap: 0}}", "buildings.library: with this"),
        ("troops: {riders: {art: pony}}", "realm_icons has no picture `pony`"),
    ],
)
def test_what_can_never_be_had_or_shown_is_one_warning_and_can_be_played(mod, text, words):
    (mod / LORE).write_text(text)
    found = found_in(mod)
    (warning,) = found.warnings
    assert (words in str(warning), warning.file) == (True, mod / LORE)
    RealmGame.start(found.playable(), 1, "normal").play_day("steward")


def test_a_cost_that_just_fits_the_largest_store_is_no_warning(mod):
    most = found_in(mod).playable().content.castles.stores[-1]
    for wood, warnings in ((most, 0), (most + 1, 1)):
        (mod / LORE).write_text(f"castles: {{outpost: {{wood: {wood}}}}}")
        assert len(found_in(mod).warnings) == warnings


def test_a_mistake_in_the_tavern_is_only_a_warning_to_a_kingdom_level(mod):
    (mod / LORE).write_text("tavern: {goals: [bos]}")
    found = check_map(mod / LEVEL, ())
    assert (found.problems, [it.file for it in found.warnings]) == ([], [mod / LORE])


def test_a_mods_own_kingdom_building_stands_in_its_missions(mod):
    hut = "buildings: {hut: {name: Hut, art: house, size: [8, 8], levels: [{hp: 50}]}}"
    (mod / "data/hut.yaml").write_text(hut)
    (mod / LORE).write_text("buildings: {farm: {in_missions: hut}}\ntavern: {town_from: 1}")
    campaign = RealmGame.start(found_in(mod).playable(), 1, "normal")
    own = next(it for it in campaign.realm.strongholds.values() if it.house == campaign.house)
    world = Commission.at(campaign, own.id, "Mine").begin().world
    assert "hut" in {it.kind for it in world.buildings.values()}
    change(mod / "data/hut.yaml", "[8, 8]", "[9, 8]")
    assert "cannot stand in a mission's town" in str(found_in(mod).problems[0])


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"liege": FEY, "seat": "true"}, "only the head of a house can have `seat`"),
        ({"liege": FEY, "friend": PRINCE}, "only the head of a house can have `friend`"),
        ({"friend": VASSAL}, "its friend has a liege"),
        ({"fellow": 90}, "is not another lord"),
        ({"fellow": QUEEN, "seat": "true"}, "no one can play on the queen's side"),
        ({"seat": "perhaps"}, "give true or false"),
    ],
)
def test_a_mistake_in_a_houses_bonds_is_told_at_its_lord(mod, given, words):
    add(mod, **given)
    (problem,) = found_in(mod).problems
    assert (words in str(problem), problem.object) == (True, 90)


def test_fellows_may_not_go_round_in_a_circle(mod):
    change(mod / FIRST_REALM, '"friend" type="object" value="1"', '"fellow" value="90"')
    add(mod, fellow=DWARF)
    assert {it.object for it in found_in(mod).problems} == {DWARF, 90}


def test_four_can_play_and_not_five(mod):
    for x, problems in ((9, 0), (10, 0), (11, 1)):
        add(mod, at=(x, 11), seat="true")
        change(mod / FIRST_REALM, 'id="90"', f'id="{100 + x}"')
        assert len(found_in(mod).problems) == problems


def test_a_new_realm_has_a_second_seat_and_can_be_made_a_war_while_it_has_a_great_fortress(mod):
    change(mod / TALE, "# war_days", "war_days")
    campaign = RealmGame.start(found_in(mod).playable(), 1, "normal", players=2)
    campaign.play_day("steward")
    assert (len(campaign.players), campaign.is_over) == (2, False)
    change(mod / FIRST_REALM, ",18,", ",7,")
    assert "there is nothing to take" in str(found_in(mod).problems[0])


def test_what_a_new_mod_suggests_for_its_realm_is_sound(mod):
    suggested = (mod / LORE).read_text().split("#\n")[1]
    (mod / LORE).write_text(suggested.replace("# ", ""))
    found = found_in(mod)
    assert found.playable().content.troops["riders"].barracks == 2
    assert found.warnings == []


@pytest.mark.parametrize(
    ("sheet", "spoil", "words"),
    [
        ("realm_map", lambda clips: clips.pop("outpost"), "lacks outpost"),
        ("realm_icons", lambda clips: clips.pop("sappers"), "lacks sappers"),
        ("realm_castle", lambda clips: clips.pop("scaffold"), "lacks scaffold"),
        ("realm_castle", lambda clips: clips.pop("backdrop"), "lacks backdrop"),
        ("realm_castle", lambda it: it["backdrop"][0]["points"]["bank"].pop(), "no plot for bank"),
    ],
)
def test_a_sheet_in_the_games_place_must_keep_what_castles_need(mod, sheet, spoil, words):
    index = json.loads((SPRITES / f"{sheet}.json").read_text())
    spoil(index["clips"])
    (mod / f"sprites/{sheet}.json").write_text(json.dumps(index))
    shutil.copy(SPRITES / f"{sheet}.png", mod / "sprites")
    (warning,) = found_in(mod).warnings
    assert warning.cause.endswith(words)
