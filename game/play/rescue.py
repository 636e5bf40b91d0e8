"""What is kept after an unexpected error: the game, a report, and a recording that repeats it."""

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
from game.play.campaign import Campaign
from game.play.game import Game
from game.play.playback import Playback
from game.storage.files import home, write_atomically
from game.storage.recording import this_build
from game.storage.save_folder import save_path, unused_name
from game.storage.saves import SUFFIX

_EMERGENCY = "emergency"


@dataclass
class Rescued:
    cause: str
    report: Path | None = None
    save: Path | None = None


def rescue(error: Exception, game: Game | Campaign | None) -> Rescued:
    """It raises nothing. If the player's folder cannot be written, a temporary one is used."""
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
            folder = rescued.report.parent
            if isinstance(game, Campaign):
                lines += _keep_campaign(game, rescued, folder)
            else:
                lines += _keep(game, rescued, folder)
        except Exception:
            lines += ["The game could not be kept:", traceback.format_exc()]
        with contextlib.suppress(InputError):
            write_atomically(rescued.report, _text(lines))
    return rescued


def _text(lines: list[str]) -> bytes:
    return "\n".join(line.rstrip("\n") for line in lines).encode(errors="replace")


def _save(game: Game | Campaign, folder: Path) -> Path:
    in_home = folder.is_relative_to(home())
    path = save_path(unused_name(_EMERGENCY)) if in_home else folder / f"{_EMERGENCY}{SUFFIX}"
    game.save(path, path.stem)
    return path


def _keep_campaign(campaign: Campaign, rescued: Rescued, folder: Path) -> list[str]:
    failed = campaign.order_in_hand
    rescued.save = _save(campaign.replayed() if failed else campaign, folder)
    again = f"To see it, load that and give the order {failed}." if failed else ""
    return ["", f"On day {campaign.realm.day}, saved as {rescued.save}.", again]


def _keep(game: Game, rescued: Rescued, folder: Path) -> list[str]:
    if isinstance(game, Playback):
        game.recorded.save(recording := folder / f"recording{SUFFIX}")
        return ["", f"It was being replayed, at tick {game.world.tick}: {recording}"]
    sound = _before_the_error(game) if game.is_changing else game
    rescued.save = _save(sound, folder)
    # A replay runs to its recording's tick, and obeys every order up to that.
    orders = [*sound.extras.recording.orders]
    orders += [game.order_in_hand] if game.order_in_hand else []
    extras = replace(sound.extras, recording=replace(sound.extras.recording, orders=orders))
    ending = copy(sound.world)
    ending.tick = game.world.tick
    Game(ending, extras).save(recording := folder / f"recording{SUFFIX}")
    verify = " --verify" * game.is_changing
    return [
        "",
        f"At tick {game.world.tick}. To see it:",
        f'goldmarch replay "{recording}"{verify}',
    ]


def _before_the_error(game: Game) -> Game:
    """Played again from the last snapshot, up to the tick or the order that failed."""
    recording = game.extras.recording
    last_sound = game.world.tick - (game.order_in_hand is None)
    playback = Playback(game, recording.snapshots[-1])
    while playback.world.tick < last_sound and not playback.is_over:
        playback.step()
    return Game(playback.world, replace(game.extras, crowns=playback.extras.crowns))
