"""Unpacks the campaign that is stored inside a tavern mission's game and saves."""

from pathlib import Path

from game.errors import InputError
from game.play.realm_game import RealmGame
from game.rules.realm.castles.dealings import EndMission
from game.storage.realm_saves import decode_realm_save
from game.storage.recording import packed_snapshot, unpacking
from game.storage.saves import SuspendedRealm


def suspend(realm_game: RealmGame, stronghold: int) -> SuspendedRealm:
    save = realm_game.packed().as_json()
    return SuspendedRealm(
        stronghold, packed_snapshot(realm_game.realm.minute, 0, save), realm_game.level_name
    )


def realm_game_in(suspended: SuspendedRealm) -> RealmGame:
    """A copy of the campaign as the mission began. Raises ValueError if it is damaged."""
    with unpacking(suspended.campaign) as document:
        realm_game = RealmGame(*decode_realm_save(document))
        if why := realm_game.check(EndMission(suspended.stronghold, won=False)):
            raise ValueError(why)
    return realm_game


def check_suspended(suspended: SuspendedRealm, save: Path) -> None:
    """Check the stored campaign on loading, so that damage is not found only after the mission."""
    try:
        realm_game_in(suspended)
    except ValueError as error:
        raise InputError.worded(
            save, "is a damaged save: the realm that its mission returns to cannot be read"
        ) from error
