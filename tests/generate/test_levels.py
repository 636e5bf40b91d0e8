"""Generated levels are connected and fair, as the rules see them once loaded."""

import math
import re
from dataclasses import replace
from itertools import cycle, product
from zlib import crc32

import numpy as np
import pytest
from scipy import ndimage

from game.content.geometry import tile_of
from game.content.levels.mission import GoalKind
from game.content.mods import load_content
from game.errors import InputError
from game.generate.documents import map_text, scenario_of
from game.generate.foes import lair_might
from game.generate.recipe import Recipe, choices
from game.generate.skirmish import make_skirmish
from game.generate.tables import tables
from game.play.game import Game


def recipes(sizes, first_seed):
    """Each terrain at each size, with the enemies and goals in turn."""
    rest = cycle(product(choices()["enemies"], choices()["goal"]))
    lands = enumerate(product(choices()["terrain"], sizes), first_seed)
    return [Recipe(size, terrain, *next(rest), seed) for seed, (terrain, size) in lands]


QUICK = [*recipes((64, 80, 111), 1), Recipe(256, "valley", "fierce", "boss", 2**63)]
SWEEP = recipes(range(64, 257, 16), 100)
SLOW = [pytest.param(recipe, marks=pytest.mark.slow) for recipe in SWEEP]


class Land:
    def __init__(self, recipe, content):
        self.recipe, self.content = recipe, content
        self.scenario = scenario_of(make_skirmish(recipe, content), content)
        level = self.level = self.scenario.level
        kinds = np.array([[ord(letter) - ord("a") for letter in row] for row in level.rows])
        terrains = [content.terrain[name] for name in level.legend]
        self.walkable = np.array([it.pace > 0 for it in terrains])[kinds]
        self.buildable = np.array([it.buildable for it in terrains])[kinds]
        for building in level.buildings:
            self.walkable[building.footprint.cells] = False
            self.buildable[building.footprint.cells] = False
        self.castle = next(it.footprint for it in level.buildings if it.kind == "castle")
        kinds_of = self.scenario.content.buildings
        self.lairs = [it for it in level.buildings if kinds_of[it.kind].lair]

    def regions_at(self, point):
        """Those of the 2 × 2 blocks of open ground that cover a place."""
        regions, _ = ndimage.label(ndimage.binary_erosion(self.walkable, np.ones((2, 2))))
        x, y = tile_of(point)
        return set(regions[y : y + 2, x : x + 2].flat) - {0}

    def from_castle(self, point):
        return math.dist(point, self.castle.door)


@pytest.fixture(scope="module", params=QUICK + SLOW, ids=lambda recipe: recipe.code)
def land(request, content):
    return Land(request.param, content)


def test_ways_two_tiles_wide_join_every_object(land):
    level, home = land.level, land.regions_at(land.castle.door)
    points = [it.footprint.door for it in level.buildings] + list(level.places.values())
    points += [it.at for it in (*level.units, *level.chests)]
    assert [point for point in points if not land.regions_at(point) & home] == []


def test_there_is_room_for_a_town(land):
    assert land.buildable[land.castle.grown(9).cells].mean() > 0.8


def test_enemies_keep_their_distance(land):
    points = [it.footprint.centre for it in land.lairs] + [it.at for it in land.level.units]
    points += [land.level.places[wave.place] for wave in land.level.mission.waves]
    assert min(map(land.from_castle, points)) >= 23


def test_weaker_lairs_are_nearer(land):
    kinds = (land.scenario.content.buildings[it.kind].variant_of or it.kind for it in land.lairs)
    mights = [lair_might(land.content, it) for it in kinds]
    distances = [land.from_castle(it.footprint.centre) for it in land.lairs]
    pairs = product(zip(mights, distances, strict=True), repeat=2)
    # The door is a tile or so from the point that the generator measures from.
    assert all(near < far + 2 for (weak, near), (strong, far) in pairs if weak < strong)
    assert min(mights) < 5000
    assert max(mights) <= tables().enemies[land.recipe.enemies].mightiest_lair


def test_a_trading_post_has_a_site_where_size_allows(land):
    glade = land.level.places.get("trade_glade")
    assert bool(glade) == (land.recipe.size >= tables().layout.trade_from_size)
    if glade:
        post = land.content.buildings["trading_post"]
        x, y = tile_of(glade)
        assert land.buildable[y - post.size[1] : y + 1, x - 1 : x - 1 + post.size[0]].all()
        assert land.from_castle(glade) >= post.trade.least_distance


def test_the_game_starts_with_the_chosen_goal(land):
    game = Game.start(land.scenario, 1, "normal")
    game.step()
    (goal,) = (it for it in land.level.mission.goals if not it.later)
    assert not game.is_over
    assert land.level.id == "skirmish"
    assert goal.kind is tables().goals[land.recipe.goal].goal.kind
    assert len(goal.targets) == (goal.kind is GoalKind.SLAY)


def test_holdings_lie_far_out_and_the_nearest_is_an_easy_one(land):
    types = land.scenario.content.buildings
    holdings = [it for it in land.level.buildings if types[it.kind].holding]
    first = holdings[0]
    assert min(land.from_castle(it.footprint.door) for it in holdings) > 25
    assert (first.known, first.guards, types[first.kind].levels[0].income > 0) == (True, (), True)
    assert len(holdings) >= 2


@pytest.mark.parametrize(("has_holdings", "checksum"), [(False, 3067382995), (True, 1708377996)])
def test_a_recipe_gives_the_same_map_on_every_platform(content, has_holdings, checksum):
    # A new figure means that shared codes give other maps than before.
    kept = {kind: it for kind, it in content.buildings.items() if has_holdings or not it.holding}
    content = replace(content, buildings=kept)
    skirmishes = [make_skirmish(it, content) for it in recipes((96,), 7)]
    for things in (it.plot.things for it in skirmishes):  # a lair's strength is balance
        things[:] = (replace(it, garrison=0, sallies=(), chest=0) for it in things)
    maps = (map_text(it, "tilesets") for it in skirmishes)
    lands = (re.sub(r' *<property name="mission".*\n', "", text) for text in maps)
    assert crc32("".join(lands).encode()) == checksum


def test_a_mods_lair_is_chosen_by_its_might(mod):
    lair = "{brood: [giant_rat], breed_ticks: 100, capacity: 1}"
    nest = f"{{name: Nest, art: rat_warren, size: [2, 2], levels: [{{hp: 50}}], lair: {lair}}}"
    content = load_content([mod(f"buildings: {{nest: {nest}}}")])
    land = Land(Recipe(192, "woodland", "even", "lairs", 1), content)
    assert min(land.lairs, key=lambda it: land.from_castle(it.footprint.centre)).kind == "nest"


def test_a_boss_is_needed_to_slay_one(content, mod):
    bosses = ", ".join(f"{kind}: {{boss: ''}}" for kind, it in content.units.items() if it.boss)
    without = load_content([mod(f"units: {{{bosses}}}")])
    with pytest.raises(InputError, match="no boss"):
        make_skirmish(Recipe(64, "valley", "even", "boss", 1), without)


def test_the_farthest_lair_is_held_by_more_than_its_kind_keeps(content):
    land = Land(Recipe(96, "valley", "even", "lairs", 3), content)
    types = [land.scenario.content.buildings[it.kind] for it in land.lairs]
    usual = content.buildings[types[-1].variant_of].lair
    assert not types[0].variant_of
    assert types[-1].lair.capacity == usual.capacity * 7 // 2
    assert sum(types[-1].lair.sallies) > 2 * sum(usual.sallies)
