"""Raids and waves on the screen: the top bar, the list, the call, the pause and the glide."""

import math

import pytest

from game.rules.kingdom.entities import Outcome
from game.text.kingdom.news import News
from game.ui.notices import Urgency
from tests.worlds import FAR_SIGHT, QUIET, crown, set_hp, unit, units

PLACES = {"east": (44, 12)}
RAIDS = """
buildings:
  nest: {lair: {raids: {units: [dummy], first_seconds: 32, every_seconds: 32, size: 1}}}
"""


def wave(at_seconds):
    return {"at_seconds": at_seconds, "place": "east", "units": {"dummy": 2}}


def test_a_wave_is_called_from_its_chip_and_then_shown_on_the_bar_and_the_layer(play):
    player = play(changes=QUIET, waves=[wave(131)], places=PLACES)
    player.press("SPACE")
    assert "Wave in 2:10" in player.reads()
    player.click("next wave")
    assert "Call it now: +120 gold" in player.reads()
    player.click("call wave")
    player.click("goals")
    player.hover("threat 0")
    assert "A wave from the east Sets out in 0:10 Far stronger than the town Dummy × 2" in (
        player.reads()
    )
    player.click("threat 0")
    assert "Prize: 120 gold" in player.reads()
    player.press("M")
    assert player.camera.x > 25
    assert not player.window.atlas.missing


def test_the_goals_offer_the_call_once_only_waves_are_left_and_the_last_death_wins(play):
    player = play(changes=QUIET, waves=[wave(900)], places=PLACES, goals=[{"kind": "repel"}])
    world = player.ui.game.world
    player.click("call wave")
    player.wait_for(lambda: units(world, "dummy"), 12)
    for each in units(world, "dummy"):
        set_hp(world, each, 0)
    player.wait_for(lambda: crown(world).outcome is Outcome.VICTORY, 2)


def test_with_the_setting_each_raid_pauses_the_game_on_the_tick_of_its_horn(play):
    player = play((80, 36), changes=[*QUIET, RAIDS], buildings=[("nest", 70, 3)])
    ui, paused_at = player.ui, []
    ui.settings.pause_on_alarm, ui.pace.speed = True, 8
    for _ in range(2):
        ui.pace.paused = False
        player.wait_for(lambda: ui.pace.paused, 30)
        paused_at.append(ui.view.tick)
        assert "A horn sounds out of the dark." in player.reads()
    assert paused_at == [10, 170]
    ui.settings.pause_on_alarm, ui.pace.paused = False, False
    player.wait_for(lambda: ui.view.tick > 340, 30)


@pytest.mark.parametrize(
    ("setting", "key", "glides"), [(True, "", True), (False, "", False), (True, "B", False)]
)
def test_the_camera_glides_to_a_sighted_wave_if_asked_and_no_tool_is_in_hand(
    play, setting, key, glides
):
    player = play(changes=[*QUIET, FAR_SIGHT], waves=[wave(2)], places=PLACES)
    player.ui.settings.glide_to_moments, before = setting, (player.camera.x, player.camera.y)
    if key:
        player.press(key)
    player.wait(3.5)
    assert (math.dist(before, (player.camera.x, player.camera.y)) > 10) is glides


def test_one_plan_is_open_at_a_time_and_folded_tools_keep_their_keys(play):
    plans = [
        {"name": "Rich", "goals": [{"kind": "hold_gold", "gold": 9000, "text": "Hoard"}]},
        {"name": "Wait", "goals": [{"kind": "survive", "seconds": 900, "text": "Linger"}]},
    ]
    player = play(goals=[], plans=plans)
    assert ("Hoard" in player.reads(), "Linger" in player.reads()) == (True, False)
    player.click("plan 1")
    player.click("fold tools")
    assert [it in player.reads() for it in ("Hoard", "Linger", "Guilds")] == [False, True, False]
    player.press("_1")
    assert player.ui.tool.kind == "warrior_guild"


def test_a_heros_latest_deeds_are_in_view_and_a_link_gives_the_rest(play):
    player = play(units=[("warrior", 20.5, 12.5)])
    story = unit(player.ui.game.world, "warrior").hero.story
    story *= 5
    player.press("SPACE")
    player.press("TAB")
    assert player.reads().count("Entered the crown's service.") == 3
    player.click("whole story")
    assert player.reads().count("Entered the crown's service.") == 5


def test_a_waves_alarm_stays_until_the_wave_is_in_sight(play):
    def is_up():
        return any("on their way" in it.words for it in player.ui.notices.showing)

    player = play(changes=[*QUIET, FAR_SIGHT], waves=[wave(31)], places=PLACES)
    player.wait_for(is_up, 3)
    player.wait_for(lambda: player.ui.view.tick >= 150, 30)
    assert is_up()
    player.wait_for(lambda: not is_up(), 4)


def test_several_attacks_are_also_weighed_together(play):
    player = play(changes=QUIET, waves=[wave(20), wave(32)], places=PLACES)
    player.click("threats")
    assert "All attacks together" not in player.reads()
    player.wait(2.5)
    assert "All attacks together" in player.reads()
    player.hover("threat 0")
    total = sum(it.might for it in player.ui.view.report_threats())
    assert f"All attacks together {round(total):,}" in player.reads()


def test_a_waves_tooltip_names_the_class_to_send(play):
    player = play(changes=QUIET, waves=[wave(20) | {"units": {"yeti": 2}}], places=PLACES)
    player.hover("threat 0")
    assert "Best against it: Wizard" in player.reads()


def test_a_goal_counts_down_its_last_five_minutes(play):
    player = play(goals=[{"kind": "hold_gold", "gold": 90000, "deadline_seconds": 302}])
    assert " left" not in player.reads()
    player.wait(3.2)
    assert "4:58 left" in player.reads()
    player.click("threats")
    assert "!" in player.reads().split()
    player.hover("goals")
    assert " left" in player.reads()


def test_the_strongest_attack_heads_the_list(play):
    waves = [wave(20), wave(25) | {"units": {"yeti": 9}}]
    player = play(changes=QUIET, waves=waves, places=PLACES)
    player.click("threats")
    later, sooner = (player.view.canvas.spot_named(f"listed threat {it}") for it in (1, 0))
    assert later.area.y < sooner.area.y


@pytest.mark.parametrize(("yetis", "hero_at"), [(0, 14), (30, 75), (30, 14)])
def test_the_tab_and_the_list_warn_a_town_that_is_outmatched(play, yetis, hero_at):
    waves = [wave(20) | {"units": {"yeti": yetis} if yetis else {"giant_rat": 1}}]
    hero = [("warrior", hero_at, 15)]
    player = play((80, 36), changes=QUIET, waves=waves, places=PLACES, units=hero)
    player.click("threats")
    assert ("1!" in player.reads()) == bool(yetis)
    assert ("heroes are away" in player.reads()) == (bool(yetis) and hero_at == 75)


def test_a_waves_warning_is_not_lost_among_the_alarms_of_a_siege(play):
    player = play(changes=QUIET, waves=[wave(31)], places=PLACES)
    for each in range(9):
        player.ui.notices.report(News(f"House {each} is burning!", alarm=True), Urgency.ALARM)
    player.wait(4)
    assert "on their way" in player.reads()
