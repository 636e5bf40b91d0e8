"""The player's settings, kept in settings.json."""

import contextlib
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.errors import InputError
from game.rules.kingdom.queries.layers import Layer
from game.storage.files import home, write_atomically


class Settings(BaseModel):
    # Keys of a newer release are kept, so that going back and forth loses none.
    model_config = ConfigDict(extra="allow")

    layers: list[str] = [Layer.SUPPLY, Layer.GOLD, Layer.THREATS]
    colour_blind: bool = False
    edge_scroll: bool = True
    fullscreen: bool = False
    ui_scale: float = Field(default=1.0, ge=0.5, le=3)
    difficulty: str = "normal"

    def store(self) -> None:
        write_atomically(_path(), self.model_dump_json(indent=2).encode())


def read_settings() -> tuple[Settings, InputError | None]:
    """A file that cannot be used is set aside, not overwritten, and the defaults stand in."""
    path = _path()
    try:
        return Settings.model_validate_json(path.read_bytes()), None
    except FileNotFoundError:
        return Settings(), None
    except OSError as error:
        return Settings(), InputError(path, f"cannot be read ({error.strerror})")
    except ValidationError as error:
        first, kept = error.errors()[0], path.with_suffix(".broken.json")
        with contextlib.suppress(OSError):
            path.replace(kept)
        place = "".join(f"{key}: " for key in first["loc"])
        return Settings(), InputError(path, f"{place}{first['msg']}; it is kept as {kept.name}")


def _path() -> Path:
    return home() / "settings.json"
