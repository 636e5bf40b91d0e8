"""Opens whatever a player names: a built-in level, a map or a save."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from game.content.levels.files import MAP_SUFFIXES, Scenario, find_level, is_a_realm
from game.content.levels.inspection import inspect_level
from game.content.names import unknown
from game.content.realm.inspection import inspect_realm
from game.errors import InputError
from game.play.game import Game
from game.play.playback import Playback
from game.play.realm_game import RealmGame
from game.play.session import Session
from game.resources import MAPS
from game.storage.saves import holds_a_realm, looks_like_a_save


def open_game(
    name: str,
    seed: int,
    difficulty: str,
    mods: Sequence[Path] = (),
    ruler: str = "idle",
    flags: Mapping[str, int] | None = None,
) -> Game:
    """Open a level or a saved kingdom. A save keeps its own seed, difficulty and content."""
    path = find_level(name)
    if _is_a_save(path):
        if flags:
            raise InputError("--flag", "a saved game keeps its own flags; give a level instead")
        return Game.load(path, ruler)
    game = Game.start(open_scenario(name, difficulty, mods, flags), seed, difficulty, ruler)
    game.extras.source = _source(path)
    return game


def open_realm(name: str, seed: int, difficulty: str, mods: Sequence[Path] = ()) -> RealmGame:
    path = find_level(name)
    if _is_a_save(path):
        return RealmGame.load(path)
    if not is_a_realm(path):
        raise InputError(path, "is no realm; for one, give the map the property `kind`: realm")
    scenario = inspect_realm(path, mods).playable()
    if difficulty not in scenario.content.difficulties:
        raise InputError("--difficulty", unknown(difficulty, scenario.content.difficulties))
    realm_game = RealmGame.start(scenario, seed, difficulty)
    realm_game.extras.source = _source(path)
    return realm_game


def _source(path: Path) -> str:
    return "" if path.resolve().parent == MAPS else str(path.resolve())


def names_a_realm(name: str) -> bool:
    path = find_level(name)
    return holds_a_realm(path) if _is_a_save(path) else is_a_realm(path)


def load_any(path: Path) -> Session:
    return RealmGame.load(path) if holds_a_realm(path) else Game.load(path)


def _is_a_save(path: Path) -> bool:
    return path.suffix.lower() not in MAP_SUFFIXES or looks_like_a_save(path)


def open_playback(path: Path) -> Playback:
    recorded = Game.load(path)
    if not recorded.extras.recording.snapshots:
        raise InputError(path, "holds no recording")
    try:
        return Playback(recorded, recorded.extras.recording.snapshots[0])
    except ValueError as error:
        raise InputError(
            path, f"holds a damaged recording: {str(error).splitlines()[0]}"
        ) from error


def open_scenario(
    name: str, difficulty: str, mods: Sequence[Path] = (), flags: Mapping[str, int] | None = None
) -> Scenario:
    path = find_level(name)
    if looks_like_a_save(path):
        raise InputError(path, "is a saved game, and a level is needed here")
    if is_a_realm(path):
        raise InputError(path, "is a realm; use `goldmarch play` or `goldmarch realm simulate`")
    scenario = inspect_level(path, mods).playable()
    if difficulty not in scenario.content.difficulties:
        raise InputError("--difficulty", unknown(difficulty, scenario.content.difficulties))
    check_flags(flags or {}, scenario.level.mission.flag_names)
    return scenario.with_flags(flags or {})


def check_flags(given: Iterable[str], known: Collection[str]) -> None:
    for name in (it for it in given if it not in known):
        none = f"the level has no flags; list `{name[:80]}` in its `flags`, or leave this out"
        raise InputError("--flag", unknown(name, known) if known else none)
