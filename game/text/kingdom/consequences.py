"""What an answer to a petition will lead to, in words that are made from its steps."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby

from game.content.catalogue import Content
from game.content.definitions.edicts import Edict
from game.content.fields import TICKS_PER_SECOND, given_keys
from game.content.script.conditions import Condition
from game.content.script.dealings import Bestowal, GoldMove, Pocket, Where, Whom
from game.content.script.forecast import Foreseen, foresee
from game.content.script.steps import Step
from game.content.script.subjects import Sort
from game.text import _, mark
from game.text.figures import Figures, clock, number, percent, signed, title
from game.text.kingdom.abilities import modifier_figures, status_figures

Sums = Callable[[GoldMove], int | None]
"""Says how much gold a move would take now, if that is known."""

_POCKETS = {
    Pocket.TREASURY: mark("Treasury"),
    Pocket.GUILD: mark("The guild's till"),
    Pocket.TILLS: mark("All tills"),
    Pocket.PURSES: mark("All purses"),
    Pocket.GROUND: mark("A chest on the spot"),
    Pocket.WILDS: mark("A chest in the wilds"),
}
_SUBJECTS_POCKET = {
    Sort.HERO: mark("The hero's purse"),
    Sort.LAIR: mark("The lair's hoard"),
    Sort.MONSTER: mark("The monster's haul"),
}
_DEPARTURES = {
    Sort.HERO: mark("The hero leaves for good"),
    Sort.MONSTER: mark("The monster leaves for good"),
}


def edict_words(content: Content, edict: Edict) -> str:
    return _listed(modifier_figures(content, edict.modifiers))


def consequences(
    content: Content, steps: Sequence[Step], sort: Sort | None, sums: Sums | None = None
) -> list[str]:
    """A line for each moment or branch. `sort` is that of the subject."""
    lines = []
    for heading, branch in groupby(foresee(steps), lambda it: _heading(it, sort)):
        said = [
            words
            for it in branch
            for words in _phrases(content, it.step, sort, None if it.seconds else sums)
        ]
        if said:
            body = ". ".join(said) + "."
            lines.append(f"{heading[:1].upper()}{heading[1:]}: {body}" if heading else body)
    return lines


def _heading(it: Foreseen, sort: Sort | None) -> str:
    parts = [_("in {time}").format(time=_span(it.seconds))] if it.seconds else []
    if it.if_ and _asks_if_there(it.if_):
        is_a_unit = sort in (Sort.HERO, Sort.MONSTER)
        parts.append(_("if still alive") if is_a_unit else _("if it still stands"))
    elif it.unless and _asks_if_there(it.unless):
        parts.append(_("if not"))
    elif it.if_ or it.unless:
        parts.append(_("perhaps"))
    if it.chance < 1:
        parts.append(_("chance {share}").format(share=percent(round(100 * it.chance))))
    return ", ".join(parts)


def _asks_if_there(condition: Condition) -> bool:
    return condition.subject is not None and not given_keys(condition.subject)


def _phrases(content: Content, step: Step, sort: Sort | None, sums: Sums | None) -> Iterator[str]:
    if change := step.gold - step.take_gold:
        yield f"{_(_POCKETS[Pocket.TREASURY])} {signed(change)}"
    if step.move_gold:
        yield _move_words(step.move_gold, sort, sums)
    for name in step.repeal:
        yield _("Ends: {edict}").format(edict=_(content.edicts[name].name))
    for edict in map(content.edicts.__getitem__, step.proclaim):
        yield _lasting(edict_words(content, edict), edict.seconds)
    if step.bestow:
        yield _gift_words(content, step.bestow, sort)
    yield from _arrivals(content, step)
    yield from _other_changes(content, step, sort)


def _other_changes(content: Content, step: Step, sort: Sort | None) -> Iterator[str]:
    if delay := step.delay_raid_seconds:
        words = _("Its raids come {time} later") if delay > 0 else _("Its raids come {time} sooner")
        if sort is Sort.HOLDING:
            words = _("It is raided {time} later") if delay > 0 else _("It is raided {time} sooner")
        yield words.format(time=_span(abs(delay)))
    if step.watch_seconds:
        yield _("It stays in your sight for {time}").format(time=_span(step.watch_seconds))
    if step.chart:
        yield _("Some dark land is mapped")
    if step.dismiss and sort:
        yield _(_DEPARTURES.get(sort, mark("The building is pulled down")))
    for kinds, words in (
        (step.offer, _("On offer: {things}")),
        (step.withdraw, _("Withdrawn: {things}")),
    ):
        if kinds:
            yield words.format(things=", ".join(title(content, it) for it in kinds))
    if step.say:
        yield _("You will hear of this again")


def _arrivals(content: Content, step: Step) -> Iterator[str]:
    if muster := step.muster:
        words = _("Joining you: {band}").format(band=_band(content, muster.units))
        if muster.level > 1:
            words += ", " + _("of level {level}").format(level=muster.level)
        yield _lasting(words, muster.seconds) if muster.seconds else words
    if step.build:
        built = _band(content, {step.build.kind: step.build.count})
        yield _("Built at once: {buildings}").format(buildings=built)
    if step.raid:
        is_local = step.raid.against is Where.SUBJECT
        words = _("Coming to lurk there: {band}") if is_local else _("Coming to attack: {band}")
        yield words.format(band=_band(content, step.raid.units))


def _move_words(move: GoldMove, sort: Sort | None, sums: Sums | None) -> str:
    gold = sums(move) if sums else None if move.percent else move.gold
    amount = percent(move.percent) if gold is None else number(gold)
    if gold is None and move.gold:
        limit = _("{share}, up to {gold}").format(share=amount, gold=number(move.gold))
        amount = limit if move.percent else number(move.gold)
    if move.from_ is Pocket.OUTSIDE:
        return f"{_pocket(move.to, sort)} +{amount}"
    loss = f"{_pocket(move.from_, sort)} −{amount}"
    if move.to is Pocket.OUTSIDE:
        return loss
    is_dues = (move.from_, move.to) == (Pocket.PURSES, Pocket.GUILD)
    place = _("The guilds' tills") if is_dues else _pocket(move.to, sort)
    gain = _("gets that") if gold is None else f"+{amount}"
    return f"{loss}. {place} {gain}"


def _pocket(pocket: Pocket, sort: Sort | None) -> str:
    if pocket is Pocket.SUBJECT and sort:
        return _(_SUBJECTS_POCKET.get(sort, mark("Its till")))
    return _(_POCKETS[pocket])


def _gift_words(content: Content, gift: Bestowal, sort: Sort | None) -> str:
    parts = [f"{_('Level')} {signed(gift.levels)}"] if gift.levels else []
    if trait := content.traits.get(gift.trait):
        meaning = _(trait.description).rstrip(".")
        parts.append(f"{_(trait.name)} ({meaning})" if meaning else _(trait.name))
    parts += [f"{title(content, name)} {signed(count)}" for name, count in gift.items.items()]
    if health := gift.health_percent:
        words = _("healed by {share}") if health > 0 else _("loses {share} of full health")
        parts.append(words.format(share=percent(abs(health))))
    if gift.status:
        status = content.statuses[gift.status]
        words = _listed(status_figures(content, status)) or _(status.name)
        parts.append(_lasting(words, gift.seconds))
    who = {Sort.HERO: _("The hero"), Sort.LAIR: _("The lair"), Sort.MONSTER: _("The monster")}
    taker = _("Every hero") if gift.to is Whom.HEROES or not sort else who.get(sort)
    return f"{taker or _('The building')}: {', '.join(parts)}"


def _lasting(words: str, seconds: int) -> str:
    if seconds:
        return _("{effect}, for {time}").format(effect=words, time=_span(seconds))
    return _("{effect}, for good").format(effect=words)


def _band(content: Content, counts: Mapping[str, int]) -> str:
    return ", ".join(
        f"{title(content, kind)} × {count}" if count > 1 else title(content, kind)
        for kind, count in counts.items()
    )


def _listed(figures: Figures) -> str:
    return ", ".join(f"{label} {value}" for label, value in figures)


def _span(seconds: int) -> str:
    return clock(seconds * TICKS_PER_SECOND)
