"""The title's town, the briefings' pictures, and what the render path changes on a screen."""

from dataclasses import replace

import numpy as np
import pytest

from game.content.levels.files import find_level
from game.content.levels.inspection import load_scenario
from game.content.levels.scenery import Scenery
from game.content.mods import load_content
from game.generate.documents import scenario_of
from game.generate.recipe import Recipe
from game.generate.skirmish import make_skirmish
from game.render.palette import RED
from game.storage.one_run import OneRunSettings
from game.storage.settings import Settings, read_settings
from game.ui.kit.canvas import Print, Words
from tests.player import Player


def pixels(image):
    return np.asarray(image).astype(int)


@pytest.mark.slow
def test_the_menu_is_drawn_before_its_town_and_then_the_town_lives(window):
    window.navigator.show_title()
    player = Player(window)
    player.wait()
    assert "New game" in player.reads()
    assert player.view.town is None
    player.wait(1)
    world, before = player.view.town.game.world, pixels(window.picture())
    player.wait(2)
    assert world.tick > 10
    assert len(world.buildings) > 10
    assert before[:, 500:].mean() > 80
    assert (abs(pixels(window.picture()) - before).max(axis=2) > 40).sum() > 2000


def test_the_render_path_changes_the_next_frame(play):
    player = play()
    player.ui.pace.paused = True
    full = pixels(player.window.picture())
    player.window.settings.renderer = "plain"
    assert (abs(pixels(player.window.picture()) - full).max(axis=2) > 12).sum() > 2000
    player.window.settings.renderer = "full"
    assert np.array_equal(pixels(player.window.picture()), full)


def test_a_render_path_from_the_command_line_is_not_remembered_unless_chosen():
    settings = OneRunSettings.over(Settings(ui_scale=1.5), "plain")
    settings.store()
    assert (settings.renderer, read_settings()[0]) == ("plain", Settings(ui_scale=1.5))
    for chosen in ("full", "plain"):
        settings.renderer = chosen
        settings.store()
        assert read_settings()[0].renderer == chosen


def test_the_minimap_blinks_round_a_mustering_lair_even_in_a_pause(play, monkeypatch):
    from game.rules.kingdom.queries import survey

    def framed():
        player.wait(0.25)
        (chart,) = (
            it.ink for it in player.view.canvas.strokes if getattr(it.ink, "key", 0) == "minimap"
        )
        return bool((pixels(chart.image) == RED).all(axis=2).sum() > 100)

    player = play(buildings=[("wolf_den", 18, 12)])
    player.ui.pace.paused = True
    assert {framed() for _ in range(6)} == {False}
    see = survey.see_building
    monkeypatch.setattr(
        survey,
        "see_building",
        lambda w, c, it: replace(see(w, c, it), mustering=it.kind == "wolf_den"),
    )
    player.view.picture.show([], [])
    assert {framed() for _ in range(6)} == {False, True}


def test_a_boss_has_a_skull_above_its_name(play):
    player = play(units=[("gnashtooth", 17, 14)])
    strokes, boss = player.view.canvas.strokes, player.view.canvas.spot_named("boss").area
    inside = [it for it in strokes if boss.holds(*it.area.centre)]
    (skull,) = (it for it in inside if isinstance(it.ink, Print) and "boss" in it.ink.key)
    (name,) = (it for it in inside if isinstance(it.ink, Words) and "Gnashtooth" in it.ink.text)
    assert skull.area.bottom <= name.area.y


@pytest.mark.slow
def test_a_generated_level_has_an_illustrated_briefing(window):
    from game.views.menus.briefing import BriefingView

    content = load_content()
    window.push(
        BriefingView(
            window,
            scenario_of(make_skirmish(Recipe(64, "valley", "even", "lairs", 1), content), content),
        )
    )
    (picture,) = (it for it in window.top.canvas.strokes if getattr(it.ink, "key", 0) == "briefing")
    assert picture.area.width > 800
    assert pixels(picture.ink.image).std(axis=1).mean() > 15


@pytest.mark.slow
def test_an_illustration_shows_the_levels_own_land_and_foes_even_if_art_is_missing(window):
    from game.views.pictures.illustration import illustration

    scenario = load_scenario(find_level("alder_ford"), load_content())
    usual = pixels(illustration(scenario))
    snowy = pixels(illustration(replace(scenario, scenery=Scenery(theme="snow"))))
    assert snowy[260:, :, 2].mean() > usual[260:, :, 2].mean() + 40

    units = {kind: replace(it, art="gryphon") for kind, it in scenario.content.units.items()}
    modded = pixels(illustration(replace(scenario, content=replace(scenario.content, units=units))))
    assert (abs(modded[..., :3] - (0xD6, 0x3C, 0xC8)).max(axis=2) < 8).sum() > 5000
