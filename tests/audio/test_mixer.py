"""The mixer's limits, on a log of what it lets through."""

from itertools import pairwise
from random import Random

import pytest

from game.audio.cues import effect
from game.audio.earshot import Earshot
from game.audio.library import Library
from game.audio.mixer import Cue, Mixer
from game.audio.table import Slider, load_table
from tests.audio.listening import FRAME, most_at_once

VIEW, MIDDLE, FAR = Earshot(0, 0, 32, 20), (16, 10), (200, 200)
LIBRARY = Library()
TOWN = [effect(name, MIDDLE) for name in LIBRARY.files if name.startswith("town/")]
MONSTERS = [
    Cue(f"{folder}/{kind}", "monsters", MIDDLE, kind)
    for folder in ("calls", "deaths")
    for kind in ("goblin", "giant_rat", "troll", "slime", "bandit")
]


def mixer(volume=lambda slider: 1):
    return Mixer(load_table(), LIBRARY, volume, Random(1))


def flooded(cues, seconds=60, view=VIEW):
    """Two of the cues, by chance, on every frame."""
    ui, dice, frames = mixer(), Random(2), range(round(seconds / FRAME))
    return [play for it in frames for play in ui.mix(dice.choices(cues, k=2), it * FRAME, view)]


def gain(cue, view=VIEW):
    return sum(play.gain for play in mixer().mix([cue], 0, view))


def test_at_most_three_of_the_towns_sounds_play_at_once():
    assert most_at_once(flooded(TOWN)) == 3


def test_a_fast_game_lets_fewer_through():
    assert len(flooded(TOWN, view=VIEW._replace(speed=8))) < 0.6 * len(flooded(TOWN))


def test_a_town_sound_does_not_follow_itself():
    plays = flooded(TOWN[:3])
    assert len(plays) > 30
    assert all(one.cue.sound != next_.cue.sound for one, next_ in pairwise(plays))


@pytest.mark.parametrize("cue", TOWN, ids=lambda cue: cue.sound)
def test_with_nothing_between_it_does_not_come_again(cue):
    assert len(flooded([cue], 15)) == 1


@pytest.mark.parametrize(
    ("lane", "sounds"),
    [("losses", ["deaths/warrior"] * 12), ("bosses", ["calls/gnashtooth", "calls/redhand"])],
)
def test_losses_and_bosses_that_come_together_are_all_heard(lane, sounds):
    ui = mixer()
    plays = ui.mix([Cue(sound, lane, MIDDLE) for sound in sounds], 0, VIEW)
    plays += [play for it in range(1, 300) for play in ui.mix([], it * 0.05, VIEW)]
    assert [play.cue.sound for play in plays] == sounds


@pytest.mark.parametrize("cue", [TOWN[0], MONSTERS[0], effect("battle/flesh")])
def test_sounds_are_quieter_with_distance_and_then_not_heard(cue):
    gains = [gain(Cue(cue.sound, cue.lane, (x, 10))) for x in (16, 30, 38, 46, 70)]
    assert gains == sorted(set(gains), reverse=True)
    assert gains[-1] == 0


def test_a_view_from_high_up_is_quieter():
    assert 0 < gain(TOWN[0], Earshot(-48, -30, 80, 50)) < 0.6 * gain(TOWN[0])


def test_sounds_come_from_their_side_of_the_screen():
    pans = [mixer().mix([effect("town/till", (x, 10))], 0, VIEW)[0].pan for x in (-5, 8, 16, 32)]
    assert pans == [-0.75, -0.375, 0, 0.75]


def test_of_two_that_come_together_the_nearer_is_heard():
    cues = [effect("battle/flesh", (40, 10)), effect("battle/flesh", MIDDLE)]
    assert [play.cue.at for play in mixer().mix(cues, 0, VIEW)] == [MIDDLE]


def test_one_kind_of_monster_sounds_once_in_two_seconds_and_two_monsters_at_once():
    plays = flooded(MONSTERS)
    assert most_at_once(plays) == 2
    for kind in {cue.kind for cue in MONSTERS}:
        starts = [play.starts for play in plays if play.cue.kind == kind]
        assert min(later - earlier for earlier, later in pairwise(starts)) >= 2


def test_at_most_one_answer_sounds_in_a_second_and_a_half():
    plays = flooded([Cue(it, "answers") for it in LIBRARY.files if it.startswith("answers/")])
    gaps = [later.starts - earlier.starts for earlier, later in pairwise(plays)]
    assert 1.5 <= min(gaps) <= max(gaps) < 1.7


def test_no_din_keeps_the_horn_or_the_drums_from_being_heard():
    ui = mixer()
    din = [*TOWN, *MONSTERS, effect("news/alarm"), effect("alarms/drums", FAR)]
    plays = ui.mix([*din, effect("alarms/horn", FAR)], 0, VIEW) + ui.mix(din, 0.6, VIEW)
    alarms = {play.cue.sound: play.gain for play in plays if play.cue.lane == "alarms"}
    assert alarms == dict.fromkeys(["alarms/horn", "alarms/drums"], gain(effect("alarms/horn")))


def test_a_cue_that_has_waited_is_still_as_far_off_as_it_was():
    ui, distant = mixer(), effect("town/till", (42, 10))
    ui.mix([effect("town/level", MIDDLE), distant], 0, VIEW)
    assert [play.gain for play in ui.mix([], 0.3)] == [gain(distant)]


@pytest.mark.parametrize(("down", "left"), [(Slider.EFFECTS, "monsters"), (Slider.VOICES, "town")])
def test_a_slider_at_zero_silences_its_own_sounds_only(down, left):
    plays = mixer(lambda slider: slider is not down).mix([TOWN[0], MONSTERS[0]], 0, VIEW)
    assert [play.cue.lane for play in plays] == [left]


def test_a_missing_or_damaged_file_is_passed_over(tmp_path):
    (tmp_path / "sounds/town").mkdir(parents=True)
    (tmp_path / "sounds/town/bell_1.ogg").write_bytes(b"not a sound")
    ui = Mixer(load_table(), Library([tmp_path]), lambda slider: 1, Random(1))
    assert ui.mix([effect("town/bell"), effect("alarms/gong")], 0) == []
