"""The choice of a mission's difficulty, which is kept among the settings."""

from functools import partial

from game.content.catalogue import Content
from game.text import _
from game.ui.kit.controls import button
from game.ui.kit.widgets import Widget
from game.views.window import GameWindow


def chosen_difficulty(window: GameWindow, content: Content) -> str:
    wanted = window.settings.difficulty
    return wanted if wanted in content.difficulties else "normal"


def difficulty_buttons(window: GameWindow, content: Content) -> list[Widget]:
    """A key moves on to the next one."""
    names, chosen = [*content.difficulties], chosen_difficulty(window, content)
    following = names[(names.index(chosen) + 1) % len(names)]
    return [
        button(
            f"difficulty {name}",
            _(it.name),
            partial(setattr, window.settings, "difficulty", name),
            key="D" * (name == following),
            lit=name == chosen,
        )
        for name, it in content.difficulties.items()
    ]
