"""The first mission is won from the menu to the recap, by doing only what its hints say."""

import re

import numpy as np
import pytest

from game.rules.kingdom.queries.land import nearest_site
from tests.player import RIGHT, Player
from tests.worlds import crown

BUILDINGS = {
    "Pick the warriors' guild": "warrior_guild",
    "A market earns": "market",
    "Build one more there": "house",
    "Build a tax office": "tax_office",
    "Build a smithy": "smithy",
    "Build a rangers' guild": "ranger_guild",
    "build a guard tower": "tower",
    "Build towers": "tower",
    "Build a clerics' guild": "cleric_guild",
}
BESIDE = {"market": "house", "house": "market", "tax_office": "hamlet"}
LAIRS = {"rat warren": "warren", "their den": "den", "goblin camp": "camp", "the fort": "fort"}
# Where someone who has only the hint's compass point would try, one place after another.
DARK = {
    "south-west": [(20, 88), (12, 100)],
    "in the north.": [(38, 32), (24, 28), (44, 14)],
    "in the east": [(84, 76), (76, 88), (96, 84)],
    "north-east": [(92, 26), (104, 18), (110, 30)],
}


class Pupil(Player):
    """It reads the counsel from the screen, and asks the game only where things stand."""

    def wait(self, seconds=0.2):
        self.window.on_update(seconds)  # drawing 20 minutes of frames would add nothing

    def __init__(self, window):
        super().__init__(window)
        self.tries = dict.fromkeys(DARK, 0)

    def heed(self):
        hint = self.reads().partition("Counsel ")[2]
        for words, kind in BUILDINGS.items():
            if words in hint:
                return self.build(kind)
        if "claim it" in hint:
            return self.claim()
        if re.search(r"\bhire\b", hint):
            return self.hire()
        for words, places in DARK.items():
            if words in hint:
                self.tries[words] += 1
                return self.click(self.go_to(places[(self.tries[words] - 1) % len(places)]), RIGHT)
        for words, name in LAIRS.items():
            if words in hint:
                return self.post(name, generously="until" in hint)
        return None

    def go_to(self, place):
        chart = self.view.canvas.spot_named("minimap").area
        x = chart.centre[0] + (place[0] / 128 - 0.5) * min(chart.width, chart.height)
        self.click(self._point_at((x, chart.centre[1] + (place[1] / 128 - 0.5) * chart.height)))
        self.wait(0.5)
        return self.on_map(*place)

    def build(self, kind):
        world = self.ui.game.world
        known = self.ui.survey.buildings.values()
        beside = [it.footprint.centre for it in known if it.kind == BESIDE.get(kind, "castle")]
        x, y = nearest_site(world, crown(world), kind, tuple(np.mean(beside, axis=0)))
        width, height = world.content.buildings[kind].size
        spot = self.go_to((x + width / 2, y + height / 2))
        self.click(f"build {kind}")
        self.click(spot)

    def claim(self):
        farm = next(it for it in self.ui.survey.buildings.values() if it.claim_price)
        self.click(self.go_to(farm.footprint.centre))
        self.press("ENTER")

    def hire(self):
        for guild in [it for it in self.ui.survey.buildings.values() if it.type.guild and it.level]:
            self.click(self.go_to(guild.footprint.centre))
            if self.ui.selected == guild.id:
                for _ in range(2):
                    self.press("H")

    def post(self, name, generously):
        lair = next(it for it in self.ui.survey.buildings.values() if it.name == name)
        for _ in range(6 if generously else 1):
            self.click(self.go_to(lair.footprint.centre), RIGHT)
            going = sum(len(flag.takers) for flag in self.ui.survey.flags.values())
            if going > len(self.ui.heroes) / 2:
                break


@pytest.mark.slow
def test_doing_what_the_hints_say_wins_the_first_mission(window, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 1)
    window.navigator.show_title()
    pupil = Pupil(window)
    for name in ("new", "campaign goldmarch", "close", "play", "begin", "speed 8"):
        pupil.click(name)
    while pupil.screen == "KingdomView" and pupil.ui.game.world.tick < 35 * 300:
        pupil.press("SPACE")
        pupil.heed()
        while pupil.screen == "KingdomView" and (pupil.ui.tool or pupil.ui.selected):
            pupil.press("ESCAPE")
        pupil.press("SPACE")
        for _ in range(5):
            window.on_update(0.25)
    print(f"ended at minute {pupil.ui.game.world.tick / 300:.0f}")
    assert "Victory" in pupil.reads(), pupil.reads()
