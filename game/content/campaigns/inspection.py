"""Reads a campaign's file, and finds all that is wrong with it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from game.content.campaigns.campaign import Campaign
from game.content.campaigns.checks import (
    flag_problems,
    name_problems,
    place_problems,
    uncarried_flags,
    unlocking_problems,
)
from game.content.campaigns.files import PARCHMENT_SIZE, CampaignFile, levels_by_name, picture_path
from game.content.campaigns.futures import Futures
from game.content.levels.files import MAP_SUFFIXES, is_a_realm, story_path
from game.content.levels.findings import Findings, read_story
from game.content.levels.mission import Mission
from game.content.mistakes.folding import folded
from game.content.mods import campaign_files
from game.content.names import plain, suggestion, unknown_in
from game.content.needs import with_needs
from game.content.yaml_file import KeyPath, YamlFile, mistake
from game.errors import InputError, Problem
from game.tiled.images import opened_image

CampaignInspection = Findings[CampaignFile]
_BLANK = Campaign(name="", missions={})


def inspect_campaign(
    path: Path, mod: Path | None, others: Sequence[Path] = ()
) -> CampaignInspection:
    """`mod` holds the file, unless it is the game's own. Its missions' maps are not checked.

    Raises InputError only if a mod that it needs is missing.
    """
    needed = with_needs([*others, mod]) if mod else []
    found = CampaignInspection(needed, [path])
    file, campaign = read_story(path, _BLANK, found, "write it")
    if not file:
        return found
    found.problems += _twins(path, mod)
    levels = levels_by_name(needed)
    maps = dict(_maps(campaign, levels, file, found))
    missions = _missions(maps, found)
    picture, size = _picture(campaign, file, found)
    sequel = campaign.leads_to and _level(campaign.leads_to, ("leads_to",), levels, file, found)
    faults = [*name_problems(campaign)]
    if len(maps) < len(campaign.missions):  # its id may be what is wrong, and not the uses of it
        unused = levels.keys() - {plain(campaign.level_of(it)) for it in maps}
        faults = [it for it in faults if plain(unknown_in(it[1])) not in unused]
    if not (faults or found.problems):  # or one mistake would be reported again by its effects
        futures = Futures(campaign, missions)
        faults = [*flag_problems(campaign, futures)] or [*unlocking_problems(campaign, futures)]
        found.warnings += [
            mistake([file], *it) for it in uncarried_flags(campaign, missions, futures)
        ]
    faults += place_problems(campaign, size) if size else ()
    found.problems = folded([*found.problems, *(mistake([file], *it) for it in faults)])
    if not found.problems:
        found.scenario = CampaignFile(path, mod, campaign, maps, missions, picture, sequel or None)
    return found


def _twins(path: Path, mod: Path | None) -> Iterator[Problem]:
    """Progress could not tell two campaigns of one name apart. The later file is refused."""
    for other in campaign_files(mod) if mod else ():
        if plain(other.stem) == plain(path.stem) and other < path:
            cause = f"{other.parent.name}/{other.name} has the same name"
            yield Problem(path, cause, fix="rename one of them")


def _maps(
    campaign: Campaign, levels: Mapping[str, list[Path]], file: YamlFile, found: CampaignInspection
) -> Iterator[tuple[str, Path]]:
    for name in campaign.missions:
        keys = ("missions", name, "level") if campaign.missions[name].level else ("missions", name)
        if not (path := _level(campaign.level_of(name), keys, levels, file, found)):
            continue
        try:
            if is_a_realm(path):
                cause = f"`{path.stem}` is a realm, which cannot be a mission"
                found.problems.append(mistake([file], keys, f"{cause}; name it in `leads_to`"))
            else:
                yield name, path
        except InputError as error:
            found.files.append(path)
            found.problems += error.problems


def _level(
    name: str,
    keys: KeyPath,
    levels: Mapping[str, list[Path]],
    file: YamlFile,
    found: CampaignInspection,
) -> Path | None:
    """A map that is named with its folder or its suffix is found too."""
    stem = plain(name).replace("\\", "/").rpartition("/")[2]
    stem = next(
        (stem.removesuffix(it) for it in (*MAP_SUFFIXES, ".yaml") if stem.endswith(it)), stem
    )
    match levels.get(stem):
        case [path]:
            return path
        case [first, second, *_]:
            both = " and ".join(f"{it.parent.name}/{it.name}" for it in (first, second))
            words = f"`{name}` could be {both}; rename one of them"
        case _:
            fix = suggestion(stem, levels)
            fix = fix if fix.startswith("did you") else f"add levels/{stem[:80]}.tmx, or {fix}"
            words = f"there is no level `{name[:80]}`; {fix}"
    found.problems.append(mistake([file], keys, words))
    return None


def _missions(maps: Mapping[str, Path], found: CampaignInspection) -> dict[str, Mission]:
    """Their warnings are left to the checks of their levels."""
    read, blank = CampaignInspection([], []), Mission(name="", gold=0)
    paths = {name: story_path(it) for name, it in maps.items()}
    fix = "write the level's `name`, `gold` and `goals` in it"
    missions = {name: read_story(it, blank, read, fix)[1] for name, it in paths.items()}
    found.files += paths.values()
    found.problems += dict.fromkeys(read.problems)
    return missions


def _picture(
    campaign: Campaign, file: YamlFile, found: CampaignInspection
) -> tuple[Path | None, tuple[int, int] | None]:
    """Its path and its size. The size is None if it cannot be used."""
    if not campaign.picture:
        return None, PARCHMENT_SIZE
    try:
        found.files.append(path := picture_path(file.path, campaign.picture))
        with opened_image(path, file.path) as image:
            return path, image.size
    except InputError as error:
        found.problems.append(_about_the_picture(error.problems[0], file))
        return None, None


def _about_the_picture(problem: Problem, file: YamlFile) -> Problem:
    located = mistake([file], ("picture",), problem.cause)
    is_too_large = "too large" in problem.cause
    usual = "put a PNG or a JPEG beside this file, and give its name"
    return replace(located, fix=problem.fix if is_too_large else usual)
