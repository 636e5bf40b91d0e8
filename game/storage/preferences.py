"""Small JSON files in the player's folder, which survive damage and older releases."""

import contextlib
import json
import os
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from game.content.mistakes.values import first_fault
from game.errors import InputError
from game.storage.files import exclusively, home, write_atomically


class Preferences(BaseModel):
    # Unknown keys are kept, so that running an older release loses no newer setting.
    model_config = ConfigDict(extra="allow")
    file_name: ClassVar[str]

    @classmethod
    def read(cls) -> tuple[Self, InputError | None]:
        """Read the file. If it is damaged, use its valid values and set the original aside."""
        path = cls._path()
        try:
            data = json.loads(path.read_bytes())
            return cls.model_validate(data), None
        except FileNotFoundError:
            return cls(), None
        except OSError as error:
            return cls(), InputError.worded(path, "cannot be read ({why})", why=error.strerror)
        except ValidationError as error:
            cause = first_fault(error).split("; ")[0]
            sound = cls._salvaged(data, error)
        except (ValueError, RecursionError) as error:
            cause, sound = f"Invalid JSON: {error}", cls()
        suffixes = (".broken.json" if it == 1 else f".broken-{it}.json" for it in count(1))
        kept = next(it for it in map(path.with_suffix, suffixes) if not os.path.lexists(it))
        try:
            path.replace(kept)
        except OSError:
            return sound, InputError.worded(path, "is damaged ({why})", why=cause)
        with contextlib.suppress(InputError):
            sound.store()
        return sound, InputError.worded(
            path, "is damaged ({why}); it is kept as {file}", why=cause, file=kept.name
        )

    @classmethod
    def _salvaged(cls, data: Any, error: ValidationError) -> Self:
        """The data without its invalid values or, in a table, its invalid rows."""
        if not isinstance(data, dict):
            return cls()
        for key, *inner in (each["loc"] for each in error.errors()):
            if inner and isinstance(data.get(key), dict) and inner[0] in data[key]:
                data[key].pop(inner[0], None)
            else:
                data.pop(key, None)
        try:
            return cls.model_validate(data)
        except ValidationError as further:  # the remaining rows may conflict
            return cls._salvaged(data, further)

    @classmethod
    def change(cls, edit: Callable[[Self], object]) -> tuple[Self, InputError | None]:
        """Read, edit and store the file, while no other running copy can.

        A file that cannot be read, and has not been set aside, is not written over.
        """
        with exclusively(cls._path()):
            values, complaint = cls.read()
            edit(values)
            try:
                if not (complaint and cls.read()[1]):
                    values.store()
            except InputError as error:
                complaint = error
        return values, complaint

    def store(self) -> None:
        write_atomically(self._path(), self.model_dump_json(indent=2).encode())

    @classmethod
    def _path(cls) -> Path:
        return home() / cls.file_name
