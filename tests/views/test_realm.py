"""A realm, played on its screens."""

import numpy as np
import pytest

from game.content.realm.catalogue import PRINCIPALS
from game.content.realm.level import Square
from game.storage.codec import state_hash
from game.storage.files import home
from game.storage.playthroughs import Slot
from game.storage.progress import Progress
from game.storage.save_folder import list_saves
from tests.player import REAL, RIGHT, Player
from tests.realm_worlds import (
    EAST,
    FIRST,
    NORTH,
    PRINCE,
    QUEEN,
    SOUTH,
    arm,
    lord,
    make_realm,
    prince,
    put,
    stock,
)
from tests.views.realms import SAGE, SEER, SURLY, WILLING, busy_realm


def view_pixels(player):
    """Between the hint and the bar."""
    player.window.settings.renderer = "plain"  # no snow falls, and the clouds stand still
    player.wait(1.6)
    return np.array(player.window.picture(), int)[130:590, 260:]


def test_a_day_is_played_with_the_classic_keys(ride):
    realm = busy_realm()
    stock(realm, 1, 1)
    player, lords = ride(realm, REAL), realm.lords
    for key in range(1, 9):
        player.press(f"_{key}")
        assert lords[PRINCE].facing == key - 1
    for key, words in (("U", "By nature good"), ("Y", "Garrison: 1,000"), ("R", "Ahead:")):
        player.press(key)
        assert words in player.reads()
    player.press("W")
    assert player.ui.page is None

    for key in ("_3", "E", "_2"):
        player.press(key)
    assert "Sure to agree" in player.reads()
    player.press("ENTER")
    assert lords[WILLING].commander == PRINCE

    for key in ("B", "_1", "Q"):
        player.press(key)
    assert lords[SEER].at == Square(1, 1)
    assert "The watchers say" in player.reads()

    for key in ("N", "E", "_1"):
        player.press(key)
    assert lords[SAGE].quarters == 0
    for key in ("M", "A", "_4"):
        player.press(key)
    assert player.ui.lord is lords[WILLING]
    player.press("C")
    player.press("Z")
    assert len([*(home() / "pictures").glob("*.png")]) == 1

    player.press("D")
    player.press("T")
    assert realm.is_night
    assert "None of yours fought" in player.reads()
    player.press("F")
    assert "The dawn of day 2" in player.reads()
    saved = state_hash(realm)
    for key in ("S", "ENTER", "_1", "J"):
        player.press(key)
    assert state_hash(realm) != saved
    player.click("save Test- on day 2")
    assert state_hash(player.ui.realm) == saved


def test_a_day_is_played_with_the_mouse_alone(ride):
    realm = busy_realm()
    player, lords = ride(realm, REAL), realm.lords
    for name in ("meet", f"approach {WILLING}", f"lord {SEER}", "army", "recruit", "close", "view"):
        player.click(name)
    assert (lords[WILLING].commander, lords[SEER].men) == (PRINCE, 1100)

    player.wait(1)
    player.click(player.on_map(4.5, 0.5))
    quoted = player.ui.ride
    assert "there today" in player.reads()
    assert lords[SEER].at == Square(1, 2)
    player.click("ride")
    player.wait_for(lambda: not player.ui.is_riding, 5)
    assert (lords[SEER].at, lords[SEER].quarters) == (Square(4, 0), 31 - quoted.quarters)

    for name in ("view", f"lord {SAGE}", f"face {SOUTH}", "meet"):
        player.click(name)
    assert "Sure to refuse" in player.reads()
    assert "of 300" in player.reads()
    player.click("attack")
    player.click("night")
    assert f"lost {300 - lords[SURLY].men} and" in player.reads()
    player.click("dawn")
    player.click("report 0")
    assert "The night's battles" in player.reads()


def test_what_stands_in_the_landscape_can_be_clicked_and_ridden_to(ride):
    realm = make_realm((9, 9), paint=[("T", 4, 5)], prince=prince(4, 8))
    player = ride(realm)
    left, bottom, width, height = player.camera.viewport
    tower = round(left + width / 2), round(bottom + height * 0.52)
    player.hover(tower)
    assert "The tower of" in player.reads()
    player.click(tower)
    player.click(tower)
    player.wait_for(lambda: not player.ui.is_riding, 5)
    assert realm.lords[PRINCE].at == Square(4, 5)


