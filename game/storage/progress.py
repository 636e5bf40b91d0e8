"""Which levels have been won, and with which marks, and how far each campaign has got."""

from pydantic import BaseModel, ConfigDict, Field

from game.content.levels.files import Listing, built_in_levels
from game.rules.realm.state import Verdict
from game.storage.journeys import Journey
from game.storage.preferences import Preferences


class Record(BaseModel):
    model_config = ConfigDict(extra="allow")

    marks: list[str] = Field(default_factory=list)
    """Every mark that any victory there has earned."""
    difficulties: list[str] = Field(default_factory=list)


class Progress(Preferences):
    file_name = "progress.json"

    levels: dict[str, Record] = Field(default_factory=dict)
    campaigns: dict[str, Journey] = Field(default_factory=dict)

    def offers(self, levels: list[Listing]) -> list[Listing]:
        """The levels to list. Secret ones are included only once the Watchwords are known."""
        won = (self.levels[it.id] for it in levels if it.id in self.levels)
        is_known = any(Verdict.OVERWHELMING in it.marks for it in won)
        return [it for it in levels if is_known or not it.secret]

    def note_victory(self, level: str, difficulty: str, marks: list[str]) -> None:
        record = self.levels.setdefault(level, Record())
        record.marks = list(dict.fromkeys([*record.marks, *marks]))
        record.difficulties = list(dict.fromkeys([*record.difficulties, difficulty]))


def record_key(level_id: str, name: str) -> str:
    """A level's key in the records. A mod's level adds its name, since file names often clash."""
    return level_id if any(it.id == level_id for it in built_in_levels()) else f"{level_id}/{name}"
