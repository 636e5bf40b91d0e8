"""A mod's own sounds, voices and music, and those that a script calls for."""

from random import Random

import pytest

from game.audio.jukebox import MENU, Jukebox
from game.audio.library import Library
from game.audio.table import load_table
from tests.audio.listening import Candidate
from tests.audio.test_kingdom_heard import STILL_CHIEF, kingdom_with
from tests.modding.small_mods import write_sounds
from tests.stories import answer, story
from tests.worlds import set_hp, unit


def test_a_mods_takes_replace_all_of_the_games_and_a_later_mod_wins(tmp_path):
    first = write_sounds(tmp_path / "a", "sounds/town/till.wav", "sounds/Big Bell_1.FLAC")
    second = write_sounds(tmp_path / "b", "sounds/big_bell_1.ogg", "sounds/big_bell_2.mp3")
    library = Library([first, second])
    assert [it.path for it in library.takes("town/till")] == [first / "sounds/town/till.wav"]
    assert [it.path.suffix for it in library.takes("Big bell")] == [".ogg", ".mp3"]
    assert [it.path.suffix for it in library.takes("big_bell_2")] == [".mp3"]


def test_a_replacement_that_cannot_be_played_leaves_the_games_own(tmp_path):
    write_sounds(tmp_path, "sounds/town/till.wav", seconds=31)
    assert Library([tmp_path]).takes("town/till") == Library().takes("town/till")


def test_a_folder_is_a_playlist_and_adds_to_the_games(tmp_path):
    write_sounds(tmp_path, "music/menu/overture.wav", "music/fen/a.wav", "music/fen/b.wav")
    music = load_table().music
    jukebox = Jukebox(music, Library([tmp_path]), Random(1))
    assert jukebox.pieces_of("fen") == ["fen/a", "fen/b"]
    assert jukebox.pieces_of(MENU) == [*music.playlists[MENU], "menu/overture"]


def test_a_boss_has_its_own_voice_and_music_and_then_the_levels_comes_back(tmp_path):
    write_sounds(tmp_path, "music/march.wav", "music/fen.wav", "sounds/calls/croak.wav")
    own = "units: {gnashtooth: {music: march, voice: croak}}"
    world = kingdom_with(STILL_CHIEF, own, units=[("gnashtooth", 8, 8)], music="fen")
    ears = Candidate(world, mods=[tmp_path])
    assert ears.wait(0.5).pieces == ["march"]
    set_hp(world, unit(world, "gnashtooth"), 0)
    assert ears.wait(0.5).pieces[-1] == "fen"
    assert {"calls/croak", "deaths/gnashtooth"} <= set(ears.log.sounds)


def test_music_that_is_not_there_gives_way_to_the_usual():
    [piece] = Candidate(kingdom_with(music="gone")).wait(0.1).pieces
    assert piece in load_table().music.playlists["play"]


def test_a_script_plays_a_sound_and_changes_the_music_until_it_gives_it_back(tmp_path):
    world = story("""
        music: market_day
        events:
          - {when: {seconds: 1}, then: [{music: eight_legs, sound: gong, wait_seconds: 1},
                                        {music: ""}]}
    """)
    ears = Candidate(world, mods=[write_sounds(tmp_path, "sounds/gong.wav")])
    assert (ears.wait(1.5).pieces[-1], ears.log.sounds) == ("eight_legs", ["gong"])
    assert ears.wait(1).pieces[-1] == "market_day"


@pytest.mark.parametrize(
    ("line", "sound"),
    [
        ("who: odda", "calls/villager"),
        ("who: sir", "answers/warrior_ready"),
        ("who: odda, voice: odda/toll", "odda/toll"),
        ("who: odda, voice: gone", "calls/villager"),
        ("who: chief", "calls/troll"),
        ("who: mute", "news/hint"),
    ],
)
def test_a_line_is_heard_once_in_its_speakers_voice(tmp_path, line, sound):
    world = story(
        f"""
        characters:
          odda: {{name: Odda, voice: villager}}
          sir: {{name: Sir, voice: warrior}}
          mute: {{name: Mute}}
        events: [{{when: {{seconds: 1}}, then: {{say: {{text: Halt, {line}}}}}}}]
        """,
        units=[("troll", 50.5, 5.5, "chief")],
    )
    ears = Candidate(world, mods=[write_sounds(tmp_path, "sounds/odda/toll.wav")])
    assert ears.wait(2).sounds == [sound]


def test_a_line_that_waits_its_turn_is_heard_when_it_is_shown_and_cuts_the_last_short():
    world = story("""
        events:
          - {when: {seconds: 1}, then: {say: {text: One, voice: troll}}}
          - {when: {seconds: 1}, then: {say: {text: Two, voice: goblin}}}
    """)
    ears = Candidate(world)
    assert ears.wait(1.5).sounds == ["calls/troll"]
    stops = ears.log.stops
    answer(world)
    assert (ears.wait(0.1).sounds[1:], ears.log.stops) == (["calls/goblin"], stops + 1)
