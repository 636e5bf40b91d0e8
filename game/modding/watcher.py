"""Watches a level's files, and restarts the level when they change."""

from collections.abc import Sequence
from pathlib import Path

from game.content.levels.inspection import Inspection
from game.content.names import unknown
from game.content.realm.inspection import RealmInspection
from game.content.realm.level import RealmScenario
from game.errors import InputError, Problem
from game.modding.checkup import check_map, files_of_mods
from game.modding.kit import refresh_kit
from game.modding.tiled_project import PROJECT
from game.play.game import Game
from game.play.realm_game import RealmGame
from game.play.session import Session
from game.tiled.documents import stamps_of


class Watcher:
    def __init__(self, map_path: Path, mods: Sequence[Path], seed: int, difficulty: str) -> None:
        self._path, self._mods, self._seed, self._difficulty = map_path, mods, seed, difficulty
        self._inspection: Inspection | RealmInspection = Inspection(list(mods), [map_path])
        self._kit_written_for: list[object] | None = None
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self._loaded = self._noticed = self._stamps()

    def has_changed(self) -> bool:
        """Whether the files have changed and then held still for a poll, as saving takes time."""
        before, self._noticed = self._noticed, self._stamps()
        return before == self._noticed != self._loaded

    def load(self) -> Session | None:
        """Start the level as a kingdom or a realm. Returns None if it has problems."""
        before, game = self._stamps(), None
        try:
            self._inspection = inspection = check_map(self._path, self._mods)
            self.problems, self.warnings = inspection.problems, inspection.warnings
        except InputError as error:
            self.problems, self.warnings = error.problems, []
        else:
            game = self._start(inspection)
        # A file that changed during loading must be loaded again.
        self._loaded = self._noticed = {
            it: before.get(it, now) for it, now in self._stamps().items()
        }
        return game

    def refresh_kit(self) -> None:
        """Rewrite the mod's Tiled kit if the mod's content has changed."""
        mods = self._inspection.mods[-1:]
        stamps = stamps_of(files_of_mods(mods))
        if mods and (mods[0] / PROJECT).exists() and stamps != self._kit_written_for:
            self._kit_written_for = stamps
            try:
                written = refresh_kit(mods[0])
            except InputError:
                return  # `goldmarch check` reports the stale kit
            self._loaded |= {it: stamp for it, stamp in self._stamps().items() if it in written}
            self.warnings = [it for it in self.warnings if it.file != mods[0]]

    def _start(self, inspection: Inspection | RealmInspection) -> Session | None:
        if not (scenario := inspection.scenario):
            return None
        rules = scenario.content
        if self._difficulty not in (known := rules.difficulties):
            self.problems = [Problem("--difficulty", unknown(self._difficulty, known))]
            return None
        if isinstance(scenario, RealmScenario):
            return RealmGame.start(scenario, self._seed, self._difficulty)
        return Game.start(scenario, self._seed, self._difficulty)

    def _stamps(self) -> dict[Path, object]:
        # Watch the folders too, since a missing file may be created in one.
        blamed = [it.file for it in self.problems if isinstance(it.file, Path)]
        folders = [folder for it in blamed for folder in (it, it.parent, *it.parent.glob("*/"))]
        files = [*self._inspection.files, *files_of_mods(self._inspection.mods), *folders]
        return dict(zip(files, stamps_of(files), strict=True))
