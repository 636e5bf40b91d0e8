"""How the night moves the lords whom no player does. They pay for each step as any lord would."""

import math
from collections import defaultdict

from game.content.realm.level import Square
from game.content.realm.lore import Role, Trait
from game.content.realm.tuning import Aim
from game.rules.realm.aims import goal_of, is_marching
from game.rules.realm.entities import Lord
from game.rules.realm.fates import as_fighter, cover_at, garrison_fighter
from game.rules.realm.journeys import can_cross, can_move, is_diagonal, take_step
from game.rules.realm.persuasion import approach, challenge, would_yield
from game.rules.realm.state import Realm

_MOST_STEPS = 24  # Flames of dawn could keep a lord going all night.


def move_lords(realm: Realm) -> None:
    """Lieges go first, so that their vassals follow to where they now are."""
    crowd: dict[Square, list[Lord]] = defaultdict(list)
    for lord in realm.living():
        crowd[lord.at].append(lord)
    for lord in sorted(realm.living(), key=lambda it: (_rank(realm, it), it.id)):
        if lord.alive and not (lord.commander or lord.fighting or lord.role is Role.HEIR):
            _Outing(realm, lord, crowd).go()


def is_hostile(realm: Realm, lord: Lord, other: Lord) -> bool:
    sides = realm.side_of(lord), realm.side_of(other)
    is_a_feud = lord.foe == other.id or other.foe == lord.id
    return sides[0] != sides[1] and (realm.queens_side in sides or is_a_feud)


def _rank(realm: Realm, lord: Lord) -> int:
    rank = 0
    while lord.liege:
        lord, rank = realm.lords[lord.liege], rank + 1
    return rank


