"""The chronicle, the recap, progress, rewinding, replays, named saves and keys, on screen."""

import pytest

from game.play.chronicler import Topic
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.queries.recap import Mark
from game.storage.codec import state_hash
from game.storage.playthroughs import Slot
from game.storage.progress import Progress
from game.storage.save_folder import list_saves
from game.storage.saves import read_summary
from game.storage.settings import read_settings
from game.ui.kit import theme
from game.ui.kit.canvas import Words
from tests.player import RIGHT, Player
from tests.worlds import EMPTY_CASTLE, NEST, QUIET, UNARMED_CASTLE, crown, set_hp, spawn, unit
from tools.sample_level import write_sample

WON_AT_ONCE = [{"kind": "survive", "seconds": 1}]
DOOMED = [UNARMED_CASTLE, "buildings: {castle: {levels: [{hp: 5}]}}"]


def fell(player, *names):
    world = player.ui.game.world
    for name in names:
        hero = spawn(world, "warrior", 30, 30)
        hero.hero.name = name
        set_hp(world, hero, 0)
    player.wait(0.4)


def test_news_pops_up_two_at_a_time_without_pausing(play):
    player = play()
    fell(player, "Ann", "Bea", "Cyd")
    assert [name in player.reads() for name in ("Ann", "Bea", "Cyd")] == [True, True, False]
    player.wait(4)
    assert ("Cyd" in player.reads(), player.ui.pace.paused) == (True, False)


def test_an_empty_handed_collectors_death_names_no_sum(play):
    player = play()
    crown(player.ui.game.world).events.append(
        Event(EventKind.COLLECTOR_FELL, (5, 5), 1, "collector")
    )
    player.wait(0.4)
    assert "A collector was killed." in player.reads()


def test_with_small_news_off_losses_still_show_and_all_is_recorded(play):
    player = play(changes=NEST, buildings=[("nest", 44, 30)])
    player.window.settings.small_pop_ups = False
    spawn(player.ui.game.world, "villager", 42, 30)
    crown(player.ui.game.world).events.append(Event(EventKind.BUILT, (5, 5), 1, "house"))
    fell(player, "Ann")
    assert ("Ann" in player.reads(), "is built" in player.reads()) == (True, False)
    player.press("J")
    assert "The house is built." in player.reads()


def test_the_chronicle_is_newest_first_links_to_the_place_and_keeps_to_a_topic(play):
    player = play(story="Once upon a time.")
    crown(player.ui.game.world).events.append(Event(EventKind.BUILT, (5, 5), 99, "house"))
    player.wait(1)
    fell(player, "Ann")
    player.press("J")
    words = player.reads()
    assert (
        words.index("Ann the warrior")
        < words.index("The house is built")
        < words.index("Once upon")
    )
    player.click("entry hero_fell")
    player.wait(8)
    assert player.camera.y == pytest.approx(30, abs=0.1)
    player.click("topic heroes")
    assert ("Ann" in player.reads(), "is built" in player.reads()) == (True, False)
    assert read_settings()[0].chronicle_topic == Topic.HEROES


def test_an_unwanted_bounty_is_raised_from_its_entry_in_one_click_and_then_taken(play):
    player = play((220, 36), changes=QUIET, units=[("warrior", 12, 18)])
    player.ui.do(PostBounty(10, spot=(218.5, 4.5)))
    player.press("J")
    player.wait_for(lambda: "Raise the bounty to" in player.reads(), 30)
    player.wait(2.6)
    player.click("make it enough")
    [flag] = player.ui.survey.flags.values()
    assert flag.takers


def test_a_find_is_tracked_in_the_optional_list(play):
    player = play(changes=QUIET, finds=[("wagon", 26.5, 14.5, "dummy")])
    player.press("J")
    assert "Optional Relieve the stranded wagon (300 gold) 5:59" in player.reads()
    player.click("find wagon")
    assert player.ui.selected == unit(player.ui.game.world, "dummy").id


def win(window, level):
    from game.play.opening import open_game

    game = open_game(level, 1, "easy")
    window.navigator.play_kingdom(game)
    player = Player(window)
    player.wait()
    crown(game.world).outcome = Outcome.VICTORY
    player.wait(2.5)
    return player


def test_a_victory_is_remembered_with_its_marks_and_leads_to_the_next_level(window):
    player = win(window, "alder_ford")
    assert "The story is told" not in player.reads()
    record = Progress.read()[0].levels["alder_ford"]
    assert (record.marks, record.difficulties) == (list(Mark), ["easy"])
    player.click("next")
    assert player.screen == "BriefingView"
    player.press("ESCAPE")
    player.click("leave")
    player.click("new")
    for name in ("campaign goldmarch", "close", "mission alder_ford"):
        player.click(name)
    assert all(it in player.reads() for it in ("Missions won 1 / 3", "Won on Easy"))


def have_won(*levels):
    progress = Progress()
    for level in levels:
        progress.note_victory(level, "easy", [])
    progress.store()