def test_a_long_ride_is_kept_overnight_and_a_right_click_forgets_it(ride):
    realm = make_realm((24, 4), charted=True, prince=prince(0, 1))
    player = ride(realm)
    player.press("TAB")
    player.click(player.on_map(11.5, 1.5))
    assert "there on day 2" in player.reads()
    player.press("G")
    assert realm.lords[PRINCE].at == Square(7, 1)
    for key in ("F", "ENTER", "G"):
        player.press(key)
    assert realm.lords[PRINCE].at == Square(11, 1)
    player.wait(1)
    player.click(player.on_map(13.5, 1.5))
    player.click(player.on_map(12.5, 1.5), RIGHT)
    assert player.ui.ride is None


def test_a_ride_to_a_stranger_stops_before_him_and_shows_the_chances(ride):
    realm = make_realm(charted=True, prince=prince(0, 1), lords=[lord(4, 1, "fey")])
    player = ride(realm)
    player.press("TAB")
    player.click(player.on_map(4.5, 1.5), times=2)
    player.wait_for(lambda: player.ui.page, 5)
    assert (realm.lords[PRINCE].at, realm.lords[PRINCE].facing) == (Square(3, 1), EAST)
    assert "where 4 is needed" in player.reads()


def test_no_key_that_is_pressed_twice_starts_a_fight_or_wastes_a_day_or_a_power(ride):
    realm = make_realm(charted=True, lords=[lord(1, 0, "fey", traits="treacherous")])
    blade, player = arm(realm, PRINCE), ride(realm)
    player.press("TAB")
    player.click(player.on_map(1.5, 0.5))
    for key in ("ENTER", "ENTER"):
        player.press(key)
    assert "where 4 is needed" in player.reads()
    for key in ("E", "_4"):
        player.press(key)
    assert (realm.lords[PRINCE].fighting, blade.used) == (False, False)
    for key in ("_4", "F", "F", "D"):
        player.press(key)
    assert (blade.used, realm.day, realm.is_night) == (True, 2, False)


def test_a_ride_stops_when_an_enemy_comes_into_sight(ride):
    realm = make_realm((14, 4), charted=True, lords=[lord(7, 2, "ice_guard", liege=QUEEN)])
    player = ride(realm)
    player.press("TAB")
    player.click(player.on_map(6.5, 0.5))
    player.press("G")
    assert realm.lords[PRINCE].at == Square(3, 0)
    assert "sees the Queen's banners" in player.reads()


def test_a_ride_up_onto_strangers_stops_at_the_foot_of_the_stair(ride):
    lords = [lord(3, 0, "fey"), lord(3, 2, liege=PRINCE)]
    realm = make_realm(paint=[("G", 3, 0)], tunnels="..==", charted=True, lords=lords)
    put(realm, PRINCE, 2, 0, 1)
    player = ride(realm)
    player.press("TAB")
    player.click(player.on_map(3.5, 0.5))
    player.press("G")
    assert realm.lords[PRINCE].at == Square(3, 0, 1)
    assert "Strangers bar the way" in player.reads()


def test_lords_ride_together_and_can_all_be_called_to_one(ride):
    realm = busy_realm()
    player, company = ride(realm), [realm.lords[it] for it in (PRINCE, SEER, SAGE)]
    player.press("TAB")
    player.click(player.on_map(3.5, 0.5))
    player.press("H")
    assert {it.at for it in company} == {Square(3, 0)}
    for key in ("_3", "Q", "TAB", "M"):
        player.press(key)
    player.click("call all")
    assert {it.at for it in company} == {Square(4, 0)}


def test_a_lord_in_battle_is_told_so_and_is_not_ridden_off_with_the_rest(ride):
    realm = make_realm(charted=True, lords=[lord(3, 3, "fey", name="Ash")])
    put(realm, PRINCE, 3, 3)
    player = ride(realm)
    assert "faces Ash. To stay is to fight tonight." in player.reads()
    player.press("TAB")
    player.click(player.on_map(5.5, 3.5))
    player.press("G")
    assert realm.lords[PRINCE].at == Square(3, 3)


