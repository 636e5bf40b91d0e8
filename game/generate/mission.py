"""The goal, the waves and the words. Every sentence is a fixed one, so it can be translated."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from game.content.catalogue import Content
from game.content.levels.mission import Hint, Mission, Wave
from game.content.script.conditions import Condition
from game.content.script.steps import Band, Scripted, Step
from game.generate.foes import war_band
from game.generate.plot import NoRoomError, Plot, Thing
from game.generate.recipe import Recipe
from game.generate.tables import tables


def write_mission(plot: Plot, content: Content, recipe: Recipe, lairs: Sequence[str]) -> Mission:
    known = tables()
    country, aim = known.terrains[recipe.terrain], known.goals[recipe.goal]
    bosses = [it for it in plot.things if it.kind in content.units]
    broods = (it.lair.brood for it in (content.buildings[kind] for kind in lairs) if it.lair)
    roster = [*(kind for brood in broods for kind in brood), *(it.kind for it in bosses)]
    pointers = (
        Hint(text=known.quarters[_quarter(plot, it)].hint, unfound=it.name) for it in bosses
    )
    waves, events = _attacks(plot, content, recipe, lairs)
    return Mission(
        name=country.titles[recipe.seed % len(country.titles)],
        story=country.story,
        hint=aim.hint,
        victory_text=aim.victory_text,
        gold=known.enemies[recipe.enemies].gold + known.gold_per_lair * len(lairs),
        goals=(replace(aim.goal, targets=tuple(it.name for it in bosses)), *aim.ending.goals),
        hints=(*aim.ending.hints, *pointers),
        roster=tuple(dict.fromkeys(roster)),
        waves=waves,
        charters=known.charters,
        petitions=known.petitions,
        hostile_events=True,
        characters=aim.ending.characters,
        events=(*events, *known.opening),
    )


def _attacks(
    plot: Plot, content: Content, recipe: Recipe, lairs: Sequence[str]
) -> tuple[tuple[Wave, ...], tuple[Scripted, ...]]:
    """The waves, and the ending's events with the bands that they send."""
    aim = tables().goals[recipe.goal]
    ending = aim.ending
    worths = [
        *(worth for _, worth in aim.waves),
        *chain.from_iterable(ending.bands.values()),
        *(worth for _, _, worth in ending.waves),
    ]
    bands = _war_bands(plot, content, recipe, lairs, worths)
    waves = [
        Wave(at_seconds=seconds, place=band.place, units=band.units, text=text)
        for (seconds, _), (band, text) in zip(aim.waves, bands, strict=False)
    ]
    sent = {name: list(islice(bands, len(it))) for name, it in ending.bands.items()}
    if host := list(bands):  # it keeps to one road, so that it arrives as one
        van, text = host[0]
        waves += [
            Wave(at_seconds=seconds, after=after, place=van.place, units=band.units, text=text)
            for (after, seconds, _), (band, _) in zip(ending.waves, host, strict=True)
        ]
    return tuple(waves), tuple(_sending(it, sent.get(it.name, [])) for it in ending.events)


def _war_bands(
    plot: Plot, content: Content, recipe: Recipe, lairs: Sequence[str], worths: Sequence[int]
) -> Iterator[tuple[Band, str]]:
    """Bands that use each road in turn and ever stronger kinds, each with its announcement."""
    known, names = tables(), {it.name for it in plot.things}
    quarters = [quarter for quarter in known.quarters if f"{quarter}_road" in names]
    if not quarters:
        raise NoRoomError
    first = plot.dice.roll(len(quarters))
    for index, worth in enumerate(worths):
        quarter = quarters[(first + index) % len(quarters)]
        kin = lairs[((index + 1) * len(lairs) - 1) // len(worths)]
        units = war_band(content, kin, worth * known.enemies[recipe.enemies].wave_percent // 100)
        yield Band(place=f"{quarter}_road", units=units), known.quarters[quarter].text


def _sending(event: Scripted, bands: Sequence[tuple[Band, str]]) -> Scripted:
    """The event, made to send the next of these bands each time, and the last ever after."""
    steps = []
    for turn, (band, text) in enumerate(bands):
        most = turn if turn < len(bands) - 1 else None
        is_due = Condition(event=event.name, at_least=turn, at_most=most)
        steps.append(Step(if_=is_due, wave=band, hint=text))
    return replace(event, then=(*steps, *event.then))


def _quarter(plot: Plot, thing: Thing) -> str:
    east, south = thing.area.x - plot.home[0], thing.area.y - plot.home[1]
    if abs(east) > abs(south):
        return "east" if east > 0 else "west"
    return "south" if south > 0 else "north"
