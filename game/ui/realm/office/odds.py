"""How an attack by some hosts is likely to go."""

from game.rules.realm.combat.battle import Fighter
from game.rules.realm.hosts import companies, plans
from game.rules.realm.hosts.commands import SendHost
from game.rules.realm.hosts.model import Host, MarchPurpose, Post
from game.rules.realm.land.sight import intelligence
from game.rules.realm.queries.forecasts import defenders, forecast
from game.rules.realm.queries.marches import March
from game.text import _
from game.text.figures import number, percent
from game.text.realm import names
from game.ui.kit import theme
from game.ui.kit.controls import fact, heading
from game.ui.kit.layout import Column
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.office.pieces import aside
from game.ui.realm.state import RealmUiState

_DAYS_UNTIL_STALE = 2


def odds_lines(
    ui: RealmUiState,
    target: Post,
    errand: MarchPurpose,
    hosts: list[Host],
    unsent: SendHost | None = None,
) -> list[Widget]:
    realm, house = ui.realm, ui.house
    if not (known := intelligence(realm, house.id, target.stronghold)):
        return [aside(_("You know nothing of its defenders."))]
    ours = [companies.marching_company(realm, it, house.fellowship).fighter for it in hosts]
    armies = [it.troops for it in hosts]
    if unsent and (way := unsent.itinerary(realm, house.id)):
        people = realm.strongholds[unsent.origin.stronghold].people
        ours.append(companies.attacker(realm, house.id, people, unsent.troops, way.march))
        armies.append(unsent.troops)
    breach, is_a_raid = companies.breach(realm, armies), errand is MarchPurpose.RAID
    odds = forecast(
        realm, ours, defenders(realm, known, outpost=target.outpost), breach, is_a_raid=is_a_raid
    )
    age = realm.day - known.turn // 2
    is_stale = known.house and age >= _DAYS_UNTIL_STALE
    chance, colour = names.chance(odds.success), _colour(odds.success)
    if is_stale:
        chance, colour = _("at best {chance}").format(chance=chance), theme.NOTE
    cover = 0 if target.outpost else round(known.cover * (1 - breach))
    figures = [
        fact(_("Men, against defenders"), f"{number(odds.own_men)} : {number(odds.enemy_men)}"),
        fact(_("Defenders' losses cut by"), percent(cover)),
        fact(_("Likely losses"), number(odds.own_losses)),
        fact(_("Chance of success"), Text(chance, theme.SUM.tinted(colour))),
    ]
    note = aside(
        _("As it was seen on day {day}. It may have grown, and help may come to it.").format(
            day=known.turn // 2
        )
    )
    if is_stale:
        words = _(
            "Not seen since day {day}, so it is surely stronger. A small raid would scout it."
        )
        note = Text(words.format(day=known.turn // 2), theme.SMALL.tinted(theme.BAD))
    return [heading(_("If it comes to battle")), Column(figures, gap=1), note]


def defence_lines(ui: RealmUiState, march: March) -> list[Widget]:
    """The forecast of a defence. Attackers can only be counted, so they are assumed to be foot."""
    realm, target = ui.realm, march.target
    known = ui.realm_game.knowledge.strongholds[target.stronghold]
    ours = defenders(realm, known, outpost=target.outpost)
    due = march.times[0][1]
    guests = [
        it
        for it in plans.guests(realm, target)
        if it.is_outbound and it.arrives_at <= due <= it.holds_until
    ]
    like, energy = (
        realm.content.peoples[known.people].constant(riders=False),
        realm.content.hosts.energy,
    )
    cover = 0 if target.outpost else known.cover
    ours += [
        Fighter(0, known.side, known.people, it.men, like, energy, cover=cover) for it in guests
    ]
    theirs = [
        Fighter(0, -1, known.people, it.men, like, energy, is_a_host=True) for it in march.hosts
    ]
    odds = forecast(realm, theirs, ours, 0, is_a_raid=march.errand is MarchPurpose.RAID)
    chance = Text(names.chance(1 - odds.success), theme.SUM.tinted(_colour(1 - odds.success)))
    figures = [
        fact(_("Men, against defenders"), f"{number(odds.own_men)} : {number(odds.enemy_men)}"),
        fact(_("Chance to beat it off"), chance),
    ]
    return [heading(_("If it comes to battle")), Column(figures, gap=1)]


def _colour(chance: float) -> theme.Colour:
    return theme.GOOD if chance > 0.8 else theme.GOLD if chance > 0.3 else theme.BAD
