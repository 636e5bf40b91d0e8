"""A save opens whole although its content is outside the ranges that a mod's files must keep to."""

from game import limits
from game.content.levels.scenery import Scenery
from game.play.game import Game
from game.play.realm_game import RealmGame
from game.storage.codec import state_hash
from game.storage.saves import Extras
from tests.realm_worlds import campaign_of, make_realm
from tests.worlds import make_world, run, units

LAVISH = """
units: {warrior: {sight: 400, radius: 6, weapon: {siege_percent: 1000000000}}}
buildings:
  house: {price_growth: 1000}
  goblin_camp: {lair: {raids: {first_seconds: 1, every_seconds: 1}}}
difficulties: {normal: {extra_raiders: 1000000000}}
"""


def test_a_kingdom_opens_and_plays_on_under_the_cap(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "UNRESERVED_UNITS", 100)
    world = make_world(
        changes=LAVISH, units=[("warrior", 20.5, 20.5)], buildings=[("goblin_camp", 32, 3)]
    )
    Game(world, Extras(Scenery())).save(path := tmp_path / "lavish.goldmarch")
    game = Game.load(path)
    assert state_hash(game.world) == state_hash(world)
    assert game.rewound(game.extras.recording.snapshots[0]).world.content == world.content
    run(game.world, 6)
    assert 0 < len(units(game.world, "goblin")) <= 100


def test_a_realm_opens(tmp_path):
    realm = make_realm(changes="{day: {quarters: 5000}, garrisons: {most: 1000000000}}")
    campaign_of(realm).save(path := tmp_path / "lavish.goldmarch")
    assert state_hash(RealmGame.load(path).realm) == state_hash(realm)
