"""No game is lost, whatever is played, left, loaded, rewound or saved after it."""

import os
import random
import shutil
from itertools import count
from pathlib import Path

import pytest

from game.content.fields import TICKS_PER_MINUTE
from game.content.levels.scenery import Scenery
from game.play.game import Game
from game.play.opening import load_any
from game.play.realm_game import RealmGame
from game.rules.kingdom.commands.debug import AddGold
from game.rules.realm.commands import Wait
from game.storage.codec import state_hash
from game.storage.playthroughs import Slot
from game.storage.save_folder import list_playthroughs, list_saves, save_path
from game.storage.saves import Extras
from tests.player import Player
from tests.realm_worlds import campaign_of, make_realm
from tests.worlds import EMPTY_CASTLE, make_world

FIXTURES = Path(__file__).parent.parent / "fixtures"


def history(game):
    return game.position[0], game.extras.recording.orders.copy()


def leads_to(earlier, later):
    """Every stretch of play below begins with an order that is like no other."""
    return earlier[0] <= later[0] and later[1][: len(earlier[1])] == earlier[1]


class Sitter(Player):
    """Plays in two copies of the game by turns, and notes each game that is put away."""

    def __init__(self, window, seed):
        super().__init__(window)
        self.random, self.unique = random.Random(seed), count(1)
        self.other_copy, self.put_away, self.opened = [], [], {}

    def wait(self, seconds=0.2):
        self.window.on_update(0)

    @property
    def game(self):
        return self.window.stack[0].game if self.window.stack else None

    def leave(self):
        self.window.navigator.show_title()

    def start(self):
        self.leave()
        world = Game(make_world((24, 20), changes=EMPTY_CASTLE), Extras(Scenery()))
        self.window.navigator.begin(self.random.choice([world, campaign_of(make_realm())]))
        self.play()

    def play(self):
        if isinstance(game := self.game, RealmGame):
            game.command(Wait(600 + next(self.unique)))
            self.window.on_update(1)
            return
        game.command(AddGold(next(self.unique)))
        for _ in range(self.random.choice([3, TICKS_PER_MINUTE])):
            game.step()
        self.ui.pace.paused = False
        self.window.on_update(self.random.choice([0, 121]))

    def load(self):
        if saves := list_saves():
            self.window.navigator.load(self.random.choice(saves).path)

    def go_on(self):
        self.leave()
        self.window.navigator.load_latest()

    def rewind(self):
        self.window.top.open_menu()
        self.click("rewind")
        spots = [it for it in self.view.canvas.spots if it.name.startswith(("minute", "day"))]
        self.click(self.random.choice(spots).name if self.game.has_begun else "back")

    def restart(self):
        self.window.top.open_menu()
        self.click("restart")
        self.click("yes")

    def quick_load(self):
        before = self.game
        self.press("F9")
        assert self.game.extras.playthrough.id == before.extras.playthrough.id

    def act(self):
        anywhere = [self.start, self.load, self.load, self.go_on]
        in_a_game = [self.leave, self.rewind, self.rewind, self.restart, self.quick_load]
        in_a_game += [lambda: self.press("F5")] * 2 + [self.play] * 8
        before = self.game
        self.random.choice(anywhere + in_a_game if before else anywhere)()
        self.window.show(self.window.stack[:1])  # closes any message
        if before and before.has_begun and self.game is not before:
            self.put_away.append(history(before))
        if self.random.random() < 0.2:
            self.other_copy, self.window.stack = self.window.stack, self.other_copy

    def stored(self):
        saves = list_saves()
        self.opened |= {it: history(load_any(it.path)) for it in saves if it not in self.opened}
        return [self.opened[it] for it in saves]


@pytest.mark.parametrize(
    ("seed", "steps"),
    [(1, 60), *(pytest.param(seed, 250, marks=pytest.mark.slow) for seed in (2, 3, 4))],
)
def test_the_latest_state_of_every_line_of_play_can_always_be_opened(window, seed, steps):
    sitter = Sitter(window, seed)
    for _ in range(steps):
        sitter.act()
        stored = sitter.stored()
        for game in sitter.put_away:
            assert any(leads_to(game, it) for it in stored)
    kinds = {bool(it.summary.day) for it in list_saves()}
    print(
        len(sitter.put_away), "put away;", len(list_playthroughs()), "games;", len(stored), "saves"
    )
    assert (kinds, len(sitter.put_away) > steps / 8) == ({True, False}, True)


