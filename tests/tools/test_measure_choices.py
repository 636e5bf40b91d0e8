"""The tool that compares rulers, faiths and peoples over whole games."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

from game.content.mods import load_content
from game.content.rulers import Use
from tools.measure_choices import mixes, play, ruler_of, table, table_of_choices


def test_a_ruler_is_changed_by_the_signs_in_its_name():
    content = load_content()
    ruler, steward = ruler_of("steward~spells+hunt_shrine", content), ruler_of("steward", content)
    assert set(steward.uses) - set(ruler.uses) == {Use.SPELLS}
    assert ruler.favours == ("hunt_shrine",)


def test_on_one_seed_each_faith_meets_each_of_another_pair_equally_often():
    met = Counter(pair for it in mixes(1) for pair in combinations(it.split("+")[1:4], 2))
    assert (len(met), set(met.values())) == (12, {3})


def test_a_game_that_runs_out_of_time_is_lost_and_adds_nothing_to_the_minutes():
    lost = play("steward+hunt_shrine", "lairs", 1, minutes=0.1)
    games = [lost, replace(lost, won=True, minutes=20, vows=("hunt_shrine",))]
    assert "| 1/2, 20 min | 50% |" in table(games)[2]
    assert "| hunt_shrine | 1/2, 20 min | 1 of 2 |" in table_of_choices(games)
