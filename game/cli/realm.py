"""`goldmarch realm simulate`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from typer import Option, Typer

from game.cli.options import AsJson, Difficulty, GameName, Mods, Seed
from game.cli.outputs import Force, check_save_target, write_save
from game.cli.reporting import as_text, rescuing
from game.content.levels.files import find_level
from game.content.names import unknown
from game.errors import InputError
from game.play.opening import open_realm
from game.rulers.realm import REALM_RULERS
from game.rules.realm.state import Realm, Verdict
from game.storage.codec import state_hash

_LONGEST = 300

realm = Typer(help="The campaign of lords.", rich_markup_mode=None, no_args_is_help=True)


@realm.command()
def simulate(
    name: GameName,
    days: Annotated[
        int | None, Option(min=0, help=f"How many more. By default to the end, or {_LONGEST}.")
    ] = None,
    ruler: Annotated[
        str, Option(metavar="|".join(REALM_RULERS), help="Who plays the Prince.")
    ] = "steward",
    save: Annotated[Path | None, Option(metavar="FILE", help="Save the game there.")] = None,
    seed: Seed = 1,
    difficulty: Difficulty = "normal",
    mods: Mods = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Play a realm without graphics, and report how it went."""
    if ruler not in REALM_RULERS:
        raise InputError("--ruler", unknown(ruler, REALM_RULERS))
    realm_game = open_realm(name, seed, difficulty, mods or ())
    if save:
        check_save_target(save, realm_game, find_level(name), force=force)
    with rescuing(realm_game):
        for _day in range(_LONGEST if days is None else days):
            if realm_game.is_over:
                break
            realm_game.play_day(ruler)
    if save:
        write_save(save, realm_game, find_level(name))
    report = _report(realm_game.realm)
    print(json.dumps(report) if as_json else as_text(report))


def _report(realm: Realm) -> dict[str, Any]:
    verdict = realm.ending.verdict if realm.ending else None
    return {
        "day": realm.day,
        "outcome": {None: "running", Verdict.DEFEAT: "defeat"}.get(verdict, "victory"),
        "ending": verdict,
        "state_hash": state_hash(realm),
        "counts": asdict(realm.counts),
    }
