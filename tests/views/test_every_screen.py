"""A sweep of every screen and panel: the words fit, and all of them went through gettext."""

import gettext
import re
import time
from itertools import combinations

import pytest

from game import text
from game.content.definitions.abilities import phase_statuses
from game.content.definitions.units import Role
from game.content.geometry import Rect
from game.content.levels.files import built_in_levels
from game.content.realm.catalogue import PRINCIPALS
from game.play.opening import open_game
from game.rules.kingdom.commands.research import StartResearch
from game.rules.kingdom.entities import FIRST_CROWN, Outcome
from game.rules.kingdom.queries.land import nearest_site
from game.rules.kingdom.queries.registers import Register
from game.rules.kingdom.queries.survey import survey
from game.rules.kingdom.scenario.random_events import befall
from game.rules.kingdom.town.sites import add_building, clear_building
from game.rules.realm.castles.model import Champion
from game.rules.realm.state import Ending, Verdict
from game.ui.kit.canvas import Words
from tests.player import RIGHT, Player
from tests.realm_worlds import PRINCE, QUEEN, campaign_of
from tests.tavern_missions import add_hero, tavern_campaign, win
from tests.views.realms import busy_realm, warring_realm
from tests.worlds import afflict, crown, give, set_hp, spawn, unit
from tools.measure_heroes import start

pytestmark = pytest.mark.slow


class Shouting(gettext.NullTranslations):
    """Turns all but the placeholders into capitals, so that a word that was missed stands out."""

    def gettext(self, message):
        return re.sub(
            r"{[^}]+}|[a-z]", lambda it: it[0] if len(it[0]) > 1 else it[0].upper(), message
        )

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


@pytest.fixture(scope="module")
def grown(tmp_path_factory):
    """Every class, building and monster, a grave, research under way and a muster."""
    game = start(seed=1)
    world, content = game.world, game.world.content
    while world.tick < 1500 or not any(
        flag.muster for flag in survey(world, crown(world)).flags.values()
    ):
        game.step()
    for wall in world.walls(crown(world))[3:]:  # one panel is like another
        clear_building(world, wall)
    for kind in ("tavern", "library", "tax_office", "trading_post", "temple", "crypt", "spire"):
        site = nearest_site(world, crown(world), "temple", (62, 92))
        add_building(world, FIRST_CROWN, kind, Rect(*site, *content.buildings[kind].size), 1)
    x, y = world.buildings[crown(world).castle].footprint.door
    for index, kind in enumerate(content.units_with(Role.MONSTER)):
        monster = spawn(
            world, kind, *world.grid_for(crown(world)).nearest_open((x - 8 + index, y + 3))
        )
        for status, _ in phase_statuses(kind, content.units[kind]):
            afflict(world, monster, status)
    set_hp(world, unit(world, "rogue"), 0)
    give(world, crown(world).treasury, 1000)
    game.command(StartResearch(crown(world).castle, "stout_boots"))
    befall(world, crown(world), "tax_rise")
    game.step()
    path = tmp_path_factory.mktemp("saves") / "grown.goldmarch"
    game.save(path)
    return path


def tour(player, save):
    """Yields on each screen and panel."""
    yield from _menus(player)
    yield from _realm(player)
    yield from _office(player)
    yield from _tavern_mission(player)
    yield from _mission(player, save)


def _menus(player):
    player.window.navigator.show_title()
    yield
    for name in ("load", "help", "handbook", "skirmish", "mods"):
        player.click(name)
        yield
        player.press("ESCAPE")
    for first, names in (
        ("settings", ["keys"]),
        ("new", [f"level {it.id}" for it in built_in_levels() if _is_listed(it)]),
    ):
        player.click(first)
        yield
        for name in names:
            player.click(name)
            yield
            player.press("ESCAPE")
        player.press("ESCAPE")
    for name in ("new", "campaign goldmarch", "close"):
        player.click(name)
        yield
    for level in (it for it in built_in_levels() if it.kind == "story"):
        for name in (f"mission {level.id}", "play"):
            player.click(name)
            yield
        player.press("ESCAPE")


def _is_listed(level):
    return not level.secret and level.kind != "story"


def _realm(player):
    realm = busy_realm()
    player.window.navigator.play_realm(campaign_of(realm))
    yield
    for key in ("U", "Y", "R", "E", "M", "X", "O", "D", "F", "L", "TAB", "M"):
        player.press(key)
        yield
    player.click(player.on_map(9.5, 5.5))
    yield
    player.press("ESCAPE")
    yield
    for name in ("help", "rewind", "handbook"):
        player.click(name)
        yield
        player.press("ESCAPE")
    player.press("ESCAPE")
    realm.lords[QUEEN].alive = False
    for role in PRINCIPALS:
        realm.roles[role].at, realm.roles[role].commander = realm.level.home_gate, PRINCE
    player.press("D")
    yield


