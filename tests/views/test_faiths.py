"""Choosing a faith, and arranging its spells, by the mouse and the keys."""

from game.storage.settings import read_settings
from game.ui.kingdom.spell_bar import bar_of
from game.ui.kingdom.spell_slots import arranged, moved
from game.ui.kingdom.tool_kinds import Casting
from tests.worlds import building


def test_rivals_are_compared_before_one_is_begun_and_it_then_takes_their_place(play):
    player = play()
    player.click("page 3")
    player.click("choice hearth_shrine")
    for words in ("Reeve", "Beastmaster", "Sanctuary", "Snare", "pelts", "Shuts out: Hunt shrine"):
        assert words in player.reads()
    assert player.ui.is_held
    player.click("build hunt_shrine")
    player.click(player.on_map(22, 14))
    assert building(player.ui.game.world, "hunt_shrine")
    named = player.view.canvas.spot_named
    assert named("build hunt_shrine")
    assert not any(map(named, ("choice hearth_shrine", "build hearth_shrine")))


def test_the_book_says_what_opens_a_spell_and_keys_follow_the_remembered_bar(play):
    player = play(buildings=[("hunt_shrine", 20, 10)])
    player.press("_0")
    player.hover("book rise")
    assert "This must come first: Grave shrine." in player.reads()
    player.click("book snare")
    player.press("T")
    player.press("ESCAPE")
    player.press("T")
    assert player.ui.tool == Casting("snare")
    assert read_settings()[0].spell_places["snare"] == 0


def test_shift_reaches_the_second_row_of_the_bar(play):
    from pyglet.window import key

    player = play(buildings=[("hunt_shrine", 20, 10)])
    player.window.on_key_press(key.Y, key.MOD_SHIFT)
    assert player.ui.tool == Casting(bar_of(player.ui)[6])


def test_a_level_without_choices_shows_neither_the_page_nor_the_book(play):
    named = play(buildable=["market"], spells=["heal", "snare"]).view.canvas.spot_named
    assert named("spell heal")
    assert not any(map(named, ("page 3", "spellbook", "spell snare")))


def test_an_arrangement_holds_in_a_game_with_other_spells():
    spells = [*"abcdef"]
    chosen = moved(arranged(spells, {}), {"x": 1}, "f", 0)
    assert arranged(spells, chosen)[:6] == [*"fbcdea"]
    assert arranged(spells[:5], chosen) == [*"abcde"]
    assert arranged([*"acdex"], chosen) == [*"axcde"]
