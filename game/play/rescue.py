"""After a crash, writes a save, a report, and a recording that reproduces the error."""

import contextlib
import os
import sys
import tempfile
import traceback
from copy import copy
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from game.errors import InputError
from game.play.game import Game
from game.play.playback import Playback
from game.play.realm_game import RealmGame
from game.play.session import Session
from game.storage.files import home, write_atomically
from game.storage.realm_saves import REALM_COMMANDS
from game.storage.recording import this_build
from game.storage.save_folder import save_path, unused_name
from game.storage.saves import SUFFIX

_EMERGENCY = "emergency"


@dataclass
class Rescued:
    cause: str
    report: Path | None = None
    save: Path | None = None


def rescue(error: Exception, game: Session | None) -> Rescued:
    """Write the crash files, in a temporary folder if the player's fails. It never raises."""
    rescued = Rescued(traceback.format_exception_only(error)[-1].strip())
    lines = [this_build(), f"Python {sys.version}", "", *traceback.format_exception(error)]
    name = f"{datetime.now():%Y-%m-%d %H-%M-%S} {os.getpid()}"
    for root in (home(), Path(tempfile.gettempdir(), "goldmarch")):
        folder = root / "reports" / name
        with contextlib.suppress(InputError):
            write_atomically(folder / "report.txt", _text(lines))
            rescued.report = folder / "report.txt"
            break
    if game and rescued.report:
        try:
            lines += _keep(game, rescued, rescued.report.parent)
        except Exception:
            lines += ["The game could not be kept:", traceback.format_exc()]
        with contextlib.suppress(InputError):
            write_atomically(rescued.report, _text(lines))
    return rescued


def _text(lines: list[str]) -> bytes:
    return "\n".join(line.rstrip("\n") for line in lines).encode(errors="replace")


def _save(game: Session, folder: Path) -> Path:
    in_home = folder.is_relative_to(home())
    path = save_path(unused_name(_EMERGENCY)) if in_home else folder / f"{_EMERGENCY}{SUFFIX}"
    game.save(path, path.stem)
    return path


def _keep(game: Session, rescued: Rescued, folder: Path) -> list[str]:
    """Save the game as it was before the error, and return the report's lines about it."""
    recording = folder / f"recording{SUFFIX}"
    if isinstance(game, Playback):
        game.recorded.save(recording)
        return ["", f"It was being replayed, at tick {game.time}: {recording}"]
    intact = game.replayed() if game.is_changing else game
    rescued.save = _save(intact, folder)
    if isinstance(intact, Game):
        _with_the_failure(intact, game).save(recording)
        verify = " --verify" * game.is_changing
        return ["", f"At tick {game.time}. To see it:", f'goldmarch replay "{recording}"{verify}']
    assert isinstance(game, RealmGame)
    failed = game.order_in_hand and game.order_in_hand.command(REALM_COMMANDS)
    again = f"To see it, load that and give the order {failed}." if failed else ""
    return ["", f"On day {game.realm.day}, saved as {rescued.save}.", again]


def _with_the_failure(intact: Game, failed: Session) -> Game:
    """A game whose recording ends with the failed order or tick, so that a replay repeats it."""
    orders = [*intact.extras.recording.orders]
    orders += [failed.order_in_hand] if failed.order_in_hand else []
    extras = replace(intact.extras, recording=replace(intact.extras.recording, orders=orders))
    ending = copy(intact.world)
    ending.tick = failed.time  # A replay runs to its recording's tick.
    return Game(ending, extras)
