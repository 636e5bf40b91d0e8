"""What each definition gives its bearer, as modifiers and triggers alone.

Keys such as `regenerates`, `phases` or an item's `attack` are short ways to write those. They are
spelt out here, so that the rules know nothing of them.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from game import limits
from game.content.definitions.buildings import BuildingType
from game.content.definitions.charters import Charter
from game.content.definitions.edicts import Edict
from game.content.definitions.effects import HASTE, Effect, Side, Summoning, Trigger, When
from game.content.definitions.knacks import Knack
from game.content.definitions.magic import Research
from game.content.definitions.modifiers import Group, Modifier, Stat
from game.content.definitions.relics import Relic
from game.content.definitions.splendours import Marvel
from game.content.definitions.statuses import Look, Status
from game.content.definitions.tuning.fighting import Difficulty
from game.content.definitions.units import Item, Phase, Role, Trait, UnitType
from game.content.fields import TICKS_PER_SECOND
from game.content.translatable import mark

_ENRAGED = "#ffafa0"

Bearer = (
    UnitType
    | BuildingType
    | Item
    | Relic
    | Trait
    | Knack
    | Marvel
    | Status
    | Research
    | Difficulty
    | Edict
    | Charter
)


@dataclass(frozen=True)
class Abilities:
    modifiers: tuple[Modifier, ...] = ()
    triggers: Mapping[str, Trigger] = field(default_factory=dict)
    """By a name that is unique within the definition. Saves hold these names."""
    boons: tuple[Modifier, ...] = ()
    """Modifiers that apply to everything that its owner has."""

    def trigger(self, number: int) -> Trigger:
        """The trigger that an event refers to by its index."""
        return list(self.triggers.values())[number]


def abilities_of(name: str, it: Bearer, drink_below_percent: int) -> Abilities:
    listed = {} if isinstance(it, Edict | Research | Difficulty) else _numbered(it.triggers)
    match it:
        case UnitType():
            return Abilities(_resistances(it), dict(_of_habits(name, it)) | listed)
        case BuildingType():
            return Abilities(_resistances(it), listed, it.modifiers)
        case Item():
            gains = _gains(attack=it.attack, defence=it.defence, hp=it.hp)
            uses = dict(_uses(it, drink_below_percent))
            return Abilities((*gains, *it.modifiers), uses | listed)
        case Marvel():
            return Abilities(triggers=listed, boons=it.modifiers)
        case Relic() | Trait() | Knack() | Status():
            return Abilities(it.modifiers, listed)
        case Research():
            return Abilities(boons=(*_of_research(it), *it.modifiers))
        case Charter():
            return Abilities(triggers=listed, boons=it.modifiers)
        case Difficulty() | Edict():
            return Abilities(boons=it.modifiers)


def phase_statuses(kind: str, unit: UnitType) -> Iterator[tuple[str, Status]]:
    """A status for each phase. It replaces the last, and keeps what it does not change."""
    last = Status(name="", art="")
    for index, phase in enumerate(unit.phases):
        speed = Modifier(figure=Stat.SPEED, percent=float(phase.speed_percent))
        last = Status(
            name=mark("Changed tactics") if unit.boss else mark("Enraged"),
            description=phase.text,
            art="boss" if unit.boss else "fist",
            look=Look(colour=_ENRAGED, tints=not unit.boss, badge=False),
            replaces=(_phase_status(kind, index - 1),),
            modifiers=(speed,) if phase.speed_percent != 100 else (),
            skills=(*last.skills, *phase.skills),
            weapon=phase.weapon or last.weapon,
            prey=phase.prey or last.prey,
        )
        yield _phase_status(kind, index), last


def _phase_status(kind: str, index: int) -> str:
    return f"{kind} phase {index}"


def _numbered(triggers: tuple[Trigger, ...]) -> dict[str, Trigger]:
    return {str(index): trigger for index, trigger in enumerate(triggers)}


def _resistances(it: UnitType | BuildingType) -> tuple[Modifier, ...]:
    changes = [(kind, -less) for kind, less in it.resists.items()] + list(it.weak_to.items())
    return tuple(
        Modifier(figure=Stat.DAMAGE_TAKEN, percent=100.0 + change, damage=kind)
        for kind, change in changes
    )


def _of_habits(kind: str, unit: UnitType) -> Iterator[tuple[str, Trigger]]:
    """A unit's short-form triggers. Phases come first, so that they keep their indices."""
    is_a_monster = unit.role is Role.MONSTER
    for index, phase in enumerate(unit.phases if is_a_monster else ()):
        yield f"phase {index}", _phase_trigger(_phase_status(kind, index), phase)
    habit = unit.habit
    if habit.regenerates:
        mending = Effect(heals=habit.regenerates)
        yield "regenerates", _free(When.EVERY, mending, ticks=TICKS_PER_SECOND)
    if habit.rises_percent:
        rising = Effect(revives_percent=habit.rises_percent, touches=Side.SELF)
        yield "rises", _free(When.DEATH, rising, once=True)
    if habit.splits_into and is_a_monster:
        yield "splits", _free(When.DEATH, *_band(habit.splits_into))


def _phase_trigger(status: str, phase: Phase) -> Trigger:
    band, percent = _band(phase.summons), phase.below_percent
    return _free(When.BELOW, Effect(status=status), *band, percent=percent, text=phase.text)


def _band(kinds: tuple[str, ...]) -> list[Effect]:
    return [
        Effect(summons=Summoning(unit=kind, count=count, most=limits.UNITS))
        for kind, count in Counter(kinds).items()
    ]


def _uses(item: Item, drink_below_percent: int) -> Iterator[tuple[str, Trigger]]:
    if item.heals:
        cure = Effect(heals=item.heals)
        yield "heals", _free(When.BELOW, cure, percent=drink_below_percent, spends=True)
    if item.haste_ticks:
        haste = Effect(status=HASTE, ticks=item.haste_ticks)
        yield "hastens", _free(When.HURRY, haste, spends=True)
    if item.wards_death:
        yield "wards", _free(When.LETHAL_BLOW, Effect(), spends=True)


def _free(when: When, effect: Effect, *also: Effect, **keys: Any) -> Trigger:
    """A trigger that adds nothing to its bearer's seeming strength."""
    return Trigger(when=when, effect=effect, also=also, worth_percent=0, **keys)


def _gains(*groups: Group, **gains: float) -> list[Modifier]:
    return [
        Modifier(figure=Stat(figure), add=float(gain), of=groups)
        for figure, gain in gains.items()
        if gain
    ]


def _of_research(it: Research) -> Iterator[Modifier]:
    bonuses = {Group.HEROES: it.heroes, Group.FOLLOWERS: it.followers, Group.CARRIERS: it.carriers}
    for group, bonus in bonuses.items():
        yield from _gains(group, attack=bonus.attack, defence=bonus.defence, hp=bonus.hp)
        if bonus.speed_percent:
            yield Modifier(figure=Stat.SPEED, percent=100.0 + bonus.speed_percent, of=(group,))
    yield from _gains(Group.BUILDINGS, attack=it.building_attack, defence=it.building_defence)
    yield from _gains(spell_range=it.spell_range)
    if off := it.resurrection_discount_percent:
        yield Modifier(figure=Stat.RESURRECTION_PRICE, percent=100.0 - off)
