"""Finds the steps and conditions that do not fit their event's subject, or would do nothing."""

from game.content.catalogue import Content
from game.content.definitions.units import Role
from game.content.fields import given_keys
from game.content.script.dealings import Bestowal, GoldMove, Pocket, Where, Whom
from game.content.script.program import Node, Program
from game.content.script.subjects import BUILDINGS, OWN_BUILDINGS, About, Sieve, Sort
from game.content.yaml_file import KeyPath, Problems

_ANY = tuple(Sort)
_HERO, _UNITS = (Sort.HERO,), (Sort.HERO, Sort.MONSTER)
_OWN, _WILD = (Sort.HERO, *OWN_BUILDINGS), (Sort.LAIR, Sort.MONSTER)
_RAIDING = Sort.LAIR, Sort.HOLDING
_SIEVES = {
    "gold": _OWN,
    "gold_below": _OWN,
    "family": _WILD,
    "raids_in_seconds": _RAIDING,
    "level": _OWN,
    "level_below": _OWN,
}
"""The keys of a sieve that suit only some sorts. What an enemy holds is not known."""
_GIFTS = {"status": _UNITS, "levels": (Sort.HERO, Sort.HOLDING), "trait": _HERO, "items": _HERO}

_Need = tuple[KeyPath, tuple[Sort, ...]]
"""A key of a step, and the sorts of subject that it can act on."""


def subject_problems(script: Program, content: Content) -> Problems:
    for home, event in zip(script.homes, script.events, strict=True):
        if event.about:
            yield from _sieve_problems((*home, "about"), event.about, event.about.a, content)
    for at, condition in script.conditions():
        about = script.events[script.homes.index(at[:2])].about
        if condition.known:
            yield from _sieve_problems((*at, "known"), condition.known, condition.known.a, content)
        if condition.subject and (not about or at[2] == "when"):
            fix = "ask it in an `if`" if about else "say what it is `about`"
            yield (*at, "subject"), f"no subject has been chosen here; {fix}"
        elif condition.subject and about:
            yield from _sieve_problems((*at, "subject"), condition.subject, about.a, content)
    for node in script.nodes:
        yield from _misfits(node, script.events[node.event].about)
        yield from _idle_parts(node, content)


def _sieve_problems(at: KeyPath, sieve: Sieve, sort: Sort, content: Content) -> Problems:
    for key in (it for it in given_keys(sieve) if sort not in _SIEVES.get(it, _ANY)):
        yield (*at, key), f"it cannot be asked of a {sort}; it goes with {_listed(_SIEVES[key])}"
    for kind in (it for it in sieve.kind if it in content.units or it in content.buildings):
        unit = content.units.get(kind)
        is_alike = (sort in BUILDINGS) == (not unit) and (sort in _WILD) == content.is_hostile(kind)
        if not is_alike or (unit and unit.role not in (Role.HERO, Role.MONSTER)):
            yield (*at, "kind"), f"`{kind}` is no {sort}; name another kind, or change `a`"


def _misfits(node: Node, about: About | None) -> Problems:
    for keys, sorts in _needs(node):
        if not about:
            yield (*node.keys, *keys), "it acts on a subject; say what the event is `about`"
        elif about.a not in sorts:
            yield (*node.keys, *keys), f"it cannot act on a {about.a}; it needs {_listed(sorts)}"


def _needs(node: Node) -> list[_Need]:
    step, move = node.step, node.step.move_gold or GoldMove()
    is_by_guild = Pocket.GUILD in (move.from_, move.to) and move.from_ is not Pocket.PURSES
    gift = step.bestow if step.bestow and step.bestow.to is Whom.SUBJECT else Bestowal()
    uses: list[tuple[object, _Need]] = [
        (move.from_ is Pocket.SUBJECT, (("move_gold", "from"), _ANY)),
        (move.to is Pocket.SUBJECT, (("move_gold", "to"), _ANY)),
        (is_by_guild, (("move_gold",), _HERO)),
        *((True, (("bestow", it), _GIFTS.get(it, _ANY))) for it in given_keys(gift)),
        (step.muster and step.muster.at is Where.SUBJECT, (("muster", "at"), _ANY)),
        (step.raid and step.raid.against is Where.SUBJECT, (("raid", "against"), OWN_BUILDINGS)),
        (step.delay_raid_seconds, (("delay_raid_seconds",), _RAIDING)),
        (step.watch_seconds, (("watch_seconds",), _ANY)),
        (step.dismiss, (("dismiss",), (*_UNITS, Sort.BUILDING, Sort.TILL))),
    ]
    return [need for is_used, need in uses if is_used]


def _idle_parts(node: Node, content: Content) -> Problems:
    step, at = node.step, node.keys
    if step.move_gold and (words := _fault_of_move(step.move_gold)):
        yield (*at, "move_gold"), words
    if step.bestow and (words := _fault_of_gift(step.bestow)):
        yield (*at, "bestow"), words
    for key, band in (("muster", step.muster), ("raid", step.raid)):
        if band and not band.units:
            yield (*at, key, "units"), "it brings no one; give some kinds, each with a number"
    built = content.buildings.get(step.build.kind) if step.build else None
    if built and (built.seat or built.wall):
        yield (*at, "build", "kind"), "a castle or a wall cannot be given; name another kind"


def _fault_of_move(move: GoldMove) -> str:
    if move.from_ in (Pocket.GROUND, Pocket.WILDS):
        return "gold cannot be taken from a chest; a hero must fetch it"
    if move.from_ is move.to:
        return "it moves nothing; give a `from` or a `to`, and make them differ"
    if move.to is Pocket.TREASURY and move.from_ is not Pocket.OUTSIDE:
        return "gold in the land must be walked home; put it in a till, for a collector to fetch"
    if move.from_ is Pocket.OUTSIDE and (move.percent or not move.gold):
        return "new gold needs a sum; give `gold`, and no `percent`"
    return "" if move.gold or move.percent else "it needs a sum; give `gold` or `percent`"


def _fault_of_gift(gift: Bestowal) -> str:
    if gift.seconds and not gift.status:
        return "`seconds` is how long a `status` lasts; give one, or remove it"
    is_empty = set(given_keys(gift)) <= {"to"}
    return "it gives nothing; give a key such as `status` or `levels`" if is_empty else ""


def _listed(sorts: tuple[Sort, ...]) -> str:
    return " or ".join(f"`{it}`" for it in sorts)
