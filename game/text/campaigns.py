"""A campaign's missions and veterans, in words."""

from collections.abc import Iterable, Iterator

from game.content.campaigns.requirements import Requirement
from game.content.catalogue import Content
from game.play.campaign_missions import Candidate, Hindrance
from game.play.campaign_story import ENDING, INTRODUCTION, Access, StorySoFar
from game.rules.kingdom.heroes.pasts import Past
from game.text import _, mark
from game.text.figures import given_name, title

_ACCESS = {
    Access.WON: mark("Mission won"),
    Access.OPEN: mark("Open to you"),
    Access.LOCKED: mark("Not yet open"),
    Access.SHUT: mark("Shut"),
}
_HINDRANCES = {
    Hindrance.CLASS_IS_GONE: mark("This class of hero is no longer in the game."),
    Hindrance.IS_THERE_ALREADY: mark("This hero is there already."),
}


def mission_name(story: StorySoFar, mission: str) -> str:
    return _(story.file.missions[mission].name)


def mission_names(story: StorySoFar, missions: Iterable[str]) -> str:
    return ", ".join(mission_name(story, it) for it in missions)


def summary_words(story: StorySoFar, mission: str) -> str:
    own = story.campaign.missions[mission].summary
    return _(own) if own else _(story.file.missions[mission].story).partition("\n")[0]


def access_words(access: Access) -> str:
    return _(_ACCESS[access])


def lock_words(story: StorySoFar, mission: str) -> str:
    """What a mission waits for, or why it is shut. Empty for one that can be played."""
    access, own = story.access[mission], story.campaign.missions[mission].locked_text
    if access is Access.SHUT:
        return _("Your choices have shut this way.")
    if access is not Access.LOCKED:
        return ""
    return _(own) or " ".join(dict.fromkeys(_wants(story, story.campaign.unlock_of(mission))))


def _wants(story: StorySoFar, requirements: Iterable[Requirement]) -> Iterator[str]:
    """A sentence for each that does not hold. It names no flag and no hidden mission."""
    campaign, standing = story.campaign, story.standing
    for it in (each for each in requirements if not campaign.holds([each], standing)):
        is_a_choice_of_wins = it.any and all(len(each.won) == 1 for each in it.any)
        names = [each.won[0] for each in it.any] if is_a_choice_of_wins else it.won
        asked = campaign.missions_among(names)
        unwon = [each for each in asked if each not in standing.won]
        needed = 1 if is_a_choice_of_wins else (it.at_least or len(asked)) - len(asked) + len(unwon)
        left = [each for each in unwon if story.access.get(each) in (Access.OPEN, Access.LOCKED)]
        if it.all:
            yield from _wants(story, it.all)
        elif not 0 < needed <= len(left) or it.at_most is not None:
            yield _("It depends on how the story goes.")
        elif needed == len(left):
            yield _("First win: {missions}.").format(missions=mission_names(story, left))
        else:
            words = _("First win {count} of these: {missions}.")
            yield words.format(count=needed, missions=mission_names(story, left))


def tales_of(story: StorySoFar, milestones: Iterable[str]) -> list[tuple[str, list[str]]]:
    """The heading and the paragraphs of each of these milestones that has something to tell."""
    tales = {it: _tale(story, it) for it in milestones}
    return [tale for it, tale in tales.items() if tale[1] or it == ENDING]


def _tale(story: StorySoFar, milestone: str) -> tuple[str, list[str]]:
    campaign = story.campaign
    if act := campaign.acts.get(milestone):
        heading, texts = _(act.name), [act.introduction]
    elif milestone == ENDING:
        heading, texts = _("The campaign is won"), story.ending
    else:
        heading, texts = _(campaign.name), [campaign.introduction] * (milestone == INTRODUCTION)
    return heading, [line for it in texts for line in _(it).splitlines() if line.strip()]


def belongings_words(past: Past, content: Content) -> str:
    def item(name: str, count: int) -> str:
        form = "{} {}" if content.items[name].tiered else "{} ×{}" if count > 1 else "{}"
        return form.format(title(content, name), count)

    return ", ".join(item(*it) for it in past.items.items() if it[1])


def caveat_words(candidate: Candidate, content: Content) -> str:
    if candidate.hindrance:
        return _(_HINDRANCES[candidate.hindrance])
    things = ", ".join(title(content, it) or given_name(it) for it in candidate.left_behind)
    return things and _("Must leave behind: {things}.").format(things=things)