def test_the_end_of_the_story_tells_what_lies_ahead(window):
    have_won("alder_ford", "salt_road", "embermoor")
    player = win(window, "gnashtooths_hold")
    ahead = player.reads().partition("The story is told")[2]
    assert all(it in ahead for it in ("High Gate, Three Banners", "Skirmish", "realm campaign"))
    assert "The Thaw" not in ahead
    player.click("next")
    assert "High Gate" in player.reads()


def test_a_skipped_mission_is_named_on_screen_and_in_the_text_and_comes_next(window, monkeypatch):
    texts = []
    monkeypatch.setattr("game.views.kingdom.ending.write_recap", lambda _, text: texts.append(text))
    have_won("alder_ford")
    player = win(window, "gnashtooths_hold")
    on_screen = player.reads()
    player.click("keep recap")
    for told in (on_screen, *texts):
        assert "Still to be won: The Salt Road." in told
        assert "realm campaign" in told
        assert "The story is told" not in told
    player.press("ESCAPE")
    player.click("next")
    assert (len(texts), player.screen) == (1, "BriefingView")
    assert "The Salt Road" in player.reads()


def test_the_story_ends_with_whichever_mission_is_won_last(window):
    have_won("alder_ford", "gnashtooths_hold")
    assert "The story is told" in win(window, "salt_road").reads()


def test_the_goals_panel_says_why_a_plan_has_failed(play):
    trade, wait = {"kind": "trade", "trips": 3}, {"kind": "survive", "seconds": 600}
    plans = [{"name": "Salt", "goals": [trade]}, {"name": "Wait", "goals": [wait]}]
    player = play(goals=[], plans=plans, buildable=["market"])
    player.wait(1.5)
    assert "Complete caravan trips: 3 No trading post is left" in player.reads()


def test_the_briefing_gives_the_terms_the_hint_and_what_the_difficulty_changes(window):
    window.navigator.show_title()
    window.navigator.open_briefing("alder_ford")
    player = Player(window)
    player.click("difficulty hard")
    for words in (
        "Clear the wolf den",
        "The castle falls",
        "You can build",
        "Build a guild",
        "Starting gold 1,700",
        "each raid +2",
        "125%",
    ):
        assert words in player.reads()


def test_the_recap_is_saved_as_text_beside_the_settings(play, goldmarch_home):
    player = play(goals=WON_AT_ONCE)
    player.wait_for(lambda: player.screen == "EndingView")
    for _ in range(2):
        player.click("keep recap")
        player.click("close")
    texts = [path.read_text(encoding="utf-8") for path in (goldmarch_home / "recaps").iterdir()]
    assert [text.splitlines()[0] for text in texts] == ["Test: Victory"] * 2


def test_after_a_defeat_one_can_go_back_a_minute_and_play_on(play):
    player = play(changes=DOOMED)
    player.click("speed 8")
    player.wait_for(lambda: player.ui.game.world.tick > 320)
    spawn(player.ui.game.world, "giant_rat", 17.5, 12.5)
    player.wait_for(lambda: player.screen == "EndingView")
    player.click("rewind")
    player.click("minute 300")
    world = player.ui.game.world
    assert (player.screen, world.tick, crown(world).outcome) == (
        "KingdomView",
        300,
        Outcome.RUNNING,
    )
    assert [(it.slot, it.summary.tick > 320) for it in list_saves()] == [(Slot.ENDING, True)]


@pytest.mark.parametrize("verdict", ["Victory", "Defeat"])
def test_continue_after_an_ending_leads_to_its_recap_and_not_to_an_older_save(play, verdict):
    player = play(changes=DOOMED, goals=[{"kind": "survive", "seconds": 9}])
    player.press("F5")
    if verdict == "Defeat":
        spawn(player.ui.game.world, "giant_rat", 17.5, 12.5)
    player.wait_for(lambda: player.screen == "EndingView")
    player.click("leave")
    player.hover("continue")
    assert "Test, after 0:0" in player.reads()
    player.click("continue")
    assert (player.screen, verdict in player.reads()) == ("EndingView", True)


def test_a_replay_shows_the_same_game_takes_no_orders_and_has_a_timeline(play):
    player = play(goals=[{"kind": "survive", "seconds": 80}])
    player.click("build house")
    player.click(player.on_map(20, 16))
    player.click("speed 8")
    player.wait_for(lambda: player.screen == "EndingView")
    ended = state_hash(player.ui.game.world)
    player.click("watch")
    player.click(player.on_map(21, 8), RIGHT)
    assert "no orders can be given" in player.reads()
    area = player.view.canvas.spot_named("timeline").area
    player.click((round(area.right - 10), round(player.window.height - area.centre[1])))
    assert player.ui.game.world.tick >= 300
    player.wait_for(lambda: player.ui.game.is_over)
    player.wait(3)
    assert (player.screen, state_hash(player.ui.game.world)) == ("ReplayView", ended)
    assert [save.slot for save in list_saves()] == [Slot.ENDING]
    player.press("ESCAPE")
    assert player.screen == "EndingView"


