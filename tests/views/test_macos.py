"""pyglet's own Cocoa handlers, run over a stand-in for Objective-C, feed the real window."""

import importlib
import sys
from pathlib import Path
from types import ModuleType, SimpleNamespace
from unittest.mock import MagicMock

import pytest

from game.storage.save_folder import list_saves
from tests.realm_worlds import make_realm

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="there the real Cocoa is loaded")
COMMAND = 1 << 20
KEY_M, KEY_1, KEY_W, LEFT_COMMAND = 0x2E, 0x12, 0x0D, 0x37


class Subclass:
    """Keeps each method under its selector, as the runtime would."""

    def __init__(self, *_):
        self.methods = {}

    def method(self, _encoding):
        return lambda it: self.methods.setdefault(it.__name__.replace("_", ":"), it)

    classmethod = method


def package(name, folder):
    module = ModuleType(name)
    module.__path__ = [str(folder)]
    return module


@pytest.fixture
def mac(window, monkeypatch):
    import pyglet

    root, cocoapy = Path(pyglet.__file__).parent, MagicMock()
    masks = ["AlphaShift", "Shift", "Control", "Alternate", "Command", "", "", "Function"]
    cocoapy.configure_mock(
        ObjCSubclass=Subclass,
        cfstring_to_string=str,
        NSLeftCommandKeyMask=COMMAND,
        **{f"NS{name}KeyMask": 1 << 16 + bit for bit, name in enumerate(masks)},
    )
    darwin = package("pyglet.libs.darwin", root / "libs/darwin")
    darwin.cocoapy = cocoapy
    darwin.__getattr__ = lambda name: getattr(None if name == "quartzkey" else cocoapy, name)
    before = set(sys.modules)
    sys.modules.update({
        "pyglet.libs.darwin": darwin,
        "pyglet.libs.darwin.cocoapy": cocoapy,
        "pyglet.window.cocoa": package("pyglet.window.cocoa", root / "window/cocoa"),
    })  # fmt: skip
    loop = MagicMock()
    monkeypatch.setattr(pyglet.app, "platform_event_loop", loop)
    monkeypatch.setattr(pyglet.window.key, "MOD_ACCEL", pyglet.window.key.MOD_COMMAND)
    monkeypatch.setattr("game.views.desktop.window.sys", SimpleNamespace(platform="darwin"))
    for name in ("_is_running", "_allow_dispatch_event"):
        monkeypatch.setattr(window, name, True)
    macos = importlib.import_module("game.views.desktop.macos")
    macos.adapt_pyglet(window.may_quit)
    view = SimpleNamespace(_window=window, convertPoint_fromView_=lambda point, _: point)

    def send(selector, at=(700, 300), **answers):
        answers = {"isARepeat": 0, "modifierFlags": 0, "momentumPhase": 0, "deltaX": 0} | answers
        answers["locationInWindow"] = SimpleNamespace(x=at[0], y=at[1])
        event = SimpleNamespace(**{name: lambda it=it: it for name, it in answers.items()})
        window._allow_dispatch_event = True
        loop.NSApp.currentEvent.return_value = event
        macos.pyglet_view.PygletView_Implementation.PygletView.methods[selector](view, event)

    delegate = macos.cocoa._AppDelegate_Implementation._AppDelegate.methods
    yield SimpleNamespace(send=send, delegate=delegate)
    for name in set(sys.modules) - before:
        if any(it in name for it in ("darwin", "cocoa", "macos")):
            del sys.modules[name]
            parent, _, child = name.rpartition(".")
            vars(sys.modules.get(parent, darwin)).pop(child, None)


def key(mac, code, letter, **more):
    mac.send("keyDown:", keyCode=code, charactersIgnoringModifiers=letter, **more)


def swipe(mac, right, down, **more):
    deltas = {"deltaY": down / 10, "scrollingDeltaX": right, "scrollingDeltaY": down}
    mac.send("scrollWheel:", hasPreciseScrollingDeltas=True, **deltas, **more)


def test_quitting_saves_the_game_first(play, mac):
    play()
    assert mac.delegate["applicationShouldTerminate:"](None, None) == 1
    assert len(list_saves()) == 1


def test_quitting_is_called_off_if_the_game_cannot_be_saved(play, mac, goldmarch_home):
    player = play()
    (goldmarch_home / "saves").touch()
    assert mac.delegate["applicationShouldTerminate:"](None, None) == 0
    assert "The game was not saved" in player.reads()


@pytest.mark.parametrize(("code", "letter"), [(KEY_M, "m"), (KEY_M, "ь"), (0x29, "m")])
def test_a_letter_works_under_english_russian_and_french_layouts(play, mac, code, letter):
    player = play()
    key(mac, code, letter)
    assert player.ui.layers_shown


def test_a_french_digit_needs_no_shift(play, mac):
    player = play()
    key(mac, KEY_1, "&")
    assert player.ui.tool.kind == "warrior_guild"


@pytest.mark.parametrize("modifiers", [0, COMMAND])
def test_a_key_whose_release_cmd_swallows_does_not_scroll_for_ever(play, mac, modifiers):
    player = play()
    key(mac, KEY_W, "w", modifierFlags=modifiers)
    mac.send("flagsChanged:", keyCode=LEFT_COMMAND, modifierFlags=COMMAND)
    mac.send("flagsChanged:", keyCode=LEFT_COMMAND)
    before = player.camera.y
    player.wait()
    assert player.camera.y == before


def test_cmd_copies_a_skirmishs_code(window, mac, monkeypatch):
    from tests.player import Player

    copied = []
    monkeypatch.setattr(window, "set_clipboard_text", copied.append)
    window.navigator.show_title()
    Player(window).click("skirmish")
    key(mac, 0x08, "с", modifierFlags=COMMAND)
    assert len(copied) == 1


def test_a_wheel_and_two_fingers_both_scroll_a_list_the_way_that_the_system_says(play, mac):
    player = play()
    for name in ("menu", "handbook"):
        player.click(name)
    player.type("e")  # a search that lists nearly every page
    name, area = min(player.view.canvas.scrollers.items(), key=lambda it: it[1].x)
    at, scrolled = player._point_at(area.centre), player.view.canvas.scrolled
    mac.send("scrollWheel:", at, hasPreciseScrollingDeltas=False, deltaY=-1)
    assert scrolled[name] == 48
    swipe(mac, 0, 30, at=at)
    assert scrolled[name] == 18


def test_two_fingers_carry_the_map_along_and_a_pinch_zooms_it(play, mac):
    player = play()
    spot, zoom = player.camera.to_world(700, 300), player.camera.zoom
    swipe(mac, 40, 25)
    player.wait()
    assert (player.on_map(*spot), player.camera.zoom) == ((740, 275), zoom)
    mac.send("magnifyWithEvent:", magnification=0.2)
    player.wait(1)
    assert player.camera.zoom == pytest.approx(zoom * 1.2, rel=0.03)


def test_a_swipe_turns_a_lord_and_its_momentum_does_not(ride, mac):
    player = ride(make_realm())
    facing = player.ui.lord.facing
    for phase in (0, 0, *[4] * 10):
        swipe(mac, -70, 0, at=(700, 400), momentumPhase=phase)
        player.wait(0.5)
    assert player.ui.lord.facing == (facing + 1) % 8
