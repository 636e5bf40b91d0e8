"""A seeded monkey clicks, drags, types and resizes its way through every screen."""

import random
from collections import Counter

import pytest

from game.ui.kingdom.tool_kinds import Dragging, Placing, Posting, WarningOff
from game.ui.realm.office.papers import Room
from tests.player import LEFT, MIDDLE, RIGHT, Player
from tests.realm_worlds import PRINCE, QUEEN, campaign_of, put
from tests.views.realms import busy_realm, warring_realm
from tests.worlds import crown
from tools.sample_level import write_sample

KEYS = (
    *"ABCDEFGHIJKLMNOPQRSTUVWXYZ", *(f"_{it}" for it in range(10)),
    *(f"F{it}" for it in range(1, 10)), "ESCAPE", "ESCAPE", "ENTER", "TAB", "SPACE", "DELETE",
    "PLUS", "MINUS", "PAGEUP", "PAGEDOWN", "UP",
)  # fmt: skip
LETTERS = "aZ0 /\\.{}%Ёж漢😀\t"
SIZES = (1024, 640), (1280, 720), (1100, 900), (1600, 640)
SCREENS = {
    "BriefingView", "EndingView", "HandbookView", "HelpView", "KeysView", "KingdomView", "Message",
    "MissionsView", "NamingView", "PauseView", "Question", "ReplayView", "RewindView", "SavesView",
    "SettingsView", "SkirmishView", "TitleView", "WorkshopView", "RealmView", "RealmPause",
    "RealmEnding", "RealmRewind", "RealmHelp", "RealmBriefing", "RealmWorkshop", "Curtain",
    "CampaignView", "TaleView",
}  # fmt: skip
STAY = 250  # events, before it is put down somewhere else


class Monkey(Player):
    def __init__(self, window, seed):
        super().__init__(window)
        self.random, self.events, self.seen = random.Random(seed), 0, Counter()
        self.interrupted = 0

    def wait(self, seconds=0.2):
        self.window.on_update(0.1)
        if self.random.random() < 0.1:
            self.window.on_draw()

    def _send(self, event, *arguments):
        self.events += 1
        self.seen[self.screen] += 1
        super()._send(event, *arguments)

    def anywhere(self):
        return self.random.randrange(-9, self.window.width + 9), self.random.randrange(
            self.window.height
        )

    def a_control(self):
        spots = [it for it in self.view.canvas.spots if it.action or it.drag]
        return self._point_at(self.random.choice(spots).area.centre) if spots else self.anywhere()

    def resize(self):
        self.window.set_size(*self.random.choice(SIZES))
        self._send("on_resize", *self.window.size)

    def interrupt_a_drag(self):
        """Nothing that comes of the drag itself may give an order, or move the camera."""
        from pyglet.window import key

        from game.ui.kit.keys import key_name

        pick, button = self.random.choice, self.random.choice([LEFT, LEFT, LEFT, RIGHT])
        if self.screen == "KingdomView":
            self.ui.tool = pick(
                [
                    Dragging(),
                    Dragging("wall"),
                    Placing("house"),
                    Posting(),
                    Posting(is_rally=True),
                    WarningOff(),
                    None,
                ]
            )
        start = pick([self.anywhere, self.anywhere, self.a_control])()
        self.hold(start, pick([start, self.anywhere()]), button)
        # Those that move the map interrupt nothing, and the monkey may have changed which they are.
        keys = [it for it in KEYS if not self.view.steers_by(key_name(getattr(key, it)))]
        interruptions = [
            lambda: self.press(pick(keys)),
            lambda: self.press(pick([it for it in ("_1", "_3", "ESCAPE", "F9") if it in keys])),
            lambda: [self._send(it) for it in ("on_activate", "on_deactivate")],
        ]
        pick(interruptions)()
        before = self.holdings()
        self._move(self.anywhere(), held=button)
        self._button(button, down=False)
        assert self.holdings() == before
        self.interrupted += before is not None

    def holdings(self):
        view = self.window.stack[0]
        if not (view.game and hasattr(view, "camera")):
            return None
        gold = crown(view.game.world).treasury.gold if hasattr(view.game, "kingdom") else 0
        return gold, view.game.position, view.camera.x, view.camera.y

    def fiddle(self):
        pick = self.random.choice
        antics = {
            lambda: self.click(self.a_control(), times=pick([1, 1, 1, 2])): 40,
            lambda: self.click(self.anywhere(), pick([LEFT, LEFT, RIGHT, MIDDLE])): 20,
            lambda: self.drag(pick([self.anywhere, self.a_control])(), self.anywhere()): 8,
            self.interrupt_a_drag: 8,
            lambda: self.press(pick(KEYS)): 20,
            lambda: self.type(self.random.choices(LETTERS, k=3)): 3,
            lambda: self._send("on_text_motion", 65288): 1,
            lambda: self.scroll(self.anywhere(), pick([-5, -1, 1, 5])): 5,
            lambda: self._send(pick(["on_activate", "on_deactivate"])): 1,
            self.resize: 0.5,
        }
        self.random.choices(list(antics), list(antics.values()))[0]()


