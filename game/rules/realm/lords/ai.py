"""The AI that moves lords at night when no player commands them. Steps cost them as usual."""

import math
from collections import defaultdict

from game.content.realm.catalogue import PlaceKind, Role, Trait
from game.content.realm.level import Square
from game.content.realm.tuning import Aim
from game.rules.realm.combat.battle import Fighter
from game.rules.realm.combat.casualties import as_fighter, garrison_of
from game.rules.realm.entities import Lord
from game.rules.realm.hosts.companies import defending_companies
from game.rules.realm.hosts.model import Post
from game.rules.realm.land.squares import encounter_at
from game.rules.realm.lords.aims import goal_of, is_marching
from game.rules.realm.lords.journeys import can_move, take_step
from game.rules.realm.lords.persuasion import approach, challenge, would_yield
from game.rules.realm.state import Realm

_MARGIN = 1.15  # A safety margin on a lord's odds, since the journey will tire him.


def move_lords(realm: Realm) -> None:
    """Moves every AI lord. Lieges go first, so that vassals follow to their new positions."""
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
    """One AI lord's moves during one night."""

    def __init__(self, realm: Realm, lord: Lord, crowd: dict[Square, list[Lord]]) -> None:
        self._realm, self._lord, self._crowd = realm, lord, crowd
        self._side = realm.side_of(lord)
        self._fears: dict[Square, bool] = {}

    def go(self) -> None:
        realm, lord = self._realm, self._lord
        self._recruit()
        goal = goal_of(realm, lord)
        start, thwarted, lord.thwarted = lord.at, lord.thwarted, 0
        if self._meets_an_enemy(is_restless=thwarted >= realm.content.minds.nights_of_an_aim):
            lord.thwarted = (thwarted + 1) * (lord.at == start and goal not in (None, start))
            return
        if not goal or goal == lord.at:
            return
        if lord.energy < realm.content.minds.rests_below or not can_move(realm, lord):
            return
        within = self._standing_off(goal)
        if not (way := realm.highways.way(lord.at, goal, within, self._is_clear)):
            if lord.at.steps_to(goal) > within:
                lord.thwarted, lord.aim_nights = thwarted + 1, 0
            return
        for step in way:
            self._step(step)
            if not lord.alive or self._meets_an_enemy() or not can_move(realm, lord):
                return

    def _recruit(self) -> None:
        content, lord = self._realm.content, self._lord
        if (held := self._realm.stronghold_at(lord.at)) and self._realm.side_of(held) == self._side:
            spare = held.garrison - content.minds.leaves_in_garrison
            men = max(min(content.garrisons.start - lord.men, spare), 0)
            held.garrison, lord.men = held.garrison - men, lord.men + men

    def _meets_an_enemy(self, *, is_restless: bool = False) -> bool:
        """Reacts to a nearby enemy, and returns whether that ends the lord's night.

        He persuades, attacks, holds his walls or retreats. One who has long been penned in and has
        somewhere to go slips away.
        """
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
        if not has_gone and (is_restless or not realm.stronghold_at(lord.at)):
            self._draws_back(threats)
        return True

    def _is_a_threat(self, at: Square) -> bool:
        foes = (it for it in self._strangers(at) if is_hostile(self._realm, self._lord, it))
        return any(map(self._is_worth_a_fight, foes))

    def _is_worth_a_fight(self, foe: Lord) -> bool:
        """Whether a foe is worth attacking.

        One with no men who cannot be harmed would be chased forever.
        """
        is_hunted = self._lord.aim is Aim.HUNT and self._lord.quarry == foe.id
        return bool(foe.men) or is_hunted or not as_fighter(self._realm, foe).warded

    def _courts(self, squares: list[Square]) -> bool:
        if not (other := next(filter(None, map(self._willing, squares)), None)):
            return False
        self._step(other.at)
        if self._lord.alive:
            approach(self._realm, self._lord, other)
        return True

    def _willing(self, at: Square) -> Lord | None:
        """A free lord on the square whom this one could win over.

        Only the Queen's lords recruit.
        """
        realm = self._realm
        if self._side != realm.queens_side or realm.is_a_sanctuary(at):
            return None
        princes_side = realm.side_of(realm.roles[Role.PRINCE])
        free = (it for it in self._strangers(at) if realm.side_of(it) != princes_side)
        willing = (it for it in free if not it.commander and would_yield(realm, self._lord, it))
        return next(willing, None)

    def _attacks(self, squares: list[Square]) -> bool:
        if not (dared := [at for at in squares if self._dares(at)]):
            return False
        self._step(min(dared, key=lambda at: (not self._holds_his_quarry(at), self._defence(at))))
        if self._lord.alive:
            challenge(self._realm, self._lord)
        return True

    def _holds_his_quarry(self, at: Square) -> bool:
        hunts = self._lord.aim is Aim.HUNT
        return hunts and any(it.id == self._lord.quarry for it in self._strangers(at))

    def _dares(self, at: Square, margin: float = 1) -> bool:
        realm, lord, minds = self._realm, self._lord, self._realm.content.minds
        odds = minds.brave_odds if Trait.BRAVE in lord.traits else minds.odds
        odds = minds.cowardly_odds if Trait.COWARDLY in lord.traits else odds
        is_a_players = any(it.commander for it in self._strangers(at))
        if realm.is_a_sanctuary(at) or realm.is_secluded(lord.house):
            return False
        if lord.role is Role.QUEEN and not (is_marching(realm) and is_a_players):
            return False  # She risks herself only against players.
        if any(it.role is Role.QUEEN for it in self._strangers(at)) and at != lord.at:
            return False  # Only a player's lords dare to attack her.
        near = (
            it for it in realm.living() if it is lord or it.at.steps_to(at) <= minds.support_reach
        )
        friends = (it for it in near if realm.side_of(it) == self._side and not it.commander)
        needed = odds * margin * self._defence(at)
        return bool(lord.men) and sum(map(self._might, friends)) >= needed

    def _defence(self, at: Square) -> float:
        realm = self._realm
        might = sum(map(self._might, self._strangers(at)))
        if (it := realm.stronghold_at(at)) and realm.is_shut(at, self._side):
            troops = (each.fighter for each in defending_companies(realm, Post(it.id)))
            might += sum(each.men * each.strength for each in (*troops, garrison_of(realm, it)))
            might *= math.sqrt(100 / max(100 - realm.cover_of(it), 1))
        return might

    def _might(self, lord: Lord) -> float:
        constant = self._realm.content.peoples[lord.people].constant(riders=lord.riders)
        return lord.men * Fighter(lord.id, 0, lord.people, lord.men, constant, lord.energy).strength

    def _draws_back(self, threats: list[Square]) -> bool:
        """Retreats one square, behind walls or away from the threats. Returns whether he could."""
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

    def _standing_off(self, goal: Square) -> int:
        """How far to stop short of a goal that is blocked, as by a stronger enemy."""
        if self._is_clear(goal):
            return 0
        return 1 if any(map(self._is_clear, goal.around())) else 2

    def _is_clear(self, at: Square) -> bool:
        """Whether a square is free, and not beside an enemy from whom the lord would retreat."""
        if not self._is_free(at) or self._is_a_lair(at):
            return False
        is_sheltered = at.below or self._realm.stronghold_at(at)
        held = (it for it in at.around() if self._crowd.get(it))
        return bool(is_sheltered) or not any(map(self._is_feared, held))

    def _is_a_lair(self, at: Square) -> bool:
        """Whether a square of open country holds creatures that could overrun the lord's guard."""
        realm = self._realm
        met = realm.content.encounters.get(encounter_at(realm, at))
        return (
            bool(met and met.kills > self._lord.men) and realm.place_at(at).kind is PlaceKind.WILD
        )

    def _is_feared(self, at: Square) -> bool:
        if at not in self._fears:
            is_a_threat = self._is_a_threat(at) and not self._willing(at)
            self._fears[at] = is_a_threat and not self._dares(at, _MARGIN)
        return self._fears[at]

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
        take_step(self._realm, self._lord, to)
