"""Which levels have been won, and with which marks."""

from pydantic import BaseModel, ConfigDict, Field

from game.storage.preferences import Preferences


class Record(BaseModel):
    model_config = ConfigDict(extra="allow")

    marks: list[str] = Field(default_factory=list)
    """Every mark that any victory there has earned."""
    difficulties: list[str] = Field(default_factory=list)


class Progress(Preferences):
    file_name = "progress.json"

    levels: dict[str, Record] = Field(default_factory=dict)

    def note_victory(self, level: str, difficulty: str, marks: list[str]) -> None:
        record = self.levels.setdefault(level, Record())
        record.marks = list(dict.fromkeys([*record.marks, *marks]))
        record.difficulties = list(dict.fromkeys([*record.difficulties, difficulty]))
