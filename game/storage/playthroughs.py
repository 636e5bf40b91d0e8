"""Which saves belong together, and which of them a new one may replace."""

import re
import secrets
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from pydantic import StringConstraints

from game.storage.migrations import older_slot

_ID, _TOKEN = r"[\w-]{0,60}", "[0-9a-f]{8}"
_FILE_NAME = re.compile(rf"(?P<playthrough>{_ID}) {_TOKEN} (?P<slot>[a-z ]+)")


class Slot(StrEnum):
    """Why the game made a save. The value ends the file's name."""

    QUICK = "quick save"
    MISSION_QUICK = "mission quick save"
    """The quick save of a tavern's mission, kept apart from the realm's."""
    AUTOSAVE = "autosave"
    LEFT_OFF = "last game"
    ENDING = "last ending"
    BEFORE_MISSION = "before mission"
    BEFORE_REWIND = "before rewind"
    BEFORE_LOAD = "before load"
    BEFORE_RESTART = "before restart"


_MOST_KEPT = {
    Slot.QUICK: 1,
    Slot.MISSION_QUICK: 1,
    Slot.AUTOSAVE: 3,
    Slot.LEFT_OFF: 1,
    Slot.ENDING: 1,
    Slot.BEFORE_MISSION: 1,
}
"""Saves in the other slots end a line of play, and are never replaced."""


@dataclass
class Playthrough:
    """One game from its first moment, with every line of play that branches from it.

    No file name is used twice, and each save lists the saves that led up to it. A new save
    replaces only one of those, which is an earlier moment of its own line. So loading an old
    save, rewinding, or running two copies cannot cost another line its latest state.
    """

    id: Annotated[str, StringConstraints(pattern=f"^{_ID}$")] = ""
    """The playthrough's id. It is empty until the first save."""
    ancestors: dict[Slot, list[Annotated[str, StringConstraints(pattern=f"^{_TOKEN}$")]]] = field(
        default_factory=dict
    )
    """The tokens in the file names of this line's saves, the oldest first."""

    def branch(self) -> "Playthrough":
        """A new line of the same playthrough, which will replace none of this one's saves."""
        return Playthrough(self.id)

    def ensure_id(self, level: str) -> None:
        self.id = self.id or "{}-{}".format(re.sub(r"\W", "_", level, flags=re.A)[:30], _token())

    def claim(self, slot: Slot) -> tuple[str, list[str]]:
        """Returns the name for a new save, and the names of the saves that it replaces."""
        tokens = [*self.ancestors.get(slot, ()), _token()]
        replaced = []
        if most := _MOST_KEPT.get(slot):
            replaced, self.ancestors[slot] = tokens[:-most], tokens[-most:]
        return self._name(slot, tokens[-1]), [self._name(slot, it) for it in replaced]

    def names_in(self, slot: Slot) -> list[str]:
        return [self._name(slot, token) for token in self.ancestors.get(slot, ())]

    def _name(self, slot: Slot, token: str) -> str:
        return f"{self.id} {token} {slot}"


def parse_name(name: str) -> tuple[str, Slot | None]:
    """The playthrough and the slot that a file's name gives, if any."""
    match = _FILE_NAME.fullmatch(name)
    ending = match["slot"] if match else older_slot(name)
    slot = next((it for it in Slot if it == ending), None)
    return match["playthrough"] if match and slot else "", slot


def _token() -> str:
    return secrets.token_hex(4)
