"""What a spell would be worth at a place, in gold. It is judged by its effects alone."""

import math
from collections.abc import Iterator

from game.content.definitions.effects import Effect, Side, When
from game.content.definitions.magic import Spell
from game.content.definitions.modifiers import DamageKind, Stat
from game.content.definitions.statuses import Status, StatusFlag
from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Point
from game.rulers.steward.council import Council
from game.rules.kingdom.combat.effects.ripening import growth
from game.rules.kingdom.queries.people import UnitReport

# Everything is first put as damage that is done or spared, and then priced.
_PER_DAMAGE, _PER_HEALING, _PER_MASONRY = 1.0, 1.0, 0.3
_LIFE, _LIFE_A_LEVEL = 200, 50
_DYING = 0.35
_CLOSE = 6.0  # tiles within which two sides are taken to be fighting
_LONGEST = 20  # seconds, beyond which a fight cannot be foreseen
_STAYS = 0.5  # the share of a lingering spell's time that a unit spends in it
_EASY = 0.35  # the worth of help in a fight that is being won anyway
_HELPLESS = {StatusFlag.STUNNED: 1.0, StatusFlag.AFRAID: 1.0, StatusFlag.CHARMED: 2.0}
_HELD = 0.5  # of its blows, that a foe loses by being rooted or kept off
_FIELD = 12.0


class Field:
    """The fights in sight."""

    def __init__(self, council: Council) -> None:
        self._council, self._content = council, council.content
        view = council.view
        self._defended = [it.seen for it in council.town]
        roles = Role.TRAVELLER, Role.COLLECTOR, Role.CARAVAN
        others = (
            (it for role in roles for it in view.report_people(role)) if council.monsters else ()
        )
        self.friends = [it for it in (*council.heroes, *others) if not it.inside]
        self.foes = [it for it in council.monsters if self._is_engaged(it)]
        self._facing = {it.seen.id: _near(self.foes, it.seen.at, _CLOSE) for it in self.friends}

    def spots(self, spell: Spell) -> list[Point]:
        """Where it might be cast."""
        effect = spell.effect
        if effect.ripens_percent:
            return [it.seen.footprint.centre for it in self._council.town if it.till]
        if self._content.side_of(effect) is not Side.FRIENDS or effect.summons:
            return [it.seen.at for it in self.foes]
        spots = [it.seen.at for it in self.friends if self._facing[it.seen.id] or _is_dying(it)]
        struck = (it for it in self._defended if effect.repairs and it.hp < it.max_hp)
        return spots + [it.footprint.centre for it in struck]

    def worth(self, spell: Spell, at: Point) -> float:
        lingers = spell.lingers if spell.lingers and not spell.lingers.springs else None
        times = max(lingers.ticks / lingers.every_ticks * _STAYS, 1) if lingers else 1
        seconds = lingers.ticks / TICKS_PER_SECOND if lingers else 0
        fight = math.fsum(
            it for each in spell.effects for it in self._help(each, at, times, seconds)
        )
        town = math.fsum(self._for_the_town(it, at, times) for it in spell.effects)
        return fight * self._stakes(at) + town

    def _is_engaged(self, foe: UnitReport) -> bool:
        """Whether it is near enough to do harm. One that is not would only heal again."""
        at = foe.seen.at
        return bool(_near(self.friends, at, _CLOSE)) or (
            foe.seen.raiding and any(it.footprint.gap(at) <= _FIELD for it in self._defended)
        )

    def _stakes(self, at: Point) -> float:
        """Help counts for more, the worse the odds."""
        theirs, ours = (
            math.fsum(it.might for it in _near(side, at, _FIELD))
            for side in (self.foes, self.friends)
        )
        is_dire = any(map(_is_dying, _near(self.friends, at, _CLOSE)))
        return min(max(theirs / max(ours, 1), 1.0 if is_dire else _EASY), 1.5)

    def _help(self, effect: Effect, at: Point, times: float, seconds: float) -> Iterator[float]:
        side = self._content.side_of(effect)
        for foe in _near(self.foes, at, effect.radius) if side is not Side.FRIENDS else ():
            yield self._harm(effect, foe, times, seconds)
        for friend in _near(self.friends, at, effect.radius) if side is not Side.FOES else ():
            if self._content.harms(effect):
                yield -self._harm(effect, friend, times, seconds)
            else:
                yield self._aid(effect, friend, times, seconds)
        if effect.summons:
            yield self._reinforcement(effect, at)

    def _harm(self, effect: Effect, foe: UnitReport, times: float, seconds: float) -> float:
        damage = _damage(effect, foe) * times
        blows, spared = foe.attack, 0.0
        if effect.pushes:
            spared += blows * _HELD * (seconds or effect.pushes / 2)
        for status, lasts in self._statuses(effect, foe, seconds):
            pulses = (it for it in status.triggers if it.when is When.EVERY)
            damage += math.fsum(
                _damage(it.effect, foe) * lasts * TICKS_PER_SECOND / it.ticks for it in pulses
            )
            lasts *= 0.6 if "hurt" in status.ends_on else 1
            lost = max((_HELPLESS.get(it, 0) for it in status.flags), default=0)
            lost = lost or _HELD * (StatusFlag.ROOTED in status.flags)
            spared += blows * lasts * (lost or 1 - _factor(status, Stat.ATTACK))
            ours = sum(it.attack for it in _near(self.friends, foe.seen.at, _CLOSE))
            dealt = min(ours * lasts, foe.seen.hp) * (1 - 1 / _factor(status, Stat.DAMAGE_TAKEN))
            damage += dealt + foe.loot * (_factor(status, Stat.LOOT) - 1) / 2
        if damage >= foe.seen.hp:
            return (foe.seen.hp + blows * 3) * _PER_DAMAGE
        return (damage + spared * _HELD) * _PER_DAMAGE

    def _aid(self, effect: Effect, friend: UnitReport, times: float, seconds: float) -> float:
        seen, facing = friend.seen, self._facing[friend.seen.id]
        # Each foe's blows are shared among all whom it could strike.
        peril = math.fsum(it.attack / len(_near(self.friends, it.seen.at, _CLOSE)) for it in facing)
        healed = min(effect.heals * times, seen.max_hp - seen.hp) if facing else 0
        worth, saves = healed * _PER_HEALING, healed >= seen.hp
        if effect.cleanses:
            worth += friend.attack * 3 * sum(it.type.harmful for it in seen.statuses)
        for status, lasts in self._statuses(effect, friend, seconds):
            coming, once = peril * min(lasts, _LONGEST / 2), "hit" in status.ends_on
            soaked = min(coming, max(effect.statuses.values())) * status.soaks
            worth += (soaked + coming * (1 - _factor(status, Stat.DAMAGE_TAKEN))) * _PER_HEALING
            gain = friend.attack * (_factor(status, Stat.ATTACK) - 1) * bool(facing)
            worth += gain * (1 if once else lasts * _HELD) * _PER_DAMAGE
            escapes = StatusFlag.HIDDEN in status.flags and (seen.fleeing or not friend.attack)
            cannot_die = any(it.when is When.LETHAL_BLOW for it in status.triggers)
            saves |= bool(coming) and (escapes or cannot_die or soaked >= seen.hp)
            worth += friend.gold * _HELD * (escapes and bool(facing) and not friend.hero)
        return worth + _life(friend) * _HELD * (saves and _is_dying(friend))

    def _statuses(
        self, effect: Effect, unit: UnitReport, seconds: float
    ) -> Iterator[tuple[Status, float]]:
        """Those that it would newly have, each with the seconds for which it would count."""
        held = {it.id for it in unit.seen.statuses}
        for name in (it for it in effect.statuses if it not in held):
            status = self._content.all_statuses[name]
            lasts = seconds or (effect.ticks or status.ticks) / TICKS_PER_SECOND or _LONGEST
            if not self._content.is_immune(unit.seen.type, name):
                yield status, min(lasts, _LONGEST)

    def _reinforcement(self, effect: Effect, at: Point) -> float:
        """The blows that they would take and give, as far as there are foes for that."""
        terms = effect.summons
        assert terms
        kind, count = self._content.units[terms.unit], terms.count
        if terms.from_the_dead:
            dead = self._council.view.known_dead()
            count = min(count, sum(math.dist(it.at, at) <= effect.radius for it in dead))
        foes, attack = _near(self.foes, at, _CLOSE), kind.weapon.attack if kind.weapon else 0
        taken = min(count * kind.hp, sum(it.attack for it in foes) * _LONGEST / 2)
        given = min(count * attack * _LONGEST / 3, sum(it.seen.hp for it in foes))
        return (taken * _PER_HEALING + given * _PER_DAMAGE) * _HELD

    def _for_the_town(self, effect: Effect, at: Point, times: float) -> float:
        worth, capacity = 0.0, self._content.rules.taxes.till_capacity
        for report in self._council.town if effect.ripens_percent or effect.repairs else ():
            seen = report.seen
            if seen.level and seen.footprint.gap(at) <= effect.radius:
                worth += growth(report.till, effect.ripens_percent, capacity)
                mended = min(effect.repairs * times / _STAYS, seen.max_hp - seen.hp)
                is_failing = report.beset and seen.hp < seen.max_hp / 2
                worth += mended * _PER_MASONRY * report.beset * (1 + is_failing)
        return worth


