"""`goldmarch simulate`."""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from game.cli.flags import Flags, parsed_flags
from game.cli.options import AsJson, Difficulty, GameName, Mods, Ruler, Seed
from game.cli.outputs import Force, check_save_target, write_save
from game.cli.reporting import as_text, rescuing
from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_MINUTE
from game.content.levels.files import find_level
from game.content.ruler_files import find_ruler
from game.modding.script_report import report_script
from game.play.crowding import CrowdingMeter
from game.play.far_income import far_income_share
from game.play.game import Game
from game.play.idle_gold import IdleGoldMeter
from game.play.opening import open_game
from game.rules.kingdom.economy.gold import books_balance
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.view import CrownView
from game.storage.codec import state_hash
from game.text.kingdom.crowns import crown_name
from game.text.kingdom.recap import explanation

_LONGEST = 4 * 60 * TICKS_PER_MINUTE


def simulate(
    name: GameName,
    ticks: Annotated[
        int | None,
        Option(min=0, help="How many more, at 5 a second. By default to the end, or four hours."),
    ] = None,
    ruler: Ruler = "steward",
    save: Annotated[Path | None, Option(metavar="FILE", help="Save the game there.")] = None,
    record: Annotated[Path | None, Option(metavar="FILE", help="Record it there.")] = None,
    seed: Seed = 1,
    difficulty: Difficulty = "normal",
    mods: Mods = None,
    flags: Flags = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Play without graphics, and report how it went."""
    game = open_game(name, seed, difficulty, mods or (), flags=parsed_flags(flags))
    folders = [*(mods or ()), *map(Path, game.extras.scenery.mods)]
    game.ruler = find_ruler(ruler, folders, game.world.content)
    targets = [*filter(None, (save, record))]  # every save holds its recording
    for path in targets:
        check_save_target(path, game, find_level(name), force=force)
    balanced, crowding = books_balance(game.world), CrowdingMeter()
    gold = IdleGoldMeter(game.view.owner)
    with rescuing(game):
        for _tick in range(_LONGEST if ticks is None else ticks):
            if game.world.is_over:
                break
            game.step()
            balanced &= books_balance(game.world)
            crowding.sample(game.world)
            gold.sample(game.world)
    for path in targets:
        write_save(path, game, find_level(name))
    report = _report(game, balanced, crowding.share, gold)
    print(json.dumps(report) if as_json else as_text(report))


def _report(game: Game, balanced: bool, crowding: float, gold: IdleGoldMeter) -> dict[str, Any]:
    world, view = game.world, game.view
    crowns = [_crown_report(each) for each in game.views.values()]
    flows = world.crowns[view.owner].ledger.totals | {Flow.SPOILS: world.ledger.totals[Flow.SPOILS]}
    return {
        "tick": world.tick,
        "outcome": view.outcome,
        "reason": explanation(view) if view.outcome is Outcome.DEFEAT else None,
        "state_hash": state_hash(world),
        "books_balance": balanced,
        "treasury": view.report_gold().spendable,
        "flows": flows,
        "far_income_share": far_income_share(view),
        "heroes": _heroes(view),
        "choices": [*view.vows, *view.report_charters().held],
        "stuck_units": world.stuck_units,
        "crowding": crowding,
        "rich_seconds": gold.rich.seconds,
        "idle_gold_seconds": gold.idle.seconds,
        "crowns": crowns,
        "script": _script_report(game),
    }


def _script_report(game: Game) -> dict[str, Any]:
    script = report_script(game, [])
    return {
        "goals": [{"name": it.name, "kind": it.kind, "state": state} for it, state in script.goals],
        "flags": script.flags,
        "events": [{"name": it.name, "when": it.asks, "times": it.times} for it in script.events],
    }


def _crown_report(view: CrownView) -> dict[str, Any]:
    return {
        "name": crown_name(view.owner),
        "outcome": view.outcome,
        "treasury": view.report_gold().spendable,
        "heroes": _heroes(view),
        "spoils": view.tally.spoils,
    }


def _heroes(view: CrownView) -> dict[str, int]:
    tally = view.tally
    return {
        "hired": tally.heroes_hired,
        "lost": tally.heroes_lost,
        "left": tally.heroes_left,
        "alive": view.count_people(Role.HERO),
    }
