"""Objects with `scatter` fall at a seeded spot in their region."""

import pytest

from game.content.geometry import Rect
from game.content.levels.level import FindKind
from game.content.levels.scattering import scattered
from game.play.game import Game
from game.rules.dice import Dice
from game.rules.kingdom.events import EventKind
from game.storage.codec import state_hash
from tests.river_maps import WATER, at, bridge, events, inspected, thing, tiles
from tests.worlds import building, of_kind

ROAD = 2926
WOOD = thing("region", 10, 12, "wood", (14, 18))
DEN = thing("wolf_den", 24, 20, "den", scatter="wood")  # in Tiled it may stand anywhere


def levels(scenario, count=30):
    return [scattered(scenario.level, scenario.content, Dice(it).roll) for it in range(count)]


def den_of(level):
    return level.area_of("den")


def test_a_lair_falls_in_its_region_clear_of_water_roads_and_what_stays(tmp_path):
    marks = tiles("marks", (ROAD, 10, 20, 14, 1), (WATER, 15, 12, 2, 4))
    things = [WOOD, DEN, thing("chest", 12.5, 25.5), thing("house", 19, 24)]
    found = levels(inspected(tmp_path, [marks], things).playable())
    assert len(set(map(den_of, found))) > 10
    for level in found:
        area, terrain = den_of(level), level.terrain()
        assert Rect(10, 12, 14, 18).encloses(area)
        assert {level.legend[it] for it in terrain[area.cells].flat} == {"grass"}
        assert "water" not in {level.legend[it] for it in terrain[area.grown(1).cells].flat}
        assert not area.holds(level.chests[0].at)
        assert not area.grown(1).overlaps(level.buildings[2].footprint)


def test_regions_may_share_a_name_and_only_those_in_reach_are_used(tmp_path):
    corners = (12, 2), (12, 24), (2, 24), (40, 10)
    clearings = [thing("region", *it, "wood", (6, 6)) for it in corners]
    things = [*clearings, DEN, thing("rat_warren", 0, 0, "rats", scatter="wood")]

    def clearing_of(area):
        return next(it for it in corners if Rect(*it, 6, 6).encloses(area))

    found = levels(inspected(tmp_path, [], things).playable())
    pairs = [(clearing_of(den_of(it)), clearing_of(it.area_of("rats"))) for it in found]
    assert all(den != rats for den, rats in pairs)
    assert {it for pair in pairs for it in pair} <= set(corners[:3])
    later = inspected(tmp_path, [bridge()], things, events(at(9, "show_layer: bridge")))
    assert (40, 10) in {clearing_of(den_of(it)) for it in levels(later.playable())}


def test_guards_a_place_and_a_treasure_move_with_their_lair(tmp_path):
    things = [
        WOOD,
        DEN,
        thing("dire_wolf", 22.5, 25.5, "guard", moves_with=" den "),
        thing("place", 25.5, 26.5, "mouth", moves_with="den"),
        thing("treasure", 25.5, 21.5),
    ]
    for level in levels(inspected(tmp_path, [], things).playable(), 8):
        x, y, _, _ = den_of(level)
        assert (level.units[0].at, level.places["mouth"]) == (
            (x - 1.5, y + 5.5),
            (x + 1.5, y + 6.5),
        )
        assert (level.finds[0].kind, level.finds[0].at) == (FindKind.TREASURE, (x + 1.5, y + 1.5))


def test_a_region_that_is_just_large_enough_always_holds_them_all(tmp_path):
    warrens = [thing("rat_warren", 30, 4 * it, scatter="row") for it in range(4)]
    row = thing("region", 4, 20, "row", (15, 3))
    for level in levels(inspected(tmp_path, [], [row, *warrens]).playable(), 5):
        assert sorted(it.footprint.x for it in level.buildings[1:]) == [4, 8, 12, 16]


def test_a_game_keeps_its_spots_and_its_events_use_them(tmp_path):
    chest = thing("chest", 40.5, 3.5, "box", scatter="wood")
    mission = events(at(1, "place: box, look: den, reveal: den"))
    scenario = inspected(tmp_path, [], [WOOD, DEN, chest], mission).playable()
    game, twin, other = (Game.start(scenario, seed, "normal") for seed in (1, 1, 2))
    area = building(game.world, "den").footprint
    assert state_hash(game.world) == state_hash(twin.world) == state_hash(game.restarted().world)
    assert building(other.world, "den").footprint != area

    told = [event for _ in range(7) for event in game.step()]
    assert [it.at for it in of_kind(told, EventKind.LOOK)] == [area.centre]
    assert [it.at for it in game.world.chests.values()] == [game.world.level.chests[0].at]
    game.save(tmp_path / "den.goldmarch")
    loaded = Game.load(tmp_path / "den.goldmarch")
    assert state_hash(loaded.replayed().world) == state_hash(game.world)
    assert state_hash(loaded.restarted().world) == state_hash(twin.world)


@pytest.mark.parametrize(
    ("things", "mission", "words"),
    [
        (
            [thing("region", 10, 12, "wood", (3, 3)), DEN],
            "",
            "`wood` has no room for the wolf_den;",
        ),
        ([thing("region", 40, 12, "wood", (9, 9)), DEN], "", "reached from the castle"),
        ([thing("region", 10, 12, "wood", (6, 6)), DEN, DEN], "", "beside the others"),
        ([WOOD, DEN, thing("troll", 90.5, 3.5, moves_with="den")], "", "and what moves with it"),
        ([WOOD, thing("troll", 9.5, 9.5, scatter="wod")], "", "did you mean `wood`?"),
        ([WOOD, thing("troll", 9.5, 9.5, scater="wood")], "", "did you mean `scatter`?"),
        ([WOOD, DEN, thing("troll", 9.5, 9.5, moves_with="dem")], "", "did you mean `den`?"),
        ([WOOD, thing("wall", 9, 9, size=(5, 1), scatter="wood")], "", "use `moves_with`"),
        ([WOOD, thing("castle", 12, 2, owner="2", scatter="wood")], "", "a castle stays"),
        ([WOOD, WOOD], "", "another region is named `wood`; rename"),
        ([WOOD, WOOD, DEN], events(at(1, "reveal: wood")), "the YAML needs a single one"),
        ([WOOD, *[thing("chest", 9.5, 9.5, scatter="wood")] * 101], "", "may scatter 100"),
    ],
)
def test_one_mistake_is_one_problem(tmp_path, things, mission, words):
    (problem,) = inspected(tmp_path, [], things, mission).problems
    assert words in f"{problem.cause}; {problem.fix}"
