"""Keeps an eye on a level's files, and starts it afresh when they change."""

from collections.abc import Sequence
from pathlib import Path

from game.content.levels.inspection import Inspection
from game.content.names import unknown
from game.content.realm.inspection import RealmInspection
from game.content.realm.level import RealmScenario
from game.errors import InputError, Problem
from game.modding.checkup import check_map, files_of_mods
from game.modding.kit import PROJECT, refresh_kit
from game.play.campaign import Campaign
from game.play.game import Game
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
        """Not until the files are as they were when last asked, since a save takes a moment."""
        before, self._noticed = self._noticed, self._stamps()
        return before == self._noticed != self._loaded

    def load(self) -> Session | None:
        """A campaign if the map is a realm's, and None if there are problems."""
        before, game = self._stamps(), None
        try:
            self._inspection = inspection = check_map(self._path, self._mods)
            self.problems, self.warnings = inspection.problems, inspection.warnings
        except InputError as error:
            self.problems, self.warnings = error.problems, []
        else:
            game = self._start(inspection)
        # What was saved while it was being read must be read again.
        self._loaded = self._noticed = {
            it: before.get(it, now) for it, now in self._stamps().items()
        }
        return game

    def refresh_kit(self) -> None:
        """So that Tiled knows of what the level's mod has gained."""
        mods = self._inspection.mods[-1:]
        stamps = stamps_of(files_of_mods(mods))
        if mods and (mods[0] / PROJECT).exists() and stamps != self._kit_written_for:
            self._kit_written_for = stamps
            try:
                written = refresh_kit(mods[0])
            except InputError:
                return  # `check` says that it is stale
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
            return Campaign.start(scenario, self._seed, self._difficulty)
        return Game.start(scenario, self._seed, self._difficulty)

    def _stamps(self) -> dict[Path, object]:
        # A file that is missing may be put right by making it, so its folder is watched too.
        blamed = [it.file for it in self.problems if isinstance(it.file, Path)]
        folders = [folder for it in blamed for folder in (it, it.parent, *it.parent.glob("*/"))]
        files = [*self._inspection.files, *files_of_mods(self._inspection.mods), *folders]
        return dict(zip(files, stamps_of(files), strict=True))
