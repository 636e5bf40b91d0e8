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
from game.text import _, mark, ngettext
from game.text.figures import clock, listed, noun, number, percent, sentence, signed, uncapital
from game.text.kingdom.changes import kingdom_changes, own_changes

Sums = Callable[[GoldMove], int | None]
"""Says how much gold a move would take now, if that is known."""

_POCKETS = {
    Pocket.TREASURY: (mark("from the treasury"), mark("to the treasury")),
    Pocket.GUILD: (mark("from the guild's till"), mark("to the guild's till")),
    Pocket.TILLS: (mark("from your tills"), mark("to your tills")),
    Pocket.PURSES: (mark("from the heroes' purses"), mark("to the heroes' purses")),
    Pocket.SUBJECT: (mark("from its till"), mark("to its till")),
    Pocket.GROUND: ("", mark("to a chest on the spot")),
    Pocket.WILDS: ("", mark("to a chest in the wilds")),
    Pocket.OUTSIDE: ("", ""),
}
_SUBJECTS_POCKET: dict[Sort | None, tuple[str, str]] = {
    Sort.HERO: (mark("from the hero's purse"), mark("to the hero's purse")),
    Sort.LAIR: (mark("from the lair's hoard"), mark("to the lair's hoard")),
    Sort.MONSTER: (mark("from the monster"), mark("to the monster")),
}
_TAKERS: dict[Sort | None, str] = {
    None: mark("every hero"),
    Sort.HERO: mark("the hero"),
    Sort.LAIR: mark("the lair"),
    Sort.MONSTER: mark("the monster"),
}
_DEPARTURES = {
    Sort.HERO: mark("the hero leaves for good"),
    Sort.MONSTER: mark("the monster leaves for good"),
}


def edict_words(content: Content, edict: Edict) -> str:
    return sentence(kingdom_changes(content, edict.modifiers))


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
            first = f"{heading}: {said[0]}" if heading else said[0]
            lines.append(" ".join(map(sentence, [first, *said[1:]])))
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
        words = _("or else, {share} chance") if it.is_the_miss else _("{share} chance")
        parts.append(words.format(share=percent(round(100 * it.chance))))
    return ", ".join(parts)


def _asks_if_there(condition: Condition) -> bool:
    return condition.subject is not None and not given_keys(condition.subject)


def _phrases(content: Content, step: Step, sort: Sort | None, sums: Sums | None) -> Iterator[str]:
    if change := step.gold - step.take_gold:
        words = _("the treasury gains {gold}") if change > 0 else _("the treasury loses {gold}")
        yield words.format(gold=number(abs(change)))
    if step.move_gold:
        yield _move_words(step.move_gold, sort, sums)
    for name in step.repeal:
        yield _("“{edict}” comes to an end").format(edict=_(content.edicts[name].name))
    edicts = map(content.edicts.__getitem__, step.proclaim)
    for seconds, alike in groupby(edicts, lambda it: it.seconds):
        changes = (each for it in alike for each in it.modifiers)
        yield _lasting(kingdom_changes(content, changes), seconds)
    if step.bestow:
        yield from _gift_words(content, step.bestow, sort)
    yield from _arrivals(content, step)
    yield from _other_changes(content, step, sort)


def _other_changes(content: Content, step: Step, sort: Sort | None) -> Iterator[str]:
    if delay := step.delay_raid_seconds:
        words = _("its raids come {time} later") if delay > 0 else _("its raids come {time} sooner")
        if sort is Sort.HOLDING:
            words = _("it is raided {time} later") if delay > 0 else _("it is raided {time} sooner")
        yield words.format(time=_span(abs(delay)))
    if step.watch_seconds:
        yield _lasting(_("you keep it in sight"), step.watch_seconds)
    if step.chart:
        yield _("some dark land is mapped")
    if step.dismiss and sort:
        yield _(_DEPARTURES.get(sort, mark("the building is pulled down")))
    for kinds, words in (
        (step.offer, _("now on offer: {things}")),
        (step.withdraw, _("no longer on offer: {things}")),
    ):
        if kinds:
            yield words.format(things=listed(noun(content, it) for it in kinds))
    if step.say:
        yield _("you will hear of this again")