class _Outing:
    """One lord's night."""

    def __init__(self, realm: Realm, lord: Lord, crowd: dict[Square, list[Lord]]) -> None:
        self._realm, self._lord, self._crowd = realm, lord, crowd
        self._side, self._trodden = realm.side_of(lord), {lord.at}

    def go(self) -> None:
        realm, lord = self._realm, self._lord
        self._recruit()
        goal = goal_of(realm, lord)
        is_rested = lord.energy >= realm.lore.minds.rests_below
        while lord.alive and len(self._trodden) <= _MOST_STEPS and not self._meets_an_enemy():
            if not (goal and goal != lord.at and is_rested and can_move(realm, lord)):
                break
            if not (step := self._step_towards(goal)):
                lord.thwarted += len(self._trodden) == 1 and lord.at.steps_to(goal) > 1
                lord.aim_nights = 0
                return
            self._step(step)
        lord.thwarted = 0

    def _recruit(self) -> None:
        lore, lord = self._realm.lore, self._lord
        if (held := self._realm.stronghold_at(lord.at)) and held.house == lord.house:
            spare = held.garrison - lore.minds.leaves_in_garrison
            men = max(min(lore.garrisons.start - lord.men, spare), 0)
            held.garrison, lord.men = held.garrison - men, lord.men + men

    def _meets_an_enemy(self) -> bool:
        """He wins him over, attacks, holds his walls or draws back. That ends his night."""
        realm, lord = self._realm, self._lord
        if lord.at.below:
            return False
        if self._strangers(lord.at) or realm.is_shut(lord.at, self._side):
            if self._dares(lord.at) or not self._draws_back([lord.at]):
                challenge(realm, lord)
            return True
        if not (threats := [at for at in lord.at.around() if self._is_a_threat(at)]):
            return False
        has_gone = can_move(realm, lord) and (self._courts(threats) or self._attacks(threats))
        if not (has_gone or realm.stronghold_at(lord.at)):
            self._draws_back(threats)
        return True

    def _is_a_threat(self, at: Square) -> bool:
        return any(is_hostile(self._realm, self._lord, it) for it in self._strangers(at))

    def _courts(self, squares: list[Square]) -> bool:
        """The Queen's lords gather free lords for her."""
        realm, lord = self._realm, self._lord
        if self._side != realm.queens_side:
            return False
        princes_side = realm.side_of(realm.roles[Role.PRINCE])
        for other in (it for at in squares for it in self._strangers(at)):
            if realm.side_of(other) != princes_side and would_yield(realm, lord, other):
                self._step(other.at)
                if lord.alive:
                    approach(realm, lord, other)
                return True
        return False

    def _attacks(self, squares: list[Square]) -> bool:
        realm, lord = self._realm, self._lord
        weakest = min(squares, key=lambda at: (not self._holds_his_quarry(at), self._defence(at)))
        if not self._dares(weakest):
            return False
        self._step(weakest)
        if lord.alive:
            challenge(realm, lord)
        return True

    def _holds_his_quarry(self, at: Square) -> bool:
        hunts = self._lord.aim is Aim.HUNT
        return hunts and any(it.id == self._lord.quarry for it in self._strangers(at))

    def _dares(self, at: Square) -> bool:
        realm, lord, minds = self._realm, self._lord, self._realm.lore.minds
        odds = minds.brave_odds if Trait.BRAVE in lord.traits else minds.odds
        odds = minds.cowardly_odds if Trait.COWARDLY in lord.traits else odds
        if lord.role is Role.QUEEN and not (is_marching(realm) and lord.men):
            return False
        if any(it.role is Role.QUEEN for it in self._strangers(at)) and at != lord.at:
            return False  # Only a player's lords dare to attack her.
        near = (it for it in realm.living() if it.at.steps_to(at) <= minds.support_reach)
        friends = (it for it in near if realm.side_of(it) == self._side and not it.commander)
        return bool(lord.men) and sum(map(self._might, friends)) >= odds * self._defence(at)

    def _defence(self, at: Square) -> float:
        realm = self._realm
        might = sum(map(self._might, self._strangers(at)))
        if (it := realm.stronghold_at(at)) and realm.is_shut(at, self._side):
            garrison = garrison_fighter(realm, at, 0, it.people, it.garrison)
            might += garrison.men * garrison.strength
            might *= math.sqrt(100 / max(100 - cover_at(realm, at), 1))
        return might

    def _might(self, lord: Lord) -> float:
        return lord.men * as_fighter(self._realm, lord).strength

    def _draws_back(self, threats: list[Square]) -> bool:
        """Behind walls, or else as far from them as he can."""
        realm, lord = self._realm, self._lord
        ways = [at for at in lord.at.around() if self._is_free(at)]
        if not (ways and can_move(realm, lord)):
            return False

        def safety(at: Square) -> tuple[bool, int]:
            return bool(realm.stronghold_at(at)), min(map(at.steps_to, threats))

        best = max(map(safety, ways))
        self._step(realm.dice.pick([at for at in ways if safety(at) == best]))
        lord.aim_nights = 0
        return True

    def _step_towards(self, goal: Square) -> Square | None:
        """If the best way is barred he goes round, but never twice over one square in a night."""
        realm, here = self._realm, self._lord.at
        if here.steps_to(goal) <= 1 and here.below == goal.below:
            return goal if self._is_free(goal) else None
        distances = realm.highways.distances(goal, here)
        squares = [*here.around(), *[here.across] * can_cross(realm, here)]
        ways = [at for at in squares if at not in self._trodden and self._is_free(at)]
        diagonal = realm.lore.steps.diagonal_quarters
        costs = {at: distances[at.cell] + diagonal * is_diagonal(here, at) for at in ways}
        return min((at for at in ways if costs[at] < math.inf), key=costs.__getitem__, default=None)

    def _strangers(self, at: Square) -> list[Lord]:
        there = self._crowd.get(at, ())
        return [it for it in there if it.alive and self._realm.side_of(it) != self._side]

    def _is_free(self, at: Square) -> bool:
        realm = self._realm
        is_barred = realm.is_shut(at, self._side) or (self._strangers(at) and not at.below)
        return realm.is_open(at) and not is_barred

    def _step(self, to: Square) -> None:
        self._crowd[self._lord.at].remove(self._lord)
        self._crowd[to].append(self._lord)
        self._trodden.add(to)
        take_step(self._realm, self._lord, to)
