"""A watched realm starts afresh when its map, its tale or its mod's content is saved."""

from game.modding.starter import FIRST_REALM
from game.modding.watcher import Watcher
from game.play.realm_game import RealmGame


def reloaded(watcher):
    assert [watcher.has_changed(), watcher.has_changed()] == [False, True]
    return watcher.load()


def test_a_realm_is_started_again_as_its_lore_is_added_broken_and_mended(mod):
    watcher, realm_content = Watcher(mod / FIRST_REALM, [], 1, "normal"), mod / "realm/more.yaml"
    assert isinstance(watcher.load(), RealmGame)
    assert not watcher.has_changed()
    realm_content.write_text("day: {quarters: many}")
    assert reloaded(watcher) is None
    assert [it.file for it in watcher.problems] == [realm_content]
    realm_content.write_text("day: {quarters: 40}")
    assert isinstance(campaign := reloaded(watcher), RealmGame)
    assert (campaign.realm.content.day.quarters, watcher.problems) == (40, [])


def test_a_difficulty_that_the_realm_lacks_is_a_problem(mod):
    watcher = Watcher(mod / FIRST_REALM, [], 1, "gentle")
    assert watcher.load() is None
    assert "`gentle` is unknown" in str(watcher.problems[0])


def test_tiled_is_given_a_watched_mods_new_artefact(mod):
    orb = "{name: Orb, description: Round., art: moon, owner: seer, power: seek}"
    (mod / "realm/orb.yaml").write_text(f"artefacts: {{orb: {orb}}}")
    watcher = Watcher(mod / FIRST_REALM, [], 1, "normal")
    assert watcher.load()
    watcher.refresh_kit()
    assert ((mod / "templates/realm/orb.tx").exists(), watcher.warnings) == (True, [])
