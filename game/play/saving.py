"""Saves a running game among its playthrough's saves, and finds its quick save."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.errors import InputError
from game.play.session import Session
from game.storage.playthroughs import Slot
from game.storage.save_folder import delete_save, list_playthroughs, save_path, unused_name
from game.storage.saves import PackedSave, Summary


@dataclass(frozen=True)
class PendingSave:
    """A game at one moment, and where it goes. It may be written later, from any thread."""

    packed: PackedSave
    position: tuple[int, int]
    path: Path
    name: str = ""
    replaces: tuple[Path, ...] = ()

    def write(self, picture: str = "") -> None:
        self.packed.write(self.path, self.name, picture)
        for path in self.replaces:
            with suppress(InputError):  # an old save that cannot be deleted does no harm
                delete_save(path)


def prepare_save(game: Session, where: Slot | str) -> PendingSave:
    """Pack the game and choose its file. `where` is a slot, or a name that the player typed."""
    playthrough = game.extras.playthrough
    playthrough.ensure_id(game.level_id)
    if not isinstance(where, Slot):
        return PendingSave(game.packed(), game.position, save_path(unused_name(where)), where)
    name, replaced = playthrough.claim(where)
    replaces = tuple(map(save_path, replaced))
    return PendingSave(game.packed(), game.position, save_path(name), replaces=replaces)


def quick_slot(game: Session) -> Slot:
    return Slot.MISSION_QUICK if game.tavern_mission_key else Slot.QUICK


def find_quick_save(game: Session) -> Path | None:
    """The quick save of this line of play or, failing that, the playthrough's newest.

    A realm and each of its taverns' missions have separate quick saves.
    """
    playthrough, slot = game.extras.playthrough, quick_slot(game)
    of_the_game = list_playthroughs().get(playthrough.id, [])
    saves = [it.path for it in of_the_game if it.slot is slot and _may_be_of(game, it.summary)]
    own = playthrough.names_in(slot)
    return min(saves, key=lambda path: path.stem not in own, default=None)


def _may_be_of(game: Session, summary: Summary | None) -> bool:
    """Whether a save may belong to this game. An unreadable one may, so loading reports it."""
    stage = game.kind == "realm", game.tavern_mission_key
    return not summary or (summary.day > 0, summary.suspended) == stage
