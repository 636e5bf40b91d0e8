"""A small campaign for tests: the manual's example, with missions that are won at once."""

import re
import shutil

import yaml
from PIL import Image

from game.resources import DOCS
from tests.modding.small_mods import write_files
from tools.sample_level import write_sample

FILE = "campaigns/river.yaml"
RIVER = re.search(r"```yaml\n(# campaigns/.*?)```", (DOCS / "campaigns.md").read_text(), re.S)[1]
_ANSWERS = [{"text": "Pay him.", "then": {"set": {"paid_the_troll": True}}}, {"text": "Never."}]
_SCRIPTS = {
    "toll": [
        {"spawn": {"at": "ford", "units": {"warrior": 1}}},
        {"say": {"text": "The water is mine.", "answers": _ANSWERS}},
    ],
    "troll_market": [],
    "troll_war": [],
    "harbour": [{"if": {"flag": "paid_the_troll"}, "gold": 77}],
}


def write_river(folder, *changes):
    """The mod. `changes` are pairs: some text of the campaign's file, and what replaces it."""
    text = RIVER
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    write_files(folder, {"mod.yaml": "name: The River\n", FILE: text})
    Image.new("RGB", (1600, 1000), "olive").save(folder / "campaigns/river.jpg")
    write_sample(levels := folder / "levels")
    for name, steps in _SCRIPTS.items():
        shutil.copy(levels / "level.tmj", levels / f"{name}.tmj")
        mission = {
            "name": name.replace("_", " ").title(),
            "story": "A short story.",
            "gold": 1000,
            "random_events": False,
            "flags": {"paid_the_troll": 0},
            "events": [
                {"when": {"seconds": 0}, "then": [*steps, {"wait_seconds": 1}, {"win": ""}]}
            ],
        }
        (levels / f"{name}.yaml").write_text(yaml.safe_dump(mission))
    for path in levels.glob("level.*"):
        path.unlink()
    return folder
