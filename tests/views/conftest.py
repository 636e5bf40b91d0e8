"""One window for all the tests of a module, and small missions to play in it."""

import pytest

from game.content.levels.scenery import Scenery
from game.play.game import Game
from game.storage.saves import Extras
from game.storage.settings import Settings
from game.text import use_language
from tests.player import Player
from tests.realm_worlds import campaign_of
from tests.worlds import make_world


@pytest.fixture(scope="module")
def shared_window(display):
    from game.views.screen_navigator import ScreenNavigator
    from game.views.window import GameWindow

    window = GameWindow(Settings(), navigator=ScreenNavigator)
    window.set_location(0, 0)
    yield window
    window.close()


@pytest.fixture
def window(shared_window):
    from game.ui.kit.bindings import bind

    shared_window.settings, shared_window.stack, shared_window.pointer = (
        Settings(pause_unfocused=False),
        [],
        None,
    )
    shared_window.watcher = None
    bind({})
    use_language("en")
    yield shared_window
    shared_window.ctx.gc()


@pytest.fixture
def play(window):
    """Opens a small kingdom, made as `make_world` makes it, and returns its player."""

    def open_kingdom(land=(48, 36), castle=(10, 10), **level):
        world = make_world(land, castle=castle, **level)
        window.navigator.play_kingdom(Game(world, Extras(Scenery())))
        player = Player(window)
        player.wait()
        return player

    return open_kingdom


@pytest.fixture
def ride(window):
    def open_realm(realm, kind=Player):
        window.navigator.play_realm(campaign_of(realm))
        window.dispatch_events()
        player = kind(window)
        player.wait()
        return player

    return open_realm
