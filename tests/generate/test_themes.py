import re
from collections import Counter
from dataclasses import replace

import pytest

from game.content.levels.files import find_level
from game.content.levels.report import Report
from game.content.levels.scenery import THEMES
from game.content.levels.scenery_reader import read_scenery
from game.content.mods import load_content
from game.generate.decor import choose_theme
from game.generate.documents import scenario_of
from game.generate.recipe import Recipe
from game.generate.skirmish import make_skirmish
from game.tiled import read_map


def recipe(terrain, seed):
    return Recipe(64, terrain, "even", "lairs", seed)


@pytest.mark.parametrize(("terrain", "usual"), [("lakes", "autumn_marsh"), ("highlands", "snow")])
def test_a_terrain_leans_to_one_theme_and_may_have_any(terrain, usual):
    themes = Counter(choose_theme(recipe(terrain, seed)) for seed in range(400))
    assert set(themes) == set(THEMES)
    assert themes.most_common(1)[0][0] == usual


def test_a_generated_map_carries_its_theme():
    snowy = next(it for seed in range(99) if choose_theme(it := recipe("valley", seed)) == "snow")
    content = load_content()
    assert scenario_of(make_skirmish(snowy, content), content).scenery.theme == "snow"


def test_a_map_names_its_theme_in_a_property():
    tiled = read_map(find_level("high_gate"))
    report = Report(tiled)

    def theme(**properties):
        return read_scenery(replace(tiled, properties=properties), report, bool).theme

    assert theme(**tiled.properties) == "snow"
    assert (theme(), theme(theme="Autumn marsh")) == ("meadow", "autumn_marsh")
    theme(theme="desert")
    assert re.search(r"high_gate.*`desert`.*meadow, autumn_marsh, snow", str(*report.problems))
