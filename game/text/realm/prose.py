"""Places, lords, armies and battles, told in sentences."""

from collections.abc import Iterator

from game.content.realm.catalogue import PlaceKind
from game.content.realm.level import Square
from game.content.realm.tuning import MOST
from game.rules.realm.combat.battle import Battle, Fighter
from game.rules.realm.entities import Lord
from game.rules.realm.land.squares import usual_encounter
from game.rules.realm.queries.chart import UNSEEN, Chart, SeenLord, SeenStronghold
from game.rules.realm.queries.prospects import Character
from game.rules.realm.state import Realm
from game.text import _, mark
from game.text.figures import listed, number, uncapital
from game.text.realm import names
from game.text.realm.letters import house_name
from game.text.realm.names import capital, lord_name, place_name

_LANDMARK_STEPS = _MOST_NAMED = 3
_ENERGY = mark("Utterly spent"), mark("Weary"), mark("Tiring"), mark("Fresh")
_MORALE = mark("In despair"), mark("Downcast"), mark("Calm"), mark("In high spirits")


def outlook(realm: Realm, chart: Chart, lord: Lord) -> str:
    """Describes a lord's view, naming the first thing ahead that is not open ground."""
    ahead = lord.at.ahead(lord.facing)
    for _step in range(_LANDMARK_STEPS - 1):
        beyond = ahead.ahead(lord.facing)
        if not realm.level.holds(beyond) or chart.places[ahead.cell] or chart.lords_at(ahead):
            break
        ahead = beyond if chart.places[beyond.cell] != UNSEEN else ahead
    if lord.at.below and realm.is_open(ahead):
        along = _("{lord} looks {direction} along {here}.")
        return along.format(
            lord=lord_name(realm, lord.id),
            direction=names.direction(lord.facing),
            here=place_name(realm, lord.at),
        )
    return _("{lord} looks {direction} from {here} towards {there}.").format(
        lord=lord_name(realm, lord.id),
        direction=names.direction(lord.facing),
        here=place_name(realm, lord.at),
        there=place_name(realm, ahead),
    )


def quarrel(realm: Realm, chart: Chart, lord: Lord) -> str:
    """Describes a lord's stand-off or battle with the other sides on his square."""
    others = [it.id for it in chart.lords_at(lord.at) if it.seen.side != chart.side]
    words = _("{lord} faces {others}. To stay is to fight tonight.")
    if lord.fighting or realm.is_night:
        words = _("{lord} is in battle with {others}.")
    return words.format(lord=lord_name(realm, lord.id), others=_company(realm, others))


def _company(realm: Realm, lords: list[int]) -> str:
    more = len(lords) - _MOST_NAMED
    named = [names.short_name(realm, it) for it in lords[:_MOST_NAMED]]
    named += [_("{count} more").format(count=more)] * (more > 0)
    return listed(named) or _("the garrison")


def square_title(realm: Realm, chart: Chart, at: Square) -> str:
    is_unseen = realm.level.holds(at) and chart.places[at.cell] == UNSEEN
    return _("Unknown land") if is_unseen else capital(place_name(realm, at))


def square_lines(realm: Realm, chart: Chart, at: Square) -> Iterator[str]:
    """Sentences on all that is known of a square, except the lords on it."""
    if not realm.level.holds(at) or chart.places[at.cell] < 0:
        return
    place = realm.place_at(at)
    if at == realm.level.home_gate and not realm.level.tale.war_days:
        yield _("This is the home gate, where the quest must end.")
    if place.kind is PlaceKind.BARRIER:
        yield _("No one can cross them.")
    if held := chart.strongholds.get(at):
        yield from _stronghold_lines(realm, held)
    for held in (it for it in chart.strongholds.values() if it.seen.outpost == at):
        yield _("{house} has an outpost here, with {men} men.").format(
            house=house_name(realm, held.seen.house), men=number(sum(held.seen.outpost_troops))
        )
    if chart.places[at.across.cell] >= 0 and realm.place_at(at._replace(below=0)).mouth:
        yield _("A stair leads up to the daylight.") if at.below else _("A tunnel opens here.")
    if chart.misty[at.cell]:
        yield _("The Queen's mist lies here. It slows, tires and disheartens.")
    yield from _encounter_lines(realm, chart, at)
    for item in (item for item, where in chart.items.items() if where == at):
        yield _("{item} lies here.").format(item=names.item_name(realm, item))


def _stronghold_lines(realm: Realm, held: SeenStronghold) -> Iterator[str]:
    seen = held.seen
    yield _("{standing}, with a garrison of {men}.").format(
        standing=_(names.STANDINGS[held.standing]), men=number(seen.garrison)
    )
    if seen.house:
        yield _("{house} keeps {men} troops here.").format(
            house=house_name(realm, seen.house), men=number(sum(seen.troops))
        )
    if realm.walls_of(realm.strongholds[seen.id]).great_garrison:
        yield _("No one host can take it, and after each attack its garrison is made up again.")


