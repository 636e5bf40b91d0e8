"""Small JSON files in the player's folder, kept safe from slips and from older releases."""

import contextlib
from pathlib import Path
from typing import ClassVar, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from game.errors import InputError
from game.storage.files import home, write_atomically


class Preferences(BaseModel):
    # Keys of a newer release are kept, so that going back and forth loses none.
    model_config = ConfigDict(extra="allow")
    file_name: ClassVar[str]

    @classmethod
    def read(cls) -> tuple[Self, InputError | None]:
        """A file that cannot be used is set aside, not overwritten, and the defaults stand in."""
        path = cls._path()
        try:
            return cls.model_validate_json(path.read_bytes()), None
        except FileNotFoundError:
            return cls(), None
        except OSError as error:
            return cls(), InputError(path, f"cannot be read ({error.strerror})")
        except ValidationError as error:
            first, kept = error.errors()[0], path.with_suffix(".broken.json")
            with contextlib.suppress(OSError):
                path.replace(kept)
            place = "".join(f"{key}: " for key in first["loc"])
            return cls(), InputError(path, f"{place}{first['msg']}; it is kept as {kept.name}")

    def store(self) -> None:
        write_atomically(self._path(), self.model_dump_json(indent=2).encode())

    @classmethod
    def _path(cls) -> Path:
        return home() / cls.file_name