def test_a_replay_opens_on_the_castle_and_its_timeline_is_dragged_either_way(play):
    player = play((120, 36), goals=[{"kind": "survive", "seconds": 100}])
    castle = player.camera.x
    player.camera.x = 100
    player.click("speed 8")
    player.wait_for(lambda: player.screen == "EndingView")
    player.click("watch")
    player.press("SPACE")
    assert player.camera.x == castle
    for share, time in ((0.9, "1:30"), (0.2, "0:20")):
        area, (_, y) = player.view.canvas.spot_named("timeline").area, player.find("timeline")
        there = round(area.x + 8 + (area.width - 16) * share) + 1, y
        player.hold(player.find("timeline"), there)
        assert f"{time} / 1:40" in player.reads()
        player.let_go(there)
        player.wait(3)
        assert player.ui.game.world.tick == pytest.approx(500 * share, abs=3)


def test_rewind_marks_only_the_minutes_in_which_something_was_lost(play):
    player = play(changes=EMPTY_CASTLE)
    game = player.ui.game
    for kind in (EventKind.RAID_MUSTERING, EventKind.HERO_FELL, EventKind.BUILDING_ATTACKED):
        subject = "warrior" if kind is EventKind.HERO_FELL else "house"
        crown(game.world).events.append(Event(kind, (5, 5), 99, subject))
        for _ in range(300):
            game.step()
    player.click("menu")
    player.click("rewind")
    inks = (it.ink for it in player.view.canvas.strokes if isinstance(it.ink, Words))
    assert [it.text for it in inks if it.colour == theme.BAD] == ["1:00"]


def test_a_victory_in_a_mods_level_is_recorded_for_that_level_alone(window, goldmarch_home):
    for name in ("One", "Two"):
        (levels := goldmarch_home / "mods" / name / "levels").mkdir(parents=True)
        (levels.parent / "mod.yaml").write_text(f"name: {name}")
        write_sample(levels)
        (levels / "level.yaml").write_text(f"name: {name}\ngold: 9\ngoals: {WON_AT_ONCE}")
    player = Player(window)
    window.navigator.show_title()
    for name in ("new", f"level {levels / 'level.tmx'}", "begin"):
        player.click(name)
    player.wait_for(lambda: player.screen == "EndingView")
    assert [*Progress.read()[0].levels] == ["level/Two"]
    for name in ("leave", "new"):
        player.click(name)
    player.hover(f"level {levels / 'level.tmx'}")
    assert "The goal is met yes" in player.reads()


def test_the_chronicle_keeps_the_whole_briefing(play):
    player = play(goals=[{"kind": "hold_gold", "gold": 9000, "deadline_seconds": 600}])
    player.press("J")
    for words in (
        "To win",
        "9,000",
        "The castle falls",
        "Time runs out, at 10:00",
        "You can build",
    ):
        assert words in player.reads()


def test_a_save_keeps_the_name_that_was_typed_and_a_picture(play):
    from game.views.pictures.thumbnails import unpack

    player = play()
    player.click("menu")
    player.click("save")
    player.type("../Осада: №1?")
    player.press("ENTER")
    [save] = list_saves()
    red, green, blue, _ = unpack(read_summary(save.path).picture).resize((1, 1)).getpixel((0, 0))
    assert green > max(red, blue)
    player.click("menu")
    player.click("load")
    assert "../Осада: №1?" in player.reads()


def test_three_autosaves_are_kept_in_turn(play):
    player = play(changes=EMPTY_CASTLE)
    ticks = []
    for _ in range(4):
        player.window.on_update(121)
        ticks.append(player.ui.game.world.tick)
    assert sorted(save.summary.tick for save in list_saves()) == ticks[1:]


def test_a_rebound_key_works_at_once_changes_places_and_is_remembered(play):
    player = play()
    for name in ("menu", "settings", "keys", "key M"):
        player.click(name)
    for key in ("K", "ESCAPE", "ESCAPE", "ESCAPE", "K"):
        player.press(key)
    assert (player.ui.layers_shown, player.ui.details.page) == (True, None)
    player.hover("details")
    assert "Details M" in player.reads()
    assert read_settings()[0].keys == {"M": "K", "K": "M"}


@pytest.mark.parametrize("wanted", [True, False])
def test_the_game_pauses_when_the_window_loses_focus_if_that_is_wanted(play, wanted):
    player = play()
    player.window.settings.pause_unfocused = wanted
    player.window._has_had_focus = False
    player.window.on_deactivate()
    assert not player.ui.pace.paused
    player.window.on_activate()
    player.window.on_deactivate()
    assert player.ui.pace.paused is wanted


def test_a_replay_gives_no_hints(play):
    hints = [{"text": "Build a market.", "lacks": ["market"]}]
    player = play(goals=[{"kind": "survive", "seconds": 4}], hints=hints)
    player.wait(1)
    assert "Build a market." in player.reads()
    player.wait_for(lambda: player.screen == "EndingView")
    player.click("watch")
    player.wait(1)
    assert (player.screen, "Build a market." in player.reads()) == ("ReplayView", False)