def a_war(window, players, room):
    window.navigator.play_realm(campaign_of(warring_realm(players=players))).ui.enter(room)


@pytest.mark.parametrize("events", [1000, pytest.param(20_000, marks=pytest.mark.slow)])
def test_nothing_that_a_monkey_does_raises_an_error(window, play, monkeypatch, tmp_path, events):
    from game.modding.campaign_shelf import shelved_campaigns
    from game.modding.starter import FIRST_REALM, start_mod
    from game.modding.watcher import Watcher

    def a_town():
        buildings = [("warrior_guild", 18, 10), ("market", 10, 18), ("rat_warren", 30, 24, "den")]
        units = [("warrior", 18, 16), ("cleric", 19, 16), ("goblin", 26, 20)]
        play(buildings=buildings, units=units, gold=9000, mapped=True)

    def an_ending():
        play(goals=[{"kind": "survive", "seconds": 1}]).wait_for(
            lambda: monkey.screen == "EndingView"
        )

    def a_workshop():
        write_sample(tmp_path)
        window.watcher = Watcher(tmp_path / "level.tmx", [], 1, "normal")
        window.navigator.play_kingdom(window.watcher.load())

    def a_pause():
        a_town()
        window.top.open_menu()

    def a_realm():
        window.navigator.play_realm(campaign_of(busy_realm()))

    def a_realms_end():
        realm = busy_realm()
        realm.lords[QUEEN].alive = False
        put(realm, PRINCE, *realm.level.home_gate)
        window.navigator.play_realm(campaign_of(realm))
        monkey.press("D")

    def a_realms_workshop():
        start_mod(mod := tmp_path / f"mod {monkey.events}")
        window.watcher = Watcher(mod / FIRST_REALM, [], 1, "normal")
        monkeypatch.setattr(window.watcher, "refresh_kit", lambda: None)
        window.navigator.begin(window.watcher.load())

    monkeypatch.setattr(window, "on_close", lambda: None)
    monkeypatch.setattr(window, "set_fullscreen", lambda *_: None)  # it needs a window manager
    monkeypatch.setattr("secrets.randbelow", lambda _: 1)
    monkey, size = Monkey(window, seed=events), window.size
    starts = [
        a_town,
        lambda: window.navigator.show_title(),
        an_ending,
        a_realm,
        a_pause,
        a_realms_end,
        a_town,
        a_realms_workshop,
        lambda: (a_realm(), window.top.open_menu()),
        lambda: (window.navigator.show_title(), window.navigator.open_briefing("wintermark")),
        lambda: window.navigator.show_title(),
        a_workshop,
        lambda: a_war(window, 1, Room.CASTLE),
        lambda: a_war(window, 2, Room.MARCHES),
        lambda: a_war(window, 1, Room.MUSTER),
        lambda: window.navigator.show_campaign(shelved_campaigns()[0].read),
    ]
    while monkey.events < events:
        window.watcher = None
        starts[monkey.events // STAY % len(starts)]()
        until = (monkey.events // STAY + 1) * STAY
        while monkey.events < until:
            monkey.fiddle()
    window.set_size(*size)
    print(monkey.seen, monkey.interrupted, "drags interrupted in a game")
    assert monkey.interrupted > events / 200
    assert monkey.seen.keys() >= (
        SCREENS if events > 1000 else {"KingdomView", "TitleView", "EndingView", "RealmView"}
    )
