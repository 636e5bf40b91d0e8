"""What keeps frames short changes nothing that the player sees or keeps."""

import gc
import threading
import time
import weakref
from collections import Counter

import numpy as np
import pytest

from game.storage.save_folder import list_saves
from game.storage.saves import read_summary
from game.views.desktop.background import Background


def test_the_kept_picture_of_the_panels_is_always_what_painting_afresh_would_give(play):
    player = play(buildings=[("warrior_guild", 18, 10)], units=[("warrior", 16.5, 16.5)])
    window, view = player.window, player.view

    def drawn(draw):
        return np.array(
            window.picture(lambda: (window.ctx.active_framebuffer.clear(), draw())), int
        )

    for key in ("TAB", "M", "K", "ESCAPE", "M", "ESCAPE"):
        player.press(key)
        player.wait(1.3)
        afresh = drawn(lambda: window.painter.draw(view.canvas))
        assert abs(drawn(view.draw_canvas) - afresh).max() <= 3


def test_after_a_dear_tick_the_panels_wait_for_one_frame_and_no_more(play, monkeypatch):
    player = play()
    window, view = player.window, player.view
    monkeypatch.setattr(window, "tick_budget", 0)
    for _ in range(2):
        shown = view.canvas
        window.on_update(0.25)
        assert view.canvas is shown
        window.on_update(0.25)
        assert view.canvas is not shown


def test_an_autosave_is_written_in_the_background_with_a_picture_of_the_map(play, monkeypatch):
    from game.views.pictures.thumbnails import unpack

    player, gate = play(), threading.Event()
    background = Background()
    background.start()
    background.run(lambda: gate.wait(300), lambda _: None)
    monkeypatch.setattr(player.window, "background", background)
    player.wait(119.5)
    player.wait(0.6)
    player.wait(1)
    assert not list_saves()
    gate.set()
    finish(background)
    summary = read_summary(list_saves()[0].path)
    assert summary.tick == 600 < player.ui.game.world.tick
    _, green, blue = np.median(np.array(unpack(summary.picture))[40:90, 80:140, :3], axis=(0, 1))
    assert green > blue + 20


def finish(background):
    done = []
    background.run(time.time, done.append)
    while not done:
        background.deliver()


@pytest.mark.parametrize("tick", [0, 1800], ids=["day", "night"])
def test_leaving_out_what_lies_behind_a_panel_changes_no_pixel(play, monkeypatch, tick):
    from game.render.gl.shaders import QuadPass

    crowd = [("warrior", x + 0.5, y + 0.5) for x in range(2, 12) for y in range(2, 22, 2)]
    player = play(units=crowd, buildings=[("market", 11, 5)])
    player.ui.game.world.tick = tick
    player.press("M")
    player.wait(1)
    player.view.camera.x, player.view.camera.y = 16.01, 12.01
    drawn, draw = Counter(), QuadPass.draw

    def count(shader, records, *textures, **uniforms):
        drawn[shader._source[0]] += len(records)
        draw(shader, records, *textures, **uniforms)

    player.window.picture()
    monkeypatch.setattr(QuadPass, "draw", count)
    culled, before = np.array(player.window.picture(), int), drawn.copy()
    drawn.clear()
    monkeypatch.setattr(player.view, "_under_the_panels", list)
    assert abs(np.array(player.window.picture()) - culled).max() <= 1
    assert drawn["sprite"] > before["sprite"] + 20
    assert drawn["stroke"] > before["stroke"]


def test_an_error_in_the_background_is_raised_in_the_window():
    background = Background()
    background.start()
    background.run(lambda: 1 / 0, print)
    with pytest.raises(ZeroDivisionError):
        finish(background)


def castles_room(window):
    from game.render.sprites.painter import sprite_painter
    from game.render.sprites.rows import new_sprites, quads_of

    castle = new_sprites(1)
    castle["frame"] = window.atlas.clip("castle", "level_1").start
    (run,) = sprite_painter(window.ctx, window.atlas).card.runs(quads_of(window.atlas, castle))
    return run["texels"]


def test_a_scene_looks_the_same_after_another_level_has_taken_its_room_in_the_atlas(play):
    from game.views.menus.title_town import TitleTown, open_town

    player = play(buildings=[("warrior_guild", 18, 10)], units=[("warrior", 16.5, 16.5)])
    window, camera = player.window, player.view.camera
    before, room = np.array(window.picture()), castles_room(window)
    town = TitleTown(window, open_town())
    window.picture(lambda: town.draw(0))
    assert (castles_room(window) != room).any()
    zoom, camera.zoom = camera.zoom, 0.3
    window.picture()
    camera.zoom = 0.4
    window.picture()
    camera.zoom = zoom
    assert abs(np.array(window.picture(), int) - before).max() <= 3


def test_a_level_that_is_left_from_its_menu_is_not_kept_in_memory(play):
    window = play().window
    window.navigator.play_kingdom(window.top.game.restarted()).open_menu()
    window.picture()
    scene = weakref.ref(window.stack[0].picture.scene)
    window.navigator.play_kingdom(window.stack[0].game.restarted())
    gc.collect()
    assert scene() is None


def test_panels_that_are_laid_out_again_leave_nothing_for_the_garbage_collector(play):
    player = play(buildings=[("warrior_guild", 18, 10)], units=[("warrior", 16.5, 16.5)])
    player.window.settings.ui_scale = 1.1
    scrolled = False
    for key in ("TAB", "M", "K"):
        player.press(key)
        scrolled |= bool(player.view.canvas.scrollers)
        gc.collect()
        player.view.refresh()
        assert gc.collect() == 0
    assert scrolled


def test_the_time_that_a_level_takes_to_load_is_not_played(play, window, monkeypatch):
    game = play().view.game.restarted()
    monkeypatch.setattr(window, "is_live", True)
    monkeypatch.setattr("game.views.window.sweep", lambda _: None)
    window.navigator.play_kingdom(game)
    window.on_update(1.5)
    window.on_update(0.4)
    assert game.world.tick == 0
    window.on_update(0.2)
    assert game.world.tick == 1