def test_an_item_is_handed_to_a_lord_on_the_same_square(ride):
    realm = busy_realm()
    (blade,), player = realm.borne_by(realm.lords[PRINCE]), ride(realm)
    for name in ("lord", f"give {blade.id}", f"give {blade.id} {SEER}"):
        player.click(name)
    assert blade.bearer == SEER


def test_a_towers_message_reads_the_same_wherever_its_hearer_goes(ride):
    realm = busy_realm()
    stock(realm, 1, 1)
    player = ride(realm)
    for key in ("_1", "Q"):
        player.press(key)
    (message,) = realm.knowledge[PRINCE].journal
    words = player.ui.news_of(message).words
    put(realm, PRINCE, 7, 1)
    assert player.ui.news_of(message).words == words


def test_a_step_that_cannot_be_taken_says_why(ride):
    player = ride(busy_realm())
    player.press("Q")
    player.hover("step")
    assert "Strangers bar the way" in player.reads()


def test_turning_glides_and_ends_on_what_lies_that_way(ride):
    player = ride(make_realm((9, 9), paint=[("m", 5, 3, 2, 3)], prince=prince(4, 4)))
    north = view_pixels(player)
    player.press("_3")
    midway = np.array(player.window.picture(), int)[130:590, 260:]
    east = view_pixels(player)
    assert min(abs(midway - north).mean(), abs(midway - east).mean()) > 3
    assert east[:150].std(axis=1).mean() > north[:150].std(axis=1).mean() + 10
    player.press("_1")
    assert abs(view_pixels(player) - north).max() <= 1


def test_the_sky_follows_the_lords_hours_and_a_tunnel_has_none(ride):
    def sky(quarters=31, night=False, below=0):
        realm = make_realm((9, 9), paint=[("G", 4, 4)], tunnels="....= " * 5, prince=prince(4, 4))
        realm.lords[PRINCE].quarters = quarters
        put(realm, PRINCE, 4, 4, below)
        player = ride(realm)
        if night:
            player.press("D")
        return view_pixels(player)[:190].mean(axis=(0, 1))

    noon, dusk, night, tunnel = sky(15), sky(0), sky(night=True), sky(below=1)
    assert noon[2] - noon[0] > dusk[2] - dusk[0] + 30
    assert night.sum() < noon.sum() / 2
    assert tunnel[0] > tunnel[2]


def test_only_what_the_house_can_see_is_drawn(ride):
    def picture(*lords):
        realm = make_realm((9, 12), prince=prince(4, 11), lords=lords)
        realm.lords[PRINCE].facing = NORTH
        return view_pixels(ride(realm))

    empty = picture()
    assert (picture(lord(4, 5, "giant")) == empty).all()
    assert (picture(lord(4, 8, "giant")) != empty).any()


@pytest.mark.parametrize("layer", ["reach", "allegiances", "threats", "mist", "tunnels"])
def test_each_layer_of_the_map_can_be_switched_off(ride, layer):
    realm = busy_realm()
    put(realm, SEER, 8, 4)
    put(realm, SAGE, 2, 0, 1)
    player = ride(realm)
    player.press("TAB")
    player.press("M")
    player.view.picture.advance = lambda seconds: None
    before = view_pixels(player)[:, 240:]
    player.click(f"layer {layer}")
    assert (view_pixels(player)[:, 240:] != before).any()
    assert layer not in player.window.settings.realm_layers


def test_hints_follow_the_first_deeds_and_end_after_two_days(ride):
    player = ride(make_realm(prince=prince(4, 4)))
    for words, key in (
        ("Turn with the compass", "_3"),
        ("takes a step", "Q"),
        ("shows the map", "F"),
    ):
        assert words in player.reads()
        player.press(key)
    for key in ("ENTER", "F", "ENTER"):
        player.press(key)
    assert "shows the map" not in player.reads()


def test_each_dawn_is_saved_and_can_be_gone_back_to(ride):
    player, hashes = ride(busy_realm()), {}
    for day in (2, 3):
        player.press("F")
        player.press("ENTER")
        player.wait(2)
        hashes[day] = state_hash(player.ui.realm)
    assert sorted(it.summary.day for it in list_saves()) == [2, 3]
    for name in ("menu", "rewind", "day 2"):
        player.click(name)
    assert state_hash(player.ui.realm) == hashes[2]
    assert Slot.BEFORE_REWIND in [it.slot for it in list_saves()]