def test_a_campaign_outlives_the_saves_of_a_kingdom(ride, play):
    player = ride(make_realm())
    player.press("F")
    left = state_hash(player.ui.realm)
    player.window.leave()
    player = play(changes=EMPTY_CASTLE)
    for _ in range(4):
        player.window.on_update(121)
    player.press("F5")
    for name in ("menu", "leave", "load"):
        player.click(name)
    _, campaign = list_playthroughs()
    player.click(f"game {campaign}", times=2)
    assert state_hash(player.ui.realm) == left


def test_f9_in_a_realm_does_not_load_a_kingdom(ride, play):
    play().press("F5")
    player = ride(make_realm())
    player.press("F9")
    assert "This game has none yet" in player.reads()


def test_each_rewind_keeps_the_game_that_it_leaves(play):
    player, left = play(), []
    for _ in range(2):
        player.ui.pace.paused = False
        player.wait(1 + len(left))
        player.click("menu")
        left.append(state_hash(player.ui.game.world))
        player.click("rewind")
        player.click("minute 0")
    kept = [it for it in list_saves() if it.slot is Slot.BEFORE_REWIND]
    assert {state_hash(load_any(it.path).world) for it in kept} == {*left}


def test_f9_keeps_the_running_game_but_no_copy_of_one_that_is_saved(play):
    player = play()
    player.press("F5")
    player.wait(1)
    running = state_hash(player.ui.game.world)
    for _ in range(3):
        player.press("F9")
    kept, quick = list_saves()
    assert (kept.slot, quick.slot) == (Slot.BEFORE_LOAD, Slot.QUICK)
    assert state_hash(load_any(kept.path).world) == running


def test_what_f9_leaves_behind_does_not_bury_the_quick_save(play):
    player = play()
    player.press("F5")
    for _ in range(8):
        player.ui.game.step()
        player.press("F9")
    player.click("menu")
    player.click("load")
    assert "Quick save" in player.reads()


def test_one_line_of_play_does_not_pile_up_saves(play):
    player = play()
    for _ in range(3):
        for key in ("F5", "SPACE"):
            player.press(key)
        for name in ("menu", "leave", "continue"):
            player.click(name)
    assert sorted(it.slot for it in list_saves()) == [Slot.LEFT_OFF, Slot.QUICK]


def test_saves_of_the_first_format_keep_their_place_and_are_never_written_over(window):
    names = ["last game", "quick save", "autosave 1", "before rewind"]
    save_path("").parent.mkdir()
    for age, name in enumerate(names):
        fixture = "format_1" if age % 2 else "realm_format_1"
        shutil.copy(FIXTURES / f"{fixture}.goldmarch", save_path(name))
        os.utime(save_path(name), (10**9 - age,) * 2)
    before = {it.path: it.path.read_bytes() for it in list_saves()}
    window.navigator.show_title()
    player = Player(window)
    player.click("load")
    assert all(it in player.reads() for it in ("Where you left off", "Autosave", "Alder Ford"))
    window.navigator.load(save_path("before rewind"))
    player.press("F9")
    assert player.screen == "KingdomView"
    for name in names:
        window.navigator.load(save_path(name))
        player.press("F5")
        window.navigator.show_title()
    assert {path: path.read_bytes() for path in before} == before
    assert [it.path.stem for it in list_saves()][-4:] == names
    assert len(list_playthroughs()) == 2


@pytest.mark.parametrize("left", [100, -100])
def test_continue_names_a_save_that_it_passes_over(play, left):
    player = play()
    player.press("F5")
    sound = player.ui.game.world.tick - 1
    player.wait(2)
    player.click("menu")
    player.click("leave")
    newest = list_saves()[0].path
    newest.write_bytes(newest.read_bytes()[:left])
    player.click("continue")
    assert newest.stem.split()[1] in player.reads()
    assert "is a damaged save" in player.reads()
    player.click("yes")
    assert player.ui.game.world.tick == sound


def test_a_whole_game_is_deleted_and_no_other(play):
    for _ in range(2):
        player = play()
        player.press("F5")
        player.window.leave()
    doomed, other = list_playthroughs()
    for name in ("menu", "load", f"delete game {doomed}"):
        player.click(name)
    assert "and its 2 saves" in player.reads()
    player.click("yes")
    assert {name: len(it) for name, it in list_playthroughs().items()} == {other: 2}


def test_the_list_opens_only_the_files_that_it_shows(play, monkeypatch):
    from game.storage import save_folder

    player = play()
    player.press("F5")
    [save] = list_saves()
    for number in range(100):
        shutil.copy(save.path, save_path(f"game-{number} 0123abcd last game"))
    read, read_summary = [], save_folder.read_summary
    monkeypatch.setattr(save_folder, "read_summary", lambda it: read.append(it) or read_summary(it))
    player.click("menu")
    player.click("load")
    assert 5 < len(read) < 12
