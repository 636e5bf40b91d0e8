"""The handbook: every page opens and fits, its figures are the content's, and it can be walked."""

import gettext
import re
import time
from dataclasses import replace
from itertools import combinations

import pytest

from game import text
from game.content.mods import load_content
from game.render.sprites.sheets import stand_in
from game.text.handbook import Handbook
from game.text.handbook.page import Chapter
from game.ui.kit.canvas import Print, Words
from tests.player import Player
from tests.views.test_every_screen import Shouting

MOD = """
units:
  warrior: {hp: 777}
  fir_yeti:
    name: Ёлочный йети
    art: troll
    role: monster
    hp: 4321
    speed: 0.3
    weapon: {attack: 20}
    gear: {weapon: 2}
    phases: [{below_percent: 37, summons: [goblin, goblin]}]
buildings:
  warrior_guild: {guild: {price: 163}}
  goblin_camp: {lair: {brood: [fir_yeti]}}
rules:
  taxes: {share_percent: 23, till_capacity: 1234}
"""


@pytest.fixture(scope="module")
def content():
    return load_content()


@pytest.fixture
def modded(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "mod.yaml").write_text(MOD, encoding="utf-8")
    return load_content([tmp_path])


def open_handbook(window, content):
    from game.views.menus.dialogs import Message
    from game.views.menus.handbook import HandbookView

    window.replace_all(Message(window, "", ""))
    window.push(HandbookView(window, Handbook(content)))
    return Player(window)


def title(player):
    return player.view.reader.page.title


def backspace(player):
    """The window sends a press, then an edit, then a release."""
    from pyglet.window import key

    player.window.on_key_press(key.BACKSPACE, 0)
    player.window.on_text_motion(key.MOTION_BACKSPACE)
    player.window.on_key_release(key.BACKSPACE, 0)


def every_page(player):
    """Walks the whole book by the keys, and yields at each page's top and foot."""
    from pyglet.window import key

    reader = player.view.reader
    for pages in reader.book.chapters.values():
        for page in pages:
            assert reader.page is page
            assert player.view.canvas.spot_named("entry {} {}".format(*page.address)).area.height
            yield page
            if "handbook page" in player.view.canvas.scrollers:
                player.window.on_key_press(key.PAGEDOWN, 0)
                yield page
            player.window.on_key_press(key.DOWN, 0)
        player.window.on_key_press(key.RIGHT, 0)


def test_everything_in_the_content_has_a_page_and_every_link_leads_to_one(content):
    book = Handbook(content)
    tables = "units", "buildings", "items", "traits", "skills", "spells", "research", "fortunes"
    tables += "petitions", "trainings", "enchantments", "charters"
    keys = [key for table in (*tables, "statuses", "families") for key in getattr(content, table)]
    assert sorted(key for chapter, key in book.pages if chapter != Chapter.RULES) == sorted(keys)
    assert {link.to for page in book.pages.values() for link in page.links} <= set(book.pages)


def test_a_chapter_without_pages_is_left_out(content):
    assert Chapter.EVENTS not in Handbook(replace(content, fortunes={}, charters={})).chapters


def test_every_page_opens_with_its_pictures_and_fits_the_least_window(window, content):
    window.set_size(1024, 640)
    for _ in range(100):  # the window system reports earlier sizes first
        time.sleep(0.05)
        window.dispatch_events()
        if window.size == (1024, 640):
            break
    assert window.size == (1024, 640)
    player = open_handbook(window, content)
    for page in every_page(player):
        strokes = player.view.canvas.strokes
        assert page.title in player.reads()
        assert stand_in().read_image() not in [
            it.ink.image for it in strokes if isinstance(it.ink, Print)
        ]
        lines = [it for it in strokes if isinstance(it.ink, Words)]
        for line in lines:
            assert line.clip.x - 1 <= line.area.x <= line.area.right <= line.clip.right + 1, line
            assert not re.search("[{}…]", line.ink.text), line
        for one, other in combinations([it.area.within(it.clip) for it in lines], 2):
            assert one.within(other).width < 1 or one.within(other).height < 4, page.title


def test_every_word_can_be_translated(window, content):
    text.use_catalogue(Shouting())
    try:
        player = open_handbook(window, content)
        small = re.compile("[a-z]+(?![A-Z])")  # a name in mid-sentence gets a small initial
        missed = {word for _ in every_page(player) for word in small.findall(player.reads())}
    finally:
        text.use_catalogue(gettext.NullTranslations())
    assert not missed


def test_the_changed_numbers_of_a_mod_show(window, modded):
    player = open_handbook(window, modded)
    player.click("entry rules gold")
    assert "The crown's share 23% A till holds 1,234 gold" in player.reads()
    player.click("chapter heroes")
    assert "Health 777" in player.reads()
    player.press("PAGEDOWN")
    assert "Warriors' guild 163 gold" in player.reads()


def test_the_new_monster_of_a_mod_is_found_in_any_case_and_linked_both_ways(window, modded):
    player = open_handbook(window, modded)
    player.type("ЕЛОЧНЫЙ")
    found = [page.title for page in player.view.reader.listed]
    assert found == ["Ёлочный йети", "Weapon", "Goblin", "Goblin camp"]
    assert "Health 4,321 Defence 0 Attack 26" in player.reads()
    assert "Below 37% health Goblin × 2" in player.reads()
    player.press("PAGEDOWN")
    assert "Bred at Goblin camp" in player.reads()


def test_a_link_is_followed_by_the_mouse_and_back_returns(window, content):
    player = open_handbook(window, content)
    player.click("chapter buildings")
    player.click("entry buildings ranger_guild")
    player.click("link 0")
    assert title(player) == "Ranger"
    player.click("back")
    assert title(player) == "Rangers' guild"


def test_the_keys_reach_every_link_and_backspace_brings_the_search_back(window, content):
    player = open_handbook(window, content)
    player.type("castle")
    for place in range(len(player.view.reader.page.links)):
        player.press("TAB")
        assert player.view.canvas.spot_named(f"link {place}").area.height > 30
    player.press("TAB")
    player.press("ENTER")
    assert title(player) == "Stout boots"
    backspace(player)
    assert (title(player), player.view.reader.query) == ("Castle", "castle")
    backspace(player)
    assert player.view.reader.query == "castl"


def test_a_search_that_finds_nothing_says_so_and_escape_closes(window, content):
    player = open_handbook(window, content)
    player.type("qqq")
    for key in ("DOWN", "TAB", "ENTER", "PAGEDOWN"):
        player.press(key)
    assert "Nothing matches." in player.reads()
    player.click("clear search")
    assert "Nothing matches." not in player.reads()
    assert title(player) in player.reads()
    player.press("ESCAPE")
    assert player.screen == "Message"
