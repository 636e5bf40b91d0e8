"""Which endings of a quest are still possible, judged only from public knowledge."""

from collections.abc import Collection

from game.content.realm.catalogue import PRINCIPALS, RealmContent, Role
from game.content.realm.level import RealmLevel
from game.content.realm.tuning import MOST


def homecomers(living: Collection[Role | None], *, heir_is_free: bool) -> set[Role]:
    """The principals who could yet come to the home gate. Only the Seer can free the Heir."""
    is_captive = not heir_is_free and Role.SEER not in living
    return {it for it in PRINCIPALS if it in living and not (it is Role.HEIR and is_captive)}


def homecomers_at_start(level: RealmLevel) -> set[Role]:
    heir = next((at for at, it in enumerate(level.lords, 1) if it.role is Role.HEIR), 0)
    while heir and level.lords[heir - 1].liege:
        heir = level.lords[heir - 1].liege
    return homecomers([it.role for it in level.lords], heir_is_free=heir in level.seats)


def can_be_won(content: RealmContent, coming: Collection[Role]) -> bool:
    """Whether the Heir can still come home, or the Queen be slain.

    A lord dies only on a roll above his recklessness, so one with the maximum cannot die.
    """
    return Role.HEIR in coming or content.roles[Role.QUEEN].recklessness < MOST
