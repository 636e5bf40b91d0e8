"""Which piece follows which."""

from itertools import pairwise
from random import Random

import pytest

from game.audio.jukebox import DEFEAT, MENU, PLAY, VICTORY, Jukebox
from game.audio.library import Library
from game.audio.table import load_table
from game.content.assets import AssetKind

MUSIC = load_table().music


def jukebox(seed=1):
    return Jukebox(MUSIC, Library(), Random(seed))


def heard(box, wanted, pieces):
    spins = []
    while len(spins) < pieces:
        if (latest := box.advance(1, wanted)[-1]) not in spins:
            spins.append(latest)
    return [spin.name for spin in spins]


def test_the_menu_and_the_game_share_no_piece():
    lists = [*MUSIC.playlists.values(), MUSIC.bosses.values()]
    assert len({name for each in lists for name in each}) == sum(map(len, lists))


@pytest.mark.parametrize("playlist", [MENU, PLAY])
def test_any_piece_may_come_first(playlist):
    firsts = {heard(jukebox(seed), playlist, 1)[0] for seed in range(60)}
    assert firsts == set(MUSIC.playlists[playlist])


@pytest.mark.parametrize("playlist", [MENU, PLAY])
def test_all_play_before_one_repeats_and_none_plays_twice_running(playlist):
    pieces = sorted(MUSIC.playlists[playlist])
    names = heard(jukebox(), playlist, 12 * len(pieces))
    for start in range(0, len(names), len(pieces)):
        assert sorted(names[start : start + len(pieces)]) == pieces
    assert all(one != next_ for one, next_ in pairwise(names))


def test_a_boss_does_not_upset_the_round():
    box, names = jukebox(), []
    for _ in MUSIC.playlists[PLAY]:
        names += heard(box, PLAY, 1)
        assert heard(box, MUSIC.other_bosses, 2) == [MUSIC.other_bosses] * 2
    assert sorted(names) == sorted(MUSIC.playlists[PLAY])


def test_one_piece_fades_out_as_the_next_fades_in():
    box = jukebox()
    for _ in range(10):
        [old] = box.advance(1, MENU)
    gains = [{spin: spin.gain for spin in box.advance(0.1, PLAY)} for _ in range(35)]
    [new] = gains[-1]
    fall, rise = ([each.get(spin, 0) for each in gains] for spin in (old, new))
    assert (fall[0], fall[-1], rise[0], rise[-1]) == (1, 0, 0, 1)
    assert fall == sorted(fall, reverse=True)
    assert rise == sorted(rise)
    assert min(map(max, fall, rise)) > 0.9


def test_hurrying_from_screen_to_screen_does_not_pile_up_players():
    box = jukebox()
    assert max(len(box.advance(0.3, (MENU, PLAY)[turn % 2])) for turn in range(40)) == 3


def test_the_flourish_is_played_once_and_the_lament_goes_on():
    flourish, after = heard(jukebox(), VICTORY, 2)
    assert (flourish,) == MUSIC.playlists[VICTORY]
    assert after in MUSIC.playlists[MENU]
    assert heard(jukebox(), DEFEAT, 2) == [*MUSIC.playlists[DEFEAT]] * 2


def test_with_no_music_files_there_is_silence(monkeypatch):
    monkeypatch.setattr(AssetKind, "find", lambda *_: {})
    assert Jukebox(MUSIC, Library(), Random(1)).advance(1, MENU) == []