def _arrivals(content: Content, step: Step) -> Iterator[str]:
    if muster := step.muster:
        band = _band(content, muster.units)
        if muster.level > 1:
            band += ", " + _("of level {level}").format(level=muster.level)
        words = _("joining you for {time}: {band}") if muster.seconds else _("joining you: {band}")
        yield words.format(band=band, time=_span(muster.seconds))
    if step.build:
        built = _band(content, {step.build.kind: step.build.count})
        yield _("built at once: {buildings}").format(buildings=built)
    if step.raid:
        is_local = step.raid.against is Where.SUBJECT
        words = _("coming to lurk there: {band}") if is_local else _("coming to attack: {band}")
        yield words.format(band=_band(content, step.raid.units))


def _move_words(move: GoldMove, sort: Sort | None, sums: Sums | None) -> str:
    gold = sums(move) if sums else None
    if not gold and move.percent:
        amount = _("{share} of the gold").format(share=percent(move.percent))
        amount = _("all the gold") if move.percent == 100 else amount
        limit = _("up to {gold}").format(gold=number(move.gold)) if move.gold else ""
        aside = limit if gold is None else _("none just now")
        amount += f" ({aside})" if aside else ""
    else:
        amount = _("{sum} gold").format(sum=number(move.gold if gold is None else gold))
    is_dues = (move.from_, move.to) == (Pocket.PURSES, Pocket.GUILD)
    source = _(_pocket(move.from_, sort)[0])
    place = _("to their guilds' tills") if is_dues else _(_pocket(move.to, sort)[1])
    words = _("{gold} goes {source} {place}") if source else _("{gold} goes {place}")
    words = words if place else _("{gold} is lost {source}")
    return words.format(gold=amount, source=source, place=place)


def _pocket(pocket: Pocket, sort: Sort | None) -> tuple[str, str]:
    usual = _POCKETS[pocket]
    return _SUBJECTS_POCKET.get(sort, usual) if pocket is Pocket.SUBJECT else usual


def _gift_words(content: Content, gift: Bestowal, sort: Sort | None) -> Iterator[str]:
    sort = None if gift.to is Whom.HEROES else sort
    who, deeds = _(_TAKERS.get(sort, mark("the building"))), [*_gains(content, gift)]
    if deeds:
        yield f"{who} {listed(deeds)}"
    if status := content.statuses.get(gift.status):
        deeds = own_changes(content, status.modifiers, is_wild=sort is Sort.MONSTER)
        named = _("is under “{status}”").format(status=_(status.name))
        yield _lasting(f"{who} {listed(deeds or [named])}", gift.seconds)


def _gains(content: Content, gift: Bestowal) -> Iterator[str]:
    if levels := gift.levels:
        yield ngettext("gains {count} level", "gains {count} levels", levels).format(count=levels)
    if gift.items:
        items = (f"{noun(content, name)} {signed(count)}" for name, count in gift.items.items())
        yield _("gets {items}").format(items=", ".join(items))
    if health := gift.health_percent:
        words = (
            _("regains {share} of full health") if health > 0 else _("loses {share} of full health")
        )
        yield words.format(share=percent(abs(health)))
    if trait := content.traits.get(gift.trait):
        meaning = uncapital(_(trait.description).rstrip("."))
        words = _("becomes {trait}").format(trait=uncapital(_(trait.name)))
        yield f"{words} ({meaning})" if meaning else words


def _lasting(words: str, seconds: int) -> str:
    if seconds:
        return _("for {time}, {effect}").format(effect=words, time=_span(seconds))
    return _("from now on, {effect}").format(effect=words)


def _band(content: Content, counts: Mapping[str, int]) -> str:
    return listed(
        f"{noun(content, kind)} × {count}" if count > 1 else noun(content, kind)
        for kind, count in counts.items()
    )


def _span(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    if not rest:
        # Translators: in the accusative, as after "in" or "for".
        return ngettext("{time} minute", "{time} minutes", minutes).format(time=minutes)
    if minutes < 2:
        return ngettext("{time} second", "{time} seconds", seconds).format(time=seconds)
    if rest == 30:
        return _("{time}½ minutes").format(time=minutes)
    return clock(seconds * TICKS_PER_SECOND)
