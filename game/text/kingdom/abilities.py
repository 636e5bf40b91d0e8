"""Effects, triggers, statuses and modifiers in words."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from game.content.catalogue import Content
from game.content.definitions.effects import Effect, Side, Trigger, When
from game.content.definitions.modifiers import Group, Modifier, Stat
from game.content.definitions.source import Source
from game.content.definitions.statuses import Status, StatusFlag
from game.rules.kingdom.combat.effects import rules_of
from game.rules.kingdom.combat.effects.damage import DAMAGE_NAMES
from game.rules.kingdom.combat.effects.rule import Fact, Form
from game.rules.kingdom.entities.abilities import Applied
from game.text import _, mark
from game.text.figures import Figures, decimal, distance, given, number, percent, seconds, title

_STATS = {
    Stat.HP: mark("Health"),
    Stat.ATTACK: mark("Attack"),
    Stat.DEFENCE: mark("Defence"),
    Stat.REACH: mark("Range"),
    Stat.SIGHT: mark("Sight"),
    Stat.DAMAGE_TAKEN: mark("Damage taken"),
    Stat.SPEED: mark("Speed"),
    Stat.SIEGE: mark("Against buildings"),
    Stat.COURAGE: mark("Courage"),
    Stat.GREED: mark("Love of gold"),
    Stat.LUCK: mark("Luck with loot"),
    Stat.LOOT: mark("Loot"),
    Stat.EXPERIENCE: mark("Experience"),
    Stat.INCOME: mark("Income"),
    Stat.PRICE: mark("Price"),
    Stat.RAIDS: mark("Strength of raids"),
    Stat.SPELL_RANGE: mark("Spell range, in tiles"),
    Stat.RESURRECTION_PRICE: mark("Price of raising the dead"),
    Stat.TAX_SHARE: mark("The crown's share"),
    Stat.TILL_CAPACITY: mark("A till holds"),
    Stat.LOAD: mark("A collector's load"),
    Stat.PLACES: mark("Room for heroes"),
    Stat.RECRUIT_LEVEL: mark("Level of recruits"),
    Stat.TRADE_PAY: mark("Pay for a trip"),
}
_IN_PER_CENT = Stat.DAMAGE_TAKEN, Stat.SIEGE, Stat.TAX_SHARE
GROUPS: dict[str, str] = {
    Group.HEROES: mark("Heroes"),
    Group.FOLLOWERS: mark("Guards"),
    Group.CARRIERS: mark("Carriers"),
    Group.VILLAGERS: mark("Villagers"),
    Group.MONSTERS: mark("Monsters"),
    Group.BUILDINGS: mark("Buildings"),
    Group.HOLDINGS: mark("Holdings"),
    Group.LAIRS: mark("Lairs"),
    Group.SPELLS: mark("Spells"),
    Group.RESEARCH: mark("Research"),
}
_WHEN = {
    When.HIT: mark("When it lands a blow"),
    When.HURT: mark("When it is hit"),
    When.KILL: mark("When it kills"),
    When.DEATH: mark("When it dies"),
    When.LETHAL_BLOW: mark("Blocks a killing blow"),
    When.BELOW: mark("Below {percent}% health"),
    When.EVERY: mark("Every {time}"),
    When.AURA: mark("Aura, each second"),
    When.CALM: mark("After {time} without a blow"),
    When.HURRY: mark("When it must hurry"),
}
_SIDES = {
    Side.FOES: mark("Its foes"),
    Side.FRIENDS: mark("Its friends"),
    Side.EVERYONE: mark("Friend and foe"),
    Side.SELF: mark("Itself"),
}
_FORMS: dict[Form, Callable[[float], str]] = {
    Form.NUMBER: lambda value: number(int(value)),
    Form.PERCENT: percent,
    Form.TILES: distance,
    Form.TICKS: lambda value: seconds(int(value)),
}
_FLAGS = {
    StatusFlag.STUNNED: mark("Can do nothing."),
    StatusFlag.ROOTED: mark("Cannot move."),
    StatusFlag.AFRAID: mark("Runs away."),
    StatusFlag.CHARMED: mark("Fights its own side."),
    StatusFlag.HIDDEN: mark("Cannot be seen by its foes."),
    StatusFlag.UNDERGROUND: mark("Passes under walls and water."),
    StatusFlag.FLEETING: mark("Is gone when its time is up."),
}


def facts_of(effects: Iterable[Effect]) -> Iterator[Fact]:
    return (
        it for each in effects for rule in rules_of(each) for it in rule.facts(each) if it.value
    )


def effect_figures(
    content: Content, effects: Iterable[Effect], *, in_full: bool = False, is_an_aura: bool = False
) -> Figures:
    """`in_full` also says what each status does, for a reader who cannot follow a link."""
    rows: list[tuple[str, str]] = []
    for effect in effects:
        for fact in facts_of([effect]):
            rows += _fact_rows(content, fact, in_full=in_full)
        usual = max((content.all_statuses[it].ticks for it in effect.statuses), default=0)
        usual = 0 if is_an_aura else usual  # it lasts while its unit is in the ring
        rows += given(
            (_("Radius, in tiles"), effect.radius, decimal(effect.radius)),
            (_("Touches"), effect.touches, _(_SIDES[content.side_of(effect)])),
            (_("Lasts"), effect.ticks or usual, seconds(effect.ticks or usual)),
        )
    return tuple(rows)


def when_words(trigger: Trigger) -> str:
    return _(_WHEN[trigger.when]).format(percent=trigger.percent, time=seconds(trigger.ticks))


def trigger_figures(content: Content, trigger: Trigger, strength: int = 1) -> Figures:
    """`strength` is that of the status that has the trigger."""
    effects = (
        replace(
            it,
            attack=it.attack * strength,
            attack_percent=it.attack_percent * strength,
            heals=it.heals * strength,
        )
        for it in trigger.effects
    )
    return effect_figures(content, effects, is_an_aura=trigger.when is When.AURA) + given(
        (_("Chance"), trigger.chance_percent < 100, percent(trigger.chance_percent)),
        (_("Ready again in"), trigger.cooldown_ticks, seconds(trigger.cooldown_ticks)),
        (_("How often"), trigger.once, _("Once")),
        (_("Uses up"), trigger.spends, number(1)),
    )


def trigger_summary(content: Content, triggers: Iterable[Trigger], strength: int = 1) -> Figures:
    """Triggers for a tooltip: each one's occasion, and then its figures."""
    return tuple(
        row
        for it in triggers
        for row in ((when_words(it), ""), *trigger_figures(content, it, strength))
    )


