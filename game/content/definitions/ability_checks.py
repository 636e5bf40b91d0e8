"""What can be wrong with effects, triggers, modifiers, statuses and prerequisites."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import combinations

from game.content.catalogue import Content
from game.content.definitions.effects import SUMMONED, Effect, Side, Trigger, When
from game.content.definitions.magic import Aim
from game.content.definitions.modifiers import (
    BUILDING_STATS,
    CROWN_STATS,
    UNIT_STATS,
    Group,
    Modifier,
    Stat,
)
from game.content.definitions.source import Source
from game.content.definitions.statuses import Status, StatusFlag
from game.content.definitions.units import Role
from game.content.names import unknown
from game.content.yaml_file import KeyPath, Problems

References = Iterator[tuple[KeyPath, str, Mapping[str, object]]]
"""Each place where one definition names another, and the names that would fit there."""

_KNACKS = "trainings", "enchantments"
_WITH_TRIGGERS = (
    *_KNACKS,
    "marvels",
    "charters",
    "units",
    "buildings",
    "items",
    "relics",
    "traits",
    "statuses",
)
_BORNE = *_KNACKS, "items", "relics", "traits", "statuses"
_WIDESPREAD = "marvels", "edicts", "charters", "research", "buildings", "difficulties"
_FIGHTERS = Role.HERO, Role.MONSTER, Role.FOLLOWER
_NEEDS_A_BODY = When.LETHAL_BLOW, When.HURRY, When.CALM
_AT_ITSELF = When.BELOW, When.EVERY, When.AURA, When.HURRY, When.CALM
_HINDRANCES = {StatusFlag.STUNNED, StatusFlag.ROOTED, StatusFlag.AFRAID, StatusFlag.CHARMED}
_OF_HEROES = Stat.COURAGE, Stat.GREED, Stat.LUCK
_WILD = Group.MONSTERS, Group.LAIRS


def ability_references(content: Content) -> References:
    summonable = content.units_with(Role.MONSTER, Role.FOLLOWER)
    for at, effect in listed_effects(content):
        yield from (((*at, "status"), it, content.statuses) for it in effect.statuses)
        if effect.summons:
            yield (*at, "summons", "unit"), effect.summons.unit, summonable
            if effect.summons.ticks:
                yield (*at, "summons", "ticks"), SUMMONED, content.statuses
    for name, status in content.statuses.items():
        yield from ((("statuses", name, "skills"), it, content.skills) for it in status.skills)
        yield from (
            (("statuses", name, "replaces"), it, content.statuses) for it in status.replaces
        )
    for name, unit in content.units.items():
        yield from ((("units", name, "immune_to"), it, content.statuses) for it in unit.immune_to)
    ids = dict.fromkeys(source.id for source, _ in content.unlocks.entries.items())
    subjects = dict.fromkeys([*map(str, Group), *content.units, *ids])
    for at, modifier in listed_modifiers(content):
        yield from (((*at, "of"), it, subjects) for it in modifier.of)
    names = ids | dict.fromkeys(
        word for _, it in content.unlocks.entries.items() for word in it.grants
    )
    for source, it in content.unlocks.entries.items():
        yield from (((*source, "requires"), each, names) for each in it.requires)
        yield from (((*source, "excludes"), each, names) for each in it.excludes)


def ability_problems(content: Content) -> Problems:
    for at, effect in listed_effects(content):
        yield from ((at, words) for words in _faults_of_effect(content, effect, at))
    for at, trigger in listed_triggers(content):
        yield from ((at, words) for words in _faults_of_trigger(trigger, str(at[0])))
        yield from ((at, words) for words in _idle_parts(content, trigger, _source(at)))
    for at, modifier in listed_modifiers(content):
        yield from ((at, words) for words in _faults_of_modifier(content, modifier, str(at[0])))
        yield from ((at, words) for words in _out_of_reach(content, modifier, _source(at)))
    yield from _spell_problems(content)
    yield from _skill_problems(content)
    yield from _summoning_problems(content)
    yield from _prerequisite_problems(content)


def effects_open_to(content: Content, source: Source) -> list[Effect]:
    """The effects of a unit's or a building's own triggers and skills, in any phase."""
    triggers = content.abilities[source].triggers.values()
    effects = [effect for trigger in triggers for effect in trigger.effects]
    unit = content.units[source.id] if source.table == "units" else None
    skills = unit.all_skills if unit and unit.role in _FIGHTERS else ()
    return effects + [effect for it in skills for effect in content.skills[it].effects]


def listed_triggers(content: Content) -> Iterator[tuple[KeyPath, Trigger]]:
    for table in _WITH_TRIGGERS:
        for name, it in getattr(content, table).items():
            yield from (((table, name, "triggers", n), each) for n, each in enumerate(it.triggers))


def listed_modifiers(content: Content) -> Iterator[tuple[KeyPath, Modifier]]:
    for table in (*_BORNE, *_WIDESPREAD):
        for name, it in getattr(content, table).items():
            yield from (
                ((table, name, "modifiers", n), each) for n, each in enumerate(it.modifiers)
            )


def listed_effects(content: Content) -> Iterator[tuple[KeyPath, Effect]]:
    holders = [(at, it.effects) for at, it in listed_triggers(content)]
    holders += [(("skills", name), it.effects) for name, it in content.skills.items()]
    holders += [(("spells", name), it.effects) for name, it in content.spells.items()]
    boons = ((name, it.boon) for name, it in content.buildings.items() if it.boon)
    holders += [
        (("buildings", name, "boon", "bolts"), (it.bolts.effect,)) for name, it in boons if it.bolts
    ]
    for at, (first, *others) in holders:
        yield (*at, "effect"), first
        yield from (((*at, "also", index), effect) for index, effect in enumerate(others))


def _source(at: KeyPath) -> Source:
    return Source(str(at[0]), str(at[1]))


def _faults_of_effect(content: Content, effect: Effect, at: KeyPath) -> Iterator[str]:
    statuses = {name: content.statuses[name] for name in effect.statuses}
    endless = (not it.ticks for name, it in statuses.items() if name != effect.status)
    if not effect.ticks and (effect.reveals or any(endless)):
        yield "it needs `ticks`, to say how long it lasts; add it"
    helps = effect.heals or any(not it.harmful for it in statuses.values())
    if content.harms(effect) and helps and not effect.touches:
        yield "it can harm foes or help friends, but not both; put one of the two in `also`"
    if not effect.touches and effect.status and _is_harmful_unawares(statuses[effect.status]):
        yield (
            f"`{effect.status}` would go to friends; give that status `harmful: true`, "
            "or say whom this `touches`"
        )
    if effect.strength != 1 and not effect.status:
        yield "`strength` goes with `status`; add a `status`, or remove it"
    if effect.reveals and not effect.radius:
        yield "it needs a `radius`, to say how much land it reveals; add it"
    if effect.revives_percent and "triggers" not in at:
        yield "only a trigger on `death` can have `revives_percent`; remove it"


def _is_harmful_unawares(status: Status) -> bool:
    """Whether it hinders or hurts its bearer, and gives nothing, yet is not marked `harmful`."""
    pulses = (it.effect for it in status.triggers if it.when is When.EVERY)
    hurts = _HINDRANCES & set(status.flags) or any(
        it.does_damage and not it.radius for it in pulses
    )
    return bool(hurts) and not (status.harmful or status.modifiers or status.soaks)


def _is_empty(effect: Effect) -> bool:
    """Whether an effect has only parameters, such as `radius`, and no action."""
    how = replace(effect, radius=0.0, touches=None, ticks=0, damage=None, drains_percent=0)
    return replace(how, strength=1) == Effect()


def _idle_parts(content: Content, trigger: Trigger, bearer: Source) -> Iterator[str]:
    """The parts of a trigger that could never take effect."""
    when, is_a_building = trigger.when, bearer.table in ("buildings", "marvels")
    if when is When.HIT and bearer.table == "buildings" and not content.buildings[bearer.id].weapon:
        yield "a building without a `weapon` lands no `hit`; give it one, or choose another `when`"
    if when is When.HURRY and bearer.table == "units" and content.is_hostile(bearer.id):
        yield "a monster has no `hurry`; try `when: below`"
    for effect in (it for it in trigger.effects if not _is_empty(it)):
        if (effect.damage or effect.drains_percent) and not effect.does_damage:
            yield (
                "`damage` and `drains_percent` go with `attack` or `attack_percent`; "
                "add one of those"
            )
        if effect.ticks and not (effect.statuses or effect.reveals):
            yield (
                "`ticks` in an effect is how long its `status` lasts, and it gives none; "
                "add a `status`, or remove `ticks`"
            )
        if effect.leaps and (when in _AT_ITSELF or is_a_building):
            yield "only a unit leaps, and only at one whom it hits or is hit by; remove `leaps`"
        if not effect.radius:
            yield from _aimless(content, effect, trigger, is_a_building=is_a_building)


def _aimless(
    content: Content, effect: Effect, trigger: Trigger, *, is_a_building: bool
) -> Iterator[str]:
    """Why an effect without a radius would find no one to work on."""
    when = trigger.when
    if when in _AT_ITSELF and effect.touches is Side.FOES:
        yield f"`{when}` is aimed at its own bearer, so it needs a `radius` to touch foes; add one"
    is_for_itself = when in _AT_ITSELF or content.side_of(effect) in (Side.FRIENDS, Side.SELF)
    if is_for_itself and (effect.heals or effect.statuses or effect.cleanses):
        if is_a_building:
            yield "a building cannot be healed or have a status; give a `radius` to touch units"
        elif when is When.DEATH and not any(it.revives_percent for it in trigger.effects):
            yield "its bearer is dead by then; give a `radius`, or `revives_percent`"


def _faults_of_trigger(trigger: Trigger, table: str) -> Iterator[str]:
    when, effects = trigger.when, trigger.effects
    if (when is When.BELOW) != bool(trigger.percent):
        yield "`percent` goes with `when: below`; give both or neither"
    if (when in (When.EVERY, When.CALM)) != bool(trigger.ticks):
        yield "`ticks` goes with `when: every` or `calm`; give both, or put `ticks` in the `effect`"
    if when is When.AURA and not all(it.radius for it in effects):
        yield "an aura's effect needs a `radius`; add one"
    may_be_bare = trigger.effect == Effect() and (when is When.LETHAL_BLOW or trigger.text)
    if any(map(_is_empty, trigger.also if may_be_bare else effects)):
        yield "it does nothing; give it an `effect` such as `attack`, `heals` or `status`"
    is_limited = trigger.once or trigger.cooldown_ticks or trigger.spends or table == "statuses"
    always_fires = when is When.DEATH and not is_limited and trigger.chance_percent == 100
    if always_fires and any(it.revives_percent for it in effects):
        yield "its bearer could never be killed; give it `once` or `cooldown_ticks`"
    if when is not When.DEATH and any(it.revives_percent for it in effects):
        yield "only a trigger on `death` can have `revives_percent`; remove it"
    if trigger.spends and table != "items":
        yield "only an item can be spent; use `once`"
    if table in ("buildings", "marvels") and when in _NEEDS_A_BODY:
        yield f"a building has no `{when}`; choose another `when`"


def _faults_of_modifier(content: Content, modifier: Modifier, table: str) -> Iterator[str]:
    figure, subjects = modifier.figure, modifier.of
    if modifier.damage and figure is not Stat.DAMAGE_TAKEN:
        yield "`damage` goes only with `figure: damage_taken`; remove it"
    if not modifier.add and modifier.percent == 100:
        yield "it changes nothing; give `add` or `percent`"
    if table in _BORNE:
        if subjects:
            yield "it changes its own bearer; remove `of`"
        if figure not in UNIT_STATS:
            yield f"a unit has no `{figure}`; choose from: {', '.join(UNIT_STATS)}"
    elif (figure in CROWN_STATS) == bool(subjects):
        own = f"`{figure}` is the crown's own; remove `of`"
        yield own if subjects else "it needs `of`, to say whose figure it changes; try `[heroes]`"
    for subject in subjects if table in _WIDESPREAD and figure not in CROWN_STATS else ():
        if figure not in (known := _figures_of(content, subject)):
            yield f"`{subject}` has no `{figure}`; choose from: {', '.join(known)}"


def _out_of_reach(content: Content, modifier: Modifier, source: Source) -> Iterator[str]:
    """Report a modifier of research or a building that names the other side."""
    if source.table not in ("edicts", "charters", "research", "buildings", "marvels"):
        return
    is_a_lair = source.table == "buildings" and _is_wild(content, source.id)
    if is_a_lair and modifier.figure in CROWN_STATS:
        yield f"a lair has no crown, and so no `{modifier.figure}`; choose another `figure`"
    for subject in (it for it in modifier.of if _is_wild(content, it) != is_a_lair):
        yield f"it holds only for its own side, and `{subject}` is not on it; try an aura"


def _is_wild(content: Content, subject: str) -> bool:
    is_defined = subject in content.units or subject in content.buildings
    return subject in _WILD or (is_defined and content.is_hostile(subject))


def _figures_of(content: Content, subject: str) -> tuple[Stat, ...]:
    unit, building = content.units.get(subject), content.buildings.get(subject)
    if subject == Group.HEROES or (unit and unit.role is Role.HERO):
        return *(it for it in UNIT_STATS if it is not Stat.LOOT), Stat.PRICE
    if subject == Group.HOLDINGS or (building and building.holding):
        return *BUILDING_STATS, Stat.PRICE, Stat.RAIDS
    if subject in (Group.BUILDINGS, Group.LAIRS) or building:
        has_a_price = not (_is_wild(content, subject) or (building and building.wall))
        return (*BUILDING_STATS, Stat.PRICE) if has_a_price else BUILDING_STATS
    if not unit and subject in (Group.SPELLS, Group.RESEARCH, *content.spells, *content.research):
        return (Stat.PRICE,)
    lacks = _OF_HEROES if _is_wild(content, subject) else (*_OF_HEROES, Stat.LOOT, Stat.EXPERIENCE)
    return tuple(it for it in UNIT_STATS if it not in lacks)


def _spell_problems(content: Content) -> Problems:
    for name, spell in content.spells.items():
        at = "spells", name, "effect"
        for effect in spell.effects:
            if not (effect.radius or effect.summons or effect.gold):
                yield at, "a spell is aimed at a place, so it needs a `radius`; add one"
            if effect.attack_percent or effect.drains_percent:
                yield at, "no one wields a spell, so it can only have `attack`; use that"
            if effect.leaps or effect.robs or effect.touches is Side.SELF:
                yield (
                    at,
                    "no one wields a spell, so it cannot leap, rob or touch `self`; remove that",
                )
            if effect.summons and content.is_hostile(effect.summons.unit):
                yield (
                    at,
                    (
                        "a spell must summon a follower, to be on the crown's side; "
                        "name a unit whose `role` is `follower`"
                    ),
                )


def _skill_problems(content: Content) -> Problems:
    for name, skill in content.skills.items():
        if skill.aim is Aim.FRIEND and not skill.reach:
            yield ("skills", name), "a skill for a friend needs a `reach`; add one"
        if skill.warning_ticks and not (skill.aim is Aim.FOE and skill.effect.radius):
            yield (
                ("skills", name),
                (
                    "`warning_ticks` is for a skill at a foe, with a `radius` to mark; "
                    "give it both, or remove `warning_ticks`"
                ),
            )
        if skill.warning_ticks and any(content.harms(it) and not it.radius for it in skill.also):
            yield ("skills", name, "also"), "a marked attack strikes a place; give each a `radius`"
        is_for_foes = content.side_of(skill.effect) in (Side.FOES, Side.EVERYONE)
        if (skill.aim is Aim.FOE) != is_for_foes and not skill.effect.leaps:
            cause = (
                "a skill that harms is aimed at a `foe`, and any other at a `friend` or `self`; "
                "change its `aim`"
            )
            yield ("skills", name), cause


def _summoning_problems(content: Content) -> Problems:
    for source in (it for it in content.abilities if it.table in ("units", "buildings")):
        side = Role.MONSTER if content.is_hostile(source.id) else Role.FOLLOWER
        effects = effects_open_to(content, source)
        if any(it.robs for it in effects) and (source.table, side) != ("units", Role.MONSTER):
            yield source, "only a monster `robs`; remove that from its effects"
        for summons in filter(None, (it.summons for it in effects)):
            if content.units[summons.unit].role is not side:
                yield (
                    source,
                    (
                        f"it must summon a {side}, to be on its side, not `{summons.unit}`; "
                        "name another unit"
                    ),
                )


def _prerequisite_problems(content: Content) -> Problems:
    ids = {source.id for source, _ in content.unlocks.entries.items()}
    used = {
        each for _, it in content.unlocks.entries.items() for each in (*it.requires, *it.excludes)
    }
    for source, it in content.unlocks.entries.items():
        if both := set(it.requires) & set(it.excludes):
            yield source, f"it both requires and excludes `{min(both)}`; remove one"
        yield from ((source, words) for words in _conflicts(content, source))
        for word in (each for each in it.grants if each not in ids | used):
            words = unknown(word, ids | used)
            yield (*source, "grants"), f"nothing requires or excludes it, and {words}"
    tables = Counter(source.id for source, _ in content.unlocks.entries.items())
    needs = {
        source.id: it.requires
        for source, it in content.unlocks.entries.items()
        if tables[source.id] == 1
    }
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        circle = error.args[1]
        source = next(each for each, _ in content.unlocks.entries.items() if each.id == circle[0])
        yield (
            (*source, "requires"),
            f"these require each other: {', '.join(circle[1:])}; remove one of the `requires`",
        )
    else:
        yield from _dead_ends(content)


def _conflicts(content: Content, wanted: Source) -> Iterator[str]:
    """Why one definition's own prerequisites could never hold together."""
    unlocks = content.unlocks
    seats = {Source("buildings", name) for name, it in content.buildings.items() if it.seat}
    if seats and wanted not in seats and seats.issubset(unlocks.rivals_of(wanted)):
        yield (
            f"it could never be had: `{min(seats).id}` shuts it out, and every crown has one; "
            "change `excludes`"
        )
    for some, others in combinations(unlocks.needs_of(wanted), 2):
        if all(it != other and other in unlocks.rivals_of(it) for it in some for other in others):
            names = f"`{some[0].id}` and `{others[0].id}`"
            yield (
                f"it could never be had: it needs both {names}, which shut each other out; "
                "require only one"
            )
            return


def _dead_ends(content: Content) -> Problems:
    """Report what no crown could unlock, as it needs itself, a lair or something excluded."""
    unlocks = content.unlocks
    within_reach: set[Source] = set()

    def lacks(wanted: Source) -> list[Source]:
        usable = within_reach.difference(unlocks.rivals_of(wanted))
        return next((it for it in unlocks.needs_of(wanted) if usable.isdisjoint(it)), [])

    offered = {name for it in content.buildings.values() for name in it.research}
    never = {Source("research", name) for name in content.research.keys() - offered}
    never |= {Source("buildings", name) for name, it in content.buildings.items() if it.lair}
    waiting = [it for it in unlocks.entries if it not in never]
    while reached := [it for it in waiting if not lacks(it)]:
        within_reach.update(reached)
        waiting = [it for it in waiting if it not in within_reach]
    for wanted in waiting:
        names = " or ".join(f"`{it.id}`" for it in lacks(wanted))
        yield (
            wanted,
            (
                f"it could never be had: it needs {names}, which shuts it out or is out of reach; "
                "change `requires` or `excludes`"
            ),
        )
