"""The pages of heroes, their traits, townsfolk and monsters."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from game.content.catalogue import Content
from game.content.definitions.units import Character, Phase, Prey, Pursuit, Role, UnitType
from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.ai.pursuits import PURSUITS
from game.text import _, mark
from game.text.figures import Figures, decimal, distance, given, number, percent
from game.text.handbook.abilities import resistance_sections, trigger_sections
from game.text.handbook.page import Address, Chapter, Link, Page, Section
from game.text.handbook.parts import (
    band_links,
    from_level,
    gold,
    times,
    true_lines,
    unit_address,
    weapon_figures,
)
from game.text.handbook.peoples import upkeep_figures
from game.text.kingdom.abilities import modifier_figures

_LEVELS_SHOWN = 4
_PREY = {
    Prey.ANYONE: mark("Attacks whoever comes near."),
    Prey.CARRIERS: mark("Goes for collectors, caravans and the crew first."),
    Prey.BUILDINGS: mark("Goes for buildings first."),
    Prey.HEROES: mark("Goes for heroes first."),
    Prey.WEAKEST: mark("Goes for the weakest first."),
    Prey.ARCHERS: mark("Goes for archers and casters first."),
    Prey.TILLS: mark("Goes for the fullest till or load in sight."),
}


def unit_pages(content: Content) -> Iterator[Page]:
    for kind, unit in sorted(content.units.items(), key=lambda pair: bool(pair[1].boss)):
        if unit.variant_of:
            continue
        sections = [Section(figures=_figures(_equipped(content, unit)))]
        sections += _abilities(content, unit)
        if unit.role is Role.HERO:
            sections += [_skills(unit), _nature(content, unit), _growth(content, unit)]
        elif unit.role is Role.MONSTER:
            sections += [_habits(unit), _skills(unit), _offspring(content, unit)]
            sections += [_phase(content, phase) for phase in unit.phases]
        else:
            sections.append(_skills(unit))
        yield Page(
            unit_address(content, kind),
            _(unit.boss or unit.name),
            _(unit.description),
            unit.art,
            [*sections, _gear(content, unit)],
            has_portrait=True,
            portrait=unit.portrait,
            subtitle=_("Boss") if unit.boss else "",
        )


def trait_pages(content: Content) -> Iterator[Page]:
    for key, trait in content.traits.items():
        rivals = [Link(Address(Chapter.TRAITS, each)) for each in trait.excludes]
        never = _("Never found with")
        sections = [
            Section(figures=_temper(trait.character) + modifier_figures(content, trait.modifiers)),
            *trigger_sections(content, trait.triggers),
            Section(never, links=rivals, converse=never),
            Section(_("See also"), links=[Link(Address(Chapter.RULES, "heroes"))]),
        ]
        address = Address(Chapter.TRAITS, key)
        yield Page(address, _(trait.name), _(trait.description), _emblem(trait.character), sections)


def _abilities(content: Content, unit: UnitType) -> list[Section]:
    immune = [Link(Address(Chapter.STATUSES, it)) for it in unit.immune_to]
    return [
        Section(lines=true_lines((unit.flies, _("It flies: only missiles and magic reach it.")))),
        *trigger_sections(content, unit.triggers),
        *resistance_sections(unit),
        Section(_("Immune to"), links=immune, converse=_("Has no hold on")),
    ]


def _emblem(character: Character) -> str:
    """Traits have no art, so each borrows an icon for what it changes."""
    emblems = (
        (character.luck != 1, "clover"),
        (character.greed != 1, "sack"),
        (character.courage > 1, "fist"),
        (character.courage < 1, "flee"),
        (Pursuit.EXPLORE in character.likes, "explore"),
        (Pursuit.DEFEND in character.likes, "crown"),
    )
    return next((emblem for fits, emblem in emblems if fits), "heart")


def _equipped(content: Content, unit: UnitType) -> UnitType:
    """As it is met, with the gear that it starts with."""
    gear = [content.items[key] for key, count in unit.gear.items() for _copy in range(count)]
    keener = sum(item.attack for item in gear)
    return replace(
        unit,
        hp=unit.hp + sum(item.hp for item in gear),
        defence=unit.defence + sum(item.defence for item in gear),
        weapon=unit.weapon and replace(unit.weapon, attack=unit.weapon.attack + keener),
    )


def _figures(unit: UnitType) -> Figures:
    habit = unit.habit
    return (
        (_("Health"), number(unit.hp)),
        (_("Defence"), number(unit.defence)),
        *weapon_figures(unit.weapon),
        (_("Tiles a second"), decimal(unit.speed * TICKS_PER_SECOND)),
        (_("Sight"), distance(unit.sight)),
        *given(
            (_("Loot"), habit.loot, gold(habit.loot)),
            (_("Experience"), habit.experience, number(habit.experience)),
        ),
    )


def _temper(character: Character) -> Figures:
    factors = (
        (_("Courage"), character.courage),
        (_("Love of gold"), character.greed),
        (_("Luck with loot"), character.luck),
    )
    return tuple((label, percent(factor * 100)) for label, factor in factors if factor != 1)


def _weapon_habits(unit: UnitType) -> list[str]:
    weapon = unit.weapon
    return true_lines(
        (weapon and weapon.keeps_distance, _("Backs away from a foe between shots.")),
        (weapon and weapon.taunts, _("Draws the anger of whatever it strikes.")),
    )


def _nature(content: Content, unit: UnitType) -> Section:
    callings = [_(words) for each in unit.hero.callings if (words := PURSUITS[each].calling)]
    figures = _temper(unit.hero.character) + upkeep_figures(content, unit)
    return Section(_("Character"), callings + _weapon_habits(unit), figures)


def _growth(content: Content, unit: UnitType) -> Section:
    growth = content.rules.growth
    last = _LEVELS_SHOWN - 1
    gains = sorted({(growth.top_level - 1) * step // last for step in range(_LEVELS_SHOWN)})
    table: list[tuple[str, ...]] = [(_("Level"), _("Experience"), _("Health"), _("Attack"))]
    for gained in gains:
        experience = growth.experience_per_level * gained * (gained + 1) // 2
        attack = unit.weapon.attack + gained * growth.attack_per_level if unit.weapon else 0
        hp = unit.hp + gained * growth.hp_per_level
        table.append(tuple(map(number, (gained + 1, experience, hp, attack))))
    return Section(_("Levels, without gear"), table=table)


def _skills(unit: UnitType) -> Section:
    by_level = sorted(unit.skills.items(), key=lambda pair: pair[1])
    links = [Link(Address(Chapter.SKILLS, key), from_level(level)) for key, level in by_level]
    return Section(_("Skills"), links=links, converse=_("Used by"))


def _gear(content: Content, unit: UnitType) -> Section:
    links = []
    for key, count in unit.gear.items():
        level = _("Level {level}").format(level=count)
        note = level if content.items[key].tiered else times(count)
        links.append(Link(Address(Chapter.ITEMS, key), note))
    return Section(_("Carries"), links=links, converse=_("Carried by"))


def _habits(unit: UnitType) -> Section:
    habit = unit.habit
    lines = true_lines(
        (habit.waylays, _("Lies in wait by the road that your gold takes.")),
        (habit.breaches, _("On a raid, breaks walls rather than walk round them.")),
        (habit.covets, _("On a raid, makes for the fullest till, not the castle.")),
        (habit.rises_percent, _("Gets up again, once, when struck down.")),
    )
    figures = given(
        (_("Roams"), habit.roams, distance(habit.roams)),
        (_("Scents carriers at"), habit.scent, distance(habit.scent)),
        (_("Flees at health"), habit.flees_below_percent, percent(habit.flees_below_percent)),
        (_("Health regained a second"), habit.regenerates, number(habit.regenerates)),
        (
            _("Regained a second, when left alone"),
            habit.recovers_percent,
            percent(habit.recovers_percent),
        ),
        (_("Gets up with health"), habit.rises_percent, percent(habit.rises_percent)),
    )
    if unit.stands_still:
        return Section(_("Habits"), [_("It never moves.")])
    return Section(_("Habits"), [_(_PREY[habit.prey]), *lines, *_weapon_habits(unit)], figures)


def _offspring(content: Content, unit: UnitType) -> Section:
    links = band_links(content, Counter(unit.habit.splits_into))
    return Section(_("Splits into, when killed"), links=links, converse=_("Splits from"))


def _phase(content: Content, phase: Phase) -> Section:
    pace = given((_("Speed"), phase.speed_percent != 100, percent(phase.speed_percent)))
    skills = [Link(Address(Chapter.SKILLS, key)) for key in phase.skills]
    return Section(
        _("Below {percent}% health").format(percent=phase.below_percent),
        [_(words) for words in (phase.text, phase.prey and _PREY[phase.prey]) if words],
        weapon_figures(phase.weapon) + pace,
        links=skills + band_links(content, Counter(phase.summons)),
        converse=_("Called on by"),
    )
