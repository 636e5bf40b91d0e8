"""Finds the parts of a well-formed campaign that could never do what they say."""

from collections.abc import Iterable, Mapping

from game.content.campaigns.campaign import Campaign, Pixel, Standing
from game.content.campaigns.futures import Futures
from game.content.campaigns.requirements import Requirement, parts_of
from game.content.fields import given_keys
from game.content.levels.mission import Mission
from game.content.names import closest, listed, suggestion, unknown
from game.content.script.conditions import BOUNDS
from game.content.yaml_file import KeyPath, Problems

_NO_WAY = ", in any order of play; ask for fewer missions, or for numbers that its flags can have"


def name_problems(campaign: Campaign) -> Problems:
    missions, acts = campaign.missions, campaign.acts
    strays = {name: it for name, it in missions.items() if it.act and it.act not in acts}
    for name, stage in strays.items():
        advice = f"`{stage.act}` is unknown here; add it to `acts`"
        yield ("missions", name, "act"), unknown(stage.act, acts) if acts else advice
    for name in acts:
        if name in missions:
            yield ("acts", name), "a mission has this id too; rename one"
        elif not (strays or campaign.missions_among([name])):
            yield ("acts", name), f"it has no missions; give one `act: {name}`"
    for name, stage in missions.items():
        yield from _unknown(("missions", name, "from"), stage.from_ or (), missions)
        if stage.veterans and not campaign.veterans:
            yield ("missions", name, "veterans"), "the campaign has none; give it `veterans: {}`"
    for at, it in campaign.requirements():
        yield from _unknown((*at, "won"), it.won, [*missions, *acts])
        yield from _form_problems(at, it)
        if it.flag and it.flag not in campaign.flags:
            meant = closest(it.flag, campaign.flags)
            fix = f"did you mean `{meant}`?" if meant else "add it to the campaign's `flags`"
            yield (*at, "flag"), f"`{it.flag[:80]}` is not carried; {fix}"


def _unknown(at: KeyPath, names: Iterable[str], known: Iterable[str]) -> Problems:
    ids = list(known)
    return ((at, unknown(it, ids)) for it in names if it not in ids)


def _form_problems(at: KeyPath, it: Requirement) -> Problems:
    if not it.questions:
        yield at, "it asks nothing; give `won` or `flag`"
    elif len(it.questions) > 1:
        parts = ", ".join(f"{{{each}: …}}" for each in it.questions)
        yield at, f"it asks {len(it.questions)} things; write `all: [{parts}]`, or `any`"
    elif not (it.won or it.flag):
        for key in (each for each in given_keys(it) if each in BOUNDS):
            yield (*at, key), f"`{it.questions[0]}` has no use for it; it goes with `won` or `flag`"
    elif it.at_least is not None and it.at_most is not None and it.at_most < it.at_least:
        yield (*at, "at_most"), "it can never hold; make it no less than `at_least`"


def flag_problems(campaign: Campaign, futures: Futures) -> Problems:
    for flag in (it for it in campaign.flags if not futures.setters(it)):
        meant = closest(flag, (it for it in futures.flags if it not in campaign.flags))
        fix = f"give an event the step `set: {{{flag[:80]}: true}}`, or remove it"
        yield ("flags", flag), f"no mission sets it; {suggestion(flag, [meant]) if meant else fix}"


def uncarried_flags(
    campaign: Campaign, missions: Mapping[str, Mission], futures: Futures
) -> Problems:
    """Warnings of flags that one mission sets, and another only asks about."""
    for name, mission in missions.items():
        for flag in dict.fromkeys(it.flag for _, it in mission.script.conditions() if it.flag):
            setters = futures.setters(flag)
            if setters and name not in setters and flag not in campaign.flags:
                cause = f"it asks about `{flag}`, which `{setters[0]}` sets and is not carried"
                yield ("missions", name), f"{cause}; add it to the campaign's `flags`"


def unlocking_problems(campaign: Campaign, futures: Futures) -> Problems:
    """A mission that is held up only by another that can never unlock is not reported."""
    start = Standing((), campaign.flags)
    never = [it for it in campaign.missions if not futures.may_open(it, start)]
    waits_for = {it: {*futures.bearing_on(campaign.unlock_of(it))} & {*never} for it in never}
    told: set[str] = set()
    for name in never:
        if name in told or any(name not in waits_for[it] for it in waits_for[name]):
            continue
        stage = campaign.missions[name]
        is_the_act = stage.act and not futures.may_hold(campaign.acts[stage.act].unlock, start)
        told |= {*waits_for[name], *(campaign.missions_among([stage.act]) if is_the_act else ())}
        at = ("acts", stage.act) if is_the_act else ("missions", name)
        yield (*at, "unlock"), f"it can never unlock{_why(campaign, name, waits_for[name])}"
    if not never and not futures.may_hold(campaign.victory, start):
        yield ("victory",), f"it can never hold{_NO_WAY}"


def _why(campaign: Campaign, mission: str, circle: set[str]) -> str:
    asked = (name for _, it in parts_of(campaign.unlock_of(mission)) for name in it.won)
    if mission in campaign.missions_among(asked):
        return f": it waits for `{mission}` itself to be won; name an earlier mission or act"
    if others := [it for it in campaign.missions if it in circle and it != mission]:
        return f": `{mission}` and {listed(others)} wait for each other; let one of them come first"
    return _NO_WAY


def place_problems(campaign: Campaign, size: tuple[int, int]) -> Problems:
    places: dict[KeyPath, Pixel] = {
        ("marks", at, "at"): it.at for at, it in enumerate(campaign.marks)
    }
    firsts: dict[Pixel, str] = {}
    for name, stage in campaign.missions.items():
        places[("missions", name, "at")] = stage.at
        places |= {("missions", name, "via", at): it for at, it in enumerate(stage.via)}
        if (first := firsts.setdefault(stage.at, name)) != name:
            yield ("missions", name, "at"), f"`{first}` is at the same place; move one of them"
    width, height = size
    for keys, (x, y) in places.items():
        if not (0 <= x <= width and 0 <= y <= height):
            fix = f"give x from 0 to {width} and y from 0 to {height}, from its top left corner"
            yield keys, f"[{x:g}, {y:g}] is off the picture; {fix}"
