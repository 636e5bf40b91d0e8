"""The strengths, weaknesses and habits of a kind of unit or building, each with an icon."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.effects import Effect, Trigger, When
from game.content.definitions.modifiers import DamageKind
from game.content.definitions.units import Role, UnitType
from game.rules.kingdom.combat.effects.damage import DAMAGE_NAMES
from game.text import _
from game.text.figures import Figures, percent
from game.text.kingdom.abilities import facts_of, trigger_figures, when_words
from game.text.kingdom.magic import ability_figures

_NO_BREAK = "\N{NO-BREAK SPACE}"
_DAMAGE_ICONS = {DamageKind.FIRE: "burn", DamageKind.FROST: "frost", DamageKind.VENOM: "poison"}


class Bearing(Enum):
    STRENGTH = auto()
    WEAKNESS = auto()
    HABIT = auto()


class Feature(NamedTuple):
    key: str
    """The same in every language."""
    icon: str
    words: str
    bearing: Bearing = Bearing.HABIT
    brief: str = ""
    """What stands beside its icon where there is little room. Without it, it is left out there."""
    about: str = ""
    figures: Figures = ()


def features_of(content: Content, kind: str) -> Iterator[Feature]:
    """A hero's skills are left out, since they come with its levels."""
    thing = content.units.get(kind) or content.buildings[kind]
    if family := content.families.get(content.family_of(kind)):
        yield Feature(
            "family", family.art, _(family.name), about=_(family.answer or family.description)
        )
    yield from _resistances(thing)
    if isinstance(thing, BuildingType):
        yield from (_trigger(content, *each) for each in enumerate(thing.triggers))
        return
    if thing.flies:
        words = _("It flies: only missiles and magic reach it.")
        yield Feature("flies", "wings", words, Bearing.STRENGTH, _("Flies"))
    if names := ", ".join(_(content.all_statuses[it].name) for it in thing.immune_to):
        yield Feature("immune", "shield", f"{_('Immune to')}: {names}", Bearing.STRENGTH)
    yield from _triggers(content, kind, thing)
    for name in thing.skills if thing.role is Role.MONSTER else ():
        skill, figures = content.skills[name], ability_figures(content, content.skills[name])
        yield Feature(
            f"skill {name}", skill.art, _(skill.name), about=_(skill.description), figures=figures
        )


def _resistances(thing: UnitType | BuildingType) -> Iterator[Feature]:
    for icon, label, bearing, sign, shares in (
        ("resisted", _("Resists"), Bearing.STRENGTH, "−", thing.resists),
        ("weakness", _("Weak to"), Bearing.WEAKNESS, "+", thing.weak_to),
    ):
        if kinds := tuple(
            (_(DAMAGE_NAMES[it]), sign + percent(by)) for it, by in shares.items() if by
        ):
            words = f"{label}: {', '.join(map(_NO_BREAK.join, kinds))}"
            about = _("Such blows show this mark on the map.")
            yield Feature(icon, icon, words, bearing, ", ".join(it for it, _by in kinds), about)


def _triggers(content: Content, kind: str, unit: UnitType) -> Iterator[Feature]:
    """A boss's turns are told as one, and what each brings is left for the fight to show."""
    triggers = content.triggers_of(kind)
    turns = [it for it in triggers if unit.boss and it.when is When.BELOW and it.fires_once]
    for index, trigger in enumerate(triggers):
        if trigger not in turns:
            yield _trigger(content, index, trigger)
    if turns:
        levels = sorted({it.percent for it in turns}, reverse=True)
        words = _("Changes tactics at health: {levels}").format(
            levels=", ".join(map(percent, levels))
        )
        yield Feature("turns", "boss", words)


def _trigger(content: Content, index: int, trigger: Trigger) -> Feature:
    when, figures = when_words(trigger), trigger_figures(content, trigger)
    first = next(facts_of(trigger.effects), None)
    does = [figures[0][1] if first.link else " ".join(figures[0])] if first else []
    icon = _icon_of(content, trigger.effect)
    return Feature(f"trigger {index}", icon, ": ".join([when, *does]), figures=figures)


def _icon_of(content: Content, effect: Effect) -> str:
    if status := next(iter(effect.statuses), ""):
        return content.all_statuses[status].art
    icons = (
        (effect.revives_percent, "bone"),
        (effect.summons, "horn"),
        (effect.heals or effect.drains_percent, "heal"),
        (effect.does_damage, _DAMAGE_ICONS.get(effect.damage or DamageKind.STEEL, "weapon")),
        (effect.gold or effect.robs, "coin"),
    )
    return next((icon for fits, icon in icons if fits), "wand")