def _encounter_lines(realm: Realm, chart: Chart, at: Square) -> Iterator[str]:
    met = realm.content.encounters.get(usual_encounter(realm, at))
    if not met:
        return
    about = names.encounter_about(met)
    if chart.encounters[at.cell] >= 0:
        yield _("{thing} are here.").format(thing=_(met.name)) + f" {about}"
    elif realm.place_at(at).kind is PlaceKind.SITE and not (met.art and at in chart.strongholds):
        yield (_("Its name foretells {thing}.").format(thing=uncapital(_(met.name))) + f" {about}")


def sighting_line(realm: Realm, it: SeenLord) -> str:
    army = names.soldiers(it.seen.men, riders=it.seen.riders)
    line = _("{standing}, with {army}.").format(standing=_(names.STANDINGS[it.standing]), army=army)
    seen = _("Last seen on day {day}.").format(day=it.seen.turn // 2)
    return line if it.is_in_sight else f"{line} {seen}"


def character_lines(character: Character) -> Iterator[str]:
    if character.traits:
        yield _("By nature {traits}.").format(traits=names.traits(character.traits))
    if character.unknown:
        pairs = (
            _("{one} or {other}").format(one=names.traits([one]), other=names.traits([other]))
            for one, other in character.unknown
        )
        yield _("Not yet known: whether {pairs}.").format(pairs="; ".join(pairs))


def energy_word(realm: Realm, energy: int) -> str:
    is_spent = energy <= realm.content.vigour.spent
    return _(_ENERGY[0 if is_spent else 1 + energy * 3 // (MOST + 1)])


def morale_word(morale: int) -> str:
    return _(_MORALE[morale * len(_MORALE) // (MOST + 1)])


def lord_lines(realm: Realm, lord: Lord) -> Iterator[str]:
    gait = realm.gait_of(lord)
    favourite = uncapital(_(realm.content.places[gait.favours].name))
    going = _("Rides a horse.") if lord.mounted else _("Goes on foot.")
    yield f"{going} " + _("Favourite ground: {ground}.").format(ground=favourite)
    if lord.liege:
        yield _("Owes fealty to {lord}.").format(lord=lord_name(realm, lord.liege))
    if lord.foe:
        yield _("Has a feud with {lord}.").format(lord=lord_name(realm, lord.foe))
    yield _(
        "Recklessness is {amount} of 255. A reckless lord strikes in person more often, and is "
        "harder to kill."
    ).format(amount=lord.recklessness)


def army_lines(realm: Realm, lord: Lord, strength: float) -> Iterator[str]:
    yield _("{lord} leads {army} ({people}).").format(
        lord=lord_name(realm, lord.id),
        army=names.soldiers(lord.men, riders=lord.riders),
        people=_(realm.content.peoples[lord.people].name),
    )
    if lord.men:
        yield _(
            "Each fights with a strength of {strength}, which falls as their lord tires."
        ).format(strength=round(strength))
    if lord.men < max((it.kills for it in realm.content.encounters.values()), default=0):
        yield _("With so few, even wild creatures are a danger to a lord's life.")


def battle_title(realm: Realm, battle: Battle, side: int) -> str:
    if battle.victor is None:
        words = _("The battle at {place} goes on.")
    else:
        words = _("Victory at {place}!") if battle.victor == side else _("Defeat at {place}.")
    return words.format(place=place_name(realm, battle.at))


def line_up(realm: Realm, battle: Battle, side: int) -> str:
    ours, theirs = (
        _company(realm, [it.lord for it in battle.fighters if it.lord and (it.side == side) is own])
        for own in (True, False)
    )
    return capital(_("{ours} against {theirs}.").format(ours=ours, theirs=theirs))


def fighter_name(realm: Realm, fighter: Fighter) -> str:
    if fighter.lord:
        return lord_name(realm, fighter.lord)
    if not fighter.house:
        return _("The garrison")
    words = _("The host of {house}") if fighter.is_a_host else _("The troops of {house}")
    return words.format(house=house_name(realm, fighter.house))


def fighter_line(realm: Realm, fighter: Fighter) -> str:
    words = _("{who} slew {slain}, lost {lost} and has {men} left.")
    if not fighter.men:
        words = _("{who} slew {slain}, and has no men left.")
    elif not (fighter.slain or fighter.lost):
        words = _("{who} stood by, with {men} men.")
    tally = words.format(
        who=fighter_name(realm, fighter),
        slain=number(fighter.slain),
        lost=number(fighter.lost),
        men=number(fighter.men),
    )
    if fighter.dead:
        return f"{tally} {_('The lord was slain.')}"
    notes = [tally, *[_("The army was routed.")] * fighter.routed]
    return " ".join(notes + [_("The lord's horse was killed.")] * fighter.unhorsed)