def _near(side: list[UnitReport], at: Point, radius: float) -> list[UnitReport]:
    return [it for it in side if math.dist(it.seen.at, at) <= radius]


def _is_dying(unit: UnitReport) -> bool:
    return unit.seen.hp < unit.seen.max_hp * _DYING


def _life(unit: UnitReport) -> float:
    """What it would cost to lose. A traveller's death may lose the game."""
    if unit.hero:
        return _LIFE + _LIFE_A_LEVEL * unit.hero.level
    return _LIFE * (5 if unit.seen.type.role is Role.TRAVELLER else 0.5)


def _damage(effect: Effect, foe: UnitReport) -> float:
    if not effect.does_damage:
        return 0
    attack = effect.attack + foe.seen.max_hp * effect.saps_percent / 100
    kind, sort = foe.seen.type, effect.damage or DamageKind.STEEL
    taken = 1 + (kind.weak_to.get(sort, 0) - kind.resists.get(sort, 0)) / 100
    taken *= math.prod(_factor(it.type, Stat.DAMAGE_TAKEN) for it in foe.seen.statuses)
    return max(attack - foe.defence, attack / 4) * taken


def _factor(status: Status, figure: Stat) -> float:
    percents = (it.percent for it in status.modifiers if it.figure is figure and not it.damage)
    return max(math.prod(it / 100 for it in percents), 0.01)