def flag_words(status: Status) -> list[str]:
    return [words for it in status.flags if (words := _(_FLAGS[it])) != _(status.description)]


def status_figures(content: Content, status: Status, strength: int = 1) -> Figures:
    soaks = given((_("Soaks up"), status.soaks, number(strength)))
    return soaks + modifier_figures(content, status.modifiers, strength)


def modifier_figures(content: Content, modifiers: Iterable[Modifier], times: int = 1) -> Figures:
    return tuple((_label(content, it), _change(it, times)) for it in modifiers)


def source_figures(content: Content, modifiers: Iterable[Applied], figure: Stat) -> Figures:
    """Where the changes to one figure come from."""
    return tuple(
        (_source_name(content, it), _change(it.modifier, it.times))
        for it in modifiers
        if it.modifier.figure is figure
    )


def _source_name(content: Content, applied: Applied) -> str:
    source, damage = applied.source, applied.modifier.damage
    name = _(content.name_of(source)) if source else _("Levels gained")
    return f"{_(DAMAGE_NAMES[damage])} ({name})" if damage else name


def _fact_rows(content: Content, fact: Fact, *, in_full: bool) -> Figures:
    label, link = _(fact.label), fact.link
    if isinstance(fact.value, str):
        return ((label, _(fact.value)),)
    if link:
        return _link_rows(content, label, link, int(fact.value), in_full=in_full)
    return ((label, _FORMS[fact.form](fact.value)),)


def _link_rows(content: Content, label: str, link: Source, count: int, *, in_full: bool) -> Figures:
    name = _(content.name_of(link))
    status = content.all_statuses[link.id] if link.table == "statuses" and in_full else None
    if status and (figures := status_figures(content, status, count)):
        return (label, name), *figures
    return ((label, f"{name} × {number(count)}" if count > 1 else name),)


def _label(content: Content, modifier: Modifier) -> str:
    label = _(_STATS[modifier.figure])
    notes = [_(GROUPS[it]) if it in GROUPS else title(content, it) for it in modifier.of]
    notes += [_(DAMAGE_NAMES[modifier.damage])] if modifier.damage else []
    return f"{label} ({', '.join(notes)})" if notes else label


def _change(modifier: Modifier, times: int) -> str:
    added, gain = modifier.add * times, modifier.percent - 100
    write = percent if modifier.figure in _IN_PER_CENT else decimal
    parts = (added, write(abs(added))), (gain, percent(abs(gain)))
    return ", ".join(("+" if amount > 0 else "−") + words for amount, words in parts if amount)
