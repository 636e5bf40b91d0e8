"""Figures and links that pages of several kinds share."""

from collections.abc import Iterable

from game.content.catalogue import Content
from game.content.definitions.modifiers import DamageKind
from game.content.definitions.units import Role, Weapon
from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.combat.effects.damage import DAMAGE_NAMES
from game.text import _, ngettext
from game.text.figures import (
    Figures,
    clock,
    distance,
    given,
    number,
    percent,
    seconds,
)
from game.text.handbook.page import Address, Chapter, Link

_CHAPTERS = {Role.HERO: Chapter.HEROES, Role.MONSTER: Chapter.MONSTERS}
_MOST_SECONDS = 120  # longer times read better on a clock


def true_lines(*rows: tuple[object, str]) -> list[str]:
    return [words for holds, words in rows if holds]


def gold(amount: int) -> str:
    return ngettext("{amount} gold", "{amount} gold", amount).format(amount=number(amount))


def duration(ticks: int) -> str:
    return clock(ticks) if ticks > _MOST_SECONDS * TICKS_PER_SECOND else seconds(ticks)


def span(count_of_seconds: int) -> str:
    return duration(count_of_seconds * TICKS_PER_SECOND)


def from_level(level: int) -> str:
    return _("From level {level}").format(level=level) if level > 1 else ""


def times(count: int) -> str:
    return f"× {number(count)}"


def weapon_figures(weapon: Weapon | None) -> Figures:
    if not weapon:
        return ()
    return given(
        (_("Attack"), weapon.attack, number(weapon.attack)),
        (_("Damage"), weapon.damage is not DamageKind.STEEL, _(DAMAGE_NAMES[weapon.damage])),
        (_("Range"), weapon.projectile, distance(weapon.reach)),
        (_("Against buildings"), weapon.siege_percent != 100, percent(weapon.siege_percent)),
    )


def unit_address(content: Content, kind: str) -> Address:
    unit = content.units[kind]
    return Address(_CHAPTERS.get(unit.role, Chapter.FOLK), unit.variant_of or kind)


def building_address(content: Content, kind: str) -> Address:
    building = content.buildings[kind]
    return Address(
        Chapter.LAIRS if building.lair else Chapter.BUILDINGS, building.variant_of or kind
    )


def unit_links(content: Content, kinds: Iterable[str]) -> list[Link]:
    return [Link(unit_address(content, kind)) for kind in dict.fromkeys(kinds)]


def band_links(content: Content, counts: dict[str, int]) -> list[Link]:
    return [Link(unit_address(content, kind), times(count)) for kind, count in counts.items()]
