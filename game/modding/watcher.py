"""Watches a level's files, and restarts the level when they change."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from game.content.campaigns.files import CampaignFile
from game.content.levels.files import Scenario, story_path
from game.content.levels.inspection import Inspection
from game.content.mods import campaign_files, mod_holding
from game.content.names import unknown
from game.content.realm.inspection import RealmInspection
from game.content.realm.level import RealmScenario
from game.content.yaml_file import read_yaml
from game.errors import InputError, Problem
from game.modding.checkup import check_campaign, check_map, files_of_mods
from game.modding.kit import refresh_kit
from game.modding.script_report import event_lines
from game.modding.tiled_project import PROJECT
from game.play.game import Game
from game.play.realm_game import RealmGame
from game.play.session import Session
from game.tiled.documents import stamps_of


class Watcher:
    def __init__(
        self,
        map_path: Path,
        mods: Sequence[Path],
        seed: int,
        difficulty: str,
        flags: Mapping[str, int] | None = None,
    ) -> None:
        self._path, self._mods, self._seed, self._difficulty = map_path, mods, seed, difficulty
        self._inspection: Inspection | RealmInspection = Inspection(list(mods), [map_path])
        self._kit_written_for: list[object] | None = None
        self._flags = dict(flags or {})
        self._campaigns: dict[Path, CampaignFile] = {}
        self._campaigns_files: list[Path] = []
        self._own_mod = mod_holding(map_path)
        self.event_lines: list[int] = []
        """Where each event of the running level begins in its YAML."""
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self._loaded = self._noticed = self._stamps()

    @property
    def campaigns(self) -> list[CampaignFile]:
        """Those of the level's mod, each as it was when it last had no problems."""
        return [*self._campaigns.values()]

    @property
    def flag_names(self) -> list[str]:
        scenario = self._inspection.scenario
        own = scenario.level.mission.flag_names if isinstance(scenario, Scenario) else ()
        return [*own, *(flag for it in self.campaigns for flag in it.campaign.flags)]

    def is_watching(self, map_path: Path) -> bool:
        return map_path.resolve() == self._path.resolve()

    def turn_to(self, file: CampaignFile, mission: str, flags: Mapping[str, int]) -> None:
        """Watch a campaign's mission from now on. It starts with those `flags` that are carried."""
        self._path, self._mods = file.maps[mission], [*self._mods, *filter(None, [file.mod])]
        self._flags = {name: flags.get(name, it) for name, it in file.campaign.flags.items()}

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
        self._load_campaigns()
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
        self.event_lines = event_lines(read_yaml(story_path(self._path)))
        return Game.start(scenario.with_flags(self._flags), self._seed, self._difficulty)

    def _load_campaigns(self) -> None:
        """Their problems are shown, and do not stop the level."""
        paths = campaign_files(self._own_mod) if self._own_mod else []
        self._campaigns = {path: it for path, it in self._campaigns.items() if path in paths}
        self._campaigns_files = []
        for path in paths:
            with suppress(InputError):  # a mod that is needed is missing, as the level's check says
                found = check_campaign(path, self._own_mod, self._mods)
                self._campaigns_files += found.files
                self._campaigns |= {path: found.scenario} if found.scenario else {}
                self.problems = [*dict.fromkeys([*self.problems, *found.problems])]
                self.warnings = [*self.warnings, *found.warnings]

    def _stamps(self) -> dict[Path, object]:
        # Watch the folders too, since a missing file may be created in one.
        blamed = [it.file for it in self.problems if isinstance(it.file, Path)]
        folders = [folder for it in blamed for folder in (it, it.parent, *it.parent.glob("*/"))]
        files = [*self._inspection.files, *files_of_mods(self._inspection.mods), *folders]
        files += [*self._campaigns_files, *(campaign_files(self._own_mod) if self._own_mod else ())]
        return dict(zip(files, stamps_of(files), strict=True))