def _office(player):
    player.window.navigator.play_realm(campaign_of(warring_realm(players=2)))
    yield
    player.press("ENTER")
    for names in (
        "castle, plot citadel, plot war_camp, tab research, tab troops, tab market, tab tavern",
        "castles, castle 2, tab tavern, houses, state, honours, letters, letter 2",
        "marches, muster, to 8 False, errand hold, to 3 False, land, view, layers",
    ):
        for name in names.split(", "):
            player.click(name)
            yield
    player.ui.realm.ending = Ending(Verdict.CONQUEST)
    player.wait()
    yield


def _tavern_mission(player):
    campaign, stronghold = tavern_campaign(levels={"barracks": 4, "tavern": 10, "market": 4})
    stronghold.castle.champion = Champion("Ragna", "ranger", 3)
    player.window.navigator.play_realm(campaign).ui.show_castle(stronghold.id, tab="tavern")
    for name in ("mission", "steward", "take over"):
        player.click(name)
        yield
    player.press("ESCAPE")
    yield
    player.click("give up")
    yield
    player.click("no")
    player.click("steward")
    add_hero(player.view.game, "Ragna", level=12, kills=140)
    win(player.view.game)
    player.wait()
    yield
    for name in ("look", "return"):
        player.click(name)
        yield


def _mission(player, save):
    player.window.navigator.load(save)
    ui = player.ui
    player.press("M")
    player.click("minimap")
    player.click(player.on_map(player.camera.x, player.camera.y - 3), RIGHT)
    for entity in [
        *ui.game.world.units,
        *ui.game.world.buildings,
        *ui.survey.flags,
        *ui.survey.chests,
    ]:
        if ui.place_of(entity):
            ui.select(entity)
            player.view.refresh()
            yield
    player.press("K")
    for _ in range(4):
        yield
        player.scroll((200, 200), -9)
    player.press("J")
    for _ in range(3):
        yield
        player.scroll((200, 200), -9)
    player.press("L")
    for register in Register:
        player.click(register)
        yield
    player.press("ESCAPE")
    for name in (
        "threats",
        "works",
        "bounties",
        "legend",
        "bounty tool",
        "page 3",
        "spellbook",
        "book heal",
        "close sheet",
        "page 1",
        "page 2",
        "build wall",
        "spell heal",
        "menu",
        "restart",
    ):
        player.click(name)
        yield
    player.press("ESCAPE")
    for name in ("save", "rewind"):
        player.click(name)
        yield
        player.press("ESCAPE")
    for outcome in (Outcome.VICTORY, Outcome.DEFEAT):
        player.window.navigator.load(save)
        crown(player.ui.game.world).outcome = outcome
        player.wait(3)
        yield
        player.scroll((player.window.width // 2, player.window.height // 2), -20)
        yield
    player.click("watch")
    yield
    player.window.navigator.play_kingdom(open_game("high_gate", 1, "normal"))
    player.wait(0.5)
    for name in ("choose a charter", "close charters", "page 3", "choice hearth_shrine"):
        player.click(name)
        yield


@pytest.mark.parametrize(
    ("language", "size"),
    [
        *(("en", size) for size in ((1024, 640), (1280, 720), (2560, 1440), (3840, 2160))),
        *(("ru", size) for size in ((1024, 640), (2560, 1440))),
    ],
)
def test_no_words_overlap_or_leave_the_window(window, grown, language, size):
    text.use_language(language)
    window.set_size(*size)
    for _ in range(100):  # the window system reports earlier sizes first
        time.sleep(0.05)
        window.dispatch_events()
        if window.size == size:
            break
    assert window.size == size
    from game.ui.kit.controls import tooltip
    from game.views.screen import TIP_WIDTH

    tips = set()
    for _ in tour(Player(window), grown):
        canvas = window.top.canvas
        lines = [it for it in canvas.strokes if isinstance(it.ink, Words) and it.ink.text]
        for line in lines:
            assert line.clip.x - 1 <= line.area.x <= line.area.right <= line.clip.right + 1, line
            assert canvas.area.shrunk(-1, -1).holds(*line.area.within(line.clip)[:2]), line
            assert len(line.ink.text) > 1 or not line.ink.text.islower(), "a word was broken"
        for tip in {spot.tip for spot in canvas.spots if spot.tip} - tips:
            tips.add(tip)
            assert tooltip(tip).size(canvas, TIP_WIDTH)[1] < canvas.area.height, tip
        for one, other in combinations(lines, 2):
            shared = one.area.within(one.clip).within(other.area.within(other.clip))
            is_shadow = one.ink.text == other.ink.text
            assert is_shadow or shared.width < 1 or shared.height < 4, (one.ink, other.ink)


def test_every_word_on_screen_can_be_translated(window, grown):
    text.use_catalogue(Shouting())
    try:
        player, missed = Player(window), set()
        for _ in tour(player, grown):
            tips = [spot.tip for spot in window.top.canvas.spots if spot.tip]
            parts = [
                part
                for it in tips
                for part in (it.title, it.text, it.warning, *sum(it.figures, ()))
            ]
            shown = re.sub(r"/\S+", "", " ".join([player.reads(), *parts]))  # but for paths
            missed.update(re.findall(r"[A-Za-z][a-z]+\b", shown))
    finally:
        text.use_catalogue(gettext.NullTranslations())
    assert missed == {"Goldmarch", "English"}  # a language is always named in its own words
