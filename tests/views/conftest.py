"""One window for all the tests of a module, and small missions to play in it."""

import pytest

from game.content.scenery import Scenery
from game.play.game import Game
from game.storage.saves import Extras
from game.storage.settings import Settings
from game.text import use_language
from tests.player import Player
from tests.realm_worlds import campaign_of
from tests.worlds import make_kingdom


@pytest.fixture(scope="module")
def window(display):
    from game.views.host import Host

    host = Host(Settings())
    host.set_location(0, 0)
    yield host
    host.close()


@pytest.fixture
def host(window):
    from game.ui.kit.bindings import bind

    window.settings, window.stack, window.pointer = Settings(pause_unfocused=False), [], None
    window.watcher = None
    bind({})
    use_language("en")
    yield window
    window.ctx.gc()


@pytest.fixture
def play(host):
    """Opens a small kingdom, made as `make_kingdom` makes it, and returns its player."""
    from game.views import flow

    def open_kingdom(land=(48, 36), castle=(10, 10), **level):
        kingdom = make_kingdom(land, castle=castle, **level)
        flow.play(host, Game(kingdom, Extras(Scenery())))
        player = Player(host)
        player.wait()
        return player

    return open_kingdom


@pytest.fixture
def ride(host):
    def open_realm(realm, kind=Player):
        from game.views import flow

        flow.ride(host, campaign_of(realm))
        host.dispatch_events()
        player = kind(host)
        player.wait()
        return player

    return open_realm
