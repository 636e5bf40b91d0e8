"""Modifiers as clauses of a sentence: "heroes move 40% faster and do 15% more damage"."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.content.catalogue import Content
from game.content.definitions.modifiers import Group, Modifier, Stat
from game.content.definitions.units import Role
from game.text import _, mark, ngettext
from game.text.figures import decimal, listed, noun, percent, uncapital
from game.text.kingdom.abilities import GROUPS, modifier_figures

_ONE, _MANY = 1, 2
"""The counts that make a verb agree with its subject, in every language of the game."""
_DEEDS: dict[Stat, Callable[[int], str]] = {
    Stat.HP: lambda n: ngettext("has {more} health", "have {more} health", n),
    Stat.ATTACK: lambda n: ngettext("does {more} damage", "do {more} damage", n),
    Stat.DEFENCE: lambda n: ngettext("has {more} defence", "have {more} defence", n),
    Stat.REACH: lambda n: ngettext("strikes {farther}", "strike {farther}", n),
    Stat.SIGHT: lambda n: ngettext("sees {farther}", "see {farther}", n),
    Stat.DAMAGE_TAKEN: lambda n: ngettext("takes {more} damage", "take {more} damage", n),
    Stat.SPEED: lambda n: ngettext("moves {faster}", "move {faster}", n),
    Stat.SIEGE: lambda n: ngettext("wrecks buildings {faster}", "wreck buildings {faster}", n),
    Stat.COURAGE: lambda n: ngettext("is {braver}", "are {braver}", n),
    Stat.GREED: lambda n: ngettext("cares {more} for bounties", "care {more} for bounties", n),
    Stat.LUCK: lambda n: ngettext("finds {more} gold", "find {more} gold", n),
    Stat.LOOT: lambda n: ngettext("drops {more} gold", "drop {more} gold", n),
    Stat.EXPERIENCE: lambda n: ngettext("gains {more} experience", "gain {more} experience", n),
    Stat.INCOME: lambda n: ngettext("earns {more}", "earn {more}", n),
    Stat.PRICE: lambda n: ngettext("costs {more}", "cost {more}", n),
    Stat.RAIDS: lambda n: ngettext("is raided {harder}", "are raided {harder}", n),
}
_OF_THE_CROWN = {
    Stat.TAX_SHARE: mark("you take {more} tax"),
    Stat.TRADE_PAY: mark("caravans are paid {more}"),
    Stat.LOAD: mark("collectors carry {more}"),
    Stat.TILL_CAPACITY: mark("tills hold {more}"),
    Stat.PLACES: mark("each guild has room for {more}"),
}
_COMPARISONS = {
    "more": (mark("{amount} more"), mark("{amount} less")),
    "faster": (mark("{amount} faster"), mark("{amount} slower")),
    "farther": (mark("{amount} farther"), mark("{amount} less far")),
    "braver": (mark("{amount} braver"), mark("{amount} less brave")),
    "harder": (mark("{amount} harder"), mark("{amount} less hard")),
}
_ADDED_AS_IS = (
    Stat.HP,
    Stat.ATTACK,
    Stat.DEFENCE,
    Stat.LOOT,
    Stat.LOAD,
    Stat.TILL_CAPACITY,
    Stat.PLACES,
)


def kingdom_changes(content: Content, modifiers: Iterable[Modifier]) -> str:
    """What an edict does."""
    by_whom: dict[tuple[str, ...], list[Modifier]] = {}
    for it in modifiers:
        by_whom.setdefault(it.of, []).append(it)
    clauses = [_of_the_crown(content, it) for it in by_whom.pop((), [])]
    for whom, own in by_whom.items():
        count = _MANY if whom[1:] or whom[0] in GROUPS else _ONE
        are_wild = all(_is_a_monster(content, it) for it in whom)
        who = listed(_who(content, it) for it in whom)
        clauses.append(f"{who} {listed(_deed(content, it, count, is_wild=are_wild) for it in own)}")
    return "; ".join(clauses)


def own_changes(content: Content, modifiers: Iterable[Modifier], *, is_wild: bool) -> list[str]:
    """What a status does to its bearer, without the subject."""
    return [_deed(content, it, _ONE, is_wild=is_wild) for it in modifiers]


def _is_a_monster(content: Content, kind: str) -> bool:
    return kind == Group.MONSTERS or kind in content.units_with(Role.MONSTER)


def _who(content: Content, kind: str) -> str:
    if kind in GROUPS:
        return uncapital(_(GROUPS[kind]))
    is_the_only = kind in content.spells or kind in content.research
    is_the_only |= kind in content.buildings and content.buildings[kind].seat
    # Translators: `thing` is in the nominative, of any gender.
    words = _("the {thing}") if is_the_only else _("every {thing}")
    return words.format(thing=noun(content, kind))


def _deed(content: Content, it: Modifier, count: int, *, is_wild: bool) -> str:
    words = _DEEDS[it.figure](count) if it.figure in _DEEDS else ""
    if it.figure is Stat.EXPERIENCE and is_wild:
        words = ngettext("is worth {more} experience", "are worth {more} experience", count)
    if it.figure is Stat.INCOME and not it.percent:
        return ngettext("earns nothing", "earn nothing", count)
    if it.figure is Stat.INCOME and it.add and it.percent == 100:
        words = ngettext("earns {more} a minute", "earn {more} a minute", count)
        return _compared(words, it.add, decimal(abs(it.add)))
    plain = ngettext("has {figure}", "have {figure}", count)
    return _filled(words, it) or plain.format(figure=_as_a_figure(content, it))


def _of_the_crown(content: Content, it: Modifier) -> str:
    is_added = it.add > 0 and it.percent == 100
    if it.figure is Stat.TAX_SHARE and not it.percent:
        return _("you take no tax")
    if it.figure is Stat.TAX_SHARE and is_added:
        return _("the tax rises by {share} of what heroes spend and find").format(
            share=percent(it.add)
        )
    if it.figure is Stat.RECRUIT_LEVEL and is_added:
        levels = round(it.add)
        return ngettext(
            "recruits start {count} level higher", "recruits start {count} levels higher", levels
        ).format(count=levels)
    return _filled(_(_OF_THE_CROWN.get(it.figure, "")), it) or _as_a_figure(content, it)


def _filled(words: str, it: Modifier) -> str:
    """Empty for a change that the words cannot tell exactly."""
    if it.damage or (it.add and (it.percent != 100 or it.figure not in _ADDED_AS_IS)):
        return ""
    change = it.add or it.percent - 100
    return _compared(words, change, decimal(abs(change)) if it.add else percent(abs(change)))


def _compared(words: str, change: float, amount: str) -> str:
    ways = {name: _(pair[change < 0]).format(amount=amount) for name, pair in _COMPARISONS.items()}
    return words.format(**ways)


def _as_a_figure(content: Content, modifier: Modifier) -> str:
    ((label, change),) = modifier_figures(content, [replace(modifier, of=())])
    return f"{uncapital(label)} {change}"
