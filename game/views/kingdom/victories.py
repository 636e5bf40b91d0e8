"""Enters a won mission in the player's progress."""

from game.errors import InputError
from game.play.game import Game
from game.rules.kingdom.entities import Outcome
from game.storage.progress import Progress, record_key
from game.views.campaign.ending import Homecoming
from game.views.window import GameWindow


def remember_victory(window: GameWindow, game: Game, home: Homecoming | None) -> InputError | None:
    """Does nothing unless the game is a victory that counts. Returns the error if it fails."""
    view, is_generated = game.view, game.extras.code or game.extras.suspended
    if view.outcome is not Outcome.VICTORY or is_generated or window.watcher:
        return None

    def note(progress: Progress) -> None:
        level = record_key(view.level.id, view.level.mission.name)
        progress.note_victory(level, view.difficulty, [*view.marks_earned()])

    return Progress.change(home.count_victory if home else note)[1]
