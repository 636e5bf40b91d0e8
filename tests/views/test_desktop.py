"""The window fits its monitor, remembers its place, and draws no more often than it should."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.storage.save_folder import list_saves
from game.storage.settings import Placement, read_settings
from game.views.desktop.pacing import FramePacer, Motion, frame_rate
from game.views.desktop.placement import Monitor, place_window
from tests.realm_worlds import make_realm

FULL_HD = Monitor(0, 0, 1920, 1080)


@pytest.mark.parametrize(
    ("width", "height", "scale"), [(1920, 1080, 1.5), (1366, 768, 1.25), (1920, 1080, 1)]
)
def test_the_first_window_and_the_least_fit_with_a_title_bar_and_a_task_bar(width, height, scale):
    monitor = Monitor(0, 0, width, height, scale)
    it = place_window(None, [monitor])
    assert 0 <= it.x <= width - it.width * scale
    assert 30 * scale <= it.y <= height - (it.height + 48) * scale
    assert monitor.least_size[0] <= it.width
    assert monitor.least_size[1] <= it.height


def test_a_window_goes_back_to_its_monitor_or_to_the_main_one_if_that_is_gone():
    last = Placement(x=2000, y=100, width=2200, height=1200)
    assert place_window(last, [FULL_HD, Monitor(1920, 0, 2560, 1440)]) == last
    assert place_window(last, [FULL_HD]) == Placement(x=8, y=36, width=1904, height=992)


def frames_in_ten_seconds(rate, motion):
    pacer, now, frames = FramePacer(), 0.0, 0
    while now < 10:
        now += 0.003  # the frame's own work
        now += pacer.delay(now, rate, motion) + 0.001  # a timer is always a little late
        frames += 1
    return frames


@pytest.mark.parametrize(
    ("display", "cap", "vsync", "rate"),
    [(60, 0, False, 60), (144, 0, False, 144), (144, 60, True, 60), (60, 120, False, 120)],
)
def test_frames_come_at_the_displays_rate_or_the_cap(display, cap, vsync, rate):
    frames = frames_in_ten_seconds(frame_rate(display, cap, vsync=vsync), Motion.ACTIVE)
    assert frames == pytest.approx(10 * rate, abs=2)


@pytest.mark.parametrize(("display", "cap"), [(59.94, 0), (60.01, 60), (144, 0), (60, 144)])
def test_with_vsync_the_timer_never_keeps_the_display_waiting(display, cap):
    assert display < frame_rate(display, cap, vsync=True) < 1.1 * display


@pytest.fixture
def frames(window, monkeypatch):
    """Runs the window's own frames for some seconds of a false clock, and counts those drawn."""
    from game.views.desktop import window as desktop

    clock, drawn = SimpleNamespace(now=0.0), []
    monkeypatch.setattr(desktop, "time", SimpleNamespace(perf_counter=lambda: clock.now))
    for name, value in {
        "_pacer": FramePacer(),
        "_last_frame": 0.0,
        "_is_running": True,
        "_allow_dispatch_event": True,
        "_schedule": lambda delay: setattr(clock, "now", clock.now + delay),
        "draw": lambda _: drawn.append([it._is_stale and it.on_draw() for it in window.stack]),
        "has_lost_focus": False,
    }.items():
        monkeypatch.setattr(window, name, value)

    def run(seconds):
        drawn.clear()
        until = clock.now + seconds
        while clock.now < until:
            window._frame(0)
        return len(drawn)

    return run


def test_a_paused_game_is_drawn_only_after_input(play, window, frames):
    player = play()
    frames(3)
    assert frames(1) >= 60
    player.press("SPACE")
    frames(3)
    assert frames(5) == 0
    window.dispatch_event("on_mouse_motion", 600, 300, 1, 1)
    assert frames(1) >= 60


def test_news_in_a_still_picture_is_drawn_though_the_mouse_rests(play, window, frames):
    player = play()
    player.press("SPACE")
    player.hover((700, 300))
    frames(3)
    player.ui.notices.warn("The disk is full.")
    player.view.refresh()
    assert frames(1) == 1


def test_a_window_that_is_hidden_pauses_if_losing_focus_would(play, window, frames):
    player = play()
    window.settings.pause_unfocused, window._has_had_focus = True, False
    window.dispatch_event("on_hide")
    window.dispatch_event("on_show")
    assert player.ui.pace.paused


def test_a_hidden_window_plays_on_and_draws_nothing(play, window, frames):
    player = play()
    before = player.ui.game.world.tick
    window.dispatch_event("on_hide")
    assert (frames(4), player.ui.game.world.tick - before) == (0, pytest.approx(20, abs=1))
    window.dispatch_event("on_show")
    assert frames(1) >= 60


def test_a_realms_weather_is_drawn_slowly_and_not_at_all_behind_another_window(
    ride, window, frames
):
    ride(make_realm())
    frames(3)
    assert frames(2) == pytest.approx(40, abs=2)
    window.on_activate()
    window.on_deactivate()
    frames(1)
    assert frames(2) == 0


def test_on_windows_the_wheel_zooms_about_the_pointer(play, window, frames, monkeypatch):
    monkeypatch.setattr("game.views.desktop.window.sys", SimpleNamespace(platform="win32"))
    player = play()
    player.hover((700, 300))
    spot, zoom = player.camera.to_world(700, 300), player.camera.zoom
    window.dispatch_event("on_mouse_scroll", 1050, 450, 0, 2)
    frames(1)
    assert player.camera.zoom > zoom
    assert player.camera.to_world(700, 300) == pytest.approx(spot, abs=0.05)


def test_a_touchpads_fractions_of_a_notch_turn_a_lord_once(ride):
    player = ride(make_realm())
    facing = player.ui.lord.facing
    for _ in range(12):
        player.scroll((700, 400), -0.125)
    assert player.ui.lord.facing == (facing + 1) % 8


SITTING = """
import json, os, signal, sys
import pyglet
from pyglet.display.xlib import XlibScreen
from game.cli.graphics import run_window
from game.play.opening import open_game

XlibScreen.get_dpi = lambda _: 192

def begin(window):
    window.settings.pause_unfocused = False
    game = window.navigator.play_kingdom(open_game("alder_ford", 1, "normal")).game
    sizes = [*window.get_framebuffer_size(), *window._minimum_size]
    print(json.dumps([*window.get_location(), *sizes]))
    def move_and_end(_):
        if game.world.tick > 1:
            pyglet.clock.unschedule(move_and_end)
            os.kill(os.getpid(), signal.Signals[sys.argv[1]])
        window.set_size(2100, 1260)
        window.set_location(120, 74)
    pyglet.clock.schedule_interval(move_and_end, 0.1)

run_window((), begin)
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it sets X11's scale")
def test_at_double_scale_it_fits_and_when_ended_it_saves_its_game_and_its_place(display):
    def sitting(ending):
        command, root = [sys.executable, "-c", SITTING, ending], Path(__file__).parents[2]
        return json.loads(subprocess.check_output(command, cwd=root, env=os.environ, timeout=120))

    assert sitting("SIGTERM") == [16, 72, 2528, 1264, 2048, 1264]
    assert read_settings()[0].window == Placement(x=120, y=74, width=1050, height=630)
    assert len(list_saves()) == 1
    assert sitting("SIGINT")[:4] == sitting("SIGHUP")[:4] == [120, 72, 2100, 1264]
    assert len(list_saves()) == 3
