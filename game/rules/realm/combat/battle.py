"""Resolves one battle. It is independent of the realm, so that forecasts can simulate it."""

from dataclasses import dataclass

from game.content.realm.level import Square
from game.content.realm.tuning import MOST, BattleRules
from game.rules.dice import Dice

_ROLLS = MOST + 1


@dataclass
class Fighter:
    """A party to a battle: a lord with his army, a house's troops, or a garrison."""

    lord: int
    side: int
    people: str
    men: int
    constant: float
    energy: int
    morale: int = 0
    recklessness: int = 0
    armed: bool = False
    warded: bool = False
    can_be_unhorsed: bool = False
    cover: int = 0
    house: int = 0
    is_a_host: bool = False
    lost: int = 0
    slain: int = 0
    dead: bool = False
    routed: bool = False
    unhorsed: bool = False

    @property
    def strength(self) -> float:
        return (self.energy + self.constant) / 2

    @property
    def is_there(self) -> bool:
        """Whether the fighter is still on the field. The routed stay until the night is over."""
        return not self.dead if self.lord else self.men > 0

    @property
    def stands(self) -> bool:
        return self.is_there and not self.routed


@dataclass
class Battle:
    at: Square
    fighters: list[Fighter]
    captured: bool = False
    holder: int = 0
    """The house that held the stronghold or outpost."""
    leader: int = 0
    """The house that led the attacking hosts."""
    is_a_raid: bool = False
    loot: int = 0

    @property
    def victor(self) -> int | None:
        """The only side still standing, or None if there is not exactly one."""
        sides = {it.side for it in self.fighters if it.stands}
        return sides.pop() if len(sides) == 1 else None


def fight(fighters: list[Fighter], dice: Dice, rules: BattleRules) -> None:
    for one in fighters:
        enemies = [it for it in fighters if it.side != one.side and it.is_there]
        if not (one.stands and enemies):
            continue
        other = dice.pick(enemies)
        if one.lord and other.lord:
            roll = dice.roll(_ROLLS)
            if one.armed or roll <= daring(one):
                face_the_swords(other, roll, dice, rules)
        _blow(one, other, dice, rules)
        _blow(other, one, dice, rules)


def storm(
    fighters: list[Fighter], dice: Dice, rules: BattleRules, rounds: int, breach: float = 0
) -> None:
    """Fights up to `rounds` rounds, as hosts do. The routed leave after each round."""
    for fighter in fighters:
        fighter.cover = round(fighter.cover * (1 - breach))
    for _round in range(rounds):
        standing = [it for it in fighters if it.stands]
        if len({it.side for it in standing}) < 2:
            return
        fight(standing, dice, rules)


def daring(lord: Fighter) -> int:
    """The highest roll on which a lord strikes in person."""
    return (2 * lord.recklessness + lord.morale + lord.energy) // 4


def face_the_swords(lord: Fighter, roll: int, dice: Dice, rules: BattleRules) -> None:
    if lord.warded:
        return
    if lord.can_be_unhorsed and not dice.roll(rules.horse_lost_one_in):
        lord.unhorsed = True
    if roll % 2 and roll > lord.recklessness:
        lord.dead |= not (lord.armed and dice.roll(100) < rules.weapon_saves)


def kills(one: Fighter, other: Fighter, roll: int) -> int:
    spared = other.strength * _ROLLS * 100
    return min(int(one.men * one.strength * roll * (100 - other.cover) // spared), other.men)


def _blow(one: Fighter, other: Fighter, dice: Dice, rules: BattleRules) -> None:
    if not one.men:
        return
    roll = rules.least_roll + dice.roll(rules.most_roll - rules.least_roll + 1)
    fallen = kills(one, other, roll)
    other.men -= fallen
    other.lost += fallen
    one.slain += fallen
    if other.is_a_host or (other.lord and not other.dead):
        other.routed |= fallen > other.men or not other.men
        if other.lord and not other.men:
            face_the_swords(other, dice.roll(_ROLLS), dice, rules)