def test_when_the_lord_in_hand_is_slain_the_prince_is_taken(ride):
    from game.rules.realm.combat.casualties import slay

    realm = make_realm(lords=[lord(3, 3, liege=PRINCE)])
    player = ride(realm)
    player.click(f"lord {FIRST}")
    slay(realm, realm.lords[FIRST])
    player.press("F")
    assert player.ui.lord.id == PRINCE


def test_the_best_ending_gives_the_watchwords_and_opens_a_level(window):
    player = Player(window)
    window.navigator.show_title()
    player.click("new")
    assert "The Thaw" not in player.reads()
    for name in ("level wintermark", "difficulty hard", "begin"):
        player.click(name)
    realm = player.ui.realm
    assert realm.difficulty == "hard"
    next(it for it in realm.roles.values() if it.role not in PRINCIPALS).alive = False
    for role in PRINCIPALS:
        realm.roles[role].at, realm.roles[role].commander = (
            realm.level.home_gate,
            player.ui.realm_game.house,
        )
    player.press("D")
    assert "An overwhelming victory" in player.reads()
    assert realm.level.tale.watchwords in player.reads()
    assert "overwhelming" in Progress.read()[0].levels["wintermark"].marks
    for name in ("leave", "new", "level the_thaw"):
        player.click(name)
    assert player.screen == "BriefingView"


def test_a_defeat_offers_a_rewind(ride):
    from game.rules.realm.combat.casualties import slay

    realm = busy_realm()
    player = ride(realm)
    slay(realm, realm.lords[PRINCE])
    player.wait()
    assert "The Queen has won" in player.reads()
    for it in (SEER, SAGE):
        slay(realm, realm.lords[it])
    for key in ("ESCAPE", "SPACE", "ESCAPE"):
        player.press(key)
    player.press("ENTER")
    player.click("day 1")
    assert player.ui.realm.lords[QUEEN].alive
    assert not player.ui.realm_game.is_over


def test_a_watched_realm_starts_again_when_its_files_are_saved(window, tmp_path):
    import shutil

    from game.modding.watcher import Watcher
    from game.resources import MAPS

    shutil.copytree(MAPS / "tilesets", tmp_path / "tilesets")
    for path in MAPS.glob("wintermark.*"):
        shutil.copy(path, tmp_path)
    window.watcher, player = Watcher(tmp_path / "wintermark.tmx", [], 1, "normal"), Player(window)
    window.navigator.begin(window.watcher.load())
    player.press("F1")
    (tmp_path / "wintermark.yaml").write_text("name: Elsewhere")
    player.wait_for(lambda: "Elsewhere" in player.reads(), 5)
    assert (player.ui.chart.places[0] >= 0).all()
    (tmp_path / "wintermark.yaml").write_text("nome: Elsewhere")
    player.wait_for(lambda: "The files have problems" in player.reads(), 5)
    player.press("F")
    player.wait(2)
    assert not list_saves()


def test_a_dawn_is_saved_with_the_picture_of_a_frame_and_no_second_drawing(ride, monkeypatch):
    player = ride(busy_realm())
    monkeypatch.setattr(player.window.top, "save_picture", lambda: pytest.fail("drawn again"))
    view = player.window.top
    view.game.play_day("idle")
    for _frame in range(3):
        view.on_update(2)
        view.on_draw()
    (summary,) = [it.summary for it in list_saves()]
    assert summary.day == 2
    assert summary.picture


@pytest.mark.parametrize("then", ["no frame", "another save", "leaving"])
def test_a_save_that_waits_for_a_frame_is_written_even_if_none_comes(ride, then):
    view = ride(busy_realm()).window.top
    view.game.play_day("idle")
    view.saved_day = 2
    view.autosaver.save_soon(Slot.AUTOSAVE)
    assert not list_saves()
    if then == "no frame":
        view.on_update(1)
    elif then == "another save":
        view.autosaver.save_soon(Slot.ENDING)
    else:
        view.window.leave()
    assert Slot.AUTOSAVE in [it.slot for it in list_saves()]
